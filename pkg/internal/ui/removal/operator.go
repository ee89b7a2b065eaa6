package removal

import (
	"context"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/notices"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/outcome"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// Operator is the person at the terminal, as a runner.Operator.
type Operator struct{ view.View }

// Show implements runner.Operator.
func (o Operator) Show(report *runner.Report) error {
	if idle(o.View, report) {
		coverage.IdleLine(o.View, report, "nothing to remove")
		return o.Err.Failure()
	}
	o.StartPass()
	coverage.Missing(o.View, report.Missing())
	printPlan(o.View, report)
	return o.People().Failure()
}

// idle is true of a timer's pass, or of a policy's unattended run, that has nothing to do.
func idle(v view.View, report *runner.Report) bool {
	scheduled := len(report.Plans) > 0 && report.Plans[0].Selection.IsPolicy() && report.Removal.Approval.Yes && v.People().Width() == 0
	return (v.Pass != "" || scheduled) && !v.Wide && report.Removal.SaveTo == "" && coverage.Idle(report)
}

// Confirm implements runner.Operator.
func (o Operator) Confirm(ctx context.Context, report *runner.Report) (bool, error) {
	what := string(report.Removal.Options.Method) + " " + text.Count(len(plan.Eligible(report.Items())), "pod")
	return o.Ask(ctx, outcome.Question(o.View, what, len(report.Plans)))
}

// Follow implements runner.Operator.
func (o Operator) Follow(report *runner.Report) observe.Observer {
	return notices.Observer{View: o.View, OnlyTrouble: onlyTrouble(o.View, plan.Eligible(report.Items()))}
}
