// Package budget foretells the Eviction API's answer from a pod and its PodDisruptionBudgets.
package budget

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Verdict is what the server is expected to answer.
type Verdict string

// The verdicts.
const (
	Allowed Verdict = "allowed"
	Blocked Verdict = "blocked"
	Unknown Verdict = "unknown"
)

// Ground is the step of the server's procedure that decides.
type Ground int

// The grounds, in the server's order.
const (
	// Exempt is a finished, Pending or terminating pod, for which no budget is looked at.
	Exempt Ground = iota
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
	Ground Ground
	// Budgets are those that the server would consult.
	Budgets []*policyv1.PodDisruptionBudget
	// Trouble says why the budgets are Unreadable.
	Trouble string
}

// Verdict sums the ground up.
func (f Forecast) Verdict() Verdict {
	switch f.Ground {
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
func Consulted(pod *corev1.Pod) bool {
	return !podstate.Finished(pod) && pod.Status.Phase != corev1.PodPending && pod.DeletionTimestamp == nil
}

// decide follows the API server step by step, for a pod under one budget of which the plan has
// already spent some.
func decide(pod *corev1.Pod, b *policyv1.PodDisruptionBudget, spent int) Ground {
	status := &b.Status
	unready := !podstate.Ready(pod)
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

// Why explains the verdict, with the budget's numbers.
func (f Forecast) Why() string {
	switch f.Ground {
	case Exempt:
		return "budgets do not apply to finished, Pending or terminating pods"
	case Unreadable:
		return "budgets were not read: " + f.Trouble
	case Uncovered:
		return "no budget covers it"
	case Overlap:
		return "budgets " + text.Some(f.Names(), 5) + " overlap, and the server evicts no pod that is under two"
	case UnreadyAlways:
		return f.subject() + " always lets pods go that are not Ready"
	case UnreadyHealthy:
		return f.subject() + " is met without pods that are not Ready"
	case Stale:
		return "budget " + f.Budgets[0].Name + " has a status that lags its spec, and allows nothing until its controller catches up"
	case Overfull:
		return f.subject() + " has over 2,000 evictions that its controller has not confirmed"
	case Exhausted:
		return f.subject() + " allows no disruption"
	case SpentEarlier:
		return f.subject() + " allows " + f.allowance() + ", which earlier pods use up"
	default:
		return f.subject() + " allows " + f.allowance()
	}
}

func (f Forecast) allowance() string {
	return text.Count(int(f.Budgets[0].Status.DisruptionsAllowed), "disruption")
}

func (f Forecast) subject() string {
	b := f.Budgets[0]
	rule := ""
	if b.Spec.MinAvailable != nil {
		rule = "minAvailable " + b.Spec.MinAvailable.String() + "; "
	} else if b.Spec.MaxUnavailable != nil {
		rule = "maxUnavailable " + b.Spec.MaxUnavailable.String() + "; "
	}
	return fmt.Sprintf("budget %s (%s%d of %d healthy, %d needed)", b.Name, rule, b.Status.CurrentHealthy, b.Status.ExpectedPods, b.Status.DesiredHealthy)
}
