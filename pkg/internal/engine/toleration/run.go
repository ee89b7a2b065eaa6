package toleration

import (
	"context"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
)

// Operator is whoever reads the plan and answers the question.
type Operator interface {
	Show(p *Planned) error
	Confirm(ctx context.Context, p *Planned) (bool, error)
	// Follow gives the observer of the changes.
	Follow(p *Planned) Observer
}

// Report is a plan with what came of it.
type Report struct {
	*Planned
	Results Results
	Ending  approve.Ending
	// Err says why the run ended early.
	Err error
}

// Status sums the run up.
func (r *Report) Status() approve.Status {
	missing := len(r.Missing)+len(r.MissingWorkloads) > 0
	failed := r.Err != nil || missing || len(r.Results.Where(r.Changes, plan.Failed)) > 0
	return approve.StatusOf(r.Ending, failed, r.LeftAlone(r.Results))
}

// CarryOut shows the plan, asks and applies it. With an error there is no report.
func CarryOut(ctx context.Context, client *kube.Client, p *Planned, approval approve.Options, operator Operator) (*Report, error) {
	report, observer := &Report{Planned: p}, operator.Follow(p)
	report.Ending, report.Err = approval.Run(ctx, observer, approve.Change{
		Eligible:  func() int { return len(p.Eligible()) },
		Authorize: func() error { return Authorize(ctx, client, p, observer) },
		Show:      func() error { return operator.Show(p) },
		Ask:       func() (bool, error) { return operator.Confirm(ctx, p) },
		CarryOut: func() (err error) {
			report.Results, err = Apply(ctx, client, p, approval.DryRun == approve.ServerDryRun, observer)
			return err
		},
	})
	if report.Ending == approve.NotShown {
		return nil, report.Err
	}
	return report, nil
}
