// Package budgets words budget forecasts, and the ways past a refusal.
package budgets

import (
	"fmt"

	policyv1 "k8s.io/api/policy/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// Why explains the verdict, with the budget's numbers.
func Why(f *budget.Forecast) (why string) {
	allowance := func() string {
		return describeBudget(f.Budgets[0]) + " allows " + text.Count(int(f.Budgets[0].Status.DisruptionsAllowed), "disruption")
	}
	switch f.Basis {
	case budget.Exempt:
		why = "budgets do not apply to finished, Pending or terminating pods"
	case budget.Unreadable:
		why = "budgets were not read: " + kube.Brief(f.Err)
	case budget.Uncovered:
		why = "no budget covers it"
	case budget.Overlap:
		why = "budgets " + text.Some(f.Names(), 5) + " overlap, and the server evicts no pod that is under two"
	case budget.UnreadyAlways:
		why = describeBudget(f.Budgets[0]) + " always lets pods go that are not Ready"
	case budget.UnreadyHealthy:
		why = describeBudget(f.Budgets[0]) + " is met without pods that are not Ready"
	case budget.Stale:
		why = "budget " + f.Budgets[0].Name + " has a status that lags its spec, and allows nothing until its controller catches up"
	case budget.Overfull:
		why = describeBudget(f.Budgets[0]) + " has over 2,000 evictions that its controller has not confirmed"
	case budget.Exhausted:
		why = describeBudget(f.Budgets[0]) + " allows no disruption"
	case budget.SpentEarlier:
		why = allowance() + ", which earlier pods use up"
	case budget.Spends:
		why = allowance()
	}
	return why
}

func describeBudget(b *policyv1.PodDisruptionBudget) string {
	spec := ""
	if b.Spec.MinAvailable != nil {
		spec = "minAvailable " + b.Spec.MinAvailable.String() + "; "
	} else if b.Spec.MaxUnavailable != nil {
		spec = "maxUnavailable " + b.Spec.MaxUnavailable.String() + "; "
	}
	return fmt.Sprintf("budget %s (%s%d of %d healthy, %d needed)", b.Name, spec, b.Status.CurrentHealthy, b.Status.ExpectedPods, b.Status.DesiredHealthy)
}

// BlockedAlike splits items into sets that one fix serves: the same budgets, basis and readiness.
func BlockedAlike(items []*plan.Item) [][]*plan.Item {
	return plan.Split(items, func(item *plan.Item) string {
		return fmt.Sprint(item.Context, "/", item.Namespace, item.Budget.Names(), item.Budget.Basis, item.Ready)
	})
}

// Refusals says, for each set of pods that are blocked alike, why and how to get through. Where
// the forecast was wrong, it takes the server's own words from refusalOf.
func Refusals(v view.View, out *console.Stream, blocked []*plan.Item, refusalOf func(*plan.Item) string) {
	var all []api.Step
	for _, items := range BlockedAlike(blocked) {
		why := Why(items[0].Budget)
		if items[0].Budget.Verdict() != budget.Blocked {
			why = refusalOf(items[0])
		}
		out.Blank()
		out.Line(console.Caution, fmt.Sprintf("%s: %s.", v.SomePods(items, view.Screenful), why))
		steps := v.Commands.In(items[0].Context).PastBudget(items)
		v.Steps(out, steps)
		all = append(all, steps...)
	}
	v.WarnOfContext(out, all)
}
