package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
)

// Explained is all that explain has found out about what was named.
type Explained struct {
	// Items are all the pods asked about, and Stories has those whose evidence was read.
	Items     []*plan.Item
	Stories   map[*plan.Item]*explain.Story
	Workloads []*explain.Workload
}

// Explanations prints the story of each named pod, and one story for each named workload.
func (p *Printer) Explanations(pl *sweep.Planned, e Explained) error {
	if p.markdown {
		return p.inMarkdown("explain", Run{pl}.Coverage(), func(md *Printer) error { return md.explainReport(pl, e) })
	}
	if p.ForPrograms() {
		c := content{run: Run{pl}, items: e.Items, stories: e.Stories}
		for _, w := range e.Workloads {
			c.workloads = append(c.workloads, api.Workload{
				Namespace: w.Namespace, Name: w.Owner.String(), Pods: w.Live, Ready: w.Ready, Refusal: w.Refusal, Verdict: workloadVerdict(w),
			})
		}
		return p.printForPrograms(c)
	}
	out, first := p.ui.Out, true
	separate := func() {
		if !first {
			out.Blank()
		}
		first = false
	}
	for _, item := range plan.Where(e.Items, func(item *plan.Item) bool { return item.Named }) {
		separate()
		p.explanation(p.explain(e.Stories[item], []*plan.Item{item}), false)
	}
	for _, w := range e.Workloads {
		separate()
		p.workload(w, e.Stories)
	}
	return out.Failure()
}

func workloadVerdict(w *explain.Workload) string {
	name := w.Owner.String() + " in " + w.Namespace
	desired, known := w.Desired()
	switch {
	case w.Live == 0 && known && desired == 0:
		return name + " is scaled to 0."
	case w.Live == 0 && known:
		return fmt.Sprintf("%s has no live pod, and wants %s.", name, text.Number(desired))
	case w.Live == 0:
		return name + " has no live pod."
	}
	return fmt.Sprintf("%s: %s of %s Ready.", name, text.Number(w.Ready), text.Count(max(w.Live, desired), "pod"))
}

// workload tells like pods once. Only the most urgent trouble gets all its evidence.
func (p *Printer) workload(w *explain.Workload, stories map[*plan.Item]*explain.Story) {
	out := p.ui.Out
	out.Line(console.Strong, workloadVerdict(w))
	if w.Refusal != "" {
		out.Line(console.Bad, "Its controller cannot create pods: "+text.OneLine(w.Refusal, quoteLength))
	}
	if len(w.Troubles) == 0 && w.Ready < w.Live {
		out.Linef("%s not Ready, and not selected or not stuck yet.", countIs(w.Live-w.Ready))
	}
	for i, trouble := range w.Troubles {
		out.Blank()
		headline := troubleVerdict(trouble.Items)
		if trouble.Example == nil {
			out.Linef("%s Removal: %s.", headline, trouble.Items[0].Diagnosis.Removal)
			continue
		}
		x := p.explain(stories[trouble.Example], trouble.Items)
		if len(trouble.Items) > 1 {
			x.Verdict, x.Example = headline, trouble.Example.Name
		}
		// Nobody asked for a selection here, so the pod is not left out of one.
		x.NotSelected = ""
		p.explanation(x, i > 0)
	}
}

func troubleVerdict(items []*plan.Item) string {
	g := group.By(items, group.Cause)[0]
	where := ""
	if nodes := group.By(items)[0].Nodes(); len(nodes) > 0 {
		where = " on " + text.Count(len(nodes), "node")
	}
	return fmt.Sprintf("%s%s %s %s (for up to %s): %s.", text.Count(len(items), "pod"), where, text.Pick(len(items), "is", "are"),
		items[0].Reason, age(items[0]), strings.TrimSuffix(g.Values[group.Cause], "."))
}

func (p *Printer) explain(s *explain.Story, alike []*plan.Item) *api.Explanation {
	x := &api.Explanation{
		Verdict:     verdict(s),
		LogSays:     logSays(s),
		Fix:         catalog.DiagnosisRow(s.Diagnosis.Code).Fix,
		Outlook:     outlook(s),
		Diagnosis:   describeDiagnosis(s),
		DecidedBy:   decidedBy(s.Item),
		Since:       since(s.Item),
		NotSelected: p.whyNotSelected(s.Match),
		Containers:  describeContainers(s.Pod, s.At),
		Holds:       holdNotes(s.Item),
		IfRemoved:   ifRemoved(s),
		Budget:      fmt.Sprintf("eviction %s: %s", s.Budget.Verdict(), budgetWhy(s.Budget)),
		Node:        describeNode(s),
		Events:      describeEvents(s),
		Next:        p.Commands.Next(s, alike),
	}
	if x.Policy = policyVerdict(s.Match); x.Policy != "" {
		x.NotSelected = ""
	}
	x.LogTitle, x.Log = describeLog(s.Log)
	x.BudgetMatters = s.Budget.Basis != budget.Exempt && s.Budget.Basis != budget.Uncovered
	return x
}

// explanation leads with the cause, the fix and whether removal helps. A brief one stops there.
func (p *Printer) explanation(x *api.Explanation, brief bool) {
	out := p.ui.Out
	out.Line(console.Strong, x.Verdict)
	if x.LogSays != "" {
		out.Linef("Its log says: %s", x.LogSays)
	}
	if x.Fix != "" {
		out.Linef("Fix: %s", x.Fix)
	}
	if x.Outlook != "" {
		out.Line(console.Caution, x.Outlook)
	}
	if !brief {
		out.Blank()
	}
	out.Field("For example", x.Example)
	out.Field("Policy", x.Policy)
	out.Field("Diagnosis", x.Diagnosis...)
	if !brief {
		p.evidence(x)
	}
	if len(x.Next) > 0 && !brief {
		out.Blank()
		out.Line(console.Strong, "Next")
	}
	p.steps(out, x.Next)
}

func (p *Printer) evidence(x *api.Explanation) {
	out := p.ui.Out
	out.Field("Decided by", x.DecidedBy)
	out.Field("Since", x.Since)
	out.Field("Left out", x.NotSelected)
	out.Field("Containers", x.Containers...)
	out.Field("Holds", x.Holds...)
	out.Field("If removed", strings.Join(x.IfRemoved, " "))
	if x.BudgetMatters {
		out.Field("Budget", x.Budget)
	}
	out.Field("Node", x.Node...)
	if !slices.Equal(x.Events, []string{noEvents}) {
		out.Field("Events", x.Events...)
	}
	out.Field("Log", x.LogTitle)
	lines := x.Log
	if out.Width() > 0 {
		lines = lines[max(0, len(lines)-logLinesOnScreen):]
	}
	for _, line := range lines {
		out.Excerpt("    │ " + line)
	}
}

const logLinesOnScreen = 6
