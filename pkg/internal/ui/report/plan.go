package report

import (
	"fmt"
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Plan prints what a removal would do. Place names the context and server, or the files.
func (p *Printer) Plan(run Run, method plan.Method, place string) {
	out, items := p.People(), run.Items()
	if eligible := plan.Eligible(items); len(items) > 0 {
		out.Line(console.Strong, fmt.Sprintf("Plan: %s %s in %s", method, text.Count(len(eligible), "pod"), place))
		for _, pl := range run {
			if own := plan.Eligible(pl.Items()); len(own) > 0 {
				out.Linef("%s%s; to go: %s.", in(pl.Context), coverage(pl.Coverage), countByReason(own))
			} else {
				out.Linef("%s%s.", in(pl.Context), coverage(pl.Coverage))
			}
		}
		if len(eligible) > 0 {
			out.Blank()
			p.planPods(out, eligible, method)
		}
		p.planHolds(out, items)
		p.planWarnings(out, eligible, method)
		for _, warning := range brakeWarnings(items) {
			out.Line(console.Bad, warning)
		}
		out.Blank()
	}
	p.lapsed(out, run)
	for _, pl := range run {
		p.scanNotes(pl)
	}
}

func (p *Printer) planPods(out *console.Stream, items []*plan.Item, method plan.Method) {
	if len(items) <= screenful || p.wide {
		doubtful := slices.ContainsFunc(items, func(i *plan.Item) bool { return i.Budget.Verdict() != budget.Allowed })
		p.podTable(p.sorted(items), false, optional(doubtful && method == plan.Evict, podColumn{Header: "BUDGET", Lead: "budget: ", Cell: verdictCell})...).Print(out)
		return
	}
	limit := screenful
	if p.onlyTrouble = out.Width() > 0; p.onlyTrouble {
		limit = groupsOnScreen
	}
	printSome(out, p.foldedTable(fold(items)), limit)
	out.Line(console.Faint, "-o wide lists every pod.")
}

func verdictCell(item *plan.Item) console.Cell {
	cell := console.Cell{Text: string(item.Budget.Verdict())}
	switch item.Budget.Verdict() {
	case budget.Blocked:
		cell.Style = console.Bad
	case budget.Unknown:
		cell.Style = console.Caution
	case budget.Allowed:
	}
	return cell
}

func (p *Printer) planHolds(out *console.Stream, all []*plan.Item) {
	held := plan.Where(all, func(item *plan.Item) bool { return !item.Eligible })
	if len(held) == 0 {
		return
	}
	out.Blank()
	out.Line(console.Strong, countIs(len(held))+" held and will stay:")
	limit := 3
	if p.wide || len(held) <= screenful {
		limit = len(held)
	}
	for _, row := range catalog.Holds() {
		hold := row.Hold
		if items := plan.Where(held, func(item *plan.Item) bool { return slices.Contains(item.Held, hold) }); len(items) > 0 {
			out.Labeled(console.Typed, "  "+string(hold), fmt.Sprintf("%s (%s)", p.somePods(items, limit), catalog.HoldRow(hold).Risk))
		}
	}
	p.offerAllow(out, held)
}

func (p *Printer) planWarnings(out *console.Stream, eligible []*plan.Item, method plan.Method) {
	var warnings []string
	for _, hold := range catalog.Liftable() {
		if items := plan.Where(eligible, func(item *plan.Item) bool { return slices.Contains(item.Lifted, hold) }); len(items) > 0 {
			warnings = append(warnings, fmt.Sprintf("The hold %s is lifted for %s: %s.", hold, p.somePods(items, 3), catalog.HoldRow(hold).Risk))
		}
	}
	if items := plan.Where(eligible, (*plan.Item).IsHeld); len(items) > 0 {
		warnings = append(warnings, fmt.Sprintf("Held as %s, and removed only after another crash: %s.", selector.HoldRunning, p.somePods(items, 3)))
	}
	if items := plan.WithVerdict(eligible, budget.Unknown); len(items) > 0 {
		warnings = append(warnings, fmt.Sprintf("No forecast for %s, because %s.", text.Count(len(items), "pod"), budgetWhy(items[0].Budget)))
	}
	if method == plan.Evict {
		for _, items := range blockedAlike(plan.WithVerdict(eligible, budget.Blocked)) {
			warnings = append(warnings, fmt.Sprintf("Forecast as blocked: %s, because %s.", p.somePods(items, 3), budgetWhy(items[0].Budget)))
		}
	} else {
		for _, items := range blockedAlike(plan.Where(eligible, func(item *plan.Item) bool { return len(item.Budget.Budgets) > 0 })) {
			warnings = append(warnings, fmt.Sprintf("Deleting %s bypasses a budget: %s.", p.somePods(items, 3), budgetWhy(items[0].Budget)))
		}
	}
	if len(warnings) > 0 {
		out.Blank()
	}
	for _, warning := range warnings {
		out.Line(console.Caution, warning)
	}
}
