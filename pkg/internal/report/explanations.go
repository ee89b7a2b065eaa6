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
		explanation(p.ui.Out, x)
	}
	if more := len(items) - len(explanations); more > 0 {
		p.ui.Err.Blank()
		p.hint(fmt.Sprintf("%s not shown. To see what they have in common:", countIs(more)))
		p.ui.Err.Command(p.Commands.OnSelection("list", "--group-by", "cause"))
	}
	return p.ui.Out.Failure()
}

func explanation(out *console.Stream, x explain.Explanation) {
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
		ways(out, x.Next)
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

// Drain prints why a drain of the plan's nodes would be stuck.
func (p *Printer) Drain(pl *plan.Plan, d explain.Drain) error {
	if p.ForPrograms() {
		return p.printForPrograms(content{scanned: pl.Scan.Scanned, items: d.Items})
	}
	out, nodes := p.ui.Out, text.Some(pl.Scan.Filter.Nodes, 3)
	switch obstacles := len(d.Refused) + len(d.Stuck); {
	case obstacles > 0:
		out.Line(console.Strong, fmt.Sprintf("A drain of %s is held up by %s of its %s.", nodes, text.Number(obstacles), text.Count(d.Pods, "pod")))
	case d.Pods == 0:
		out.Line(console.Strong, fmt.Sprintf("No pod that a drain would evict was found on %s.", nodes))
	case len(d.Unknown) > 0:
		out.Line(console.Strong, fmt.Sprintf("podgc cannot tell whether a budget holds up a drain of %s.", nodes))
	default:
		out.Line(console.Strong, fmt.Sprintf("No budget holds up a drain of %s (%s to evict).", nodes, text.Count(d.Pods, "pod")))
	}
	p.refusals(out, d.Refused, d.Ledger)
	for _, item := range d.Stuck {
		out.Blank()
		out.Line(console.Caution, fmt.Sprintf("%s is deleted but does not go: %s.", p.somePods([]*plan.Item{item}, 1), item.Cause))
		out.Command(p.Commands.Look(item.Pod.Namespace, "explain", suggest.Pod(item.Pod)))
	}
	if len(d.Unknown) > 0 {
		out.Blank()
		out.Line(console.Caution, fmt.Sprintf("No forecast for %s, because %s.", text.Count(len(d.Unknown), "pod"), d.Unknown[0].Budget.Why()))
	}
	if len(d.Bystanders) > 0 {
		out.Blank()
		out.Linef("Also there: %s.", countByReason(d.Bystanders))
		out.Command(p.Commands.OnSelection("list"))
	}
	p.hint(pl.Scan.String() + ".")
	return out.Failure()
}
