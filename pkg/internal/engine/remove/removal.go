package remove

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
)

// removal is the work on one pod.
type removal struct {
	*Remover
	item    *plan.Item
	outcome plan.Outcome
	// latest is the version of the pod that was last found removable.
	latest *plan.Item
	// replacement is the one by which its owner was tried, or nil.
	replacement *plan.Replacement

	// outdated is set when the server has a newer version than latest.
	outdated bool
	archived bool
	// unanswered is set when a request of ours may have taken effect, though we never heard so.
	unanswered bool
	// accepted is set when the pod's deletion is our doing.
	accepted bool
}

func (r *removal) dryRun() bool { return len(r.Options.DryRun) > 0 }

func (r *removal) heldAsRunning(outcome plan.Outcome) bool {
	return outcome.Result == plan.Held && outcome.Latest.OnlyRunning()
}

func (r *removal) worthRetrying() bool {
	return r.Timeout > 0 && (r.outcome.Result == plan.Blocked || r.heldAsRunning(r.outcome))
}

func (r *removal) awaited() bool { return r.Wait && r.outcome.Result == plan.Terminating }

func (r *removal) settled() bool { return !r.worthRetrying() && !r.awaited() }

func (r *removal) ends(result plan.Result, why plan.Why) plan.Outcome {
	return plan.Outcome{Result: result, Why: why, Latest: r.latest}
}

// advance takes a later step for a removal that its first try left open.
func (r *removal) advance(ctx context.Context) {
	if r.worthRetrying() {
		r.try(ctx)
	} else if outcome, over := r.reread(ctx); over {
		r.outcome = outcome
	}
}

// try sets the outcome, unless the run ends before anything is known.
func (r *removal) try(ctx context.Context) {
	var outcome plan.Outcome
	err := r.Client.Retry(ctx, func() (err error) {
		for range kube.MaxConflicts {
			if outcome, err = r.attempt(ctx); !apierrors.IsConflict(err) {
				return err
			}
			r.outdated = true
			// The archive gets the last version of a finished pod. A live one never stops changing.
			r.archived = r.archived && !r.latest.Finished
		}
		return fmt.Errorf("it kept changing: %w", err)
	})
	stoppedClean := (kube.CutShort(ctx, err) || errors.Is(err, errTimedOut)) && !r.unanswered
	r.breaker.Note(ctx, err)
	switch {
	case err == nil && r.outcome.Result == plan.Blocked && r.heldAsRunning(outcome):
		// Caught between two crashes, it is no less blocked than it was.
	case err == nil:
		r.outcome = outcome
	case r.unanswered:
		r.outcome = plan.Outcome{Result: plan.Failed, Why: plan.Unconfirmed, Err: err, Latest: r.latest}
	case !stoppedClean:
		r.outcome = plan.Outcome{Result: plan.Failed, Why: plan.RequestFailed, Err: err, Latest: r.latest}
	}
	if r.accepted && r.Accepted != nil {
		r.Accepted(ctx, r.latest)
	}
}

// attempt sends the removal once, if the pod may still go.
func (r *removal) attempt(ctx context.Context) (plan.Outcome, error) {
	if r.pastDeadline() && !r.unanswered {
		return plan.Outcome{}, errTimedOut
	}
	// Wait for the rate limiter before reading the pod again, so that no wait comes between that and the removal.
	if err := r.Client.AwaitTurn(ctx); err != nil {
		return plan.Outcome{}, err
	}
	recheck := r.NewRecheck(r.item)
	if err := recheck.Gather(ctx, r.latest.Pod()); err != nil {
		return plan.Outcome{}, err
	}
	// A finished pod cannot recover, and the preconditions catch any other change to it.
	toArchive := r.Archive != nil && !r.archived
	if !r.latest.Finished || r.outdated || toArchive || r.pastDeadline() || recheck.MarksChanged() {
		whole, outcome, err := r.check(ctx, recheck)
		if err != nil || outcome.Result != plan.Planned {
			return outcome, err
		}
		if toArchive {
			if err := r.Archive(ctx, r.item, whole); err != nil {
				return plan.Outcome{}, fmt.Errorf("left alone, because it could not be archived: %w", err)
			}
			r.archived = true
			return r.attempt(ctx) // Archiving took time, so a live pod is checked again.
		}
	}
	if r.pastDeadline() {
		return plan.Outcome{}, errTimedOut
	}
	return r.send(ctx)
}

