package selector

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

const stuckAfter = 5 * time.Minute

// Classify judges the pod as of now. It does not change the pod.
func Classify(pod *corev1.Pod, now time.Time) Finding {
	containers := podstate.Containers(pod)
	var finding Finding
	switch {
	case pod.DeletionTimestamp != nil:
		finding = classifyDeleted(pod, now)
	case podstate.Finished(pod):
		finding = classifyFinished(pod, containers)
	default:
		containers = slices.DeleteFunc(containers, func(c podstate.Container) bool { return !c.Counts() })
		if finding = classifyCrashLoop(pod, containers, now); finding.Reason == "" {
			finding = classifyContainerError(pod, containers, now)
		}
	}
	if finding.Reason != "" {
		finding.Holds = holds(pod, containers, finding, now)
	}
	return finding
}

func classifyDeleted(pod *corev1.Pod, now time.Time) Finding {
	if now.Sub(pod.DeletionTimestamp.Time) <= stuckAfter {
		return Finding{}
	}
	finding := Finding{
		Reason:      TerminatingStuck,
		Detail:      "Terminating",
		Cause:       "node " + cmp.Or(pod.Spec.NodeName, "(none)") + " has not confirmed the stop",
		Evidence:    "metadata.deletionTimestamp is over 5 minutes past",
		Since:       pod.DeletionTimestamp.Time,
		SinceSource: FromDeletion,
	}
	if len(pod.Finalizers) > 0 {
		finding.Detail = "Finalizer"
		finding.Cause = "kept by finalizer " + strings.Join(pod.Finalizers, ", ")
	}
	return finding
}
