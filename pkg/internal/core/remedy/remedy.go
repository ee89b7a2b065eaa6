// Package remedy decides what to do next about a pod. Package suggest words each step as a command.
package remedy

import (
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/step"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Action is a kind of step.
type Action int

// The actions.
const (
	// UnkeepPod and UnkeepNamespace drop podgc/keep.
	UnkeepPod Action = iota + 1
	UnkeepNamespace
	// Fence is for a node that is not Ready, and AwaitCollector for one that is gone.
	Fence
	AwaitCollector
	DropFinalizers
	// DeleteJob is needed because a Job keeps the template that it was made with.
	DeleteJob
	// PassBudget is the way past a budget that refuses the eviction.
	PassBudget
	Remove
)

// ForPod lists the steps for a pod, in order. It offers removal only where that helps, may help or tidies.
func ForPod(item *plan.Item, node diagnose.NodeState) []Action {
	code, helps := item.Diagnosis.Code, item.Advice.Removal == catalog.Helps
	stuck := item.Reason == selector.TerminatingStuck
	removable := item.Reason != "" && item.Reason != selector.Restarting && item.Advice.Removal != catalog.NoHelp
	// Where a rollout is to blame, the fix is to undo it.
	if item.Root != nil && item.Root.Rollout != nil && !helps {
		removable = false
	}
	var actions []Action
	switch {
	case stuck && code == catalog.Finalizer:
		return []Action{DropFinalizers}
	case stuck && code != catalog.NodeLost, slices.Contains(item.Holds, selector.HoldMirror):
		return nil
	case code == catalog.NodeLost && !helps && node == diagnose.NodeGone:
		actions = append(actions, AwaitCollector)
	case code == catalog.NodeLost && !helps:
		actions = append(actions, Fence)
	case !item.Finished && podstate.Controller(item.Pod()).Kind == podstate.Job && item.Reason != "" && !helps:
		actions = append(actions, DeleteJob)
	}
	switch kept := slices.Contains(item.Holds, selector.HoldKeep); {
	case item.Diagnosis.Code == "" && !item.Finished && item.Budget.Verdict() == budget.Blocked:
		// For a healthy pod these steps only loosen the budget, and never remove it.
		return []Action{PassBudget}
	case !removable:
		return actions
	case kept && item.KeptByNamespace():
		return []Action{UnkeepNamespace}
	case kept:
		return []Action{UnkeepPod}
	case !item.Finished && item.Budget.Verdict() == budget.Blocked:
		return append(actions, PassBudget)
	}
	return append(actions, Remove)
}

// Needs is the right that the action takes.
func (a Action) Needs(namespace string) step.Right {
	switch a {
	case UnkeepPod, DropFinalizers:
		return step.To("patch", "pods", namespace)
	case UnkeepNamespace:
		return step.To("patch", "namespaces", "")
	case Fence:
		return step.To("patch", "nodes", "")
	case DeleteJob:
		return step.ToWorkload("delete", podstate.Job, namespace)
	case PassBudget:
		return step.To("patch", "poddisruptionbudgets.policy", namespace)
	case AwaitCollector, Remove:
	}
	return step.Right{}
}

// ToRemove is the right that the method takes.
func ToRemove(method plan.Method, namespace string) step.Right {
	if method == plan.Evict {
		return step.To("create", "pods/eviction", namespace)
	}
	return step.To("delete", "pods", namespace)
}