func (r *removal) send(ctx context.Context) (plan.Outcome, error) {
	sent := time.Now()
	err := r.Client.Send(ctx, Call(r.Method, &r.latest.Summary, r.Options), nil)
	r.pace.observe(sent, apierrors.IsTooManyRequests(err) && kube.Transient(err))
	switch {
	case err == nil && r.dryRun():
		return r.ends(plan.Planned, plan.WouldBeAccepted), nil
	case err == nil:
		r.accepted = true
		return r.afterAcceptance(ctx), nil
	case kube.Absent(err):
		outcome, _ := r.goneOrGoing(nil)
		return outcome, nil
	case kube.RefusedByBudget(err):
		// A pod that was just replaced is refused in the same words.
		if outcome, over := r.reread(ctx); over {
			return outcome, nil
		}
		return plan.Outcome{Result: plan.Blocked, Why: plan.RefusedByBudget, Err: err, Latest: r.latest}, nil
	}
	r.unanswered = r.unanswered || kube.MayHaveActed(err) && !r.dryRun()
	return plan.Outcome{}, err
}

// check reads the pod after all other evidence, and judges it again. The result is Planned if the pod may still go.
func (r *removal) check(ctx context.Context, recheck Recheck) (*corev1.Pod, plan.Outcome, error) {
	for range kube.MaxConflicts {
		whole, err := r.readToCheck(ctx)
		if err != nil {
			return nil, plan.Outcome{}, err
		}
		if outcome, over := r.goneOrGoing(whole); over {
			return nil, outcome, nil
		}
		r.outdated = false
		if r.latest.Finished && whole.ResourceVersion == r.latest.ResourceVersion && !recheck.MarksChanged() {
			return whole, r.ends(plan.Planned, 0), nil
		}
		pod, err := podcodec.Project(whole, podcodec.Essentials)
		if err != nil {
			return nil, plan.Outcome{}, err
		}
		r.Client.Masker.Pod(pod)
		if outcome, judged := recheck.Judge(pod); judged {
			if outcome.Result == plan.Planned {
				r.latest = outcome.Latest
			}
			return whole, outcome, ctx.Err()
		}
		if err := recheck.Gather(ctx, pod); err != nil {
			return nil, plan.Outcome{}, err
		}
	}
	return nil, plan.Outcome{}, errors.New("it kept changing")
}

// reread fetches the pod once and reports whether it is gone or going. A read that fails tells nothing.
func (r *removal) reread(ctx context.Context) (outcome plan.Outcome, over bool) {
	pod, err := r.read(ctx)
	if err != nil {
		return outcome, false
	}
	return r.goneOrGoing(pod)
}

// goneOrGoing tells from a fresh read, nil for no pod, whether the approved pod has been deleted, and by whom.
func (r *removal) goneOrGoing(pod *corev1.Pod) (outcome plan.Outcome, over bool) {
	same := pod != nil && pod.UID == r.item.UID
	if same && pod.DeletionTimestamp == nil {
		return outcome, false
	}
	r.accepted = r.accepted || r.unanswered
	switch {
	case same && r.accepted:
		return r.terminating(pod.Finalizers), true
	case same:
		return r.ends(plan.Terminating, plan.DeletedByOthers), true
	case r.accepted:
		return r.ends(plan.Removed, 0), true
	case pod != nil:
		return r.ends(plan.Changed, plan.NameTaken), true
	}
	return r.ends(plan.Gone, plan.RemovedByOthers), true
}

func (r *removal) terminating(finalizers []string) plan.Outcome {
	if len(finalizers) == 0 {
		return r.ends(plan.Terminating, plan.AwaitingNode)
	}
	// The plan's items never change, so the finalizers of the moment go on a copy.
	latest := *r.latest
	latest.Match = new(*latest.Match)
	latest.Finalizers = finalizers
	return plan.Outcome{Result: plan.Terminating, Why: plan.AwaitingFinalizers, Latest: &latest}
}

// afterAcceptance exists because the server's yes does not say whether the pod is gone.
func (r *removal) afterAcceptance(ctx context.Context) plan.Outcome {
	pod := r.latest
	// No kubelet has to stop such a pod, and the preconditions vouch for its finalizers.
	if pod.Finished || pod.Node == "" {
		if len(pod.Finalizers) == 0 {
			return r.ends(plan.Removed, 0)
		}
	} else if outcome, over := r.reread(ctx); over {
		return outcome
	}
	return r.terminating(pod.Finalizers)
}
