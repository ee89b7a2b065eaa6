package report

import (
	"fmt"

	"github.com/podgc/kubectl-podgc/pkg/internal/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/suggest"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Explanations prints each pod's story. Items are all the pods asked about, explained or not.
func (p *Printer) Explanations(pl *plan.Plan, items []*plan.Item, explanations []explain.Explanation) error {
	p.emptyNotes(pl.Scan, len(items))
	if p.ForPrograms() {
		return p.printForPrograms(content{scanned: pl.Scan.Scanned, items: items, explanations: explanations})
	}
	for i, x := range explanations {
		if i > 0 {
			p.ui.Out.Blank()
		}
		p.explanation(x)
	}
	if more := len(items) - len(explanations); more > 0 {
		p.ui.Err.Blank()
		p.hint(fmt.Sprintf("%s not shown. To see what they have in common:", countIs(more)))
		p.ui.Err.Command(p.Commands.OnSelection("list", "--group-by", "cause"))
	}
	return p.ui.Out.Failure()
}

func (p *Printer) explanation(x explain.Explanation) {
	out := p.ui.Out
	out.Line(console.Strong, x.Verdict)
	if x.Outlook != "" {
		out.Line(console.Caution, x.Outlook)
	}
	out.Blank()
	out.Field("Decided by", x.DecidedBy)
	out.Field("Since", x.Dated)
	out.Field("Left out", x.Selection)
	out.Field("Containers", x.Containers...)
	out.Field("Holds", x.HoldNotes...)
	out.Field("If removed", x.IfRemoved...)
	out.Field("Budget", x.BudgetNote)
	out.Field("Node", x.Node...)
	out.Field("Events", x.Events...)
	out.Field("Log", x.LogTitle)
	for _, line := range x.Log {
		out.Verbatim(console.Plain, "    │ "+line)
	}
	if len(x.Next) > 0 {
		out.Blank()
		out.Line(console.Strong, "Next")
		p.ways(out, x.Next)
	}
}

// Guides prints what reasons mean, with no cluster at hand.
func (p *Printer) Guides(reasons []selector.Reason) error {
	return p.guides(content{}, reasons, func(selector.Reason) {})
}

// Overview prints a guide to each reason in the selection, with the pods' commonest causes.
func (p *Printer) Overview(pl *plan.Plan) error {
	p.emptyNotes(pl.Scan, len(pl.Items))
	byReason := map[selector.Reason][]*plan.Item{}
	var reasons []selector.Reason
	for _, g := range group.By(pl.Items, group.Reason) {
		reasons = append(reasons, g.Items[0].Reason)
		byReason[g.Items[0].Reason] = g.Items
	}
	return p.guides(content{scanned: pl.Scan.Scanned, items: pl.Items}, reasons, func(reason selector.Reason) {
		var causes []string
		for _, g := range group.By(byReason[reason], group.Cause) {
			causes = append(causes, fmt.Sprintf("%s (%s)", g.Values[group.Cause], text.Number(len(g.Items))))
		}
		items := byReason[reason]
		latest := items[len(items)-1].Pod
		p.ui.Out.Field("Here", text.Count(len(items), "pod")+": "+text.Some(causes, 3))
		p.ui.Out.Line(console.Plain, "  To look into the latest:")
		p.ui.Out.Command(p.Commands.Look(latest.Namespace, "explain", suggest.Pod(latest)))
	})
}

func (p *Printer) guides(c content, reasons []selector.Reason, more func(selector.Reason)) error {
	for _, reason := range reasons {
		c.guides = append(c.guides, explain.GuideTo(reason))
	}
	if p.ForPrograms() {
		return p.printForPrograms(c)
	}
	out := p.ui.Out
	for i, guide := range c.guides {
		if i > 0 {
			out.Blank()
		}
		out.Line(console.Strong, string(guide.Reason))
		out.Field("Means", guide.Meaning)
		out.Field("Why left", guide.WhyLeft)
		out.Field("To prevent", guide.Prevention)
		more(guide.Reason)
	}
	return out.Failure()
}
