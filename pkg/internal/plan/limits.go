package plan

import (
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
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
		if key := (group{item.Pod.Namespace, podstate.OwnerOf(item.Pod)}); taken[key] < n {
			taken[key]++
			newest = append(newest, item)
		}
	}
	return newest
}

func (p *Plan) spareNewest() {
	if p.policy.Keep == 0 {
		return
	}
	// These two holds stand alone.
	candidates := Where(p.Items, func(item *Item) bool {
		return !slices.Contains(item.Held, selector.HoldMirror) && !slices.Contains(item.Held, selector.HoldTerminating)
	})
	for _, item := range Newest(candidates, p.policy.Keep) {
		item.hold(HoldNewest)
	}
}

// applyLimits counts only pods that would go, so that held ones use up no limit.
func (p *Plan) applyLimits() {
	reached := func(count, limit int) bool { return limit > 0 && count >= limit }
	total, perNode, perNamespace := 0, map[string]int{}, map[string]int{}
	for _, item := range p.Approved() {
		node, namespace := item.Pod.Spec.NodeName, item.Pod.Namespace
		if reached(total, p.policy.Limit) || reached(perNamespace[namespace], p.policy.LimitPerNamespace) ||
			node != "" && reached(perNode[node], p.policy.LimitPerNode) {
			item.hold(HoldLimit)
			continue
		}
		total++
		perNode[node]++
		perNamespace[namespace]++
	}
}
