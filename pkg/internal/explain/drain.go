package explain

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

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
	// Bystanders are the selected pods that hold nothing up.
	Bystanders []*plan.Item
	// Items are all of the above.
	Items  []*plan.Item
	Ledger *budget.Ledger
}

// ForecastDrain needs a plan whose scan kept every pod. It counts the budgets down as a drain would.
func ForecastDrain(ctx context.Context, from source.Source, p *plan.Plan) Drain {
	all, selected := slices.Clone(p.Items), sets.New(p.Items...)
	for _, passed := range p.Scan.Passed {
		all = append(all, p.Item(passed.Candidate))
	}
	slices.SortFunc(all, func(a, b *plan.Item) int { return cmp.Compare(podstate.Key(a.Pod), podstate.Key(b.Pod)) })

	d := Drain{Ledger: budget.Load(ctx, from, plan.Pods(all))}
	for _, item := range all {
		drained := !podstate.BoundToNode(item.Pod)
		if item.Budget = new(d.Ledger.Peek(item.Pod)); drained {
			d.Pods++
			d.Ledger.Spend(item.Pod)
		}
		switch {
		case drained && item.Reason == selector.TerminatingStuck:
			d.Stuck = append(d.Stuck, item)
		case drained && item.Budget.Verdict() == budget.Blocked:
			d.Refused = append(d.Refused, item)
		case drained && item.Budget.Verdict() == budget.Unknown:
			d.Unknown = append(d.Unknown, item)
		case selected.Has(item):
			d.Bystanders = append(d.Bystanders, item)
		}
	}
	d.Items = slices.Concat(d.Refused, d.Unknown, d.Stuck, d.Bystanders)
	return d
}
