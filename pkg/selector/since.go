package selector

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// lastChange is when the pod entered its state. Other conditions are left out because they move
// after death: an eviction attempt writes one.
func lastChange(pod *corev1.Pod, containers []podstate.Container) (latest time.Time, source TimeSource) {
	consider := func(t *metav1.Time, from TimeSource) {
		if at := podstate.RealTime(t); at.After(latest) {
			latest, source = at, from
		}
	}
	for _, c := range containers {
		if run := c.LastRun(); run != nil {
			consider(&run.FinishedAt, FromFinishedAt)
		}
	}
	if c := podstate.KubeletTermination(pod); c != nil {
		consider(&c.LastTransitionTime, FromKubelet)
	}
	if c := podstate.Condition(pod, corev1.PodReady); c != nil {
		consider(&c.LastTransitionTime, FromReady)
	}
	if latest.IsZero() {
		consider(pod.Status.StartTime, FromStartTime)
	}
	if latest.IsZero() {
		consider(&pod.CreationTimestamp, FromCreation)
	}
	return latest, source
}
