package podtable

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const (
	// SummaryLines is the room that a list leaves for its summary and the prompt.
	SummaryLines = 5
	// GroupsPerSection keeps a folded list near one screen however many owners there are.
	GroupsPerSection = 6
	// GroupsOnScreen is how many groups a terminal gets when it has no room for all.
	GroupsOnScreen = 12
)

// Fold groups like pods: those of one owner, reason and diagnosis.
func Fold(items []*plan.Item) []*group.Group {
	return LiveFirst(group.By(items, group.Context, group.Namespace, group.Owner, group.Reason, group.Diagnosis))
}

// IsLive is true of a pod that has not finished.
func IsLive(item *plan.Item) bool { return !item.Finished }

// IsDead is true of a pod that has finished.
func IsDead(item *plan.Item) bool { return item.Finished }

// LiveFirst puts what is broken now before what is dead, however much of that there is.
func LiveFirst(groups []*group.Group) []*group.Group {
	var live, dead []*group.Group
	for _, g := range groups {
		if slices.ContainsFunc(g.Items, IsLive) {
			live = append(live, g)
		} else {
			dead = append(dead, g)
		}
	}
	return append(live, dead...)
}

// RemovalColumn shows the advice.
func RemovalColumn() GroupColumn {
	return GroupColumn{Header: "REMOVAL", Lead: "removal: ", Cell: func(g *group.Group) console.Cell {
		removals := g.Removals()
		cell := removalCell(removals[0])
		cell.Text = text.Join(removals, ",")
		return cell
	}}
}

// OwnerOrPod names a lone pod that has no owner, since that is all there is to know it by.
func OwnerOrPod(g *group.Group) string {
	if g.Values[group.Owner] == "" && len(g.Items) == 1 {
		return "Pod/" + g.Items[0].Name
	}
	return cmp.Or(g.Values[group.Owner], "no owner")
}

// ages is the time span of a group, as how long its pods have been in their state.
func ages(g *group.Group) string {
	bySince := func(a, b *plan.Item) int { return a.Since.Compare(b.Since) }
	return strings.Join(slices.Compact([]string{view.Age(slices.MaxFunc(g.Items, bySince)), view.Age(slices.MinFunc(g.Items, bySince))}), "-")
}

// Folded is a table with a row for each group of like pods.
func Folded(v view.View, groups []*group.Group) console.Table[*group.Group] {
	return console.Table[*group.Group]{Rows: groups, Fit: true, Columns: slices.Concat(
		view.Optional(v.ManyContexts, KeyColumns(group.Context)...),
		view.Optional(v.ManyNamespaces, KeyColumns(group.Namespace)...),
		[]GroupColumn{
			console.TextColumn("OWNER", OwnerOrPod),
			console.TextColumn("PODS", func(g *group.Group) string { return text.Count(len(g.Items), "pod") }),
		},
		KeyColumns(group.Reason),
		[]GroupColumn{console.TextColumn("SINCE", ages), RemovalColumn()},
		view.Optional(slices.ContainsFunc(groups, func(g *group.Group) bool { return holdsOf(g) != "" }), console.TextColumn("HELD", holdsOf)),
		view.Optional(slices.ContainsFunc(groups, func(g *group.Group) bool { return rulesOf(g) != "" }), console.TextColumn("RULE", rulesOf).Led("rule: ")),
		KeyColumns(group.Diagnosis),
		[]GroupColumn{console.TextColumn("CAUSE", CommonestCause)},
	)}
}

// holdsOf is "3 held as emptydir", or empty.
func holdsOf(g *group.Group) string {
	held, holds := plan.Where(g.Items, (*plan.Item).IsHeld), sets.New[selector.Hold]()
	if len(held) == 0 {
		return ""
	}
	for _, item := range held {
		holds.Insert(item.Held...)
	}
	return text.Number(len(held)) + " held as " + text.Join(sets.List(holds), ",")
}

func rulesOf(g *group.Group) string {
	var names []string
	for _, alike := range plan.Split(g.Items, ruleName) {
		names = append(names, ruleName(alike[0]))
	}
	return strings.Join(names, ",")
}

// CommonestCause is the cause that most of the group's pods have.
func CommonestCause(g *group.Group) string {
	causes := group.By(g.Items, group.Cause)
	if len(causes) > 1 {
		return fmt.Sprintf("%s of them: %s", text.Number(len(causes[0].Items)), causes[0].Values[group.Cause])
	}
	return causes[0].Values[group.Cause]
}

// PrintSome shows the first groups and counts the rest. It reports whether there was a rest.
func PrintSome(out *console.Stream, table console.Table[*group.Group], limit int) (more bool) {
	var others []*plan.Item
	rest := table.Rows[min(len(table.Rows), limit):]
	for _, g := range rest {
		others = append(others, g.Items...)
	}
	table.Rows = table.Rows[:len(table.Rows)-len(rest)]
	table.Print(out)
	if len(rest) > 0 {
		out.Linef("And %s in %s: %s.", text.Count(len(others), "pod"), text.Count(len(rest), "more group"), view.CountByReason(others))
	}
	return len(rest) > 0
}

// GroupColumn is a column of a table of groups.
type GroupColumn = console.Column[*group.Group]

// KeyColumns has a column for each key.
func KeyColumns(keys ...group.Key) (columns []GroupColumn) {
	for _, key := range keys {
		columns = append(columns, GroupColumn{Header: strings.ToUpper(string(key)), Cell: func(g *group.Group) console.Cell {
			if key == group.Reason {
				return reasonCell(selector.Reason(g.Values[key]))
			}
			return console.Cell{Text: g.Values[key]}
		}})
	}
	return columns
}
