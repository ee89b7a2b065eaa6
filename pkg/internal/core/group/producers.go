package group

import (
	"slices"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const manyDeadPods = 5

// Producers groups the dead pods of the owners that have left many.
func Producers(items []*plan.Item) []*Group {
	dead := plan.Where(items, func(item *plan.Item) bool {
		return item.Finished && item.Reason != selector.CompletedOwned && item.Managed
	})
	return slices.DeleteFunc(By(dead, Namespace, Owner), func(g *Group) bool { return len(g.Items) < manyDeadPods })
}

// Ongoing is false for a burst that is over, which it is once the quiet has lasted longer than it did.
func (g *Group) Ongoing() bool {
	return g.Items[0].At.Sub(g.Last) <= max(time.Hour, g.Last.Sub(g.First))
}
