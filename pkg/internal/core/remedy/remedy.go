// Package remedy decides what to do next about a pod. Package suggest words each step as a command.
package remedy

import (
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/advice"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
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
	Cordon
	// DeleteJob is needed because a Job keeps the template that it was made with.
	DeleteJob
	// PassBudget is the way past a budget that refuses the eviction.
	PassBudget
	Remove
)

// ForPod lists the steps for a pod, in order.
func ForPod(item *plan.Item, node diagnose.NodeState) []Action {
	code, helps := item.Diagnosis.Code, item.Advice.Removal == catalog.Helps
	stuck := item.Reason == selector.TerminatingStuck
	switch {
	case stuck && code == catalog.Finalizer:
		return []Action{DropFinalizers}
	case stuck && code != catalog.NodeLost, slices.Contains(item.Holds, selector.HoldMirror):
		return nil
	case slices.Contains(item.Holds, selector.HoldKeep) && item.KeptByNamespace():
		return []Action{UnkeepNamespace}
	case slices.Contains(item.Holds, selector.HoldKeep):
		return []Action{UnkeepPod}
	case code == catalog.NodeLost && !helps && node == diagnose.NodeGone:
		return []Action{AwaitCollector}
	case code == catalog.NodeLost && !helps:
		return []Action{Fence}
	}
	var actions []Action
	if item.Advice.Basis == advice.OnlyThisNodeFails {
		actions = append(actions, Cordon)
	}
	if podstate.Controller(item.Pod).Kind == podstate.Job && !item.Finished && item.Reason != "" && !helps {
		actions = append(actions, DeleteJob)
	}
	switch {
	case item.Budget.Verdict() == budget.Blocked:
		return append(actions, PassBudget)
	case item.Reason == "" || item.Reason == selector.Restarting:
		return actions
	}
	return append(actions, Remove)
}
