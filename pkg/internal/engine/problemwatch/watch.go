// Package problemwatch reports each problem as it comes, changes and goes.
package problemwatch

import (
	"cmp"
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rollout"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/follow"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
)

const (
	// lookEvery is for what time alone changes, and lookWhenQuiet for a cluster with no pod in trouble.
	lookEvery     = 5 * time.Second
	lookWhenQuiet = time.Minute
)

// Turn is how a problem has changed.
type Turn string

// The turns.
const (
	New       Turn = "new"
	Worse     Turn = "worse"
	Better    Turn = "better"
	Recovered Turn = "recovered"
)

// Change is a problem that has taken a turn. One that has recovered is as it was last seen.
type Change struct {
	*problem.Problem
	Turn Turn
}

// Look is the cluster at one moment. With an error it has no report.
type Look struct {
	Report  *explain.Report
	Err     error
	Changes []Change
	// First is the look that has no earlier one to differ from.
	First bool
}

// Key tells a problem from all others, from one look to the next.
type Key struct {
	context string
	cause.Key
	live bool
}

// KeyOf is the problem's key.
func KeyOf(p *problem.Problem) Key { return Key{p.Context, p.Key(), p.IsLive()} }

// Watch shows each look until ctx ends or show fails. Only a first look that fails is an error.
func Watch(ctx context.Context, request explain.Request, show func(Look) error) error {
	m, stop := follow.Start(ctx, request.Fleet)
	defer stop()
	for _, member := range request.Fleet.Members {
		if member.Namespace != "" && !request.Fleet.Many {
			if err := member.Source.CheckNamespace(ctx, member.Namespace); err != nil {
				return err
			}
		}
	}
	request.Fleet = m.Mirrored
	request.Repeated = &explain.Rights{}
	var known []*problem.Problem
	for first := true; ; first = false {
		began := time.Now()
		look := Look{First: first}
		look.Report, look.Err = explain.Run(ctx, request, observe.Silent{})
		m.LastLook = time.Since(began)
		if ctx.Err() != nil || first && look.Err != nil {
			return cmp.Or(ctx.Err(), look.Err)
		}
		if look.Err == nil {
			carryOver(ctx, known, look.Report)
			look.Changes, known = compare(known, look.Report)
			m.EndUnused()
		}
		if err := show(look); err != nil {
			return err
		}
		pause := lookWhenQuiet
		if look.Err != nil || len(known) > 0 || !m.Quiet() {
			pause = lookEvery
		}
		if !m.Await(ctx, pause) {
			return ctx.Err()
		}
	}
}

const notWholeYet = "No pod shows it at the moment, but not all its pods have stayed Ready yet."

// carryOver keeps a problem in the report until its workloads are whole again, and keeps the time at which it began.
func carryOver(ctx context.Context, known []*problem.Problem, report *explain.Report) {
	for _, p := range report.Plans {
		now := map[cause.WorkloadRef]*problem.Problem{}
		for _, found := range problem.Live(p.Problems) {
			for _, w := range found.Workloads {
				now[w.WorkloadRef] = found
			}
		}
		for _, old := range problem.Live(known) {
			if old.Context == p.Context && !isMuted(old, report) && !handOn(old, now) && !isWhole(ctx, p, old) {
				carried := *old
				carried.Cause = new(*old.Cause)
				carried.At = p.Source.Now()
				carried.Notes = append(slices.DeleteFunc(slices.Clone(old.Notes), func(note string) bool { return note == notWholeYet }), notWholeYet)
				p.Problems = append(p.Problems, &carried)
			}
		}
	}
}

// handOn gives the old problem's start to those that its workloads have now, and reports whether there are any.
func handOn(old *problem.Problem, now map[cause.WorkloadRef]*problem.Problem) (found bool) {
	for _, w := range old.Workloads {
		if next := now[w.WorkloadRef]; next != nil {
			found = true
			if !old.Since.IsZero() && old.Since.Before(next.Since) && KeyOf(next) == KeyOf(old) {
				next.Since = old.Since
			}
		}
	}
	return found
}

func isMuted(old *problem.Problem, report *explain.Report) bool {
	return slices.ContainsFunc(report.Muted(), func(muted *problem.Problem) bool { return KeyOf(muted) == KeyOf(old) })
}

func isWhole(ctx context.Context, p *clusterplan.Planned, old *problem.Problem) (whole bool) {
	p.Evidence.Settle(ctx, func() {
		whole = !slices.ContainsFunc(old.Workloads, func(w *problem.Affected) bool {
			return !rollout.IsWhole(w.WorkloadRef, p.Source.Now(), p.Evidence.Optional())
		})
	})
	return whole
}

// compare also gives the problems to remember. Those of a cluster that did not answer have not recovered.
func compare(known []*problem.Problem, report *explain.Report) (changes []Change, now []*problem.Problem) {
	before := map[Key]*problem.Problem{}
	for _, p := range known {
		before[KeyOf(p)] = p
	}
	now = report.Problems()
	stillDown := sets.New[cause.WorkloadRef]()
	for _, p := range now {
		old := before[KeyOf(p)]
		delete(before, KeyOf(p))
		switch {
		case old == nil:
			changes = append(changes, Change{p, New})
		case p.Outweighs(old):
			changes = append(changes, Change{p, Worse})
		case old.Outweighs(p):
			changes = append(changes, Change{p, Better})
		}
		for _, w := range p.Workloads {
			if p.IsLive() {
				stillDown.Insert(w.WorkloadRef)
			}
		}
	}
	for _, old := range known {
		unseen := slices.ContainsFunc(report.Failures, func(f fleet.Failure) bool { return f.Context == old.Context })
		// A workload whose cause has only been given another name has not recovered.
		renamed := old.IsLive() && !slices.ContainsFunc(old.Workloads, func(w *problem.Affected) bool { return !stillDown.Has(w.WorkloadRef) })
		switch {
		case before[KeyOf(old)] == nil, isMuted(old, report):
		case unseen:
			now = append(now, old)
		case !renamed:
			changes = append(changes, Change{old, Recovered})
		}
	}
	return changes, now
}
