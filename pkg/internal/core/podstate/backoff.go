package podstate

import (
	"regexp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// The kubelet restarts a container at once, then after 10 s, doubling up to 5 minutes.
const (
	FirstBackOff = 10 * time.Second
	MaxBackOff   = 5 * time.Minute
)

var backOffMessage = regexp.MustCompile(`(?i)back-off (\w+) restarting`)

// StatedBackOff is the wait that the kubelet's message names.
func (c Container) StatedBackOff() (wait time.Duration, stated bool) {
	if c.State.Waiting == nil {
		return 0, false
	}
	match := backOffMessage.FindStringSubmatch(c.State.Waiting.Message)
	if match == nil {
		return 0, false
	}
	wait, err := time.ParseDuration(match[1])
	return wait, err == nil
}

// RunLength is zero for a run that never began, such as a StartError.
func RunLength(run *corev1.ContainerStateTerminated) time.Duration {
	start, end := RealTime(&run.StartedAt), RealTime(&run.FinishedAt)
	if start.IsZero() || end.Before(start) {
		return 0
	}
	return end.Sub(start)
}

// VouchesForNode reports whether a looping container has started or stopped within its back-off,
// which only a live kubelet can report. Conditions do not count, since the control plane writes them too.
func VouchesForNode(pod *corev1.Pod, now time.Time) bool {
	const reportingDelay = 15 * time.Second
	return slices.ContainsFunc(Containers(pod), func(c Container) bool {
		run := c.LastRun()
		if run == nil || c.RestartCount <= 0 {
			return false
		}
		changed := RealTime(&run.FinishedAt)
		if c.State.Running != nil {
			changed = RealTime(&c.State.Running.StartedAt)
		}
		wait, stated := c.StatedBackOff()
		if !stated {
			wait = FirstBackOff << min(c.RestartCount-1, 5)
		}
		return now.Sub(changed) <= min(wait, MaxBackOff)+reportingDelay
	})
}
