package report

import (
	"fmt"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
)

// Explanations prints each pod's story. Items are all the pods asked about, explained or not.
func (p *Printer) Explanations(pl *sweep.Planned, items []*plan.Item, stories []*explain.Story) error {
	p.emptyNotes(pl, len(items))
	explanations := map[*plan.Item]*api.Explanation{}
	for _, story := range stories {
		explanations[story.Item] = p.explain(story)
	}
	if p.ForPrograms() {
		return p.printForPrograms(content{run: Run{pl}, items: items, explanations: explanations})
	}
	for i, story := range stories {
		if i > 0 {
			p.ui.Out.Blank()
		}
		p.explanation(explanations[story.Item])
	}
	if more := len(items) - len(stories); more > 0 {
		p.ui.Err.Blank()
		p.hint(fmt.Sprintf("%s not shown. To see what they have in common:", countIs(more)))
		p.ui.Err.Command(p.Commands.OnSelection("list", "--group-by", "cause"))
	}
	return p.ui.Out.Failure()
}

func (p *Printer) explain(s *explain.Story) *api.Explanation {
	x := &api.Explanation{
		Verdict:     verdict(s),
		Outlook:     outlook(s.Item, s.HostNode),
		DecidedBy:   decidedBy(s.Item),
		Since:       since(s.Item),
		NotSelected: p.whyNotSelected(s.Match),
		Containers:  describeContainers(s.Pod, s.At),
		Holds:       holdNotes(s.Item),
		IfRemoved:   ifRemoved(s.Pod),
		Budget:      fmt.Sprintf("eviction %s: %s", s.Budget.Verdict(), budgetWhy(s.Budget)),
		Node:        describeNode(s),
		Events:      describeEvents(s),
		Next:        p.Commands.Next(s.Item),
	}
	x.LogTitle, x.Log = describeLog(s.Log)
	return x
}

func (p *Printer) explanation(x *api.Explanation) {
	out := p.ui.Out
	out.Line(console.Strong, x.Verdict)
	if x.Outlook != "" {
		out.Line(console.Caution, x.Outlook)
	}
	out.Blank()
	out.Field("Decided by", x.DecidedBy)
	out.Field("Since", x.Since)
	out.Field("Left out", x.NotSelected)
	out.Field("Containers", x.Containers...)
	out.Field("Holds", x.Holds...)
	out.Field("If removed", x.IfRemoved...)
	out.Field("Budget", x.Budget)
	out.Field("Node", x.Node...)
	out.Field("Events", x.Events...)
	out.Field("Log", x.LogTitle)
	for _, line := range x.Log {
		out.Verbatim(console.Plain, "    │ "+line)
	}
	if len(x.Next) > 0 {
		out.Blank()
		out.Line(console.Strong, "Next")
		p.steps(out, x.Next)
	}
}
