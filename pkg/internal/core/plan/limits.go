package plan

import (
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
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

// rulePods are the pods that one rule's limits and brakes count.
type rulePods struct {
	rule    *podfilter.Rule
	cluster Cluster
	items   []*Item
	// doubtful are the pods that the rule might own. They count as if each would go.
	doubtful        []*podfilter.Match
	brakesByDefault bool
}

func newRulePods(items []*Item, cluster Cluster) rulePods {
	pods := rulePods{rule: items[0].Rule, cluster: cluster, items: items}
	for _, matches := range [][]*podfilter.Match{cluster.Selected, cluster.Unselected} {
		for _, match := range matches {
			if slices.Contains(match.MightOwn, pods.rule) {
				pods.doubtful = append(pods.doubtful, match)
			}
		}
	}
	return pods
}

func (p rulePods) spareNewest() {
	// Mirror, terminating and doubtful pods do not count towards --keep.
	candidates := Where(p.items, func(item *Item) bool {
		return !item.HeldAs(selector.HoldMirror) && !item.HeldAs(selector.HoldTerminating) && len(item.MightOwn) == 0
	})
	for _, item := range Newest(candidates, p.rule.Keep) {
		item.hold(catalog.HoldNewest)
	}
}

// mightGo reports whether the item would go, or might if the pods in doubt were known.
func (p rulePods) mightGo(item *Item) bool {
	movable := func(hold selector.Hold) bool { return hold == catalog.HoldNewest || hold == catalog.HoldLimit }
	firm := slices.ContainsFunc(item.Held, func(hold selector.Hold) bool { return !movable(hold) })
	return len(item.MightOwn) == 0 && (item.Eligible || len(p.doubtful) > 0 && !firm)
}

// applyLimits counts only pods that might go, so that held ones use up no limit.
func (p rulePods) applyLimits() {
	total, perNode, perNamespace := 0, map[string]int{}, map[string]int{}
	count := func(pod *podfilter.Match) {
		total++
		perNode[pod.Node]++
		perNamespace[pod.Namespace]++
	}
	reached := func(count, limit int) bool { return limit > 0 && count >= limit }
	for _, pod := range p.doubtful {
		count(pod)
	}
	for _, item := range p.items {
		over := reached(total, p.rule.Limit) || reached(perNamespace[item.Namespace], p.rule.LimitPerNamespace) ||
			item.Node != "" && reached(perNode[item.Node], p.rule.LimitPerNode)
		if over && item.Eligible {
			item.hold(catalog.HoldLimit)
		}
		if p.mightGo(item) {
			count(item.Match)
		}
	}
}
