// Package rolloutwait follows rollouts until they have succeeded or one has failed.
package rolloutwait

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/manifest"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rollout"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/follow"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
)

const (
	// DefaultPatience is long enough for a Secret or an image that is applied just after its workload.
	DefaultPatience = time.Minute
	// DefaultTimeout is a Deployment's default progress deadline.
	DefaultTimeout = 10 * time.Minute
	// lastWord is how long after the timeout the cluster may take to give the verdict and its evidence.
	lastWord = 8 * time.Second
	// recently is how long before the wait a pod may have been made, or a Job have finished, and be part of what was applied.
	recently = 5 * time.Minute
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
	// Unknown comes with the last that podgc knew.
	Unknown Outcome = "unknown"
)

// Outcomes lists the outcomes.
func Outcomes() []Outcome { return []Outcome{Succeeded, Failed, TimedOut, Unknown} }

// Ending is a wait that is over, with the evidence as it was then.
type Ending struct {
	*explain.Report
	Outcome Outcome
	// Err says why the outcome is Unknown.
	Err error
	// States are those that decided: all of them for a success. PassedOver had finished long before the wait.
	States, PassedOver []rollout.State
	After              time.Duration
}

// Listener is told of a wait's progress.
type Listener interface {
	Changed(state rollout.State)
	LostContact(err error)
}

type waiter struct {
	Limits
	listener Listener
	mirror   *source.Mirror
	parts    []part
	// began is local time, and newSince the cluster's.
	began, newSince time.Time
	clocks          map[cause.WorkloadRef]*clock
	order           []cause.WorkloadRef
	// readsLogs is set once an init container runs long, since only its log tells work from waiting in vain.
	readsLogs bool
}

// Wait follows, in one cluster, the objects that were applied, or else those named, or else all in scope. Applied is
// nil for no manifests. It ends when all have succeeded, one has failed, or the time is up.
func Wait(parent context.Context, request explain.Request, applied []manifest.Object, limits Limits, listener Listener) (*Ending, error) {
	w := &waiter{Limits: limits, listener: listener, began: time.Now(), clocks: map[cause.WorkloadRef]*clock{}}
	ctx, cancel := context.WithTimeout(parent, limits.Timeout+lastWord)
	defer cancel()
	member := request.Fleet.Members[0]
	targets, err := targetsOf(ctx, member, request.PerCluster.Selection.Scope.Targets, applied)
	if err != nil {
		return nil, err
	}
	request.PerCluster.Scan.Explain = true
	request.PerCluster.Scan.KeepAll = true
	request.PerCluster.Waiting = true
	w.parts = partsOf(request, targets)
	m, stop := follow.Start(ctx, request.Fleet)
	defer stop()
	w.mirror = m.Only()
	w.mirror.ForWait = true

	var last *Ending
	for lost := false; ; m.Await(ctx, time.Second) {
		began := time.Now()
		ending, err := w.look(ctx, w.mirror)
		m.LastLook = time.Since(began)
		last = cmp.Or(ending, last)
		// A watch may lag or have died, so the cluster itself has the last word.
		if err == nil && ending.Outcome != "" || err != nil && last != nil && w.isLate() {
			if ending, err = w.look(ctx, member.Source); err == nil && ending.Outcome != "" {
				return w.withEvidence(ctx, ending), parent.Err()
			}
		}
		switch {
		case parent.Err() != nil:
			return nil, parent.Err()
		case err != nil && last == nil:
			return nil, w.inTime(ctx, member, err)
		case err != nil && (errors.Is(err, errCannotWait) || w.isLate()):
			last.Outcome = Unknown
			last.Err = w.inTime(ctx, member, err)
			last.After = time.Since(w.began)
			return last, nil
		case err != nil && !lost:
			listener.LostContact(err)
		}
		lost = err != nil
	}
}

func (w *waiter) isLate() bool { return time.Since(w.began) >= w.Timeout }

// inTime words an error that only the deadline has caused.
func (w *waiter) inTime(ctx context.Context, member fleet.Member, err error) error {
	if ctx.Err() != nil {
		return kube.NoAnswerWithin(member.Client.Server, w.Timeout)
	}
	return err
}

