package suggest

import (
	"cmp"
	"path/filepath"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/remedy"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Next is what to do about pods of one namespace that fail alike. The story is of one of them.
func (c Commands) Next(s *explain.Story, alike []*plan.Item) (steps []api.Step) {
	for _, action := range remedy.ForPod(s.Item, s.NodeState) {
		steps = append(steps, c.spell(action, s.Item, alike)...)
	}
	return steps
}

func (c Commands) spell(action remedy.Action, item *plan.Item, alike []*plan.Item) []api.Step {
	const unkeep = "If it need not be kept any longer"
	var step api.Step
	switch action {
	case remedy.UnkeepPod:
		step.What = unkeep
		step.Command = c.Kubectl(item.Namespace, "annotate", Pod(item.Name), podstate.KeepAnnotation+"-")
	case remedy.UnkeepNamespace:
		step.What = "If the pods of its namespace need not be kept any longer"
		step.Command = c.Kubectl("", "annotate", "namespace/"+item.Namespace, podstate.KeepAnnotation+"-")
	case remedy.Fence:
		step.What = "Bring the node back. Or, only once it is powered off for certain, fence it"
		step.Command = c.Kubectl("", "taint", "node", item.Node, "node.kubernetes.io/out-of-service=nodeshutdown:NoExecute")
	case remedy.AwaitCollector:
		step.What = "The cluster removes the pods of a deleted node within minutes. " +
			"If this one stays, check that kube-controller-manager is running"
	case remedy.DropFinalizers:
		step.What = "Only if that controller is gone for good, drop the finalizers, which skips their clean-up"
		step.Command = c.Kubectl(item.Namespace, "patch", Pod(item.Name), "--type=merge", "-p", `{"metadata":{"finalizers":null}}`)
	case remedy.Cordon:
		step.What = "First keep new pods off that node"
		step.Command = c.Kubectl("", "cordon", item.Node)
	case remedy.DeleteJob:
		step.What = "A Job keeps the template that it was made with. If the fix lies in that, the Job must go"
		step.Command = c.Kubectl(item.Namespace, "delete", Target(podstate.Controller(item.Pod)))
	case remedy.PassBudget:
		return c.PastBudget(alike)
	case remedy.Remove:
		step.What = "If you want " + text.Pick(len(alike), "it", "them") + " removed"
		if item.Advice.Removal == catalog.Helps {
			step.What = "Remove " + text.Pick(len(alike), "it", "them")
		}
		step.Command = c.removeAlike(alike)
	}
	return []api.Step{step}
}

// removeAlike covers no more than the pods that were shown, so it keeps the run's filters. Where
// flags cannot say just those pods, it names them.
func (c Commands) removeAlike(alike []*plan.Item) string {
	first := alike[0]
	if len(alike) <= podsByName || !c.SelectsByOwner(first) {
		return c.Removal(plan.Evict, alike[:min(len(alike), mostPodsByName)])
	}
	args := []string{string(plan.Evict), Target(first.Owner), "--reason", string(first.Reason), "--diagnosis", string(first.Diagnosis.Code)}
	if !first.Finished && !slices.Contains(c.Filters, "--removal") {
		args = append(args, "--removal", string(first.Advice.Removal))
	}
	return c.Podgc(first.Namespace, slices.Concat(args, c.Filters)...)
}

// SelectsByOwner reports whether the item's owner and reason, with the run's filters, select no pod
// that the run did not. They would select more than a policy, a list, other names or a STATUS word has.
func (c Commands) SelectsByOwner(item *plan.Item) bool {
	r := cmp.Or(item.Rule, item.Rejection.Rule, &rule.Rule{})
	onlyOwner := len(c.Targets) == 0 || slices.Contains(c.Targets, item.Owner)
	return onlyOwner && !c.FixedRules && len(r.Reasons.Words) == 0 && len(r.Removals) <= 1
}

const (
	// podsByName is how many pods a command names one by one, and mostPodsByName how many if it must.
	podsByName     = 5
	mostPodsByName = 50
)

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
	return c.Podgc(items[0].Namespace, append(args, c.safeguards(items[0].Context)...)...)
}

// safeguards keeps the clusters' archives apart, as the run itself does.
func (c Commands) safeguards(context string) []string {
	words := slices.Clone(c.Safeguards)
	if i := slices.Index(words, "--archive"); i >= 0 && context != "" {
		words[i+1] = filepath.Join(words[i+1], api.FileName(context))
	}
	return words
}
