package remove

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/advice"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
)

// ownersAtOnce bounds the trials that run side by side, each of which lists its pods every second.
const ownersAtOnce = 32

// Await waits for the replacement of a pod that has just been removed. It is nil if the run ends first.
type Await func(ctx context.Context) *plan.Replacement

// Verifier has one pod of each owner prove that removal helps before the others go.
type Verifier interface {
	// Covers reports whether the live pod is to be verified.
	Covers(item *plan.Item) bool
	// Begin is called just before the pod is removed.
	Begin(ctx context.Context, item *plan.Item) (Await, error)
}

// firstPass tries each pod once, and returns those that are not settled.
func (r *Remover) firstPass(ctx context.Context, all []*removal) (pending []*removal) {
	var plain []*removal
	byOwner := map[cause.WorkloadRef][]*removal{}
	for _, one := range all {
		switch item := one.item; {
		case r.Verifier == nil || item.Finished || !r.Verifier.Covers(item):
			plain = append(plain, one)
		case !item.Managed || item.Advice.Basis == advice.NoPodComes:
			one.replacement = &plan.Replacement{Of: item, Fate: plan.NoneExpected}
			plain = append(plain, one)
		default:
			owner := cause.WorkloadRef{Namespace: item.Namespace, Owner: item.Owner}
			byOwner[owner] = append(byOwner[owner], one)
		}
	}
	if len(byOwner) > 0 {
		r.Observer.Notice(observe.Notice{Kind: observe.Verifying, Count: len(byOwner)})
	}
	var mutex sync.Mutex
	workers := parallel.Limited(1 + ownersAtOnce)
	run := func(work func() []*removal) {
		workers.Go(func() {
			left := work()
			mutex.Lock()
			defer mutex.Unlock()
			pending = append(pending, left...)
		})
	}
	run(func() []*removal { return r.pass(ctx, plain, (*removal).try) })
	for _, own := range byOwner {
		run(func() []*removal { return r.tryOwner(ctx, own) })
	}
	workers.Wait()
	return pending
}

// tryOwner removes one of the pods, and the others only if its replacement works. That proves nothing
// of another ReplicaSet's template, so the pods of each controller get a trial of their own, in turn.
func (r *Remover) tryOwner(ctx context.Context, pods []*removal) (pending []*removal) {
	first, await := r.removeOne(ctx, pods)
	var replacement *plan.Replacement
	if first != nil {
		if first.settled() {
			r.settle(first)
		} else {
			pending = append(pending, first)
		}
		replacement = await(ctx)
		first.replacement = replacement
	}
	var rest, unproven []*removal
	for _, one := range pods {
		one.replacement = replacement
		switch open := one.outcome.Result == plan.Planned || one.worthRetrying(); {
		case one == first:
		case open && replacement.Disproves():
			one.outcome = plan.Unverified(one.item, replacement)
			r.settle(one)
		case open && replacement != nil && podstate.Controller(one.item.Pod()) != podstate.Controller(first.item.Pod()):
			unproven = append(unproven, one)
		case open && replacement != nil:
			rest = append(rest, one)
		default:
			r.settle(one)
		}
	}
	pending = append(pending, r.pass(ctx, rest, (*removal).try)...)
	if len(unproven) > 0 {
		pending = append(pending, r.tryOwner(ctx, unproven)...)
	}
	return pending
}

// removeOne tries the pods in turn until one goes. It is nil if none does.
func (r *Remover) removeOne(ctx context.Context, pods []*removal) (*removal, Await) {
	for {
		for _, one := range pods {
			if ctx.Err() != nil || one.outcome.Result != plan.Planned && !one.worthRetrying() && !one.item.OnlyRunning() {
				continue
			}
			await, err := r.Verifier.Begin(ctx, one.item)
			if err != nil {
				if ctx.Err() == nil {
					one.outcome = one.ends(plan.Failed, plan.RequestFailed)
					one.outcome.Err = fmt.Errorf("left alone, because its replacement could not be watched for: %w", err)
				}
				continue
			}
			r.livePace.acquire()
			one.try(ctx)
			r.livePace.release()
			// A request that may have taken effect counts, so that no second pod goes unproven.
			if one.accepted || one.outcome.Why == plan.Unconfirmed {
				return one, await
			}
		}
		if !slices.ContainsFunc(pods, (*removal).worthRetrying) || !pause(ctx, retryEvery, r.deadline) {
			return nil, nil
		}
	}
}
