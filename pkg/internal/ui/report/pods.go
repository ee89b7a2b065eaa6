package report

import (
	"fmt"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

type podColumn = console.Column[*plan.Item]

// List prints the selected pods, and a summary on standard error.
func (p *Printer) List(run Run) error {
	items := run.Items()
	if p.markdown {
		return p.inMarkdown("list", run.Coverage(), func(md *Printer) error { return md.listReport(run) })
	}
	if p.ForPrograms() {
		if err := p.printForPrograms(content{run: run, items: items}); err != nil {
			return err
		}
	} else if len(items) > 0 {
		p.podsOnScreen(items)
	}
	p.summarize(run)
	if held := plan.Where(items, (*plan.Item).IsHeld); len(held) > 0 && p.machine == nil && p.ui.Out.Failure() == nil {
		p.hint(fmt.Sprintf("%s held, and would not be removed.", countIs(len(held))))
		for _, warning := range brakeWarnings(held) {
			p.ui.Err.Line(console.Bad, warning)
		}
		p.offerAllow(p.ui.Err, held)
	}
	return p.ui.Out.Failure()
}

// age is how long the pod has been in its state, with ~ for an estimate.
func age(item *plan.Item) string {
	if item.SinceSource == selector.FromRestartCount {
		return "~" + text.Age(item.Since, item.At)
	}
	return text.Age(item.Since, item.At)
}

func (p *Printer) summarize(run Run) {
	if p.ui.Out.Failure() != nil {
		return
	}
	if len(run.Items()) > 0 && !p.ForPrograms() {
		p.ui.Err.Blank()
	}
	for _, pl := range run {
		p.countFound(pl)
		p.scanNotes(pl)
	}
	p.leftOutClusters()
}

func (p *Printer) countFound(pl *sweep.Planned) {
	if items := pl.Items(); len(items) > 0 && !p.ForPrograms() {
		p.about(pl.Context, fmt.Sprintf("%s: %s.", coverage(pl.Coverage), countByReason(items)))
	}
}

// offerAllow suggests the command under which this run would free all that it can.
func (p *Printer) offerAllow(out *console.Stream, held []*plan.Item) {
	freeable := plan.Where(held, (*plan.Item).Freeable)
	if len(freeable) == 0 || p.Commands.FixedRules {
		return
	}
	allow := sets.New(freeable[0].Rule.Allow...)
	for _, item := range freeable {
		allow.Insert(item.Held...)
	}
	out.Linef("To lift the holds on %s:", text.Count(len(freeable), "pod"))
	out.Command(p.Commands.Again("--allow", text.Join(sets.List(allow), ",")))
}

func countIs(n int) string { return text.Count(n, "pod") + " " + text.Pick(n, "is", "are") }

func countByReason(items []*plan.Item) string {
	counts := map[selector.Reason]int{}
	for _, item := range items {
		counts[item.Reason]++
	}
	return tally(catalog.AllReasons(), counts)
}

// tally writes "12 Evicted, 2 Failed".
func tally[K ~string](keys []K, counts map[K]int) string {
	var parts []string
	for _, key := range keys {
		if counts[key] > 0 {
			parts = append(parts, text.Number(counts[key])+" "+string(key))
		}
	}
	return text.Join(parts, ", ")
}

func reasonCell(reason selector.Reason) console.Cell {
	cell := console.Cell{Text: string(reason), Style: console.Bad}
	switch {
	case reason == selector.CompletedBare || reason == selector.CompletedOwned:
		cell.Style = console.Plain
	case reason == selector.Evicted || catalog.ReasonRow(reason).Class == catalog.Stuck:
		cell.Style = console.Caution
	}
	return cell
}

func removalCell(removal catalog.Removal) console.Cell {
	cell := console.Cell{Text: string(removal)}
	switch removal {
	case catalog.Helps:
		cell.Style = console.Good
	case catalog.NoHelp:
		cell.Style = console.Caution
	case catalog.MayHelp, catalog.Tidies:
	}
	return cell
}

func (p *Printer) podTable(items []*plan.Item, noHeaders bool, extra ...podColumn) console.Table[*plan.Item] {
	column := console.TextColumn[*plan.Item]
	return console.Table[*plan.Item]{
		Rows: items, NoHeaders: noHeaders, Fit: !p.wide,
		Columns: slices.Concat(
			optional(p.ManyContexts, column("CONTEXT", func(i *plan.Item) string { return i.Context })),
			optional(p.ManyNamespaces, column("NAMESPACE", func(i *plan.Item) string { return i.Namespace })),
			[]podColumn{
				column("NAME", func(i *plan.Item) string { return i.Name }),
				{Header: "REASON", Cell: func(i *plan.Item) console.Cell { return reasonCell(i.Reason) }},
				column("SINCE", age),
			},
			// Without headers a script counts columns, so they must not come and go.
			optional(p.wide || noHeaders || slices.ContainsFunc(items, (*plan.Item).IsHeld), podColumn{Header: "HELD", Lead: "held: ", Cell: func(i *plan.Item) console.Cell {
				return console.Cell{Text: text.Join(i.Held, ","), Style: console.Typed}
			}}),
			extra,
			optional(slices.ContainsFunc(items, func(i *plan.Item) bool { return ruleName(i) != "" }), column("RULE", ruleName).Led("rule: ")),
			optional(p.wide,
				column("DETAIL", func(i *plan.Item) string { return i.Detail }),
				column("RESTARTS", func(i *plan.Item) string { return strconv.Itoa(int(i.Restarts)) }).Led("restarts: "),
				column("NODE", func(i *plan.Item) string { return i.Node }).Led("node: "),
				column("OWNER", func(i *plan.Item) string { return i.Owner.String() }),
			),
			[]podColumn{
				column("DIAGNOSIS", func(i *plan.Item) string { return string(i.Diagnosis.Code) }),
				{Header: "REMOVAL", Lead: "removal: ", Cell: func(i *plan.Item) console.Cell { return removalCell(i.Diagnosis.Removal) }},
				column("CAUSE", func(i *plan.Item) string { return i.Cause }),
			},
		),
	}
}

// ruleName is empty outside a policy, and for a pod that is not selected.
func ruleName(item *plan.Item) string {
	if item.Rule == nil {
		return ""
	}
	return item.Rule.Name
}

// somePods names a few of the items' pods.
func (p *Printer) somePods(items []*plan.Item, limit int) string {
	names := make([]string, len(items))
	for i, item := range p.sorted(items) {
		names[i] = item.Name
		if p.ManyNamespaces {
			names[i] = podName(item.Match)
		}
	}
	return text.Some(names, limit)
}
