package coverage

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/podtable"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/rejection"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// stuckOwnersInLog is how many groups of stuck pods are named off a terminal.
const stuckOwnersInLog = 50

// unselectedStuck makes sure that no output reads as an all-clear while pods are stuck.
func unselectedStuck(v view.View, pl *clusterplan.Planned) {
	out := v.Err
	if len(pl.StaleOn) > 0 {
		pods := 0
		for _, n := range pl.StaleOn {
			pods += n
		}
		out.Line(console.Caution, fmt.Sprintf("%s%s still marked Ready on a node that is not Ready or is gone, and may not be running: %s.", view.In(pl.Context),
			view.CountIs(pods), text.Some(slices.Sorted(maps.Keys(pl.StaleOn)), 3)))
	}
	if len(pl.Stuck) == 0 {
		return
	}
	items := make([]*plan.Item, len(pl.Stuck))
	for i, match := range pl.Stuck {
		items[i] = &plan.Item{Match: match}
	}
	out.Line(console.Caution, fmt.Sprintf("%sAlso stuck, and not selected (%s): %s.", view.In(pl.Context), whatStuckNeed(pl), text.Count(len(items), "pod")))
	table, limit := podtable.Folded(v, podtable.Fold(items)), stuckOwnersInLog
	if v.Wide {
		limit = len(items)
	} else if out.Width() > 0 {
		limit = podtable.GroupsPerSection - max(0, v.Squeeze-1)
	}
	if limit > 0 {
		podtable.PrintSome(out, table, limit)
	}
}

// whatStuckNeed also names the other filters that have left stuck pods out.
func whatStuckNeed(pl *clusterplan.Planned) string {
	flags := sets.New[string]()
	for _, match := range pl.Stuck {
		if match.Rejection.Criterion != podfilter.ByReason {
			flags.Insert(rejection.Describe(match.Rejection, pl.Scope).Flag)
		}
	}
	if flags.Delete(""); len(flags) == 0 || pl.Selection.IsPolicy() {
		return "--reason stuck"
	}
	return "--reason stuck, without " + text.Or(sets.List(flags))
}
