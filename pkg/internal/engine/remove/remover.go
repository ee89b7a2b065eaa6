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

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	// liveAtOnce is low because each live pod's removal starts a replacement.
	liveAtOnce  = 4
	retryEvery  = 2 * time.Second
	pollEvery   = time.Second
	defaultWait = 5 * time.Minute
)

// DefaultConcurrency caps the finished pods that are removed at once. The API server takes that many requests
// on one connection, and Go opens a new connection for each request beyond them.
const DefaultConcurrency = 100

// Recheck judges a planned pod again. Its steps are apart so that the pod itself can be read last.
type Recheck interface {
	// Gather reads the namespace and the owners, and the evidence that the pod needs unless that is nil.
	Gather(ctx context.Context, pod *corev1.Pod) error
	// MarksChanged reports whether an owner has gained podgc/keep, or the namespace's labels or annotations differ from the plan's.
	MarksChanged() bool
	// Judge reads nothing. Its result is Planned if the pod may still go. It is false if the pod
	// has changed so that it needs other evidence.
	Judge(pod *corev1.Pod) (plan.Outcome, bool)
}

// Remover removes pods. Its functions are called from many goroutines, never for one item at once.
type Remover struct {
	Client *kube.Client
	Method plan.Method
	// Options carry the grace period and a server dry run.
	Options metav1.DeleteOptions
	// Concurrency is 0 for the default.
	Concurrency int
	// Timeout is how long to keep trying blocked and running pods. At 0 each is tried once.
	Timeout time.Duration
	// Wait then waits until accepted pods are gone, for Timeout again or else five minutes.
	Wait     bool
	Observer observe.Observer

	// NewRecheck starts a re-check, one for each try.
	NewRecheck func(item *plan.Item) Recheck
	// Verifier may be nil.
	Verifier Verifier
	// Archive, if set, must succeed before a pod is removed.
	Archive func(ctx context.Context, item *plan.Item, whole *corev1.Pod) error
	// ReadAhead, if set, gives a finished pod whole without a request, or nil. It must be the very version that it is asked for.
	ReadAhead func(pod *podstate.Summary) *corev1.Pod
	// Accepted, if set, follows each removal that the server accepted from us.
	Accepted func(ctx context.Context, item *plan.Item)

	breaker        *kube.Breaker
	progress       observe.Progress
	pace, livePace *pace
	mayNotGet      atomic.Bool
	deadline       time.Time
}

// repeat advances the pending removals in rounds, while any passes the test and time is left.
func (r *Remover) repeat(ctx context.Context, pending []*removal, test func(*removal) bool, notice observe.Notice, interval time.Duration, deadline time.Time) []*removal {
	if notice.Count = count(pending, test); notice.Count > 0 && ctx.Err() == nil {
		r.Observer.Notice(notice)
	}
	for count(pending, test) > 0 && pause(ctx, interval, deadline) {
		pending = r.pass(ctx, pending, (*removal).advance)
	}
	return pending
}

func (r *Remover) settle(one *removal) {
	r.progress.Add(1)
	r.Observer.Settled(one.item, one.outcome)
}

var errTimedOut = errors.New("the timeout has passed")

func (r *Remover) pastDeadline() bool { return r.Timeout > 0 && !time.Now().Before(r.deadline) }

// Run removes the items. Its error says why it stopped early or gave up waiting.
func (r *Remover) Run(ctx context.Context, items []*plan.Item) (plan.Results, error) {
	r.deadline = time.Now().Add(r.Timeout)
	r.Concurrency = cmp.Or(r.Concurrency, DefaultConcurrency)
	r.pace = newPace(r.Concurrency)
	// Live pods get a fixed number of workers.
	r.livePace = newPace(min(r.Concurrency, liveAtOnce))
	r.progress = r.Observer.Start(observe.Removing, len(items))
	defer r.progress.Stop()
	ctx, r.breaker = r.Client.Guard(ctx)
	all := make([]*removal, len(items))
	for i, item := range items {
		all[i] = &removal{Remover: r, item: item, latest: item, outcome: plan.Results(nil).Of(item)}
	}

	pending := r.firstPass(ctx, all)
	untried := count(all, func(one *removal) bool { return one.outcome.Result == plan.Planned })
	pending = r.repeat(ctx, pending, (*removal).worthRetrying, observe.Notice{Kind: observe.Retrying, Duration: r.Timeout}, retryEvery, r.deadline)
	limit := cmp.Or(r.Timeout, defaultWait)
	pending = r.repeat(ctx, pending, (*removal).awaited, observe.Notice{Kind: observe.Waiting, Duration: limit}, pollEvery, time.Now().Add(limit))
	for _, left := range pending {
		r.settle(left)
	}

	results := make(plan.Results, len(all))
	for _, one := range all {
		one.outcome.Replacement = one.replacement
		results[one.item] = one.outcome
	}
	var unfinished error
	switch awaited := count(pending, (*removal).awaited); {
	case ctx.Err() != nil:
	case untried > 0 && r.pastDeadline():
		unfinished = fmt.Errorf("%s not tried within the timeout of %s", text.Count(untried, "pod"), text.Duration(r.Timeout))
	case awaited > 0:
		unfinished = fmt.Errorf("%s still terminating after %s", text.Count(awaited, "pod"), text.Duration(limit))
	}
	return results, cmp.Or(r.breaker.Close(), unfinished)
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
	run := func(queues [][]*removal, slots *pace) {
		var workers parallel.Group
		for _, line := range queues {
			slots.acquire()
			workers.Go(func() {
				defer slots.release()
				for _, one := range line {
					if ctx.Err() == nil {
						step(one, ctx)
					}
					if one.settled() {
						r.settle(one)
					}
				}
			})
		}
		workers.Wait()
	}
	finished, live := queue(removals)
	run(finished, r.pace)
	run(live, r.livePace)
	return slices.DeleteFunc(removals, (*removal).settled)
}

// queue lines up the pods that compete for one budget, so that it goes to those forecast to get it.
func queue(removals []*removal) (finished, live [][]*removal) {
	queueOf := map[*policyv1.PodDisruptionBudget]int{}
	for _, one := range removals {
		forecast := one.item.Budget
		switch {
		case one.item.Finished:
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
