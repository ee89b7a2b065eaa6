package listing

import (
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/podtable"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// podsOnScreen has a row for each pod if they fit, or if the user has asked for rows in some way.
func podsOnScreen(v view.View, items []*plan.Item) {
	out, rows := v.Out, v.Sorted(items)
	if out.Width() > 0 && !v.OwnOrder {
		rows = append(plan.Where(rows, podtable.IsLive), plan.Where(rows, podtable.IsDead)...)
	}
	table := podtable.Pods(v, rows, v.NoHeaders)
	if v.Wide || v.OwnOrder || table.FitsIn(out, podtable.SummaryLines) || len(podtable.Fold(items)) == len(items) && len(items) <= view.Screenful {
		table.Print(out)
		return
	}
	live, dead := plan.Where(items, podtable.IsLive), plan.Where(items, podtable.IsDead)
	more := section(v, "BROKEN NOW", live)
	if len(live) > 0 && len(dead) > 0 {
		out.Blank()
	}
	if section(v, "DEAD", dead) || more {
		out.Line(console.Faint, "-o wide lists every pod.")
	}
}

// section reports whether it has left groups out.
func section(v view.View, title string, items []*plan.Item) (more bool) {
	if len(items) == 0 {
		return false
	}
	groups := podtable.Fold(items)
	table := podtable.Folded(v, groups)
	table.NoHeaders = true
	table.Command = func(g *group.Group) string {
		first := g.Items[0]
		switch alone := len(g.Items) == 1; {
		case alone && first.Owner != (podstate.Owner{}):
			// The row names only the owner, so the command gives the pod's name.
			return v.Commands.In(first.Context).Explain(first)
		case alone || !v.Commands.SelectsByOwner(first):
			return ""
		}
		shares := func(other *plan.Item) bool {
			return other.Owner == first.Owner && other.Diagnosis.Code != first.Diagnosis.Code
		}
		return v.Commands.In(first.Context).EachPod(first, len(first.Rule.Diagnoses) > 0 || slices.ContainsFunc(items, shares))
	}
	v.Out.Heading(title)
	return podtable.PrintSome(v.Out, table, podtable.GroupsPerSection) || !v.Commands.SelectsByOwner(items[0])
}
