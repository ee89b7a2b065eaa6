package removal

import (
	"fmt"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/budgets"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/document"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/markdown"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/outcome"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// PrintResults ends a removal's output: the summary, the ways past budgets, and the document.
func PrintResults(v view.View, report *runner.Report) error {
	out, method := v.People(), report.Removal.Options.Method
	items, results := report.Outcomes()
	if len(items) > 0 && !idle(v, report) {
		trials(out, results)
		refusals(v, out, report)
		outcome.Summary(v, report.Ending, outcome.CountResults(items, results))
		// Among thousands of lines, a failure has scrolled out of sight.
		failed := results.Where(items, plan.Failed)
		if len(failed) > 0 && len(items) > view.Screenful && !onlyTrouble(v, plan.Eligible(items)) {
			first := outcome.Note(v, results.Of(failed[0]))
			out.Line(console.Bad, fmt.Sprintf("Failed: %s. The first: %s", v.SomePods(failed, 3), first))
		}
	}
	coverage.LeftOutClusters(v, report.Failures)
	if report.Ending == approve.PlanSaved {
		defer planSaved(v, report)
	}
	switch {
	case v.Markdown:
		return markdown.Print(v, markdown.HeadingOf(string(method), report), func(md view.View) error {
			printMarkdown(md, report)
			return nil
		})
	case v.ForPrograms():
		return document.Print(v, report, document.Content{Items: items, Results: results})
	}
	return out.Failure()
}

// refusals is for the pods that a budget refused, or would refuse if nothing was tried.
func refusals(v view.View, out *console.Stream, report *runner.Report) {
	blocked := report.Results.Where(report.Items(), plan.Blocked)
	if report.Results == nil && report.Removal.Options.Method == plan.Evict {
		blocked = plan.WithVerdict(plan.Eligible(report.Items()), budget.Blocked)
	}
	budgets.Refusals(v, out, blocked, func(item *plan.Item) string { return outcome.Note(v, report.Results.Of(item)) })
}

// printMarkdown is the plan, with what came of it if it was tried.
func printMarkdown(md view.View, report *runner.Report) {
	items, results := report.Outcomes()
	eligible := plan.Eligible(report.Items())
	md.Out.Field("Plan", fmt.Sprintf("%s %s", report.Removal.Options.Method, text.Count(len(eligible), "pod")))
	if saved := report.SavedPlan(); saved != nil {
		describeSaved(md, saved)
	}
	if len(items) > 0 {
		outcome.Summary(md, report.Ending, outcome.CountResults(items, results))
	}
	trials(md.Out, results)
	cautions(md, md.Out, report)
	refusals(md, md.Out, report)
	markdown.Findings(md, report, items)
	column := console.TextColumn[*plan.Item]
	markdown.EveryPod(md, items,
		column("RESULT", func(item *plan.Item) string { return string(results.Of(item).Result) }),
		column("NOTE", func(item *plan.Item) string { return outcome.Note(md, results.Of(item)) }))
}

// trials says what became of each replacement that was waited for.
func trials(out *console.Stream, results plan.Results) {
	for _, r := range results.Trials() {
		of, style := view.PodName(r.Of.Match), console.Good
		pod := "The replacement of " + of + ", " + r.Name
		if r.Node != "" {
			pod += " on " + r.Node
		}
		var line string
		switch r.Fate {
		case plan.NoneExpected:
			continue
		case plan.StayedReady:
			line = pod + ", has stayed Ready"
		case plan.Completed:
			line = pod + ", has completed"
		case plan.Broke:
			line = pod + ", has failed: " + r.Why
		case plan.NotReady:
			line = pod + ", did not stay Ready in time: " + r.Why
		case plan.NeverCame:
			line = "No replacement of " + of + " came in time"
		}
		if r.Disproves() {
			style = console.Bad
		}
		out.Line(style, line+".")
	}
}
