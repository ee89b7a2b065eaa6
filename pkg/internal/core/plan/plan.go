// Package plan decides which of the selected pods may go, and what budgets will say to that.
package plan

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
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

// New applies the holds and limits to the selected pods. Without a ledger there is no forecast,
// and without a backoff no memory of earlier passes.
func New(selection *rule.Selection, selected []*rule.Match, ledger *budget.Ledger, backoff *Backoff) Plan {
	items := make([]*Item, len(selected))
	for i, match := range selected {
		items[i] = NewItem(selection, match)
	}
	slices.SortFunc(items, func(a, b *Item) int {
		return cmp.Or(a.Since.Compare(b.Since), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	if backoff != nil {
		backoff.spare(items)
	}
	for _, ofRule := range byRule(items) {
		spareNewest(ofRule)
		applyLimits(ofRule, nil)
		previewOrBrake(ofRule, nil)
	}
	return forecast(items, ledger)
}

// Items lists the pods, held ones too.
func (p Plan) Items() []*Item { return slices.Clone(p.items) }

// Only is the plan for the pods that pass the test. It lifts no hold.
func (p Plan) Only(wanted func(*Item) bool) Plan {
	items := Where(p.items, wanted)
	for i, item := range items {
		items[i] = new(*item)
	}
	return forecast(items, p.ledger)
}

// After is the plan without the pods that an earlier plan for the same cluster has, and with what
// that plan leaves of the limits.
func (p Plan) After(earlier Plan) Plan {
	taken := sets.New[types.UID]()
	for _, item := range earlier.items {
		taken.Insert(item.UID)
	}
	rest := p.Only(func(item *Item) bool { return !taken.Has(item.UID) })
	for _, ofRule := range byRule(rest.items) {
		spent := Where(earlier.items, func(item *Item) bool { return item.Eligible && item.Rule == ofRule[0].Rule })
		applyLimits(ofRule, spent)
		previewOrBrake(ofRule, spent)
	}
	return forecast(rest.items, p.ledger)
}

func byRule(items []*Item) [][]*Item {
	return Split(items, func(item *Item) *rule.Rule { return item.Rule })
}

// forecast counts the budgets down in the order of removal. A held pod spends nothing.
func forecast(items []*Item, ledger *budget.Ledger) Plan {
	if ledger == nil {
		return Plan{items: items}
	}
	countdown, exempt := ledger.Unspent(), &budget.Forecast{Basis: budget.Exempt}
	for _, item := range items {
		switch {
		case item.Finished:
			item.Budget = exempt
		case item.Eligible:
			item.Budget = new(countdown.Spend(item.Pod))
		default:
			item.Budget = new(ledger.Peek(item.Pod))
		}
	}
	return Plan{items, ledger}
}