// look reads every part from the source. The ending has no outcome while the wait goes on.
func (w *waiter) look(ctx context.Context, from source.Source) (*Ending, error) {
	ending := &Ending{Report: &explain.Report{Report: &runner.Report{}}}
	all := sighting{transient: sets.New[cause.WorkloadRef]()}
	for _, one := range w.parts {
		request := one.request.Request
		request.Fleet.Members = slices.Clone(request.Fleet.Members)
		request.Fleet.Members[0].Source = from
		request.PerCluster.Depth = evidence.Depth{Explain: w.readsLogs}
		report, err := runner.List(ctx, request, observe.Silent{})
		if err != nil {
			return nil, err
		}
		w.newSince = cmp.Or(w.newSince, from.Now().Add(-recently))
		seen, err := w.sight(ctx, report.Plans[0], one.targets)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		w.readsLogs = w.readsLogs || slices.ContainsFunc(report.Problems(), func(p *problem.Problem) bool { return p.Is(cause.Waiting) })
		all.states = append(all.states, seen.states...)
		all.missing = append(all.missing, seen.missing...)
		all.transient = all.transient.Union(seen.transient)
		ending.PassedOver = append(ending.PassedOver, seen.passedOver...)
		ending.Plans = append(ending.Plans, report.Plans...)
	}
	states, err := w.withVanished(all)
	if err != nil {
		return nil, err
	}
	w.decide(ending, states, from.Now())
	return ending, nil
}

// withVanished adds what an earlier look has seen and this one has not.
func (w *waiter) withVanished(seen sighting) ([]rollout.State, error) {
	first, states, present := len(w.order) == 0, seen.states, sets.New[cause.WorkloadRef]()
	switch {
	case first && len(seen.missing) > 0:
		return nil, seen.missing[0].notFound()
	case first && len(states) == 0:
		return nil, fmt.Errorf("%w: there is no workload or live pod in scope", errCannotWait)
	}
	// The pods of a deleted workload linger, and must not stand in for it.
	states = slices.DeleteFunc(slices.Clone(states), func(state rollout.State) bool {
		known := w.clocks[state.WorkloadRef]
		return known != nil && !known.transient && seen.transient.Has(state.WorkloadRef)
	})
	for _, state := range states {
		if w.clocks[state.WorkloadRef] == nil {
			w.clocks[state.WorkloadRef] = newClock()
			w.order = append(w.order, state.WorkloadRef)
		}
		w.clocks[state.WorkloadRef].transient = seen.transient.Has(state.WorkloadRef)
		present.Insert(state.WorkloadRef)
	}
	for _, ref := range w.order {
		if present.Has(ref) {
			continue
		}
		c := w.clocks[ref]
		if ref.Kind != podstate.Job || c.Stage == rollout.Complete || c.Stage == rollout.Hopeless {
			states = append(states, c.ifGone())
			continue
		}
		// The watch may yet bring the Job's last state.
		waiting := rollout.State{WorkloadRef: ref, Why: "it is gone"}
		if c.Why == waiting.Why && time.Since(c.goneSince) > 2*settleTime {
			return nil, fmt.Errorf("%w for %s, which vanished before podgc saw it end", errCannotWait, ref.Owner)
		}
		if c.Why != waiting.Why {
			c.goneSince = time.Now()
		}
		states = append(states, waiting)
	}
	return states, nil
}

func (w *waiter) decide(ending *Ending, states []rollout.State, inCluster time.Time) {
	now := time.Now()
	var failed, open []rollout.State
	for i, state := range states {
		c := w.clocks[state.WorkloadRef]
		before := c.State
		if states[i] = c.take(state, now); c.Why != before.Why || c.Stage != before.Stage || c.Proof.Why != before.Proof.Why {
			w.listener.Changed(states[i])
		}
		if c.failed(now, w.Patience) {
			failed = append(failed, states[i])
		} else if !c.succeeded(now, inCluster, w.Patience) {
			open = append(open, states[i])
		}
	}
	ending.After = now.Sub(w.began)
	ending.States = open
	switch {
	case len(failed) > 0:
		ending.Outcome = Failed
		ending.States = failed
	case len(open) == 0:
		ending.Outcome = Succeeded
		ending.States = states
	case w.isLate():
		ending.Outcome = TimedOut
	}
	keepProblemsOf(ending.Plans, ending.States)
}
