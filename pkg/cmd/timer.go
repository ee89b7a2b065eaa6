package cmd

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/timer"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/metrics"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/policy"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// onePass runs a pass and prints it. It returns the report, if there is one, beside any error.
type onePass func(ctx context.Context, v view.View, request runner.Request) (*runner.Report, error)

// repeat runs the pass once, or on the timer until a signal ends it.
func (p *planner) repeat(ctx context.Context, run onePass) error {
	if p.every == 0 {
		report, err := run(ctx, p.View, p.request)
		if report == nil {
			return err
		}
		return conclude(ctx, report.Status(), report.Err, err)
	}
	log := &timerLog{planner: p, metrics: metrics.New(p.ManyContexts)}
	log.metrics.Expect(p.fleet.Members, p.request.PerCluster.Selection.Rules)
	if p.listen != "" {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", p.listen)
		if err != nil {
			return fmt.Errorf("--listen: %w", err)
		}
		defer log.metrics.Serve(listener)()
		p.Err.Linef("Serving /metrics and /healthz on %s.", listener.Addr())
	}
	clock := timer.Timer{Every: p.every, Policy: p.policy, ReadPolicy: p.readPolicy, Observer: log}
	err := clock.Run(ctx, p.request, func(ctx context.Context, number int, request runner.Request) (*runner.Report, error) {
		v := p.View
		v.Pass = fmt.Sprintf("Pass %d, at %s", number, text.Timestamp(time.Now()))
		v.Continued = number > 1
		report, err := run(ctx, v, request)
		// A pass that got as far as its plan has said which it is.
		if report == nil && ctx.Err() == nil {
			v.StartPass()
		}
		return report, err
	})
	return cmp.Or(err, errStopped)
}

// timerLog tells the terminal and the metrics what the timer does.
type timerLog struct {
	*planner
	metrics *metrics.Metrics
}

func (l *timerLog) Ended(round timer.Round) error {
	// Nobody would see what a later pass did.
	if err := l.People().Failure(); err != nil {
		return err
	}
	if round.Err != nil {
		l.Error(withHint(round.Err))
	} else if round.Report.Err != nil {
		l.Error(round.Report.Err.Error())
	}
	l.metrics.Pass(round)
	return nil
}

func (l *timerLog) PolicyRead(changed []*podfilter.Rule, err error) {
	l.metrics.PolicyRead(err)
	switch {
	case err != nil:
		l.Warn(err.Error() + " (the last good policy goes on)")
	case changed != nil:
		l.Err.Linef("The policy has changed.")
		l.metrics.Expect(l.fleet.Members, changed)
		policy.Warnings(l.View, changed)
	}
}
