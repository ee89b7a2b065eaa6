package selector

import (
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	firstBackOff = podstate.FirstBackOff
	maxBackOff   = podstate.MaxBackOff
	// backOffReset is how long a run must last for the kubelet to start its back-off again.
	backOffReset = 10 * time.Minute
	loopRestarts = 3
	provingTime  = 30 * time.Second
)

func classifyCrashLoop(pod *corev1.Pod, containers []podstate.Container, now time.Time) Finding {
	var finding Finding
	for _, c := range containers {
		if !looping(c, now) {
			continue
		}
		since, source := loopStart(pod, c, now)
		if finding.Reason != "" && !since.Before(finding.Since) {
			continue
		}
		restarts := text.Count(int(c.RestartCount), "restart")
		finding = Finding{
			Reason: CrashLoopBackOff, Container: c.Name, Since: since, SinceSource: source,
			Detail:   podstate.CrashLoopBackOff,
			Fault:    c.Label() + " keeps crashing",
			Evidence: "container " + c.Name + " has state.waiting.reason " + c.WaitingReason(),
		}
		if run := c.LastRun(); run != nil {
			finding.Detail, finding.Fault = runWord(run), exitCause(c)
			if c.State.Waiting == nil {
				finding.Evidence = fmt.Sprintf("container %s is between two back-offs: %s, and its last run lasted %s and ended %s ago",
					c.Name, restarts, text.Duration(podstate.RunLength(run)), text.Age(run.FinishedAt.Time, now))
			}
		}
		finding.Cause = finding.Fault + ", " + restarts
	}
	return finding
}

func looping(c podstate.Container, now time.Time) bool {
	if c.WaitingReason() == podstate.CrashLoopBackOff {
		return true
	}
	run := c.LastRun()
	switch {
	case c.RestartCount < loopRestarts:
		return false
	case failedToStart(c), c.WaitingReason() == podstate.RestartingAllContainers:
		return true
	case run == nil:
		return false
	case run.Reason == podstate.RestartingAllContainers && c.State.Running != nil:
		// Such a restart leaves no times in lastState.
		return now.Sub(c.State.Running.StartedAt.Time) <= provingTime
	}
	if podstate.RunLength(run) >= backOffReset || now.Sub(podstate.RealTime(&run.FinishedAt)) > backOffReset {
		return false
	}
	if c.State.Running != nil {
		return now.Sub(c.State.Running.StartedAt.Time) <= max(provingTime, 2*podstate.RunLength(run))
	}
	return c.State.Terminated != nil
}

// failedToStart is the state that a loop of start errors or failed hooks shows between two back-offs.
func failedToStart(c podstate.Container) bool {
	reason := c.WaitingReason()
	return reason == "RunContainerError" || strings.HasSuffix(reason, "HookError") ||
		reason == "CreateContainerError" && c.LastRun() != nil && c.LastRun().Reason == "StartError"
}

// loopStart walks the back-off ladder backwards from the latest crash. No field records when a
// loop began: every time in the status is minutes old.
func loopStart(pod *corev1.Pod, c podstate.Container, now time.Time) (time.Time, TimeSource) {
	lastCrash, eachRun := now, time.Duration(0)
	if run := c.LastRun(); run != nil && !podstate.RealTime(&run.FinishedAt).IsZero() {
		lastCrash = run.FinishedAt.Time
		if podstate.RunLength(run) < backOffReset {
			eachRun = podstate.RunLength(run)
		}
	}
	lastStart := lastCrash.Add(-eachRun)
	start := lastCrash.Add(-ladderTime(c, eachRun))
	if podStart := podstate.RealTime(pod.Status.StartTime); start.Before(podStart) {
		start = podStart
	}

	// With a probe, a Ready condition that outlived a restart dates the loop for certain.
	if ready := podstate.Condition(pod, corev1.PodReady); c.Spec.ReadinessProbe != nil && ready != nil && ready.Status != corev1.ConditionTrue {
		if at := ready.LastTransitionTime.Time; !at.Before(start) && at.Before(lastStart) {
			return at, FromReady
		}
	}
	return start, FromRestartCount
}

// ladderTime is how long the restarts of the present loop took. A back-off still below its cap
// shows that the loop is young, however many restarts came before it.
func ladderTime(c podstate.Container, eachRun time.Duration) time.Duration {
	const enoughRestarts = 100_000 // keeps the sum far from overflow
	restarts := min(c.RestartCount, enoughRestarts)
	reached, known := currentBackOff(c)
	longest := longestBackOff(c)
	var total, wait time.Duration
	for ; restarts > 0 && wait < longest; restarts-- {
		if known && wait >= reached {
			return total
		}
		total += wait + eachRun
		wait = max(firstBackOff, 2*wait)
	}
	return total + time.Duration(max(restarts, 0))*(longest+eachRun)
}

// longestBackOff errs on the short side, so that no loop is taken for older than it is.
func longestBackOff(c podstate.Container) time.Duration {
	switch wait, onLadder := currentBackOff(c); {
	case c.LastRun() != nil && c.LastRun().Reason == podstate.RestartingAllContainers:
		return time.Second
	case failedToStart(c):
		// This state does not show the wait, and a node may cap it at a minute.
		return time.Minute
	case !onLadder && wait > 0:
		return min(wait, maxBackOff)
	}
	return maxBackOff
}

// currentBackOff reads the wait from the kubelet's message, or from the gap before the latest start.
func currentBackOff(c podstate.Container) (time.Duration, bool) {
	if c.State.Waiting != nil {
		wait, stated := c.StatedBackOff()
		// A wait off the ladder is a node's own cap, which a loop of any age may have reached.
		rung := wait / firstBackOff
		return wait, stated && wait%firstBackOff == 0 && rung&(rung-1) == 0
	}
	var started time.Time
	if c.State.Running != nil {
		started = podstate.RealTime(&c.State.Running.StartedAt)
	} else if c.State.Terminated != nil {
		started = podstate.RealTime(&c.State.Terminated.StartedAt)
	}
	previous := c.LastTerminationState.Terminated
	if started.IsZero() || previous == nil || podstate.RealTime(&previous.FinishedAt).IsZero() {
		return 0, false
	}
	return started.Sub(previous.FinishedAt.Time), true
}
