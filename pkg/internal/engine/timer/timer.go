// Package timer repeats a pass at an interval, and follows changes to its policy.
package timer

import (
	"context"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
)

// Pass runs one pass. The first has the number 1.
type Pass func(ctx context.Context, number int, request runner.Request) (*runner.Report, error)

// Round is one finished pass.
type Round struct {
	Start time.Time
	// Report is nil if the pass failed before it had one.
	Report *runner.Report
	Err    error
}

// Good reports whether nothing failed. A pod that was left alone is no failure.
func (r Round) Good() bool { return r.Err == nil && r.Report.Status() <= approve.LeftAlone }

// Observer is told of each round, and of the policy.
type Observer interface {
	// Ended returns an error to stop the timer.
	Ended(round Round) error
	// PolicyRead has new rules if the file has changed, or the error of an invalid file.
	PolicyRead(changed []*podfilter.Rule, err error)
}

// Timer repeats passes, which never overlap.
type Timer struct {
	Every time.Duration
	// Policy is the file to read again for each pass, or empty.
	Policy     string
	ReadPolicy userfile.PolicyReader
	Observer   Observer
}

// Run returns nil once the context ends, which is a timer's normal end.
func (t Timer) Run(ctx context.Context, request runner.Request, run Pass) error {
	request.PerCluster.Backoff = plan.NewBackoff(t.Every)
	policy := newPolicyFile(t.Policy, t.ReadPolicy, request.PerCluster.Selection.Rules)
	for number := 1; ; number++ {
		round := Round{Start: time.Now()}
		round.Err = parallel.Recover(func() (err error) {
			round.Report, err = run(ctx, number, request)
			return err
		})
		if ctx.Err() != nil {
			return nil
		}
		if err := t.Observer.Ended(round); err != nil {
			return err
		}
		if !kube.Sleep(ctx, time.Until(round.Start.Add(t.Every))) {
			return nil
		}
		if t.Policy != "" {
			t.Observer.PolicyRead(policy.reread())
			request.PerCluster.Selection.Rules = policy.rules
			request.PerCluster.OldRules = policy.oldRules
		}
	}
}
