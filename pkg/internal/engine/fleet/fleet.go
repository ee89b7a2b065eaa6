// Package fleet plans and removes in several contexts side by side. One cluster is a fleet of one.
package fleet

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
)

const (
	clustersAtOnce = 16
	// DefaultPatience is how long one cluster of several may stay silent before the others go on without it.
	DefaultPatience = 10 * time.Second
)

// Fleet is the contexts or the files of a run.
type Fleet struct {
	Members []Member
	// Unusable are the contexts whose configuration is at fault.
	Unusable []Failure
	// Many says that the user asked for several contexts, so that one's failure stops no other.
	Many     bool
	Patience time.Duration
}

// Member is a cluster, with the namespace to look in.
type Member struct {
	clusterplan.Cluster
	// Namespace is empty for all of them.
	Namespace string
	// Identity is zero until Reach has asked for it.
	Identity kube.Identity
}

// Failure is a cluster that is left out of a run.
type Failure struct {
	Context string
	Err     error
}

// Visit is one pass over a fleet. It remembers the clusters that it has left out.
type Visit struct {
	Fleet
	Observer observe.Observer
	Failures []Failure
	// LeftForLater are the clusters of a saved plan that no member reaches.
	LeftForLater []api.PlanCluster
}

// tolerate leaves the failed clusters out of a run over several. A lone cluster's failure ends its run.
func (v *Visit) tolerate(ctx context.Context, failures []Failure) error {
	if len(failures) > 0 && !v.Many {
		return cmp.Or(ctx.Err(), failures[0].Err)
	}
	for _, f := range failures {
		v.Observer.Notice(observe.Notice{Kind: observe.ClusterLeftOut, Context: f.Context, Err: f.Err})
	}
	v.Failures = append(v.Failures, failures...)
	return ctx.Err()
}

// each works on the things side by side. It returns the results of those that succeeded, in order.
func each[T, R any](things []T, contextOf func(T) string, work func(T) (R, error)) (results []R, failures []Failure) {
	all, errs := make([]R, len(things)), make([]error, len(things))
	workers := parallel.Limited(clustersAtOnce)
	for i, thing := range things {
		workers.Go(func() { all[i], errs[i] = work(thing) })
	}
	workers.Wait()
	for i, err := range errs {
		if err != nil {
			failures = append(failures, Failure{contextOf(things[i]), err})
		} else {
			results = append(results, all[i])
		}
	}
	return results, failures
}

func memberContext(m Member) string             { return m.Context }
func planContext(p *clusterplan.Planned) string { return p.Context }

// Reach starts a pass with the members that answer. A lone cluster is asked who it is only if identify says so.
func (f Fleet) Reach(ctx context.Context, observer observe.Observer, identify bool) (*Visit, error) {
	v := &Visit{Fleet: f, Observer: observer}
	if !identify && !f.Many {
		return v, nil
	}
	var down []Failure
	v.Members, down = each(f.Members, memberContext, func(m Member) (Member, error) {
		return m.identify(ctx, cmp.Or(f.Patience, DefaultPatience))
	})
	return v, v.tolerate(ctx, slices.Concat(f.Unusable, down))
}

// identify starts its clock only after the login, which may wait for a person.
func (m Member) identify(ctx context.Context, patience time.Duration) (_ Member, err error) {
	if err := m.Client.Login(ctx); err != nil {
		return m, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if m.Identity, err = m.Client.Identify(ctx); errors.Is(err, context.DeadlineExceeded) {
		err = kube.NoAnswerWithin(m.Client.Server, patience)
	}
	return m, err
}

// Read reads each member, under one progress bar.
func Read[R any](ctx context.Context, v *Visit, read func(Member, observe.Observer) (R, error)) ([]R, error) {
	progress := v.Observer.Start(observe.Scanning, 0)
	defer progress.Stop()
	results, failures := each(v.Members, memberContext, func(m Member) (R, error) {
		return read(m, shared{v.Observer, progress, m.Context})
	})
	return results, v.tolerate(ctx, failures)
}

// Member finds a member by its context.
func (v *Visit) Member(context string) Member {
	return v.Members[slices.IndexFunc(v.Members, func(m Member) bool { return m.Context == context })]
}

// Authorize returns the plans that the user has the rights to apply.
func (v *Visit) Authorize(ctx context.Context, plans []*clusterplan.Planned, options clusterplan.Options) ([]*clusterplan.Planned, error) {
	allowed, failures := each(plans, planContext, func(p *clusterplan.Planned) (*clusterplan.Planned, error) {
		return p, clusterplan.Authorize(ctx, p, options, shared{v.Observer, observe.Silent{}, p.Context})
	})
	return allowed, v.tolerate(ctx, failures)
}

// Apply applies the plans side by side. The results hold all that was done, in a failed cluster too.
func (v *Visit) Apply(
	ctx context.Context, plans []*clusterplan.Planned, options clusterplan.Options, observer observe.Observer,
) (plan.Results, error) {
	eligible := 0
	for _, p := range plans {
		eligible += len(plan.Eligible(p.Items()))
	}
	progress := observer.Start(observe.Removing, eligible)
	defer progress.Stop()
	var mutex sync.Mutex
	var all plan.Results
	_, failures := each(plans, planContext, func(p *clusterplan.Planned) (struct{}, error) {
		if len(plan.Eligible(p.Items())) == 0 {
			return struct{}{}, nil
		}
		results, err := clusterplan.Apply(ctx, p, options, shared{observer, progress, p.Context})
		mutex.Lock()
		defer mutex.Unlock()
		if all == nil {
			all = results
		} else {
			maps.Copy(all, results)
		}
		return struct{}{}, err
	})
	return all, v.tolerate(ctx, failures)
}

// shared gives the clusters one progress bar, and marks each notice with its cluster.
type shared struct {
	observe.Observer
	progress observe.Progress
	context  string
}

func (s shared) Start(observe.Stage, int) observe.Progress { return s }
func (s shared) Add(n int)                                 { s.progress.Add(n) }
func (s shared) Stop()                                     {}

func (s shared) Notice(n observe.Notice) {
	n.Context = s.context
	s.Observer.Notice(n)
}
