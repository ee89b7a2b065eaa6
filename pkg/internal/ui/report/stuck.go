package report

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
)

// stuckOwnersInLog is how many groups of stuck pods are named off a terminal.
const stuckOwnersInLog = 50

// unselectedStuck makes sure that no output reads as an all-clear while pods are stuck.
func (p *Printer) unselectedStuck(pl *sweep.Planned) {
	out := p.ui.Err
	if len(pl.StaleOn) > 0 {
		pods := 0
		for _, n := range pl.StaleOn {
			pods += n
		}
		out.Line(console.Caution, fmt.Sprintf("%s%s still marked Ready on a node that is not Ready or is gone, and may not be running: %s.", in(pl.Context),
			countIs(pods), text.Some(slices.Sorted(maps.Keys(pl.StaleOn)), 3)))
	}
	if len(pl.Stuck) == 0 {
		return
	}
	items := make([]*plan.Item, len(pl.Stuck))
	for i, match := range pl.Stuck {
		items[i] = &plan.Item{Match: match}
	}
	out.Line(console.Caution, fmt.Sprintf("%sAlso stuck, and not selected (%s): %s.", in(pl.Context), whatStuckNeed(pl), text.Count(len(items), "pod")))
	table, limit := p.foldedTable(fold(items)), stuckOwnersInLog
	if table.NoHeaders = true; p.wide {
		limit = len(items)
	} else if out.Width() > 0 {
		limit = groupsPerSection
	}
	printSome(out, table, limit)
}

// whatStuckNeed also names the other filters that have left stuck pods out.
func whatStuckNeed(pl *sweep.Planned) string {
	flags := sets.New[string]()
	for _, match := range pl.Stuck {
		if match.Rejection.Criterion != rule.ByReason {
			flags.Insert(describeCriterion(match.Rejection, pl.Scope).flag)
		}
	}
	if flags.Delete(""); len(flags) == 0 || pl.Selection.IsPolicy() {
		return "--reason stuck"
	}
	return "--reason stuck, without " + text.Or(sets.List(flags))
}

// unreadEvidence is one line on all that a diagnosis lacked, or empty.
func unreadEvidence(unread scan.Unread) string {
	var kinds []string
	for i, err := range []error{unread.Nodes, unread.Events, unread.StatefulSets} {
		if err != nil {
			kinds = append(kinds, []string{"nodes", "events", "StatefulSets"}[i])
		}
	}
	switch err := cmp.Or(unread.Nodes, unread.Events, unread.StatefulSets); {
	case err == nil:
		return ""
	case errors.Is(err, source.ErrNotInFiles):
		return "The files hold no " + text.Or(kinds) + ", so diagnoses may be less exact."
	default:
		return "Could not read " + text.Or(kinds) + " (" + kube.Brief(err) + "), so diagnoses may be less exact."
	}
}
