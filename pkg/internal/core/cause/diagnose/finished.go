package diagnose

import (
	"cmp"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// finished lets what the kubelet says outrank the exit code.
func finished(pod *corev1.Pod, finding selector.Finding, s subject) answer {
	reason, message := pod.Status.Reason, pod.Status.Message
	if c := podstate.KubeletTermination(pod); c != nil {
		message = cmp.Or(message, c.Message)
	}
	disruption := podstate.Condition(pod, corev1.DisruptionTarget)
	if disruption != nil && disruption.Status == corev1.ConditionTrue && disruption.Reason == corev1.PodReasonPreemptionByScheduler {
		reason, message = cmp.Or(reason, "Preempting"), cmp.Or(message, disruption.Message)
	}
	code := firstMatch(reason+" "+message,
		has(codes.NodePressure, "low on resource", "had condition"),
		has(codes.StorageLimit, "ephemeral local storage", "local ephemeral storage", "emptydir volume"),
		has(codes.NodeShutdown, "shutdown", "shutting down"),
		has(codes.Preempted, "preempt"),
		has(codes.Deadline, "deadlineexceeded"))
	c, found := podstate.FindContainer(pod, finding.Container)
	// In a redacted dump two containers may share a name.
	failed := found && c.LastRun() != nil
	switch {
	case code != "":
	case reason == "Terminated":
		code = codes.NodeShutdown
	case finding.Reason == selector.Evicted:
		code = codes.NodePressure
	case pod.Status.Phase == corev1.PodSucceeded:
		code = codes.Completed
	case reason != "" && (!failed || !podstate.Ran(pod) || c.LastRun().Reason == "ContainerStatusUnknown"):
		code = codes.RefusedByNode
	case failed:
		return exit(c, finding, s)
	default:
		code = codes.AppError
	}
	return fromStatus(code, message)
}

func terminating(pod *corev1.Pod, s subject) answer {
	live := !podstate.Finished(pod)
	switch failure := latest(s.events(), withReason("FailedKillPod")); {
	case live && s.node().Lost():
		return nodeLost(pod, s)
	case live && s.node() == NodeUnknown && failure == nil && leftBySilentNode(pod):
		return fromStatus(codes.NodeLost, "")
	case failure != nil && (live || len(pod.Finalizers) == 0):
		return fromEvent(codes.TeardownFailed, failure, failure.Message)
	case live && slices.Equal(pod.Finalizers, []string{batchv1.JobTrackingFinalizer}) && pod.Status.Phase == corev1.PodRunning:
		// A Job rightly keeps its finalizer until the pod has stopped.
		return fromStatus(codes.TeardownFailed, "").because("node " + pod.Spec.NodeName + " has not confirmed the stop")
	case len(pod.Finalizers) > 0:
		return fromStatus(codes.Finalizer, "")
	}
	return fromStatus(codes.TeardownFailed, "")
}

// leftBySilentNode reports the marks that the control plane leaves on the pods of a lost node: it
// takes away their Ready condition, which their containers still contradict.
func leftBySilentNode(pod *corev1.Pod) bool {
	statuses := pod.Status.ContainerStatuses
	ready := podstate.Condition(pod, corev1.PodReady)
	contradicted := ready != nil && ready.Status != corev1.ConditionTrue && ready.Reason != "ReadinessGatesNotReady" &&
		len(statuses) > 0 && !slices.ContainsFunc(statuses, func(c corev1.ContainerStatus) bool { return !c.Ready })
	return contradicted || pod.Status.Reason == "NodeLost"
}

// PressureTaint is the taint of a node under the pressure that the kubelet's message names.
func PressureTaint(message string) string {
	switch {
	case text.Mentions(message, "resource: memory", "memorypressure") && !text.Mentions(message, "diskpressure"):
		return corev1.TaintNodeMemoryPressure
	case text.Mentions(message, "resource: pid", "pidpressure"):
		return corev1.TaintNodePIDPressure
	}
	return corev1.TaintNodeDiskPressure
}
