// Package plan decides which of the selected pods may go, and what budgets will say to that.
package plan

import (
	"cmp"
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Method is how pods are removed. Its value is the subcommand's name.
type Method string

// The methods. Evict never falls back on Delete.
const (
	Evict  Method = "evict"
	Delete Method = "delete"
)

// Plan is the selected pods, oldest first. It is a value: it never changes, and what is derived
// from it can only be smaller. What became of its pods is kept apart, in Results.
type Plan struct {
	items  []*Item
	ledger *budget.Ledger
}

// Cluster is what a plan needs to know of one cluster, however many contexts reach it.
type Cluster struct {
	Selected []*podfilter.Match
	// Unselected are the other pods in scope that are in trouble or in doubt. Brakes, limits and
	// the back-off count them.
	Unselected []*podfilter.Match
	// Live counts the live pods in scope that a node runs.
	Live int
}

// New applies the holds, limits and brakes. Without a backoff there is no memory of earlier passes.
func New(selection *podfilter.Selection, cluster Cluster, backoff *Backoff) Plan {
	items := make([]*Item, len(cluster.Selected))
	for i, match := range cluster.Selected {
		items[i] = NewItem(selection, match)
	}
	slices.SortFunc(items, func(a, b *Item) int {
		return cmp.Or(a.Since.Compare(b.Since), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	if backoff != nil {
		backoff.spare(items, cluster)
	}
	for _, ofRule := range Split(items, func(item *Item) *podfilter.Rule { return item.Rule }) {
		pods := newRulePods(ofRule, cluster)
		pods.brakesByDefault = selection.BrakesByDefault()
		pods.spareNewest()
		pods.applyLimits()
		pods.previewOrBrake()
	}
	return Plan{items: items}
}

// Items lists the pods, held ones too.
func (p Plan) Items() []*Item { return slices.Clone(p.items) }

// Only is the plan for the pods that pass the test. It lifts no hold.
func (p Plan) Only(wanted func(*Item) bool) Plan {
	return Plan{items: Where(p.items, wanted)}.WithBudgets(p.ledger)
}

// Hold is the plan with a further hold on the eligible pods that pass the test.
func (p Plan) Hold(hold selector.Hold, applies func(*Item) bool) Plan {
	held := p.WithBudgets(nil)
	for _, item := range Where(Eligible(held.items), applies) {
		item.hold(hold)
	}
	return held.WithBudgets(p.ledger)
}

// WithBudgets is the plan with a forecast, unless the ledger is nil. It counts the budgets down in
// the order of removal, and a held pod spends nothing.
func (p Plan) WithBudgets(ledger *budget.Ledger) Plan {
	items := make([]*Item, len(p.items))
	for i, item := range p.items {
		items[i] = new(*item)
	}
	if ledger == nil {
		return Plan{items: items}
	}
	countdown, exempt := ledger.Unspent(), &budget.Forecast{Basis: budget.Exempt}
	for _, item := range items {
		switch {
		case item.Finished:
			item.Budget = exempt
		case item.Eligible:
			item.Budget = new(countdown.Spend(&item.Candidate))
		default:
			item.Budget = new(ledger.Peek(&item.Candidate))
		}
	}
	return Plan{items, ledger}
}
