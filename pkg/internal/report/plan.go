package report

import (
	"fmt"
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/remove"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Plan prints what a removal would do. Place names the context and server, or the files.
func (p *Printer) Plan(pl *plan.Plan, method remove.Method, place string) {
	out, approved := p.People(), pl.Approved()
	if len(pl.Items) == 0 {
		p.ScanNotes(pl)
		return
	}
	out.Line(console.Strong, fmt.Sprintf("Plan: %s %s in %s", method, text.Count(len(approved), "pod"), place))
	if len(approved) > 0 {
		out.Linef("%s; to go: %s.", pl.Scan.Coverage, countByReason(approved))
		out.Blank()
		p.planPods(out, approved, method)
	} else {
		out.Linef("%s.", pl.Scan.Coverage)
	}
	p.planHolds(out, pl)
	p.planWarnings(out, approved, method)
	out.Blank()
	p.ScanNotes(pl)
}

func (p *Printer) planPods(out *console.Stream, items []*plan.Item, method remove.Method) {
	if len(items) <= screenful || p.wide {
		doubtful := slices.ContainsFunc(items, func(i *plan.Item) bool { return i.Budget.Verdict() != budget.Allowed })
		p.podTable(out, items, false, optional(doubtful && method == remove.Evict, podColumn{Header: "BUDGET", Cell: verdictCell})...)
		return
	}
	groups := group.By(items, group.Namespace, group.Owner, group.Reason)
	shown := groups[:min(len(groups), screenful)]
	console.Table[*group.Group]{Rows: shown, Fit: true, Columns: slices.Concat(
		[]groupColumn{countColumn()},
		optional(p.ManyNamespaces, keyColumns(group.Namespace)...),
		keyColumns(group.Owner, group.Reason),
		[]groupColumn{console.TextColumn("FOR EXAMPLE", func(g *group.Group) string { return g.Items[0].Pod.Name })},
	)}.Print(out)
	if rest := groups[len(shown):]; len(rest) > 0 {
		var others []*plan.Item
		for _, g := range rest {
			others = append(others, g.Items...)
		}
		out.Linef("And %s in %s: %s.", text.Count(len(others), "pod"), text.Count(len(rest), "smaller group"), countByReason(others))
	}
	out.Line(console.Faint, "-o wide lists every pod.")
}

func verdictCell(item *plan.Item) console.Cell {
	verdict := item.Budget.Verdict()
	styles := map[budget.Verdict]console.Style{budget.Blocked: console.Bad, budget.Unknown: console.Caution}
	return console.Cell{Text: string(verdict), Style: styles[verdict]}
}

func (p *Printer) planHolds(out *console.Stream, pl *plan.Plan) {
	held := plan.Where(pl.Items, func(item *plan.Item) bool { return !item.Approved })
	if len(held) == 0 {
		return
	}
	out.Blank()
	out.Line(console.Strong, countIs(len(held))+" held and will stay:")
	limit := 3
	if p.wide || len(held) <= screenful {
		limit = len(held)
	}
	for _, hold := range plan.Holds() {
		if items := plan.Where(held, func(item *plan.Item) bool { return slices.Contains(item.Held, hold) }); len(items) > 0 {
			out.Labeled(console.Typed, "  "+string(hold), fmt.Sprintf("%s (%s)", p.somePods(items, limit), plan.Guards(hold)))
		}
	}
	p.offerAllow(out, pl)
}

func (p *Printer) planWarnings(out *console.Stream, approved []*plan.Item, method remove.Method) {
	var warnings []string
	for _, hold := range plan.Liftable() {
		if items := plan.Where(approved, func(item *plan.Item) bool { return slices.Contains(item.Lifted, hold) }); len(items) > 0 {
			warnings = append(warnings, fmt.Sprintf("The hold %s is lifted for %s: %s.", hold, p.somePods(items, 3), plan.Guards(hold)))
		}
	}
	if items := plan.Where(approved, isHeld); len(items) > 0 {
		warnings = append(warnings, fmt.Sprintf("Held as %s, and removed only after another crash: %s.", selector.HoldRunning, p.somePods(items, 3)))
	}
	if items := plan.Where(approved, func(item *plan.Item) bool { return item.Budget.Verdict() == budget.Unknown }); len(items) > 0 {
		warnings = append(warnings, fmt.Sprintf("No forecast for %s, because %s.", text.Count(len(items), "pod"), items[0].Budget.Why()))
	}
	if method == remove.Evict {
		for _, items := range explain.Refusals(explain.Blocked(approved)) {
			warnings = append(warnings, fmt.Sprintf("Forecast as blocked: %s, because %s.", p.somePods(items, 3), items[0].Budget.Why()))
		}
	} else {
		for _, items := range explain.Refusals(plan.Where(approved, func(item *plan.Item) bool { return len(item.Budget.Budgets) > 0 })) {
			warnings = append(warnings, fmt.Sprintf("Deleting %s bypasses a budget: %s.", p.somePods(items, 3), items[0].Budget.Why()))
		}
	}
	if len(warnings) > 0 {
		out.Blank()
	}
	for _, warning := range warnings {
		out.Line(console.Caution, warning)
	}
}
