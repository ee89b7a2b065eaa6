// Package listing prints what list has found.
package listing

import (
	"fmt"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/document"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/markdown"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/policy"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/problems"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// Print prints the selected pods, and a summary on standard error.
func Print(v view.View, report *runner.Report) error {
	items := report.Items()
	idle := v.Pass != "" && len(items) == 0 && coverage.Idle(report)
	if idle {
		coverage.IdleLine(v, report, "nothing is selected")
	} else {
		v.StartPass()
	}
	summary := func(fitted view.View) {
		if !idle {
			summarize(fitted, report)
			countHeld(fitted, items)
		}
	}
	switch {
	case v.Markdown:
		return markdown.Print(v, markdown.HeadingOf("list", report), func(md view.View) error {
			markdown.Findings(md, report, items)
			problems.NotAmongRows(md, report)
			markdown.EveryPod(md, items)
			return nil
		})
	case v.ForPrograms():
		if err := document.Print(v, report, document.Content{Items: items}); err != nil {
			return err
		}
		summary(v)
	case len(items) > 0:
		podsOnScreen(v, items, summary)
	default:
		summary(v)
	}
	return v.Out.Failure()
}

func countHeld(v view.View, items []*plan.Item) {
	held := plan.Where(items, (*plan.Item).IsHeld)
	if len(held) == 0 || v.IsDocument() || v.Out.Failure() != nil {
		return
	}
	v.Hint(fmt.Sprintf("%s held, and would not be removed.", view.CountIs(len(held))))
	for _, warning := range policy.BrakeWarnings(held) {
		v.Err.Line(console.Bad, warning)
	}
}

func summarize(v view.View, report *runner.Report) {
	if v.Out.Failure() != nil {
		return
	}
	if len(report.Items()) > 0 && !v.ForPrograms() {
		v.Err.Blank()
	}
	for _, pl := range report.Plans {
		coverage.CountFound(v, pl)
		coverage.Notes(v, pl)
	}
	problems.NotAmongRows(v, report)
	coverage.UnseenPicks(v, report.UnseenPicks)
	coverage.LeftOutClusters(v, report.Failures)
}
