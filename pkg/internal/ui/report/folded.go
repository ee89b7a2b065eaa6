package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const (
	// summaryLines is the room that a list leaves for its summary and the prompt.
	summaryLines = 5
	// groupsPerSection keeps a folded list near one screen however many owners there are.
	groupsPerSection = 6
)

// fold groups like pods: those of one owner, reason and diagnosis.
func fold(items []*plan.Item) []*group.Group {
	return liveFirst(group.By(items, group.Context, group.Namespace, group.Owner, group.Reason, group.Diagnosis))
}

func isLive(item *plan.Item) bool { return !item.Finished }

func isDead(item *plan.Item) bool { return item.Finished }

// liveFirst puts what is broken now before what is dead, however much of that there is.
func liveFirst(groups []*group.Group) []*group.Group {
	var live, dead []*group.Group
	for _, g := range groups {
		if slices.ContainsFunc(g.Items, isLive) {
			live = append(live, g)
		} else {
			dead = append(dead, g)
		}
	}
	return append(live, dead...)
}

// podsOnScreen has a row for each pod if they fit, or if the user has asked for rows in some way.
func (p *Printer) podsOnScreen(items []*plan.Item) {
	out, rows := p.ui.Out, p.sorted(items)
	if out.Width() > 0 && !p.ownOrder {
		rows = append(plan.Where(rows, isLive), plan.Where(rows, isDead)...)
	}
	table := p.podTable(rows, p.noHeaders)
	if p.wide || p.ownOrder || table.FitsIn(out, summaryLines) || len(fold(items)) == len(items) && len(items) <= screenful {
		table.Print(out)
		return
	}
	live, dead := plan.Where(items, isLive), plan.Where(items, isDead)
	more := p.section("BROKEN NOW", live)
	if len(live) > 0 && len(dead) > 0 {
		out.Blank()
	}
	if p.section("DEAD", dead) || more {
		out.Line(console.Faint, "-o wide lists every pod.")
	}
}

// section reports whether it has left groups out.
func (p *Printer) section(title string, items []*plan.Item) (more bool) {
	if len(items) == 0 {
		return false
	}
	groups := fold(items)
	table := p.foldedTable(groups)
	table.NoHeaders = true
	table.Command = func(g *group.Group) string {
		first := g.Items[0]
		switch alone := len(g.Items) == 1; {
		case alone && first.Owner != (podstate.Owner{}):
			// The row names only the owner, so the command gives the pod's name.
			return p.Commands.In(first.Context).Explain(first)
		case alone || !p.hasOwnCommand(first):
			return ""
		}
		shares := func(other *plan.Item) bool {
			return other.Owner == first.Owner && other.Diagnosis.Code != first.Diagnosis.Code
		}
		return p.Commands.In(first.Context).EachPod(first, len(first.Rule.Diagnoses) > 0 || slices.ContainsFunc(items, shares))
	}
	p.ui.Out.Heading(title)
	return printSome(p.ui.Out, table, groupsPerSection) || !p.hasOwnCommand(items[0])
}

// hasOwnCommand reports whether an owner and a reason select just the item's group. They would
// select more than a policy, a list, other names or a STATUS word has.
func (p *Printer) hasOwnCommand(item *plan.Item) bool {
	onlyOwner := len(p.Scope.Targets) == 0 || slices.Equal(p.Scope.Targets, []podstate.Owner{item.Owner})
	return onlyOwner && !p.Commands.FixedRules && len(item.Rule.Reasons.Words) == 0
}

func removalColumn() groupColumn {
	return groupColumn{Header: "REMOVAL", Lead: "removal: ", Cell: func(g *group.Group) console.Cell {
		removals := g.Removals()
		cell := removalCell(removals[0])
		cell.Text = text.Join(removals, ",")
		return cell
	}}
}

// ownerOrPod names a lone pod that has no owner, since that is all there is to know it by.
func ownerOrPod(g *group.Group) string {
	if g.Values[group.Owner] == "" && len(g.Items) == 1 {
		return "Pod/" + g.Items[0].Name
	}
	return cmp.Or(g.Values[group.Owner], "no owner")
}

// ages is the time span of a group, as how long its pods have been in their state.
func ages(g *group.Group) string {
	bySince := func(a, b *plan.Item) int { return a.Since.Compare(b.Since) }
	return strings.Join(slices.Compact([]string{age(slices.MaxFunc(g.Items, bySince)), age(slices.MinFunc(g.Items, bySince))}), "-")
}

func (p *Printer) foldedTable(groups []*group.Group) console.Table[*group.Group] {
	return console.Table[*group.Group]{Rows: groups, Fit: true, Columns: slices.Concat(
		optional(p.ManyContexts, keyColumns(group.Context)...),
		optional(p.ManyNamespaces, keyColumns(group.Namespace)...),
		[]groupColumn{
			console.TextColumn("OWNER", ownerOrPod),
			console.TextColumn("PODS", func(g *group.Group) string { return text.Count(len(g.Items), "pod") }),
		},
		keyColumns(group.Reason),
		[]groupColumn{console.TextColumn("SINCE", ages), removalColumn()},
		optional(slices.ContainsFunc(groups, func(g *group.Group) bool { return holdsOf(g) != "" }), console.TextColumn("HELD", holdsOf)),
		optional(slices.ContainsFunc(groups, func(g *group.Group) bool { return rulesOf(g) != "" }), console.TextColumn("RULE", rulesOf).Led("rule: ")),
		keyColumns(group.Diagnosis),
		[]groupColumn{console.TextColumn("CAUSE", commonestCause)},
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

func commonestCause(g *group.Group) string {
	causes := group.By(g.Items, group.Cause)
	if len(causes) > 1 {
		return fmt.Sprintf("%s of them: %s", text.Number(len(causes[0].Items)), causes[0].Values[group.Cause])
	}
	return causes[0].Values[group.Cause]
}

// printSome shows the first groups and counts the rest. It reports whether there was a rest.
func printSome(out *console.Stream, table console.Table[*group.Group], limit int) (more bool) {
	var others []*plan.Item
	rest := table.Rows[min(len(table.Rows), limit):]
	for _, g := range rest {
		others = append(others, g.Items...)
	}
	table.Rows = table.Rows[:len(table.Rows)-len(rest)]
	table.Print(out)
	if len(rest) > 0 {
		out.Linef("And %s in %s: %s.", text.Count(len(others), "pod"), text.Count(len(rest), "more group"), countByReason(others))
	}
	return len(rest) > 0
}
