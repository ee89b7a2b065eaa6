package suggest

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Next is what to do about one pod.
func (c Commands) Next(item *plan.Item) []api.Step {
	switch {
	case item.Reason == selector.TerminatingStuck:
		return c.unstick(item)
	case slices.Contains(item.Holds, selector.HoldMirror):
		return nil
	case slices.Contains(item.Holds, selector.HoldKeep):
		return []api.Step{{What: "If it need not be kept any longer", Command: c.Kubectl(item.Namespace, "annotate", Pod(item.Name), "podgc/keep-")}}
	case item.Budget.Verdict() == budget.Blocked || item.Reason == "":
		return c.PastBudget([]*plan.Item{item})
	}
	return []api.Step{{What: "If you want it removed", Command: c.Removal(plan.Evict, []*plan.Item{item})}}
}

// unstick names the ways out that podgc never takes itself.
func (c Commands) unstick(item *plan.Item) []api.Step {
	if len(item.Finalizers) > 0 {
		return []api.Step{{
			What:    "Only if that controller is gone for good, drop the finalizers, which skips their clean-up",
			Command: c.Kubectl(item.Namespace, "patch", Pod(item.Name), "--type=merge", "-p", `{"metadata":{"finalizers":null}}`),
		}}
	}
	return []api.Step{{
		What:    "Bring the node back. Or, only once it is powered off for certain, fence it",
		Command: c.Kubectl("", "taint", "node", item.Node, "node.kubernetes.io/out-of-service=nodeshutdown:NoExecute"),
	}}
}

// Removal is the command that removes just these pods of one namespace, whatever may hold them back.
func (c Commands) Removal(method plan.Method, items []*plan.Item) string {
	args := []string{string(method)}
	reasons, allow, running := sets.New[selector.Reason](), sets.New[selector.Hold](), false
	for _, item := range items {
		args = append(args, Pod(item.Name))
		reasons.Insert(item.Reason)
		for _, hold := range item.Holds {
			running = running || hold == selector.HoldRunning
			if catalog.HoldRow(hold).Lift == catalog.ByAllow {
				allow.Insert(hold)
			}
		}
	}
	if !sets.New(catalog.DefaultReasons()...).IsSuperset(reasons) {
		args = append(args, "--reason", text.Join(sets.List(reasons), ","))
	}
	if len(allow) > 0 {
		args = append(args, "--allow", text.Join(sets.List(allow), ","))
	}
	if running {
		args = append(args, "--timeout", "5m")
	}
	return c.Podgc(items[0].Namespace, append(args, c.Safeguards...)...)
}
