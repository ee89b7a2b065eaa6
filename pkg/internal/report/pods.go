package report

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/podgc/kubectl-podgc/pkg/internal/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

type podColumn = console.Column[*plan.Item]

// List prints the selected pods, and a summary on standard error.
func (p *Printer) List(pl *plan.Plan) error {
	if p.ForPrograms() {
		if err := p.printForPrograms(content{scanned: pl.Scan.Scanned, items: pl.Items}); err != nil {
			return err
		}
	} else if len(pl.Items) > 0 {
		p.podTable(p.ui.Out, pl.Items, p.noHeaders)
	}
	p.summarize(pl)
	if held := plan.Where(pl.Items, isHeld); len(held) > 0 && p.machine == nil && p.ui.Out.Failure() == nil {
		p.hint(fmt.Sprintf("%s held, and would not be removed.", countIs(len(held))))
		p.offerAllow(p.ui.Err, pl)
	}
	return p.ui.Out.Failure()
}

func (p *Printer) summarize(pl *plan.Plan) {
	if p.ui.Out.Failure() != nil {
		return
	}
	if len(pl.Items) > 0 && !p.ForPrograms() {
		p.ui.Err.Blank()
		p.hint(fmt.Sprintf("%s: %s.", pl.Scan.Coverage, countByReason(pl.Items)))
	}
	p.ScanNotes(pl)
}

// ScanNotes says why nothing was selected, which named pods were not, and what else was seen.
func (p *Printer) ScanNotes(pl *plan.Plan) {
	for _, passed := range pl.Scan.Passed {
		p.hint(fmt.Sprintf("%s is left alone: %s.", podstate.Key(passed.Pod), passed.Why))
	}
	p.emptyNotes(pl.Scan, len(pl.Items))
}

func (p *Printer) emptyNotes(found *scan.Result, selected int) {
	if selected == 0 && len(found.Missing) == 0 {
		p.hint(found.WhyEmpty())
	}
	p.hint(found.Others())
}

func isHeld(item *plan.Item) bool { return len(item.Held) > 0 }

func countIs(n int) string { return text.Count(n, "pod") + " " + text.Pick(n, "is", "are") }

func countByReason(items []*plan.Item) string {
	counts := map[selector.Reason]int{}
	for _, item := range items {
		counts[item.Reason]++
	}
	return tally(selector.Reasons(), counts)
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

func (p *Printer) offerAllow(out *console.Stream, pl *plan.Plan) {
	if allow := pl.AllowToFree(); allow != "" {
		out.Linef("To lift the holds on %s:", text.Count(len(plan.Where(pl.Items, (*plan.Item).Freeable)), "pod"))
		out.Command(p.Commands.Again("--allow", allow))
	}
}

func reasonCell(reason selector.Reason) console.Cell {
	switch reason {
	case selector.CompletedBare, selector.CompletedOwned:
		return console.Cell{Text: string(reason)}
	case selector.Evicted, selector.TerminatingStuck:
		return console.Cell{Text: string(reason), Style: console.Caution}
	default:
		return console.Cell{Text: string(reason), Style: console.Bad}
	}
}

func (p *Printer) podTable(out *console.Stream, items []*plan.Item, noHeaders bool, extra ...podColumn) {
	column := console.TextColumn[*plan.Item]
	console.Table[*plan.Item]{
		Rows: p.sorted(items), NoHeaders: noHeaders, Fit: !p.wide,
		Columns: slices.Concat(
			optional(p.ManyNamespaces, column("NAMESPACE", func(i *plan.Item) string { return i.Pod.Namespace })),
			[]podColumn{
				column("NAME", func(i *plan.Item) string { return i.Pod.Name }),
				{Header: "REASON", Cell: func(i *plan.Item) console.Cell { return reasonCell(i.Reason) }},
				column("SINCE", func(i *plan.Item) string { return explain.Age(i.Candidate) }),
			},
			// Without headers a script counts columns, so they must not come and go.
			optional(p.wide || noHeaders || slices.ContainsFunc(items, isHeld), podColumn{Header: "HELD", Cell: func(i *plan.Item) console.Cell {
				return console.Cell{Text: text.Join(i.Held, ","), Style: console.Typed}
			}}),
			extra,
			optional(p.wide,
				column("DETAIL", func(i *plan.Item) string { return i.Detail }),
				column("RESTARTS", func(i *plan.Item) string { return strconv.Itoa(int(podstate.MostRestarts(i.Pod))) }),
				column("NODE", func(i *plan.Item) string { return i.Pod.Spec.NodeName }),
				column("OWNER", func(i *plan.Item) string { return podstate.OwnerOf(i.Pod).String() }),
			),
			[]podColumn{column("CAUSE", func(i *plan.Item) string { return i.Cause })},
		),
	}.Print(out)
}

// somePods names a few of the items' pods.
func (p *Printer) somePods(items []*plan.Item, limit int) string {
	names := make([]string, len(items))
	for i, item := range p.sorted(items) {
		names[i] = item.Pod.Name
		if p.ManyNamespaces {
			names[i] = podstate.Key(item.Pod)
		}
	}
	return text.Some(names, limit)
}
