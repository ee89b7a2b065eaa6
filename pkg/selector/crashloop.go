package selector

import (
	"fmt"
	"regexp"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// The kubelet restarts a container at once, then after 10 s, doubling up to 5 minutes. A run of
// 10 minutes starts that ladder again.
const (
	firstBackOff = 10 * time.Second
	maxBackOff   = 5 * time.Minute
	backOffReset = 10 * time.Minute

	loopRestarts = 3
	provingTime  = 30 * time.Second
)

var backOffMessage = regexp.MustCompile(`(?i)back-off (\w+) restarting`)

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
			Evidence: "container " + c.Name + " has state.waiting.reason CrashLoopBackOff",
		}
		if run := c.LastRun(); run != nil {
			finding.Detail, finding.Fault = runWord(run), exitCause(c)
			if c.State.Waiting == nil {
				finding.Evidence = fmt.Sprintf("container %s is between two back-offs: %s, and its last run lasted %s and ended %s ago",
					c.Name, restarts, text.Duration(runLength(run)), text.Age(run.FinishedAt.Time, now))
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
	if c.RestartCount < loopRestarts || run == nil {
		return false
	}
	if runLength(run) >= backOffReset || now.Sub(podstate.RealTime(&run.FinishedAt)) > backOffReset {
		return false
	}
	if c.State.Running != nil {
		return now.Sub(c.State.Running.StartedAt.Time) <= max(provingTime, 2*runLength(run))
	}
	return c.State.Terminated != nil
}

// runLength is zero for a run that never began, such as a StartError.
func runLength(run *corev1.ContainerStateTerminated) time.Duration {
	start, end := podstate.RealTime(&run.StartedAt), podstate.RealTime(&run.FinishedAt)
	if start.IsZero() || end.Before(start) {
		return 0
	}
	return end.Sub(start)
}

// loopStart walks the back-off ladder backwards from the latest crash. No field records when a
// loop began: every time in the status is minutes old.
func loopStart(pod *corev1.Pod, c podstate.Container, now time.Time) (time.Time, TimeSource) {
	lastCrash, eachRun := now, time.Duration(0)
	if run := c.LastRun(); run != nil && !podstate.RealTime(&run.FinishedAt).IsZero() {
		lastCrash = run.FinishedAt.Time
		if runLength(run) < backOffReset {
			eachRun = runLength(run)
		}
	}
	lastStart := lastCrash.Add(-eachRun)
	start := lastCrash.Add(-ladderTime(c, eachRun))
	if podStart := podstate.RealTime(pod.Status.StartTime); start.Before(podStart) {
		start = podStart
	}

	// With a probe, a Ready condition that outlived a restart dates the loop for certain.
	if ready := podstate.Condition(pod, corev1.PodReady); c.HasReadinessProbe && ready != nil && ready.Status != corev1.ConditionTrue {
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
	var total, wait time.Duration
	for ; restarts > 0 && wait < maxBackOff; restarts-- {
		if known && wait >= reached {
			return total
		}
		total += wait + eachRun
		wait = max(firstBackOff, 2*wait)
	}
	return total + time.Duration(max(restarts, 0))*(maxBackOff+eachRun)
}

// currentBackOff reads the wait from the kubelet's message, or from the gap before the latest start.
func currentBackOff(c podstate.Container) (time.Duration, bool) {
	if c.State.Waiting != nil {
		match := backOffMessage.FindStringSubmatch(c.State.Waiting.Message)
		if match == nil {
			return 0, false
		}
		wait, err := time.ParseDuration(match[1])
		// A wait off the ladder is a node's own cap, which says nothing about the loop's age.
		rung := wait / firstBackOff
		return wait, err == nil && wait%firstBackOff == 0 && rung&(rung-1) == 0
	}
	var started time.Time
	if c.State.Running != nil {
		started = podstate.RealTime(&c.State.Running.StartedAt)
	} else if c.State.Terminated != nil {
		started = podstate.RealTime(&c.State.Terminated.StartedAt)
	}
	previous := c.LastTerminationState.Terminated
	if started.IsZero() || previous == nil {
		return 0, false
	}
	return started.Sub(previous.FinishedAt.Time), true
}
