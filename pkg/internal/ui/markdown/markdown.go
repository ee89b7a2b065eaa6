// Package markdown frames a report for a ticket or a pull request.
package markdown

import (
	"cmp"

	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// Heading is what a report says first, since whoever reads it has not seen standard error.
type Heading struct {
	Subcommand string
	Failures   []fleet.Failure
	Missing    scan.Coverage
}

// HeadingOf is the heading for a pass.
func HeadingOf(subcommand string, report *runner.Report) Heading {
	return Heading{subcommand, report.Failures, report.Missing()}
}

// Print writes one report. The view that write gets puts all that it prints, hints too, into that report.
func Print(v view.View, heading Heading, write func(md view.View) error) (err error) {
	flushErr := v.InMarkdown("kubectl podgc "+heading.Subcommand, func(report *console.Console) {
		md := v
		md.Console = report
		md.Markdown = false
		md.Wide = true
		if v.Now != nil {
			md.Out.Field("Source", v.Place)
			md.Out.Field("Time", text.Timestamp(v.Now()))
		}
		for _, failure := range heading.Failures {
			md.Out.Field("Failed", view.In(failure.Context)+text.OneLine(failure.Err.Error(), view.ErrorLength))
		}
		if v.Files != nil {
			coverage.Files(md)
		}
		coverage.Missing(md, heading.Missing)
		err = write(md)
	})
	return cmp.Or(err, flushErr)
}
