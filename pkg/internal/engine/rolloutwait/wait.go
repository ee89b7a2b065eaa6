// Package rolloutwait follows rollouts until they have succeeded or one has failed.
package rolloutwait

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rollout"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/follow"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
)

const (
	// DefaultPatience is long enough for a Secret or an image that is applied just after its workload.
	DefaultPatience = time.Minute
	// DefaultTimeout is a Deployment's default progress deadline.
	DefaultTimeout = 10 * time.Minute
	// mustStayReady is how long a rollout's pods must stay Ready.
	mustStayReady = 10 * time.Second
	// settleTime lets a controller's status catch up before a rollout is called hopeless.
	settleTime = 2 * time.Second
	// calmTime is how long a problem must be gone for patience to start again, since a crash loop has calm moments.
	calmTime = 15 * time.Second
)

// Limits say how long to wait.
type Limits struct {
	// Patience is how long something may last that someone else may yet put right.
	Patience, Timeout time.Duration
}

// Outcome is how a wait ended. The values are a contract.
type Outcome string

// The outcomes.
const (
	Succeeded Outcome = "succeeded"
	Failed    Outcome = "failed"
	TimedOut  Outcome = "timed-out"
)

// Outcomes lists the outcomes.
func Outcomes() []Outcome { return []Outcome{Succeeded, Failed, TimedOut} }

// Ending is a wait that is over, with the evidence as it was then.
type Ending struct {
	*explain.Report
	Outcome Outcome
	// States are those that decided: all of them for a success.
	States []rollout.State
	After  time.Duration
}

// Listener is told of a wait's progress.
type Listener interface {
	Changed(state rollout.State)
	LostContact(err error)
}

// clock times one workload's stages.
type clock struct {
	rollout.State
	// since is when the stage, or a Ready streak, began.
	since time.Time
	// stalledSince and lastStalled span the present trouble. They are zero if there is none.
	stalledSince, lastStalled time.Time
}

func (c *clock) take(state rollout.State, now time.Time) {
	if state.Generation != c.Generation || now.Sub(c.lastStalled) > calmTime {
		c.stalledSince = time.Time{}
	}
	if state.Generation != c.Generation || state.Stage != c.Stage || state.Stage == rollout.Ready && state.Streak != c.Streak || c.since.IsZero() {
		c.since = now
	}
	if state.Stage == rollout.Stalled {
		c.stalledSince = cmp.Or(c.stalledSince, now)
		c.lastStalled = now
	}
	c.State = state
}

func (c *clock) succeeded(now time.Time) bool {
	return c.Stage == rollout.Complete || c.Stage == rollout.Ready && now.Sub(c.since) >= mustStayReady
}

func (c *clock) failed(now time.Time, patience time.Duration) bool {
	return c.Stage == rollout.Hopeless && now.Sub(c.since) >= settleTime || c.Stage == rollout.Stalled && now.Sub(c.stalledSince) >= patience
}

type waiter struct {
	Limits
	listener Listener
	began    time.Time
	clocks   map[cause.WorkloadRef]*clock
}

// Wait follows the rollouts in scope, in one cluster, until they have all succeeded, one has failed, or the time is up.
func Wait(ctx context.Context, request explain.Request, limits Limits, listener Listener) (*Ending, error) {
	m, stop := follow.Start(ctx, request.Fleet)
	defer stop()
	w := &waiter{Limits: limits, listener: listener, began: time.Now(), clocks: map[cause.WorkloadRef]*clock{}}
	request.PerCluster.Scan.Explain = true
	request.PerCluster.Scan.KeepAll = true
	watched := request.Request
	watched.Fleet = m.Mirrored
	watched.PerCluster.Depth = evidence.Depth{}
	for first, lost := true, false; ; first = false {
		began := time.Now()
		report, err := runner.List(ctx, watched, observe.Silent{})
		var ending *Ending
		if err == nil {
			ending, err = w.look(ctx, report)
		}
		m.LastLook = time.Since(began)
		// A watch may lag or have died, so the cluster itself has the last word, and gives the evidence.
		if ending != nil {
			if ending, err = w.confirm(ctx, request); ending != nil {
				return ending, nil
			}
		}
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil && (first || errors.Is(err, errCannotWait) || time.Since(w.began) > w.Timeout):
			return nil, err
		case err != nil && !lost:
			listener.LostContact(err)
		}
		lost = err != nil
		m.Await(ctx, time.Second)
	}
}

func (w *waiter) confirm(ctx context.Context, request explain.Request) (*Ending, error) {
	report, err := explain.Run(ctx, request, observe.Silent{})
	if err != nil {
		return nil, err
	}
	ending, err := w.look(ctx, report.Report)
	if ending == nil {
		return nil, err
	}
	// The pods of an old revision do not speak for the new one.
	p := report.Plans[0]
	p.Problems = slices.DeleteFunc(p.Problems, func(found *problem.Problem) bool {
		return !slices.ContainsFunc(ending.States, func(state rollout.State) bool { return slices.Contains(state.Problems, found) })
	})
	ending.Report = report
	return ending, nil
}

// look is nil while the wait goes on.
func (w *waiter) look(ctx context.Context, report *runner.Report) (*Ending, error) {
	states, err := statesOf(ctx, report.Plans[0])
	if err != nil {
		return nil, err
	}
	now := time.Now()
	var failed, open []rollout.State
	for _, state := range states {
		c := cmp.Or(w.clocks[state.WorkloadRef], &clock{})
		w.clocks[state.WorkloadRef] = c
		if state.Why != c.Why || state.Stage != c.Stage {
			w.listener.Changed(state)
		}
		if c.take(state, now); c.failed(now, w.Patience) {
			failed = append(failed, state)
		} else if !c.succeeded(now) {
			open = append(open, state)
		}
	}
	switch after := now.Sub(w.began); {
	case len(failed) > 0:
		return &Ending{Outcome: Failed, States: failed, After: after}, nil
	case len(open) == 0:
		return &Ending{Outcome: Succeeded, States: states, After: after}, nil
	case after >= w.Timeout:
		return &Ending{Outcome: TimedOut, States: open, After: after}, nil
	}
	return nil, nil //nolint:nilnil // No ending is the usual answer.
}
