// Package fleet runs a sweep over several clusters side by side. One cluster is a fleet of one.
package fleet

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const clustersAtOnce = 16

// Member is a cluster, with the namespace to look in.
type Member struct {
	sweep.Cluster
	// Namespace is empty for all of them.
	Namespace string
	// Identity is zero until Identify.
	Identity kube.Identity
}

// Failure is a cluster that is left out of a run.
type Failure struct {
	Context string
	Err     error
}

// each works on the things side by side. It returns the results of those that succeeded, in order.
func each[T, R any](things []T, contextOf func(T) string, work func(T) (R, error)) (results []R, failures []Failure) {
	all, errs := make([]R, len(things)), make([]error, len(things))
	var workers errgroup.Group
	workers.SetLimit(clustersAtOnce)
	for i, thing := range things {
		workers.Go(func() error {
			all[i], errs[i] = work(thing)
			return nil
		})
	}
	_ = workers.Wait() // One cluster's failure stops no other.
	for i, err := range errs {
		if err != nil {
			failures = append(failures, Failure{contextOf(things[i]), err})
		} else {
			results = append(results, all[i])
		}
	}
	return results, failures
}

func memberContext(m Member) string       { return m.Context }
func planContext(p *sweep.Planned) string { return p.Context }

// Identify finds out which cluster each member reaches. One that is silent for the whole patience is left out.
func Identify(ctx context.Context, members []Member, patience time.Duration) ([]Member, []Failure) {
	return each(members, memberContext, func(m Member) (_ Member, err error) {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		if m.Identity, err = m.Client.Identify(ctx); errors.Is(err, context.DeadlineExceeded) {
			err = fmt.Errorf("no answer from %s within %s", m.Client.Server, text.Duration(patience))
		}
		return m, err
	})
}

// Read reads each member. A later one that reaches the same cluster and namespace adds nothing.
func Read[R any](members []Member, observer observe.Observer, read func(Member, observe.Observer) (R, error)) ([]R, []Failure) {
	progress := observer.Start(observe.Scanning, 0)
	defer progress.Stop()
	results, failures := each(members, memberContext, func(m Member) (R, error) { return read(m, shared{observer, progress, m.Context}) })
	answered := slices.DeleteFunc(slices.Clone(members), func(m Member) bool {
		return slices.ContainsFunc(failures, func(f Failure) bool { return f.Context == m.Context })
	})
	var distinct []R
	for i, m := range answered {
		if !slices.ContainsFunc(answered[:i], func(first Member) bool { return first.Identity.Same(m.Identity) && first.Namespace == m.Namespace }) {
			distinct = append(distinct, results[i])
		}
	}
	return distinct, failures
}

// Plan plans for each member. Where two reach one cluster, each pod counts once, under the first.
func Plan(ctx context.Context, members []Member, request sweep.Request, observer observe.Observer) ([]*sweep.Planned, []Failure) {
	plans, failures := Read(members, observer, func(m Member, observer observe.Observer) (*sweep.Planned, error) {
		own := request
		own.Selection.Scope.Namespace = m.Namespace
		return sweep.Plan(ctx, m.Cluster, own, observer)
	})
	identities := map[string]kube.Identity{}
	for _, m := range members {
		identities[m.Context] = m.Identity
	}
	for i, p := range plans {
		for _, earlier := range plans[:i] {
			// Without their UIDs two addresses may still be one cluster, which its pods then show.
			if identities[earlier.Context].Same(identities[p.Context]) || sharePods(earlier, p) {
				p.Plan = p.After(earlier.Plan)
			}
		}
	}
	return plans, failures
}

func sharePods(a, b *sweep.Planned) bool {
	uids := sets.New[types.UID]()
	for _, item := range a.Items() {
		uids.Insert(item.UID)
	}
	return slices.ContainsFunc(b.Items(), func(item *plan.Item) bool { return uids.Has(item.UID) })
}

// Authorize returns the plans that the user has the rights to apply.
func Authorize(ctx context.Context, plans []*sweep.Planned, options sweep.Options, observer observe.Observer) ([]*sweep.Planned, []Failure) {
	return each(plans, planContext, func(p *sweep.Planned) (*sweep.Planned, error) {
		return p, sweep.Authorize(ctx, p, options, shared{observer, observe.Silent{}, p.Context})
	})
}

// Apply applies the plans side by side. The results hold all that was done, in a failed cluster too.
func Apply(ctx context.Context, plans []*sweep.Planned, options sweep.Options, observer observe.Observer) (plan.Results, []Failure) {
	eligible := 0
	for _, p := range plans {
		eligible += len(plan.Eligible(p.Items()))
	}
	progress := observer.Start(observe.Removing, eligible)
	defer progress.Stop()
	var mutex sync.Mutex
	var all plan.Results
	_, failures := each(plans, planContext, func(p *sweep.Planned) (struct{}, error) {
		if len(plan.Eligible(p.Items())) == 0 {
			return struct{}{}, nil
		}
		results, err := sweep.Apply(ctx, p, options, shared{observer, progress, p.Context})
		mutex.Lock()
		defer mutex.Unlock()
		if all == nil {
			all = results
		} else {
			maps.Copy(all, results)
		}
		return struct{}{}, err
	})
	return all, failures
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
