package remove

import (
	"context"
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podgc/kubectl-podgc/pkg/internal/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// removal is the work on one pod.
type removal struct {
	*Remover
	item *plan.Item
	// outdated: our copy of the pod is known to be old.
	outdated bool
	archived bool
	// unanswered: a request of ours may have taken effect, though we never heard so.
	unanswered bool
	// accepted: the pod's deletion is our doing.
	accepted bool
}

func (r *removal) dryRun() bool { return len(r.Options.DryRun) > 0 }

func (r *removal) worthRetrying() bool {
	return r.Timeout > 0 && (r.item.Result == plan.Blocked || r.item.Result == plan.Held && r.item.OnlyRunning())
}

func (r *removal) awaited() bool { return r.Wait && r.item.Result == plan.Terminating }

func (r *removal) settled() bool { return !r.worthRetrying() && !r.awaited() }

// advance takes a later step for a removal that its first try left open.
func (r *removal) advance(ctx context.Context) {
	if r.worthRetrying() {
		if !r.pastDeadline() {
			r.try(ctx)
		}
		return
	}
	if outcome, over := r.look(ctx); over {
		r.item.Outcome = outcome
	}
}

// look is fate by one read. A read that fails tells nothing.
func (r *removal) look(ctx context.Context) (outcome plan.Outcome, over bool) {
	pod, err := r.read(ctx)
	if err != nil {
		return outcome, false
	}
	return r.fate(pod)
}

// try sets the item's outcome, unless the run ends before anything is known.
func (r *removal) try(ctx context.Context) {
	var outcome plan.Outcome
	err := r.Client.Retry(ctx, func() (err error) {
		for range kube.MaxConflicts {
			if outcome, err = r.attempt(ctx); !apierrors.IsConflict(err) {
				return err
			}
			r.outdated = true
		}
		return fmt.Errorf("it kept changing: %w", err)
	})
	stoppedClean := (kube.CutShort(ctx, err) || errors.Is(err, errTimedOut)) && !r.unanswered
	r.breaker.Note(ctx, err)
	switch {
	case err == nil && r.item.Result == plan.Blocked && outcome.Result == plan.Held && r.item.OnlyRunning():
		// Caught between two crashes, it is no less blocked than it was.
	case err == nil:
		r.item.Outcome = outcome
	case !stoppedClean:
		r.item.Outcome = plan.Outcome{Result: plan.Failed, Note: r.explain(err)}
	}
	if r.accepted && r.Accepted != nil {
		r.Accepted(ctx, r.item)
	}
}

func (r *removal) explain(err error) string {
	note := text.OneLine(err.Error(), 500)
	switch {
	case r.unanswered:
		return note + "; the request may still have taken effect"
	case apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause):
		return "its namespace is being deleted, which refuses evictions; the pod will go with it, or use delete"
	}
	return note
}

// attempt sends the removal once, if the pod may still go.
func (r *removal) attempt(ctx context.Context) (plan.Outcome, error) {
	if r.pastDeadline() && !r.unanswered {
		return plan.Outcome{}, errTimedOut
	}
	// The turn is taken first, so that no wait comes between the check and the request.
	if err := r.Client.AwaitTurn(ctx); err != nil {
		return plan.Outcome{}, err
	}
	if outcome, over, err := r.check(ctx); over || err != nil {
		return outcome, err
	}
	if r.Archive != nil && !r.archived {
		if err := r.Archive(ctx, r.item.Pod); err != nil {
			return plan.Outcome{}, fmt.Errorf("left alone, because it could not be archived: %w", err)
		}
		r.archived = true
		return r.attempt(ctx) // that took time, so a live pod is checked again
	}

	if r.pastDeadline() {
		return plan.Outcome{}, errTimedOut
	}
	err := r.Client.Send(ctx, r.Method.Call(r.item.Pod, r.Options), nil)
	switch {
	case err == nil && r.dryRun():
		return plan.Outcome{Result: plan.Planned, Note: "the server would accept it"}, nil
	case err == nil:
		r.accepted = true
		return r.afterAcceptance(ctx), nil
	case kube.Absent(err):
		outcome, _ := r.fate(nil)
		return outcome, nil
	case kube.RefusedByBudget(err):
		return r.afterRefusal(ctx, err), nil
	}
	r.unanswered = r.unanswered || kube.MayHaveActed(err) && !r.dryRun()
	return plan.Outcome{}, err
}

// check reads the pod again unless it is finished: a finished pod cannot recover, and the
// preconditions catch any other change.
func (r *removal) check(ctx context.Context) (outcome plan.Outcome, over bool, err error) {
	if podstate.Finished(r.item.Pod) && !r.outdated && (!r.unanswered || !r.pastDeadline()) {
		return outcome, false, nil
	}
	pod, err := r.read(ctx)
	if err != nil {
		return outcome, false, err
	}
	if outcome, over = r.fate(pod); over {
		return outcome, true, nil
	}
	r.outdated = false
	outcome, mayGo := r.Recheck(r.item, pod, r.Client.Now())
	return outcome, !mayGo, nil
}

// fate tells from a fresh read, nil for no pod, whether the approved pod has gone or is going.
func (r *removal) fate(pod *corev1.Pod) (outcome plan.Outcome, over bool) {
	same := pod != nil && pod.UID == r.item.Pod.UID
	if same && pod.DeletionTimestamp == nil {
		return outcome, false
	}
	r.accepted = r.accepted || r.unanswered
	switch {
	case same && r.accepted:
		return terminating(pod), true
	case same:
		return plan.Outcome{Result: plan.Terminating, Note: "someone else had already deleted it"}, true
	case r.accepted:
		return plan.Outcome{Result: plan.Removed}, true
	case pod != nil:
		return plan.Outcome{Result: plan.Changed, Note: "a new pod has taken its name"}, true
	}
	return plan.Outcome{Result: plan.Gone, Note: "someone else removed it"}, true
}

func terminating(pod *corev1.Pod) plan.Outcome {
	if len(pod.Finalizers) > 0 {
		return plan.Outcome{Result: plan.Terminating, Note: "kept by finalizer " + strings.Join(pod.Finalizers, ", ")}
	}
	return plan.Outcome{Result: plan.Terminating, Note: "accepted; node " + pod.Spec.NodeName + " has yet to stop it"}
}

// afterAcceptance exists because the server's yes does not say whether the pod is gone.
func (r *removal) afterAcceptance(ctx context.Context) plan.Outcome {
	pod := r.item.Pod
	// No kubelet has to stop such a pod, and the preconditions vouch for its finalizers.
	if podstate.Finished(pod) || pod.Spec.NodeName == "" {
		if len(pod.Finalizers) == 0 {
			return plan.Outcome{Result: plan.Removed}
		}
		return terminating(pod)
	}
	if outcome, over := r.look(ctx); over {
		return outcome
	}
	return terminating(pod)
}

// afterRefusal looks once more, because a pod that was just replaced is refused in the same words.
func (r *removal) afterRefusal(ctx context.Context, refusal error) plan.Outcome {
	if outcome, over := r.look(ctx); over {
		return outcome
	}
	note := refusal.Error()
	if cause, given := apierrors.StatusCause(refusal, policyv1.DisruptionBudgetCause); given {
		note = cause.Message
	} else if forecast := r.item.Budget; forecast != nil && len(forecast.Budgets) > 1 {
		note = forecast.Why()
	}
	return plan.Outcome{Result: plan.Blocked, Note: note}
}
