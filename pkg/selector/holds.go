package selector

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Hold is an objection to removing a pod that has a Reason.
type Hold string

// The holds.
const (
	// HoldKeep is a pod with the label or the annotation podgc/keep.
	HoldKeep Hold = "keep"
	// HoldMirror is the mirror of a static pod. It stands alone.
	HoldMirror Hold = "mirror"
	// HoldTerminating is a pod that is already deleted. It stands alone.
	HoldTerminating Hold = "terminating"
	// HoldRecent is a pod under a minute in its state.
	HoldRecent Hold = "recent"
	// HoldRunning is a crash-looper that is up at this moment and may be recovering.
	HoldRunning Hold = "running"
	// HoldUnmanaged is a live pod that no controller would replace.
	HoldUnmanaged Hold = "unmanaged"
	// HoldOneShot is a live pod whose removal counts as a failure or kills work.
	HoldOneShot Hold = "one-shot"
	// HoldEmptyDir is a Running pod with an emptyDir volume, or a live one with a generic ephemeral volume.
	HoldEmptyDir Hold = "emptydir"
	// HoldCritical is a live pod of system-critical priority.
	HoldCritical Hold = "critical"
	// HoldDoNotDisrupt is a live pod annotated against voluntary disruption.
	HoldDoNotDisrupt Hold = "do-not-disrupt"
	// HoldWorking is a stuck pod that is still initializing, pulling its image or within its startup probe's time.
	HoldWorking Hold = "working"
)

const (
	recentFor        = time.Minute
	criticalPriority = 2_000_000_000
)

func holds(pod *corev1.Pod, containers []podstate.Container, finding Finding, now time.Time) []Hold {
	switch {
	case finding.Reason == TerminatingStuck:
		return []Hold{HoldTerminating}
	case podstate.Mirror(pod):
		return []Hold{HoldMirror}
	}
	var held []Hold
	add := func(hold Hold, applies bool) {
		if applies {
			held = append(held, hold)
		}
	}
	add(HoldKeep, podstate.AsksToKeep(pod.Labels) || podstate.AsksToKeep(pod.Annotations))
	add(HoldRecent, isRecent(pod, finding, now))
	if !podstate.Finished(pod) {
		add(HoldRunning, finding.Reason == Restarting || finding.Reason == CrashLoopBackOff && mayBeRecovering(pod, containers, now))
		add(HoldUnmanaged, !podstate.Managed(pod))
		add(HoldOneShot, podstate.RestartPolicy(pod) != corev1.RestartPolicyAlways)
		add(HoldEmptyDir, len(podstate.LostWithPod(pod)) > 0)
		add(HoldCritical, pod.Spec.Priority != nil && *pod.Spec.Priority >= criticalPriority)
		add(HoldDoNotDisrupt, podstate.RefusesDisruption(pod.Annotations, podstate.RealTime(pod.Status.StartTime), now))
	}
	slices.Sort(held)
	return held
}

func isRecent(pod *corev1.Pod, finding Finding, now time.Time) bool {
	statusTime := finding.SinceSource != FromRestartCount && finding.SinceSource != FromCreation && finding.Reason != Restarting
	endedByKubelet := podstate.Finished(pod) && (pod.Status.Reason != "" || podstate.KubeletTermination(pod) != nil)
	return statusTime && !endedByKubelet && now.Sub(finding.Since) < recentFor
}

func mayBeRecovering(pod *corev1.Pod, containers []podstate.Container, now time.Time) bool {
	down := func(c podstate.Container) bool { return looping(c, now) && c.State.Running == nil }
	return podstate.Ready(pod) || !slices.ContainsFunc(containers, down)
}
