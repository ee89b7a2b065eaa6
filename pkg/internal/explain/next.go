package explain

import (
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/filter"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/remove"
	"github.com/podgc/kubectl-podgc/pkg/internal/suggest"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

func (e Explainer) next(s Subject) []budget.Way {
	pod := s.Pod
	switch {
	case s.Reason == selector.TerminatingStuck:
		return e.unstick(s)
	case slices.Contains(s.Holds, selector.HoldMirror):
		return nil
	case slices.Contains(s.Holds, selector.HoldKeep):
		return []budget.Way{{What: "If it need not be kept any longer", Command: e.Commands.Kubectl(pod.Namespace, "annotate", suggest.Pod(pod), "podgc/keep-")}}
	case s.Budget.Verdict() == budget.Blocked || s.Reason == "":
		return WaysThrough([]*plan.Item{s.Item}, e.Ledger, e.Commands)
	}
	return []budget.Way{{What: "If you want it removed", Command: removal(remove.Evict, []*plan.Item{s.Item}, e.Commands)}}
}

// unstick names the ways out that podgc never takes itself.
func (e Explainer) unstick(s Subject) []budget.Way {
	pod := s.Pod
	if len(pod.Finalizers) > 0 {
		return []budget.Way{{
			What:    "Only if that controller is gone for good, drop the finalizers, which skips their clean-up",
			Command: e.Commands.Kubectl(pod.Namespace, "patch", suggest.Pod(pod), "--type=merge", "-p", `{"metadata":{"finalizers":null}}`),
		}}
	}
	return []budget.Way{{
		What:    "Bring the node back. Or, only once it is powered off for certain, fence it",
		Command: e.Commands.Kubectl("", "taint", "node", pod.Spec.NodeName, "node.kubernetes.io/out-of-service=nodeshutdown:NoExecute"),
	}}
}

// WaysThrough lists, narrowest first, how to get past the refusal of pods that are in one
// namespace and blocked alike.
func WaysThrough(items []*plan.Item, ledger *budget.Ledger, commands suggest.Commands) []budget.Way {
	var ways []budget.Way
	first := items[0]
	fix, fixable := ledger.Fix(first.Pod, *first.Budget, commands)
	if fixable {
		ways = append(ways, fix)
	}
	removable := plan.Where(items, func(item *plan.Item) bool {
		return item.Reason != "" && !podstate.Ready(item.Pod) && !slices.Contains(item.Holds, selector.HoldKeep)
	})
	if len(removable) == 0 {
		return ways
	}
	bypass := "Bypass the budget and delete"
	if fixable {
		ways = append(ways, budget.Way{What: "Then evict", Command: removal(remove.Evict, removable, commands)})
		bypass = "Or bypass the budget and delete"
	}
	return append(ways, budget.Way{What: bypass, Command: removal(remove.Delete, removable, commands)})
}

// removal is the command that removes just these pods, whatever may hold them back.
func removal(method remove.Method, items []*plan.Item, commands suggest.Commands) string {
	args := []string{string(method)}
	for _, item := range items {
		args = append(args, suggest.Pod(item.Pod))
	}
	if reason := items[0].Reason; !slices.Contains(filter.DefaultReasons(), reason) {
		args = append(args, "--reason", string(reason))
	}
	if allow := plan.AllowByName(items); allow != "" {
		args = append(args, "--allow", allow)
	}
	if slices.ContainsFunc(items, func(item *plan.Item) bool { return slices.Contains(item.Holds, selector.HoldRunning) }) {
		args = append(args, "--timeout", "5m")
	}
	return commands.Podgc(items[0].Pod.Namespace, append(args, commands.Safeguards...)...)
}
