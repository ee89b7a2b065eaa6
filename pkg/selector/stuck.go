package selector

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	noProgressFor  = 10 * time.Minute
	manyRestarts   = 5
	restartsWithin = time.Hour
)

// Surroundings are the facts about a pod that its status does not show.
type Surroundings struct {
	// NodeLost says that its node is known to be not Ready, or gone.
	NodeLost bool
	// Pulling says that its image is being pulled, or may be.
	Pulling bool
}

// ClassifyWith is Classify, and also finds the live pods that are stuck or keep restarting.
func ClassifyWith(pod *corev1.Pod, now time.Time, around Surroundings) Finding {
	finding := Classify(pod, now)
	if finding.Reason != "" || pod.DeletionTimestamp != nil {
		return finding
	}
	containers := slices.DeleteFunc(podstate.Containers(pod), func(c podstate.Container) bool { return !c.Counts() })
	switch {
	case podstate.Ready(pod):
		finding = classifyRestarting(containers, now)
	case pod.Status.Phase == corev1.PodPending:
		finding = classifyPending(pod, now, around)
	case pod.Status.Phase != "":
		if finding = classifyUnready(pod, containers, now, around); finding.Reason == "" {
			finding = classifyRestarting(containers, now)
		}
	}
	if finding.Reason == "" {
		return finding
	}
	finding.Holds = holds(pod, containers, finding, now)
	_, initializing := podstate.RunningInit(pod)
	_, starting := podstate.Starting(pod, now)
	if finding.Reason != Restarting && !podstate.Mirror(pod) && (initializing || starting || around.Pulling) {
		finding.Holds = append(finding.Holds, HoldWorking)
	}
	return finding
}

func classifyPending(pod *corev1.Pod, now time.Time, around Surroundings) Finding {
	if podstate.Gated(pod) {
		return Finding{}
	}
	finding := Finding{Reason: PendingStuck, Detail: podstate.KubectlStatus(pod), Cause: "has not started", Evidence: "status.phase has been Pending for over 10 minutes"}
	finding.Since, finding.SinceSource = pendingSince(pod)
	return stuckIfDue(finding, now, around)
}

// pendingSince starts again when the pod is scheduled, since a pod that has just found a node is
// making progress.
func pendingSince(pod *corev1.Pod) (time.Time, TimeSource) {
	started := podstate.RealTime(pod.Status.StartTime)
	if c := podstate.Condition(pod, corev1.PodScheduled); c != nil {
		if at := podstate.RealTime(&c.LastTransitionTime); !at.IsZero() && (started.IsZero() || !at.After(started)) {
			return at, FromScheduling
		}
	}
	if !started.IsZero() {
		return started, FromStartTime
	}
	return podstate.RealTime(&pod.CreationTimestamp), FromCreation
}

func classifyUnready(pod *corev1.Pod, containers []podstate.Container, now time.Time, around Surroundings) Finding {
	finding := Finding{
		Reason: UnreadyStuck, Detail: "NotReady", Cause: "is not Ready",
		Evidence: "condition Ready has not been True, and no container has restarted, for over 10 minutes",
	}
	finding.Since, finding.SinceSource = lastChange(pod, nil)
	for _, c := range containers {
		if at := lastRestart(c); at.After(finding.Since) {
			finding.Since, finding.SinceSource = at, FromStartedAt
		}
		if !c.Ready && finding.Container == "" {
			finding.Container, finding.Cause = c.Name, c.Label()+" is not ready"
		}
	}
	return stuckIfDue(finding, now, around)
}

func stuckIfDue(finding Finding, now time.Time, around Surroundings) Finding {
	switch {
	case around.NodeLost:
		finding.Evidence = "the pod is not Ready, and its node is not Ready or is gone"
	case finding.Since.IsZero() || now.Sub(finding.Since) < noProgressFor:
		return Finding{}
	}
	return finding
}

// lastRestart is zero for a container that has never restarted.
func lastRestart(c podstate.Container) time.Time {
	switch run := c.LastRun(); {
	case c.RestartCount == 0:
	case c.State.Running != nil:
		return podstate.RealTime(&c.State.Running.StartedAt)
	case run != nil:
		return podstate.RealTime(&run.FinishedAt)
	}
	return time.Time{}
}

func classifyRestarting(containers []podstate.Container, now time.Time) (finding Finding) {
	for _, c := range containers {
		at := lastRestart(c)
		if c.RestartCount < manyRestarts || c.State.Running == nil || now.Sub(at) > restartsWithin || !at.After(finding.Since) {
			continue
		}
		restarts := text.Count(int(c.RestartCount), "restart")
		finding = Finding{
			Reason: Restarting, Detail: string(Restarting), Fault: c.Label() + " keeps restarting", Container: c.Name, Since: at, SinceSource: FromStartedAt,
			Evidence: "container " + c.Name + " has " + restarts + ", the last within the hour",
		}
		if run := c.LastRun(); run != nil {
			finding.Detail, finding.Fault = runWord(run), exitCause(c)
		}
		finding.Cause = finding.Fault + ", " + restarts
	}
	return finding
}
