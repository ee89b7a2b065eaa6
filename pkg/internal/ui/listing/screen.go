package listing

import (
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/podtable"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// podsOnScreen has a row for each pod if they fit, or if the user has asked for rows in some way.
func podsOnScreen(v view.View, items []*plan.Item, summary func(view.View)) {
	out, rows := v.Out, v.Sorted(items)
	if out.Width() > 0 && !v.OwnOrder {
		rows = append(plan.Where(rows, podtable.IsLive), plan.Where(rows, podtable.IsDead)...)
	}
	table := podtable.Pods(v, rows, v.NoHeaders)
	if v.Wide || v.OwnOrder || table.FitsIn(out, podtable.SummaryLines) || !gainsByFolding(items) {
		table.Print(out)
		summary(v)
		return
	}
	live, dead := podtable.Fold(plan.Where(items, podtable.IsLive)), podtable.Fold(plan.Where(items, podtable.IsDead))
	example := commandFor(v, slices.Concat(live, dead)[0].Items[0], items)
	// What is dead or stuck gives up its rows first, then the command goes, and only then what is broken.
	const most, leastLive = podtable.GroupsPerSection, 3
	v.FitOnScreen(2*most-leastLive, func(fitted view.View) {
		section(fitted, "BROKEN NOW", live, most-max(0, fitted.Squeeze-most))
		section(fitted, "DEAD", dead, max(1, most-fitted.Squeeze))
		if example == "" || fitted.Squeeze >= most {
			fitted.Out.Line(console.Faint, "-o wide lists every pod.")
		} else {
			fitted.Out.Line(console.Faint, "-o wide lists every pod. For those of one row, such as the first:")
			fitted.Out.Command(example)
		}
		summary(fitted)
	})
}

// gainsByFolding is false where folding would cost the pods' names and save next to no lines.
func gainsByFolding(items []*plan.Item) bool {
	if len(items) <= podtable.GroupsPerSection {
		return false
	}
	return len(items) > view.Screenful || len(podtable.Fold(items)) < len(items)
}

func section(v view.View, title string, groups []*group.Group, limit int) {
	if len(groups) > 0 {
		v.Out.Heading(title)
		podtable.PrintSome(v.Out, podtable.Folded(v, groups), limit)
	}
}

// commandFor lists the pods of the item's group. It is empty if no flags select just those.
func commandFor(v view.View, first *plan.Item, items []*plan.Item) string {
	if !v.Commands.SelectsByOwner(first) {
		return ""
	}
	shares := func(other *plan.Item) bool {
		return other.Owner == first.Owner && other.Diagnosis.Code != first.Diagnosis.Code
	}
	return v.Commands.In(first.Context).EachPod(first, len(first.Rule.Diagnoses) > 0 || slices.ContainsFunc(items, shares))
}
