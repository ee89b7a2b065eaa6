// Package remove carries out an approved plan, and finds out what truly became of each pod.
package remove

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	// liveAtOnce is low because each live pod's removal starts a replacement.
	liveAtOnce  = 4
	retryEvery  = 2 * time.Second
	pollEvery   = time.Second
	defaultWait = 5 * time.Minute
)

// Remover removes pods. Its functions are called from many goroutines, never for one item at once.
type Remover struct {
	Client *kube.Client
	Method Method
	// Options carry the grace period and a server dry run.
	Options     metav1.DeleteOptions
	Concurrency int
	// Timeout is how long to keep trying blocked and running pods. At 0 each is tried once.
	Timeout time.Duration
	// Wait then waits until accepted pods are gone, for Timeout again or else five minutes.
	Wait bool

	// Recheck says whether a fresh copy of the pod may still go.
	Recheck func(item *plan.Item, pod *corev1.Pod, now time.Time) (plan.Outcome, bool)
	// Archive, if set, must succeed before a pod is removed.
	Archive func(ctx context.Context, pod *corev1.Pod) error
	// Accepted, if set, follows each removal that the server accepted from us.
	Accepted func(ctx context.Context, item *plan.Item)
	// Waiting is told, once, that the run now waits and for what.
	Waiting func(message string)
	// Settled is called once for each item whose outcome is final.
	Settled func(item *plan.Item)

	breaker   *kube.Breaker
	mayNotGet atomic.Bool
	deadline  time.Time
}

var errTimedOut = errors.New("the timeout has passed")

func (r *Remover) pastDeadline() bool { return r.Timeout > 0 && !time.Now().Before(r.deadline) }

// Run sets each item's outcome. Its error says why it stopped early or gave up waiting; items
// that it never reached stay as they were.
func (r *Remover) Run(ctx context.Context, items []*plan.Item) error {
	r.deadline = time.Now().Add(r.Timeout)
	ctx, r.breaker = r.Client.Guard(ctx)
	var pending []*removal
	for _, item := range items {
		pending = append(pending, &removal{Remover: r, item: item})
	}

	pending = r.pass(ctx, pending, (*removal).try)
	if n := count(pending, (*removal).worthRetrying); n > 0 && ctx.Err() == nil {
		r.Waiting(fmt.Sprintf("Retrying %s, blocked or running, for up to %s.", text.Count(n, "pod"), text.Duration(r.Timeout)))
	}
	for count(pending, (*removal).worthRetrying) > 0 && pause(ctx, retryEvery, r.deadline) {
		pending = r.pass(ctx, pending, (*removal).advance)
	}

	limit, waitFrom := cmp.Or(r.Timeout, defaultWait), time.Now()
	if n := count(pending, (*removal).awaited); n > 0 && ctx.Err() == nil {
		r.Waiting(fmt.Sprintf("Waiting for %s to go, for up to %s.", text.Count(n, "pod"), text.Duration(limit)))
	}
	for count(pending, (*removal).awaited) > 0 && pause(ctx, pollEvery, waitFrom.Add(limit)) {
		pending = r.pass(ctx, pending, (*removal).advance)
	}

	for _, left := range pending {
		r.Settled(left.item)
	}
	if n := count(pending, (*removal).awaited); n > 0 && ctx.Err() == nil {
		return cmp.Or(r.breaker.Close(), fmt.Errorf("%s still terminating after %s", text.Count(n, "pod"), text.Duration(limit)))
	}
	if n := len(plan.Where(items, func(item *plan.Item) bool { return item.Result == plan.Planned })); n > 0 && r.pastDeadline() && ctx.Err() == nil {
		return cmp.Or(r.breaker.Close(), fmt.Errorf("%s not tried within the timeout of %s", text.Count(n, "pod"), text.Duration(r.Timeout)))
	}
	return r.breaker.Close()
}

// pause sleeps until the next round, and reports whether there is one.
func pause(ctx context.Context, interval time.Duration, deadline time.Time) bool {
	left := time.Until(deadline)
	return left > 0 && kube.Sleep(ctx, min(interval, left))
}

func count(removals []*removal, test func(*removal) bool) (n int) {
	for _, one := range removals {
		if test(one) {
			n++
		}
	}
	return n
}

// pass takes one step for each removal, and returns in their order those that are not settled.
func (r *Remover) pass(ctx context.Context, removals []*removal, step func(*removal, context.Context)) []*removal {
	run := func(queues [][]*removal, atOnce int) {
		var workers errgroup.Group
		workers.SetLimit(atOnce)
		for _, line := range queues {
			workers.Go(func() error {
				for _, one := range line {
					if ctx.Err() == nil {
						step(one, ctx)
					}
					if one.settled() {
						r.Settled(one.item)
					}
				}
				return nil
			})
		}
		_ = workers.Wait() // failures are outcomes
	}
	finished, live := queue(removals)
	run(finished, r.Concurrency)
	run(live, min(r.Concurrency, liveAtOnce))
	return slices.DeleteFunc(removals, (*removal).settled)
}

// queue lines up the pods that compete for one budget, so that it goes to those forecast to get it.
func queue(removals []*removal) (finished, live [][]*removal) {
	queueOf := map[*policyv1.PodDisruptionBudget]int{}
	for _, one := range removals {
		forecast := one.item.Budget
		switch {
		case podstate.Finished(one.item.Pod):
			finished = append(finished, []*removal{one})
		case forecast == nil || !forecast.Contested():
			live = append(live, []*removal{one})
		default:
			if _, started := queueOf[forecast.Budgets[0]]; !started {
				queueOf[forecast.Budgets[0]] = len(live)
				live = append(live, nil)
			}
			i := queueOf[forecast.Budgets[0]]
			live[i] = append(live[i], one)
		}
	}
	return finished, live
}
