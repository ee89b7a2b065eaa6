// Package podstate reads plain facts off a pod. It passes no judgement; package selector does.
package podstate

import (
	"cmp"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/kubectl/pkg/util/podutils"
)

// Finished reports whether the pod will never run again.
func Finished(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}

// RunByNode reports whether a kubelet has taken the pod on, and it has not finished. Anyone can make
// any number of pods that no node runs, at no cost.
func RunByNode(pod *corev1.Pod) bool {
	taken := pod.Status.StartTime != nil || pod.Status.Phase == corev1.PodRunning
	return pod.Spec.NodeName != "" && taken && !Finished(pod)
}

// Ready reports whether the pod's Ready condition is present and true.
func Ready(pod *corev1.Pod) bool { return podutils.IsPodReady(pod) }

// Mirror reports whether the pod only mirrors a static pod.
func Mirror(pod *corev1.Pod) bool {
	_, found := pod.Annotations[corev1.MirrorPodAnnotationKey]
	return found
}

// Key is NAMESPACE/NAME.
func Key(pod *corev1.Pod) string { return pod.Namespace + "/" + pod.Name }

// RestartPolicy is the pod's policy, with the API's default for a file that leaves it out.
func RestartPolicy(pod *corev1.Pod) corev1.RestartPolicy {
	if pod.Spec.RestartPolicy == "" {
		return corev1.RestartPolicyAlways
	}
	return pod.Spec.RestartPolicy
}

// Condition returns the pod's condition of that type, or nil.
func Condition(pod *corev1.Pod, kind corev1.PodConditionType) *corev1.PodCondition {
	for i := range pod.Status.Conditions {
		if pod.Status.Conditions[i].Type == kind {
			return &pod.Status.Conditions[i]
		}
	}
	return nil
}

// KubeletTermination returns the condition that says the kubelet stopped the pod, or nil.
func KubeletTermination(pod *corev1.Pod) *corev1.PodCondition {
	c := Condition(pod, corev1.DisruptionTarget)
	if c == nil || c.Status != corev1.ConditionTrue || c.Reason != corev1.PodReasonTerminationByKubelet {
		return nil
	}
	return c
}

// EmptyDirs names the pod's emptyDir volumes.
func EmptyDirs(pod *corev1.Pod) []string {
	var names []string
	for i := range pod.Spec.Volumes {
		if pod.Spec.Volumes[i].EmptyDir != nil {
			names = append(names, pod.Spec.Volumes[i].Name)
		}
	}
	return names
}

// RealTime returns the zero time for one that was never set, which container runtimes report
// as the start of 1970.
func RealTime(t *metav1.Time) time.Time {
	if t == nil || t.UTC().Year() <= 1970 {
		return time.Time{}
	}
	return t.Time
}

// Gated reports whether scheduling gates keep the pod queued.
func Gated(pod *corev1.Pod) bool { return len(pod.Spec.SchedulingGates) > 0 }

// Revision is the version of its owner's template that the pod was made from, if it says.
func Revision(pod *corev1.Pod) string {
	return cmp.Or(pod.Labels[appsv1.ControllerRevisionHashLabelKey], pod.Labels[appsv1.DefaultDeploymentUniqueLabelKey])
}

// LatestTime is the latest moment that the pod's status speaks of.
func LatestTime(pod *corev1.Pod) time.Time { return slices.MaxFunc(Times(pod), time.Time.Compare) }

// Times lists the moments that the pod's status speaks of.
func Times(pod *corev1.Pod) []time.Time {
	times := []time.Time{pod.CreationTimestamp.Time, RealTime(pod.Status.StartTime)}
	for _, c := range pod.Status.Conditions {
		times = append(times, c.LastTransitionTime.Time)
	}
	for _, c := range Containers(pod) {
		if run := c.LastRun(); run != nil {
			times = append(times, run.FinishedAt.Time)
		}
		if c.State.Running != nil {
			times = append(times, c.State.Running.StartedAt.Time)
		}
	}
	return times
}

// Unsettled reports whether a live pod is anything but Ready without a restart, whatever the time.
func Unsettled(pod *corev1.Pod) bool {
	if Finished(pod) {
		return false
	}
	troubled := func(c corev1.ContainerStatus) bool { return c.RestartCount > 0 || c.State.Waiting != nil }
	return !Ready(pod) || pod.DeletionTimestamp != nil ||
		slices.ContainsFunc(pod.Status.ContainerStatuses, troubled) ||
		slices.ContainsFunc(pod.Status.InitContainerStatuses, troubled)
}
