// Package remedy decides what to do next about a pod. Package suggest words each step as a command.
package remedy

import (
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/advice"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Action is a kind of step.
type Action int

// The actions.
const (
	// Unkeep drops each podgc/keep that protects the pod.
	Unkeep Action = iota + 1
	// Fence is for a node that is not Ready, and AwaitCollector for one that is gone.
	Fence
	AwaitCollector
	DropFinalizers
	// DeleteJob is needed because a Job keeps the template that it was made with.
	DeleteJob
	// PassBudget is the way past a budget that refuses the eviction.
	PassBudget
	// BypassBudget deletes the pod, and leaves the budget as it is.
	BypassBudget
	Remove
)

// ForPod lists the steps for a pod, in order. It offers removal only where that helps, may help or tidies.
func ForPod(item *plan.Item, node diagnose.NodeState) []Action {
	lost, helps := item.Is(cause.LostNode), item.Advice.Removal == catalog.Helps
	stuck := item.Reason == selector.TerminatingStuck
	reason := item.ReasonIfNamed()
	removable := reason != "" && reason != selector.Restarting && item.Advice.Removal != catalog.NoHelp
	// A command that names the pod would override its podgc/ttl.
	if criterion := item.Rejection.Criterion; item.Finished && (criterion == podfilter.ByTTL || criterion == podfilter.BadTTL) {
		removable = false
	}
	// Where a rollout is to blame, the fix is to undo it.
	if item.Root != nil && item.Root.Rollout != nil && !helps {
		removable = false
	}
	var actions []Action
	switch {
	case stuck && item.DiagnosisRule().Lives == cause.InObject:
		return []Action{DropFinalizers}
	case stuck && !lost, slices.Contains(item.Holds, selector.HoldMirror):
		return nil
	case lost && !helps && node == diagnose.NodeGone:
		actions = append(actions, AwaitCollector)
	case lost && !helps:
		actions = append(actions, Fence)
	case !item.Finished && podstate.Controller(item.Pod()).Kind == podstate.Job && item.Reason != "" && !helps:
		actions = append(actions, DeleteJob)
	}
	switch kept := len(item.Keep().Marks) > 0; {
	case item.Diagnosis.Code == "" && !item.Finished && item.Budget.Verdict() == budget.Blocked:
		// For a healthy pod these steps only loosen the budget, and never remove it.
		return []Action{PassBudget}
	case !removable:
		return actions
	case kept:
		return []Action{Unkeep}
	case item.Advice.Basis == advice.NothingDiffers && item.Budget.Verdict() == budget.Blocked:
		// No budget is worth loosening for a pod that would come back the same.
		return append(actions, BypassBudget)
	case !item.Finished && item.Budget.Verdict() == budget.Blocked:
		return append(actions, PassBudget)
	}
	return append(actions, Remove)
}

// Needs is the right that the action takes.
func (a Action) Needs(namespace string) command.Right {
	switch a {
	case DropFinalizers:
		return command.To("patch", "pods", namespace)
	case Fence:
		return command.To("patch", "nodes", "")
	case DeleteJob:
		return command.ToWorkload("delete", podstate.Job, namespace)
	case PassBudget:
		return command.To("patch", "poddisruptionbudgets.policy", namespace)
	case BypassBudget:
		return ToRemove(plan.Delete, namespace)
	case AwaitCollector, Remove, Unkeep:
	}
	return command.Right{}
}

// ToRemove is the right that the method takes.
func ToRemove(method plan.Method, namespace string) command.Right {
	if method == plan.Evict {
		return command.To("create", "pods/eviction", namespace)
	}
	return command.To("delete", "pods", namespace)
}

// UnkeepSteps has a step for each mark that keeps the pod.
func UnkeepSteps(item *plan.Item) (steps []command.Step) {
	for _, mark := range item.Keep().Marks {
		what := "If the pods of " + mark.On.String() + " need not be kept any longer"
		needs := command.ToWorkload("patch", mark.On.Kind, item.Namespace)
		switch mark.On.Kind {
		case podstate.Pod:
			what = "If it need not be kept any longer"
		case podstate.Namespace:
			needs = command.To("patch", "namespaces", "")
		default:
		}
		verb := command.Words("annotate")
		if mark.IsLabel {
			verb = command.Words("label")
		}
		steps = append(steps, command.Change(what, needs, verb, command.Object(mark.On), command.Words(podstate.KeepKey+"-")))
	}
	return steps
}
