// Package explanation prints what explain has found out.
package explanation

import (
	"fmt"
	"path"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/document"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/drain"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/markdown"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/problems"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/story"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// Print writes the report in the view's format.
func Print(v view.View, report *explain.Report) error {
	v.Commands.Denied = report.Denied
	switch {
	case v.Markdown:
		return markdown.Print(v, markdown.HeadingOf("explain", report.Report), func(md view.View) error {
			err := Print(md, report)
			markdown.EveryPod(md, plan.Where(report.Pods, markdown.HasReason))
			return err
		})
	case v.ForPrograms():
		return document.Print(v, report.Report, contentOf(v, report))
	}
	switch report.Mode {
	case explain.Guides:
		printGuides(v, guidesOf(report))
	case explain.Overview:
		printPage(v, report, problems.MostSqueeze, printOverview)
	case explain.Draining:
		printPage(v, report, 0, printDrains)
		drain.PrintVerdict(v, report)
	case explain.Named:
		printPage(v, report, story.MostSqueeze, printNamed)
	}
	return v.Out.Failure()
}

// printPage makes the page fit a terminal. If it cannot, the verdict has scrolled away and is said again.
func printPage(v view.View, report *explain.Report, mostSqueeze int, page func(view.View, *explain.Report)) {
	if v.FitOnScreen(mostSqueeze, func(fitted view.View) { page(fitted, report) }) {
		return
	}
	const mostLines = 3
	var lines []string
	for i, d := range report.Drains {
		lines = append(lines, drain.Verdict(report.Plans[i], d))
	}
	for _, w := range report.Workloads {
		lines = append(lines, workloadVerdict(w))
	}
	if report.Mode == explain.Overview {
		lines = append(lines, problems.Verdict(report.Report))
	}
	for _, p := range problems.NewFirst(report.Problems()) {
		lines = append(lines, problems.Headline(p)+". "+story.DescribeRemoval(p.Advice.Removal)+".")
	}
	for _, item := range report.Pods {
		if item.Named && !item.IsProblem {
			lines = append(lines, story.Verdict(report.Stories[item]))
		}
	}
	v.Out.Blank()
	for _, line := range lines[:min(len(lines), mostLines)] {
		v.Out.Line(console.Strong, line)
	}
}

func contentOf(v view.View, report *explain.Report) document.Content {
	c := document.Content{Explained: report}
	switch report.Mode {
	case explain.Guides, explain.Overview:
		c.Items = report.Items()
		c.Guides = guidesOf(report)
	case explain.Draining:
		for _, d := range report.Drains {
			c.Items = append(c.Items, d.Items...)
		}
	case explain.Named:
		c.Items = report.Pods
		c.Stories = report.Stories
	}
	for _, origin := range report.Origins {
		row := api.StartingPoint{Context: origin.Context, Object: api.Object(origin.Object), LeadsTo: []string{}, Notes: origin.Notes}
		row.Summary = describeOrigin(origin)
		for _, owner := range origin.LeadsTo {
			row.LeadsTo = append(row.LeadsTo, owner.String())
		}
		c.StartingPoints = append(c.StartingPoints, row)
	}
	for _, r := range report.Removals {
		c.Removed = append(c.Removed, api.RemovedPod{
			Context: r.Context, Namespace: r.Namespace, Name: r.InvolvedObject.Name, At: podstate.LastSeen(r.Event).UTC(), Message: r.Message,
		})
	}
	for _, w := range report.Workloads {
		row := api.WorkloadStatus{
			Namespace: w.Namespace, Name: w.Owner.String(), Pods: w.Live, Ready: w.Ready,
			Refusal: w.Refusal, Verdict: workloadVerdict(w),
		}
		for _, standstill := range w.Standstills {
			row.Standstills = append(row.Standstills, standstill.Why)
			row.Next = append(row.Next, v.Commands.In(w.Context).Spell(standstill.Step)...)
		}
		c.Workloads = append(c.Workloads, row)
	}
	return c
}

// printOverview prints every problem in scope, with the verdict on top.
func printOverview(v view.View, report *explain.Report) {
	v.Out.Line(console.Strong, problems.Verdict(report.Report))
	if blind := problems.Blind(report.Report); blind != "" {
		v.Out.Line(console.Caution, blind)
	}
	steps := problems.PrintByAge(v, report.Problems(), report, nil)
	problems.SetAside(v.Out, report.Report)
	v.WarnOfContext(v.Out, steps)
	coverage.LessExact(v, report.Report)
}

func printDrains(v view.View, report *explain.Report) {
	for i, pl := range report.Plans {
		if i > 0 {
			v.Out.Blank()
		}
		drain.Print(v, pl, report.Drains[i])
	}
	if live := problem.Live(report.Problems()); len(live) > 0 {
		v.Out.Blank()
		v.Out.Line(console.Strong, text.Count(len(live), "problem")+" there:")
		problems.Print(v, live, report)
	}
	problems.SetAside(v.Out, report.Report)
	coverage.LessExact(v, report.Report)
}

// Missing prints an error for each name that does not exist, with the workload that it may mean.
func Missing(v view.View, report *explain.Report) {
	missing := report.Missing()
	coverage.Missing(v, missing)
	for _, target := range missing.Missing {
		if meant, found := report.Meant[target.Name]; found {
			v.Hint("Did you mean " + meant.String() + "?")
			v.Err.Command(v.Commands.Explain(meant.Namespace, meant.Owner))
		}
	}
}

func describeOrigin(o *explain.Origin) string {
	name := view.In(o.Context) + o.Kind + " " + path.Join(o.Namespace, o.Name)
	if len(o.LeadsTo) == 0 {
		return name + " leads to no pod. podgc looked for " + o.LookedAt + "."
	}
	var names []string
	for _, owner := range o.LeadsTo {
		names = append(names, owner.String())
	}
	return name + " leads to " + text.Some(names, 5) + "."
}

// printNamed prints the story of each named pod, and one story for each named workload.
func printNamed(v view.View, report *explain.Report) {
	var steps []api.Step
	for _, r := range report.Removals {
		v.Out.Line(console.Strong, fmt.Sprintf("%s%s/%s was removed %s ago.",
			view.In(r.Context), r.Namespace, r.InvolvedObject.Name, text.Age(podstate.LastSeen(r.Event), v.Now())))
		v.Out.Line(console.Plain, text.OneLine(r.Message, view.QuoteLength))
	}
	for _, origin := range report.Origins {
		v.Out.Line(console.Strong, describeOrigin(origin))
		for _, note := range origin.Notes {
			v.Out.Line(console.Plain, note)
		}
		if len(origin.LeadsTo) > 0 {
			v.Out.Blank()
		}
	}
	named := plan.Where(report.Pods, func(item *plan.Item) bool { return item.Named })
	for i, item := range named {
		if i > 0 {
			v.Out.Blank()
		}
		told := story.Tell(v, report.Stories[item], []*plan.Item{item})
		story.Print(v, told, false)
		steps = append(steps, told.Next...)
	}
	for i, w := range report.Workloads {
		if i+len(named) > 0 {
			v.Out.Blank()
		}
		steps = append(steps, printWorkload(v, w, report)...)
	}
	if v.Squeeze > 0 {
		v.Out.Line(console.Faint, "-o wide gives all the evidence and every step.")
	}
	v.WarnOfContext(v.Out, steps)
	coverage.LeftOutClusters(v, report.Failures)
}
