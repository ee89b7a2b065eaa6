package explain

import (
	"fmt"

	"github.com/podgc/kubectl-podgc/pkg/internal/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
)

// Refusals splits items into sets that one fix serves: the same budgets, ground and readiness.
func Refusals(items []*plan.Item) [][]*plan.Item {
	var sets [][]*plan.Item
	index := map[string]int{}
	for _, item := range items {
		key := fmt.Sprint(item.Pod.Namespace, item.Budget.Names(), item.Budget.Ground, podstate.Ready(item.Pod))
		if _, seen := index[key]; !seen {
			index[key] = len(sets)
			sets = append(sets, nil)
		}
		sets[index[key]] = append(sets[index[key]], item)
	}
	return sets
}

// Blocked lists the items forecast as blocked.
func Blocked(items []*plan.Item) []*plan.Item {
	return plan.Where(items, func(item *plan.Item) bool { return item.Budget.Verdict() == budget.Blocked })
}
