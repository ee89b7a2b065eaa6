package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/toleration"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
)

// inMarkdown prints a report of the subcommand. The printer that write gets puts all that it
// prints, hints too, into that report. It starts with all that could not be read or found, since
// whoever reads it has not seen standard error.
func (p *Printer) inMarkdown(subcommand string, covered []scan.Coverage, write func(md *Printer) error) (err error) {
	flushErr := p.ui.Markdown("kubectl podgc "+subcommand, func(ui *console.Console) {
		md := *p
		md.ui, md.markdown, md.wide, md.onlyTrouble, md.warnedOfFiles = ui, false, true, false, false
		if p.Now != nil {
			ui.Out.Field("Source", p.Place)
			ui.Out.Field("Time", text.Timestamp(p.Now()))
		}
		for _, failure := range p.failures {
			ui.Out.Field("Failed", in(failure.Context)+failure.Error)
		}
		if p.files != nil {
			md.Files(p.files)
		}
		for _, c := range covered {
			md.Missing(c)
		}
		err = write(&md)
	})
	return cmp.Or(err, flushErr)
}

func (p *Printer) explainReport(pl *sweep.Planned, e Explained) error {
	err := p.Explanations(pl, e)
	p.everyPod(plan.Where(e.Items, hasReason))
	return err
}

func hasReason(item *plan.Item) bool { return item.Reason != "" }

func (p *Printer) listReport(run Run) error {
	p.findings(run, run.Items())
	p.everyPod(run.Items())
	return nil
}

// findings says what was found, with the evidence for each group of like pods, and then what else was seen.
func (p *Printer) findings(run Run, items []*plan.Item) {
	out, groups := p.ui.Out, fold(plan.Where(items, hasReason))
	for _, pl := range run {
		p.countFound(pl)
	}
	if len(items) > screenful {
		p.foldedTable(groups).Print(out)
	}
	for _, pl := range run {
		p.scanNotes(pl)
	}
	p.leftOutClusters()
	if len(groups) > 0 {
		out.Heading("Evidence")
	}
	for _, g := range groups {
		latest := slices.MaxFunc(g.Items, func(a, b *plan.Item) int { return a.Since.Compare(b.Since) })
		row, cause := catalog.DiagnosisRow(latest.Diagnosis.Code), commonestCause(g)
		out.Line(console.Strong, fmt.Sprintf("%s%s in %s: %s %s", in(latest.Context), ownerOrPod(g), latest.Namespace, text.Number(len(g.Items)), latest.Reason))
		out.Field("Diagnosis", fmt.Sprintf("%s (%s): %s", latest.Diagnosis.Code, text.Join(g.Removals(), ", "), row.Meaning))
		out.Field("Cause", cause)
		if quote := text.OneLine(latest.Diagnosis.Quote, quoteLength); !strings.Contains(cause, quote) {
			out.Field("Message", quote)
		}
		out.Field("Decided by", latest.Evidence)
		out.Field("Nodes", text.Some(g.Nodes(), 5))
		out.Field("Fix", row.Fix)
	}
}

// everyPod comes last in a report, since there may be thousands.
func (p *Printer) everyPod(items []*plan.Item, extra ...podColumn) {
	if len(items) > 0 {
		p.ui.Out.Heading("Pods")
		p.podTable(p.sorted(items), false, extra...).Print(p.ui.Out)
	}
}

// removalReport is the plan, or with tried what came of it.
func (p *Printer) removalReport(run Run, method plan.Method, items []*plan.Item, results plan.Results, tried bool, ending Ending) error {
	out, eligible := p.ui.Out, plan.Eligible(run.Items())
	out.Field("Plan", fmt.Sprintf("%s %s", method, text.Count(len(eligible), "pod")))
	if len(items) > 0 {
		p.summary(ending, countResults(items, results))
	}
	p.planHolds(out, run.Items())
	p.planWarnings(out, eligible, method)
	for _, warning := range brakeWarnings(run.Items()) {
		out.Line(console.Bad, warning)
	}
	p.refusals(out, blockedPods(items, method, results, tried), results)
	column := console.TextColumn[*plan.Item]
	p.findings(run, items)
	p.everyPod(items,
		column("RESULT", func(item *plan.Item) string { return string(results.Of(item).Result) }),
		column("NOTE", func(item *plan.Item) string { return p.note(results.Of(item)) }))
	return nil
}

func (p *Printer) changeReport(pl *toleration.Planned, results toleration.Results, ending Ending) error {
	p.MissingWorkloads(pl)
	p.ChangePlan(pl, p.Place)
	for _, c := range pl.Changes {
		if outcome, reached := results[c]; reached {
			p.Changed(c, outcome)
		}
	}
	return p.ChangeResults(pl, results, ending)
}
