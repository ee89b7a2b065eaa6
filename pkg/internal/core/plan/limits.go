package plan

import (
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Newest lists the n newest items of each owner, from items that come oldest first. The pods of
// a namespace that have no owner count as one owner's.
func Newest(items []*Item, n int) []*Item {
	type group struct {
		namespace string
		owner     podstate.Owner
	}
	var newest []*Item
	taken := map[group]int{}
	for _, item := range slices.Backward(items) {
		if key := (group{item.Namespace, item.Owner}); taken[key] < n {
			taken[key]++
			newest = append(newest, item)
		}
	}
	return newest
}

// spareNewest takes the items of one rule, as do the functions below.
func spareNewest(items []*Item) {
	// These two holds stand alone.
	candidates := Where(items, func(item *Item) bool {
		return !slices.Contains(item.Held, selector.HoldMirror) && !slices.Contains(item.Held, selector.HoldTerminating)
	})
	for _, item := range Newest(candidates, items[0].Rule.Keep) {
		item.hold(catalog.HoldNewest)
	}
}

// applyLimits counts only pods that would go, so that held ones use up no limit. Those that are spent
// go under another plan.
func applyLimits(items, spent []*Item) {
	limits := items[0].Rule
	reached := func(count, limit int) bool { return limit > 0 && count >= limit }
	total, perNode, perNamespace := 0, map[string]int{}, map[string]int{}
	for i, item := range slices.Concat(spent, Eligible(items)) {
		over := reached(total, limits.Limit) || reached(perNamespace[item.Namespace], limits.LimitPerNamespace) ||
			item.Node != "" && reached(perNode[item.Node], limits.LimitPerNode)
		if over && i >= len(spent) {
			item.hold(catalog.HoldLimit)
			continue
		}
		total++
		perNode[item.Node]++
		perNamespace[item.Namespace]++
	}
}

// previewOrBrake comes last, so that it counts only the pods that would go.
func previewOrBrake(items, spent []*Item) {
	isLive := func(item *Item) bool { return !item.Finished }
	switch r, live := items[0].Rule, Where(Eligible(items), isLive); {
	case r.Action == rule.Preview:
		for _, item := range items {
			item.hold(catalog.HoldPreview)
		}
	case r.MaxLive != nil && len(live)+len(Where(spent, isLive)) > *r.MaxLive:
		for _, item := range live {
			item.hold(catalog.HoldBrake)
		}
	}
}

// Braked lists the items that a brake holds.
func Braked(items []*Item) []*Item {
	return Where(items, func(item *Item) bool { return slices.Contains(item.Held, catalog.HoldBrake) })
}
