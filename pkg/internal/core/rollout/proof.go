package rollout

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// reportLag allows for the kubelet's way to the API server.
const reportLag = 2 * time.Second

// Proof is how long new pods that read Ready must last before that says anything. Its times are the cluster's.
type Proof struct {
	// Until is when a restart or a failed liveness probe would have come again, and Why says which.
	Until time.Time
	Why   string
	// FirstCheck is when the last liveness probe has been tried once.
	FirstCheck time.Time
}

// Join takes the later times of the two.
func (p *Proof) Join(other Proof) {
	if other.Until.After(p.Until) {
		p.Until = other.Until
		p.Why = other.Why
	}
	if other.FirstCheck.After(p.FirstCheck) {
		p.FirstCheck = other.FirstCheck
	}
}

func (p *Proof) add(match *podfilter.Match, look *Look) {
	pod := match.Pod()
	if match.Finished || match.Deleted || pod.CreationTimestamp.Time.Before(look.NewSince) {
		return
	}
	for _, c := range podstate.Containers(pod) {
		if c.State.Running == nil {
			continue
		}
		started := c.State.Running.StartedAt.Time
		if run := c.LastRun(); run != nil {
			const margin = 10 * time.Second
			p.Join(Proof{Until: started.Add(2*podstate.RunLength(run) + margin), Why: c.Label() + " of " + pod.Name + " has restarted"})
		}
		if c.Spec.LivenessProbe != nil {
			p.Join(ofLivenessProbe(pod, c, look.View))
		}
	}
}

func ofLivenessProbe(pod *corev1.Pod, c podstate.Container, view *evidence.View) (p Proof) {
	seconds := func(given, byDefault int32) time.Duration {
		return time.Duration(cmp.Or(given, byDefault)) * time.Second
	}
	probe := c.Spec.LivenessProbe
	period, timeout := seconds(probe.PeriodSeconds, 10), seconds(probe.TimeoutSeconds, 1)
	begins := c.State.Running.StartedAt.Add(seconds(probe.InitialDelaySeconds, 0))
	if ready := podstate.Condition(pod, corev1.PodReady); c.Spec.StartupProbe != nil && ready != nil && ready.LastTransitionTime.After(begins) {
		begins = ready.LastTransitionTime.Time
	}
	toKill := max(period, timeout)*time.Duration(cmp.Or(probe.FailureThreshold, 3)) + reportLag
	p.FirstCheck = begins.Add(period + timeout + reportLag)
	events, presence := view.Optional().Events(podstate.Pod, pod)
	if failure := diagnose.LatestEvent(events, c.Name, "Unhealthy", "liveness probe"); failure != nil {
		p.Until = failure.LastSeen().Add(toKill)
		p.Why = c.Label() + " of " + pod.Name + " has failed its liveness probe"
	} else if presence == evidence.Unknown {
		// Without events only the kill itself would show a failure.
		p.FirstCheck = p.FirstCheck.Add(toKill)
	}
	return p
}
