package explain

import (
	"cmp"
	"context"
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/source"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Drain is what would stand in the way of draining the nodes of a scan.
type Drain struct {
	// Pods is how many a drain would evict.
	Pods int
	// Refused are those that a budget would refuse, and Unknown those whose budgets are unreadable.
	Refused, Unknown []*plan.Item
	// Stuck are already deleted and do not go, so a drain waits for them without end.
	Stuck []*plan.Item
	// Items are the selected pods and all of the above.
	Items  []*plan.Item
	Ledger *budget.Ledger
}

// ForecastDrain needs a plan whose scan kept every pod. It counts the budgets down as a drain would.
func ForecastDrain(ctx context.Context, from source.Source, p *plan.Plan) Drain {
	all := slices.Clone(p.Items)
	for _, passed := range p.Scan.Passed {
		all = append(all, p.Item(passed.Candidate))
	}
	slices.SortFunc(all, func(a, b *plan.Item) int { return cmp.Compare(podstate.Key(a.Pod), podstate.Key(b.Pod)) })

	d := Drain{Ledger: budget.Load(ctx, from, plan.Pods(all)), Items: slices.Clone(p.Items)}
	for _, item := range all {
		if podstate.BoundToNode(item.Pod) {
			item.Budget = new(d.Ledger.Peek(item.Pod)) // a drain passes over these
			continue
		}
		d.Pods++
		item.Budget = new(d.Ledger.Spend(item.Pod))
		switch {
		case item.Reason == selector.TerminatingStuck:
			d.Stuck = append(d.Stuck, item)
		case item.Budget.Verdict() == budget.Blocked:
			d.Refused = append(d.Refused, item)
		case item.Budget.Verdict() == budget.Unknown:
			d.Unknown = append(d.Unknown, item)
		default:
			continue
		}
		if !slices.Contains(p.Items, item) {
			d.Items = append(d.Items, item)
		}
	}
	return d
}
