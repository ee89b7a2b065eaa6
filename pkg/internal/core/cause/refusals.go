package cause

import (
	"cmp"
	"slices"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

// Refused finds the latest refusal of a workload's pods, if it still lacks pods. The message is empty if there is none.
func Refused(w *workloadstate.Workload, view *evidence.View) (message string, since time.Time) {
	if w.DeletionTimestamp != nil {
		return "", since
	}
	if failure := w.Condition("ReplicaFailure", corev1.ConditionTrue); failure != nil && failure.Reason != "FailedDelete" {
		// The condition can outlast the refusal by a moment, and a scaling to zero for good.
		if ptr.Deref(w.Replicas, 1) > 0 && lacksPods(w) {
			return failure.Message, failure.Since
		}
		return "", since
	}
	if !lacksPods(w) || w.Paused && w.Kind != podstate.Deployment {
		return "", since
	}
	families, _ := view.FamiliesOf(w.Namespace, w.AsOwner())
	live := 0
	for _, family := range families {
		live += len(family.Peers)
	}
	// A controller that keeps a condition would have set it, so only a file that has no status is judged by events.
	keepsCondition := w.Kind == podstate.Deployment || w.Kind == podstate.ReplicaSet || w.Kind == podstate.ReplicationController
	if keepsCondition && w.ObservedGeneration > 0 || live >= int(ptr.Deref(w.Replicas, 1)) {
		return "", since
	}
	events := eventsOfCreation(w, view)
	if len(events) == 0 || events[len(events)-1].Reason != "FailedCreate" {
		return "", since
	}
	last := events[len(events)-1]
	return last.Message, cmp.Or(last.FirstSeen(), last.LastSeen())
}

func lacksPods(w *workloadstate.Workload) bool {
	switch w.Kind {
	case podstate.CronJob:
		return false
	case podstate.Job:
		ended := w.Condition(string(batchv1.JobComplete), corev1.ConditionTrue) != nil || JobFailure(w) != nil
		return !ended && w.Created == 0
	case podstate.Deployment:
		return min(w.Created, w.Updated) < ptr.Deref(w.Replicas, 1)
	default:
		return w.Created < ptr.Deref(w.Replicas, 1)
	}
}

// eventsOfCreation come oldest first. Of two in one second, the refusal comes last.
func eventsOfCreation(w *workloadstate.Workload, view *evidence.View) []*podstate.Event {
	events, _ := view.Events(w.Kind, w)
	if w.Kind == podstate.Deployment {
		events, _ = view.OtherEvents(podstate.ReplicaSet, w.Namespace)
		events = slices.DeleteFunc(events, func(e *podstate.Event) bool {
			hash, isChild := strings.CutPrefix(e.About.Name, w.Name+"-")
			return !isChild || strings.Contains(hash, "-")
		})
	}
	events = slices.DeleteFunc(slices.Clone(events), func(e *podstate.Event) bool {
		return e.Reason != "FailedCreate" && e.Reason != "SuccessfulCreate"
	})
	slices.SortStableFunc(events, func(a, b *podstate.Event) int {
		byTime := a.LastSeen().Truncate(time.Second).Compare(b.LastSeen().Truncate(time.Second))
		return cmp.Or(byTime, cmp.Compare(b.Reason, a.Reason), cmp.Compare(a.Message, b.Message))
	})
	return events
}
