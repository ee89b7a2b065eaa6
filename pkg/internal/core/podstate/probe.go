package podstate

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
)

// ProbeWait is how long after a container's start a probe that always fails reaches its threshold.
func ProbeWait(probe *corev1.Probe) time.Duration {
	const defaultPeriod, defaultThreshold = 10, 3
	period := int64(cmp.Or(probe.PeriodSeconds, defaultPeriod))
	seconds := int64(probe.InitialDelaySeconds) + period*int64(cmp.Or(probe.FailureThreshold, defaultThreshold))
	return time.Duration(min(seconds, math.MaxInt32)) * time.Second
}

// UpFor is zero for a container that does not run, or does not say since when.
func (c Container) UpFor(now time.Time) time.Duration {
	if c.State.Running == nil || RealTime(&c.State.Running.StartedAt).IsZero() {
		return 0
	}
	return now.Sub(c.State.Running.StartedAt.Time)
}

// Starting is the container whose startup probe has not passed yet, and still has time.
func Starting(pod *corev1.Pod, now time.Time) (Container, bool) {
	for _, c := range Containers(pod) {
		probe := c.Spec.StartupProbe
		if probe != nil && c.State.Running != nil && !ptr.Deref(c.Started, c.Ready) && c.UpFor(now) <= ProbeWait(probe) {
			return c, true
		}
	}
	return Container{}, false
}

// Recovered reports whether the container is ready, and has run for clearly longer than its last run lasted.
func (c Container) Recovered(now time.Time) bool {
	run := c.LastRun()
	if !c.Ready || c.State.Running == nil || run == nil {
		return c.Ready && c.State.Running != nil
	}
	margin := 10 * time.Second
	// A kill comes from outside, so the length of that run says less of the next.
	if run.ExitCode == 137 || run.ExitCode == 143 {
		margin = 2 * time.Minute
	}
	return c.UpFor(now) > 2*RunLength(run)+margin
}

// StaleReady reports whether the pod reads not Ready though every container and gate is ready.
func StaleReady(pod *corev1.Pod) bool {
	unmet := func(gate corev1.PodReadinessGate) bool {
		met := Condition(pod, gate.ConditionType)
		return met == nil || met.Status != corev1.ConditionTrue
	}
	unready := func(c Container) bool { return c.Counts() && (!c.Ready || c.State.Running == nil) }
	ready := Condition(pod, corev1.PodReady)
	return ready != nil && ready.Status != corev1.ConditionTrue && ready.Reason != "ReadinessGatesNotReady" &&
		len(pod.Status.ContainerStatuses) > 0 &&
		!slices.ContainsFunc(Containers(pod), unready) && !slices.ContainsFunc(pod.Spec.ReadinessGates, unmet)
}

// NotReadySince is when the pod last stopped being Ready, or else when it was made.
func NotReadySince(pod *corev1.Pod) time.Time {
	if ready := Condition(pod, corev1.PodReady); ready != nil && !RealTime(&ready.LastTransitionTime).IsZero() {
		return ready.LastTransitionTime.Time
	}
	return RealTime(&pod.CreationTimestamp)
}

// DescribeProbe says what the probe does, such as "GET :8080/healthz".
func DescribeProbe(probe *corev1.Probe, secrets mask.Masker) string {
	switch {
	case probe.HTTPGet != nil:
		return "GET :" + probe.HTTPGet.Port.String() + secrets.Text(cmp.Or(probe.HTTPGet.Path, "/"))
	case probe.TCPSocket != nil:
		return "a connection to port " + probe.TCPSocket.Port.String()
	case probe.GRPC != nil:
		return fmt.Sprint("a gRPC check on port ", probe.GRPC.Port)
	case probe.Exec != nil:
		return "the command " + strings.Join(secrets.Args(probe.Exec.Command), " ")
	}
	return "of no known kind"
}
