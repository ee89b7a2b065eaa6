// Package explanation prints what explain has found out.
package explanation

import (
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/step"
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
		printOverview(v, report)
	case explain.Draining:
		printDrains(v, report)
	case explain.Named:
		printNamed(v, report)
	}
	return v.Out.Failure()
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
	for _, w := range report.Workloads {
		row := api.Workload{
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
	v.WarnOfContext(v.Out, problems.Print(v, report.Problems(), report))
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
	coverage.LessExact(v, report.Report)
}

// Missing prints an error for each name that does not exist, with the workload that it may mean.
func Missing(v view.View, report *explain.Report) {
	missing := report.Missing()
	coverage.Missing(v, missing)
	for _, target := range missing.Missing {
		if meant, found := report.Meant[target.Name]; found {
			v.Hint("Did you mean " + meant.String() + "?")
			v.Err.Command(v.Commands.Look(meant.Namespace, "explain", step.Target(meant.Owner)))
		}
	}
}

// printNamed prints the story of each named pod, and one story for each named workload.
func printNamed(v view.View, report *explain.Report) {
	var steps []api.Step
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
	v.WarnOfContext(v.Out, steps)
	coverage.LeftOutClusters(v, report.Failures)
}
