// Package explanation prints what explain has found out.
package explanation

import (
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/document"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/drain"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/markdown"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/story"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// Print writes the report in the view's format.
func Print(v view.View, report *explain.Report) error {
	switch {
	case v.Markdown:
		return markdown.Print(v, markdown.HeadingOf("explain", report.Report), func(md view.View) error {
			err := Print(md, report)
			markdown.EveryPod(md, plan.Where(report.Pods, markdown.HasReason))
			return err
		})
	case v.ForPrograms():
		return document.Print(v, report.Report, contentOf(report))
	}
	switch report.Mode {
	case explain.Guides:
		printGuides(v, guidesOf(report))
	case explain.Overview:
		printOverview(v, report)
	case explain.Draining:
		drain.Print(v, report.Plans[0], report.Drain)
	case explain.Named:
		printNamed(v, report)
	}
	return v.Out.Failure()
}

func contentOf(report *explain.Report) (c document.Content) {
	switch report.Mode {
	case explain.Guides, explain.Overview:
		c = document.Content{Items: report.Items(), Guides: guidesOf(report)}
	case explain.Draining:
		c.Items = report.Drain.Items
	case explain.Named:
		c = document.Content{Items: report.Pods, Stories: report.Stories}
	}
	for _, w := range report.Workloads {
		c.Workloads = append(c.Workloads, api.Workload{
			Namespace: w.Namespace, Name: w.Owner.String(), Pods: w.Live, Ready: w.Ready,
			Refusal: w.Refusal, Verdict: WorkloadVerdict(w),
		})
	}
	return c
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
		steps = append(steps, printWorkload(v, w, report.Stories)...)
	}
	v.WarnOfContext(v.Out, steps)
}
