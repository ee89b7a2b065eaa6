package suggest

import (
	"fmt"
	"slices"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/edit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/remedy"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// PastBudget lists, narrowest first, how to get past the refusal of pods that are in one namespace
// and blocked alike.
func (c Commands) PastBudget(items []*plan.Item) []api.Step {
	var steps []api.Step
	if way := items[0].Budget.Remedy(&items[0].Summary); way != budget.NoRemedy {
		steps = c.remedy(way, items[0])
	}
	removable := plan.Where(items, func(item *plan.Item) bool {
		return item.ReasonIfNamed() != "" && !item.Ready && !slices.Contains(item.Holds, selector.HoldKeep)
	})
	if steps = c.allowed(steps); len(removable) == 0 {
		return steps
	}
	bypass := "Bypass the budget and delete"
	if len(steps) > 0 {
		steps = append(steps, c.removalStep("Then evict", plan.Evict, removable)...)
		bypass = "Or bypass the budget and delete"
	}
	return c.allowed(append(steps, c.removalStep(bypass, plan.Delete, removable)...))
}

func (c Commands) remedy(way budget.Remedy, item *plan.Item) []api.Step {
	b := item.Budget.Budgets[0]
	patch := func(spec string) command.Args {
		return command.Patch(podstate.Owner{Kind: "pdb", Name: b.Name}, `{"spec":`+spec+`}`)
	}
	// short is how many more healthy pods the budget wants before it lets one go.
	expected, short := int(b.Status.ExpectedPods), int(max(1, b.Status.DesiredHealthy-b.Status.CurrentHealthy+1))
	var next api.Step
	var args command.Args
	next.Effect, next.Needs = effectOf(way, item)
	switch way {
	case budget.NoRemedy:
	case budget.NarrowSelectors:
		next.What = "Narrow the selectors until only one budget covers each pod"
		args = command.Words("edit")
		for _, name := range item.Budget.Names() {
			args = args.With(command.Object(podstate.Owner{Kind: "pdb", Name: name}))
		}
	case budget.ReleaseUnready:
		next.What = "Let the budget release pods that are not Ready (Ready ones stay protected)"
		args = patch(`{"unhealthyPodEvictionPolicy":"AlwaysAllow"}`)
	case budget.CheckController:
		next.What = "If this lasts more than a few seconds, check that kube-controller-manager is running"
	case budget.AwaitReplacements:
		next.What = "No fix is needed if the earlier pods' replacements turn Ready: that frees the budget again"
	case budget.InspectBudget:
		next.What = "The budget cannot count its pods; its events say why"
		args = command.Describe("pdb", b.Name)
	case budget.FixOtherPods:
		next.What = fmt.Sprintf("Fix the budget's other pods, since %d more must turn Ready first", short)
		args = command.Words("list")
		if covered, err := metav1.LabelSelectorAsSelector(b.Spec.Selector); err == nil && !covered.Empty() {
			args = args.With(command.Option("-l", covered.String()))
		}
		return offer(next, c.look(b.Namespace, args))
	case budget.AddReplicas:
		// --current-replicas makes the command fail if the budget also counts another workload's pods.
		next.What = "Add " + text.Count(short, "replica") + ", so that one pod can go"
		args = command.Words("scale").With(command.Object(item.Owner),
			command.Option("--current-replicas=", strconv.Itoa(expected)), command.Option("--replicas=", strconv.Itoa(expected+short)))
	case budget.LowerMinimum:
		next.What = "The budget never allows a disruption; lower it"
		args = patch(fmt.Sprintf(`{"minAvailable":%d}`, max(0, b.Status.CurrentHealthy-1)))
	case budget.AllowOneDisruption:
		down := max(0, b.Status.ExpectedPods-b.Status.CurrentHealthy)
		next.What = "The budget never allows a disruption; let it allow one"
		args = patch(fmt.Sprintf(`{"minAvailable":null,"maxUnavailable":%d}`, down+1))
	}
	if where := whereToChange(way, item); where != "" {
		next.What += ". Do that " + where
		return []api.Step{next}
	}
	if args.IsZero() {
		return []api.Step{next}
	}
	return offer(next, c.Kubectl(b.Namespace, args))
}

// whereToChange is empty unless a tool or an operator would undo the remedy's command.
func whereToChange(way budget.Remedy, item *plan.Item) string {
	if effect, _ := effectOf(way, item); effect != command.Changes {
		return ""
	}
	managed := item.Budget.Managed
	if way == budget.AddReplicas && managed != nil {
		return edit.Source(managed)
	}
	for _, b := range item.Budget.Budgets {
		if way != budget.AddReplicas && workloadstate.ManagerOf(b) != "" {
			return edit.Source(b)
		}
	}
	return ""
}

func effectOf(way budget.Remedy, item *plan.Item) (command.Effect, command.Right) {
	switch way {
	case budget.NarrowSelectors, budget.ReleaseUnready, budget.LowerMinimum, budget.AllowOneDisruption:
		return command.Changes, remedy.PassBudget.Needs(item.Namespace)
	case budget.AddReplicas:
		return command.Changes, command.ToWorkload("patch", item.Owner.Kind, item.Namespace)
	case budget.NoRemedy, budget.CheckController, budget.AwaitReplacements, budget.InspectBudget, budget.FixOtherPods:
	}
	return command.Reads, command.Right{}
}
