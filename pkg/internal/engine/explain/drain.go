package explain

import (
	"cmp"
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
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
	// Bystanders are the selected pods that hold nothing up.
	Bystanders []*plan.Item
	// Items are all of the above.
	Items []*plan.Item
}

// ForecastDrain needs a forecast plan whose scan kept every pod. It counts the budgets down as a drain would.
func ForecastDrain(p *sweep.Planned) Drain {
	all := slices.Concat(p.Items(), p.RejectedItems())
	slices.SortFunc(all, func(a, b *plan.Item) int { return cmp.Compare(a.Key(), b.Key()) })
	var d Drain
	countdown := p.Ledger.Unspent()
	for _, planned := range all {
		item, drained := new(*planned), !podstate.BoundToNode(planned.Pod)
		item.Budget = new(countdown.Peek(item.Pod))
		if drained {
			d.Pods++
			countdown.Spend(item.Pod)
		}
		switch {
		case drained && item.Reason == selector.TerminatingStuck:
			d.Stuck = append(d.Stuck, item)
		case drained && item.Budget.Verdict() == budget.Blocked:
			d.Refused = append(d.Refused, item)
		case drained && item.Budget.Verdict() == budget.Unknown:
			d.Unknown = append(d.Unknown, item)
		case item.Selected():
			d.Bystanders = append(d.Bystanders, item)
		}
	}
	d.Items = slices.Concat(d.Refused, d.Unknown, d.Stuck, d.Bystanders)
	return d
}
