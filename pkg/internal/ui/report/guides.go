package report

import (
	"fmt"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Guides prints what reasons mean, with no cluster at hand.
func (p *Printer) Guides(reasons []selector.Reason) error {
	if p.markdown {
		return p.inMarkdown("explain", nil, func(md *Printer) error { return md.Guides(reasons) })
	}
	return p.guides(content{}, reasons, func(selector.Reason) {})
}

// Overview prints a guide to each reason in the selection, with the pods' commonest causes.
func (p *Printer) Overview(pl *sweep.Planned) error {
	if p.markdown {
		return p.inMarkdown("explain", nil, func(md *Printer) error { return md.Overview(pl) })
	}
	all := pl.Items()
	p.emptyNotes(pl, len(all))
	byReason := map[selector.Reason][]*plan.Item{}
	var reasons []selector.Reason
	for _, g := range group.By(all, group.Reason) {
		reasons = append(reasons, g.Items[0].Reason)
		byReason[g.Items[0].Reason] = g.Items
	}
	return p.guides(content{run: Run{pl}, items: all}, reasons, func(reason selector.Reason) {
		items := byReason[reason]
		var causes []string
		for _, g := range group.By(items, group.Cause) {
			causes = append(causes, fmt.Sprintf("%s (%s)", g.Values[group.Cause], text.Number(len(g.Items))))
		}
		latest := items[len(items)-1]
		p.ui.Out.Field("Here", text.Count(len(items), "pod")+": "+text.Some(causes, 3))
		p.ui.Out.Line(console.Plain, "  To look into the latest:")
		p.ui.Out.Command(p.Commands.Explain(latest))
	})
}

func (p *Printer) guides(c content, reasons []selector.Reason, more func(selector.Reason)) error {
	for _, reason := range reasons {
		row := catalog.ReasonRow(reason)
		c.guides = append(c.guides, api.Guide{Reason: reason, Meaning: row.Meaning, WhyLeft: row.WhyLeft, Prevention: row.Prevention})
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
