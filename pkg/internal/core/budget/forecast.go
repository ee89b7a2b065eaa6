// Package budget foretells the Eviction API's answer from a pod and its PodDisruptionBudgets.
package budget

import (
	policyv1 "k8s.io/api/policy/v1"
	utilversion "k8s.io/apimachinery/pkg/util/version"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

// Verdict is what the server is expected to answer.
type Verdict string

// The verdicts.
const (
	Allowed Verdict = "allowed"
	Blocked Verdict = "blocked"
	Unknown Verdict = "unknown"
)

// Basis is the step of the server's procedure that decides.
type Basis int

// The bases, in the server's order.
const (
	// Exempt is a finished, Pending or terminating pod, for which no budget is looked at.
	Exempt Basis = iota
	// Unreadable means that the budgets could not be listed.
	Unreadable
	Uncovered
	// Overlap is a pod under several budgets, which is always refused.
	Overlap
	// UnreadyAlways and UnreadyHealthy let a pod that is not Ready go without spending.
	UnreadyAlways
	UnreadyHealthy
	// Stale is a budget whose status lags its spec.
	Stale
	// Overfull is a budget with too many evictions that are not yet confirmed.
	Overfull
	Exhausted
	// SpentEarlier is a budget that earlier pods of the same plan use up.
	SpentEarlier
	// Spends is a pod that takes one of its budget's allowed disruptions.
	Spends
)

const maxDisruptedPods = 2000

// Forecast is the expected answer for one pod.
type Forecast struct {
	Basis Basis
	// Budgets are those that the server would consult.
	Budgets []*policyv1.PodDisruptionBudget
	// Err says why the budgets are Unreadable.
	Err error
	// Managed is the pod's workload if a tool would undo a change to that, and else nil.
	Managed *workloadstate.Workload
	// server decides which remedies exist.
	server *utilversion.Version
}

// Verdict sums the basis up.
func (f Forecast) Verdict() Verdict {
	switch f.Basis {
	case Unreadable:
		return Unknown
	case Overlap, Stale, Overfull, Exhausted, SpentEarlier:
		return Blocked
	default:
		return Allowed
	}
}

// Names lists the budgets, and is never nil.
func (f Forecast) Names() []string {
	names := make([]string, len(f.Budgets))
	for i, b := range f.Budgets {
		names[i] = b.Name
	}
	return names
}

// Consulted reports whether the server looks at budgets for this pod at all.
func Consulted(pod *podstate.Summary) bool { return !pod.Finished && !pod.Pending && !pod.Deleted }

// decide follows the API server step by step, for a pod under one budget of which the plan has
// already spent some.
func decide(ready bool, b *policyv1.PodDisruptionBudget, spent int) Basis {
	status := &b.Status
	unready := !ready
	switch {
	case unready && alwaysAllows(b):
		return UnreadyAlways
	case unready && status.CurrentHealthy >= status.DesiredHealthy && status.DesiredHealthy > 0:
		return UnreadyHealthy
	case status.ObservedGeneration < b.Generation:
		return Stale
	case len(status.DisruptedPods)+spent > maxDisruptedPods:
		return Overfull
	case status.DisruptionsAllowed <= 0:
		return Exhausted
	case int(status.DisruptionsAllowed) <= spent:
		return SpentEarlier
	}
	return Spends
}

func alwaysAllows(b *policyv1.PodDisruptionBudget) bool {
	return b.Spec.UnhealthyPodEvictionPolicy != nil && *b.Spec.UnhealthyPodEvictionPolicy == policyv1.AlwaysAllow
}

// Contested reports whether the order of evictions decides this one's answer.
func (f Forecast) Contested() bool { return f.Basis == Spends || f.Basis == SpentEarlier }
