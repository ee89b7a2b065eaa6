package diagnose

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const (
	// schedulerPatience is how long a pod may wait for a scheduler's first look.
	schedulerPatience = 30 * time.Second
	// autoscalerPatience is how long a node may take to come.
	autoscalerPatience = 10 * time.Minute
	// initPatience is how long an init container may run while its workload has no Ready pod.
	initPatience = 2 * time.Minute
	// lately is how long the kubelet itself holds a crash against a container.
	lately = 10 * time.Minute
	// statusLag allows for a kubelet that has yet to report.
	statusLag = 5 * time.Second
)

// Trouble is what is wrong with a pod, which may be seen well before the pod has a reason.
type Trouble struct {
	selector.Finding
	Diagnosis
	// Early says that the Finding is only what the pod would get once its wait was over.
	Early bool
	// Recovered says that the container at fault has been Ready for clearly longer than its last run.
	Recovered bool
}

// IsProblem is false for a pod that is fine, has recovered, or is still on its way up.
func (t Trouble) IsProblem() bool {
	return t.Reason != "" && !t.Recovered && t.Reason != selector.CompletedOwned &&
		t.Code != codes.Starting && t.Code != codes.ImagePulling
}

// Examine gives a pod with a finding its diagnosis. In a pod with none it looks for an early sign of
// trouble, whose lookups put nothing in doubt.
func (e *Examiner) Examine(pod *corev1.Pod, finding selector.Finding, now time.Time, view *evidence.View) (t Trouble) {
	if finding.Reason == "" {
		view = view.Aside()
		finding = earlySign(subject{pod, now, view})
		t.Early = finding.Reason != ""
	}
	t.Diagnosis, t.Finding = e.diagnose(pod, finding, now, view)
	c, found := podstate.FindContainer(pod, finding.Container)
	t.Recovered = found && podstate.Ready(pod) && c.Recovered(now) && t.Code != codes.NodeLost
	return t
}

func earlySign(s subject) selector.Finding {
	pod := s.pod
	if !podstate.Unsettled(pod) || pod.DeletionTimestamp != nil || podstate.Gated(pod) {
		return selector.Finding{}
	}
	if finding := flapping(s); finding.Reason != "" || podstate.Ready(pod) {
		return finding
	}
	finding := selector.Finding{Reason: selector.PendingStuck, Detail: podstate.KubectlStatus(pod), Since: podstate.NotReadySince(pod)}
	switch {
	case pod.Status.Reason == "ProviderFailed", pod.Spec.NodeName == "" && waitsInVain(s):
		return finding
	case pod.Spec.NodeName == "":
		return selector.Finding{}
	case pod.Status.Phase == corev1.PodRunning:
		return failsReadiness(s)
	}
	if c, initializing := podstate.RunningInit(pod); initializing {
		if !waitsInInit(c, s) {
			return selector.Finding{}
		}
	} else if failedSetUp(s.events()).Code == "" {
		return selector.Finding{}
	}
	return finding
}

// waitsInInit finds an init container that has long kept a workload from having any Ready pod. A Job serves nobody meanwhile.
func waitsInInit(c podstate.Container, s subject) bool {
	_, starting := podstate.Starting(s.pod, s.now)
	if kind := podstate.Controller(s.pod).Kind; starting || c.UpFor(s.now) < initPatience || kind == "" || kind == podstate.Job {
		return false
	}
	families, _ := s.view.FamiliesOf(s.pod.Namespace, evidence.WorkloadOf(s.pod))
	return !slices.ContainsFunc(families, func(family *evidence.Family) bool { return slices.ContainsFunc(family.Peers, evidence.Peer.Ready) })
}

// waitsInVain is false while a scheduler, a preemption or an autoscaler may yet give the pod a node.
func waitsInVain(s subject) bool {
	age := s.now.Sub(podstate.RealTime(&s.pod.CreationTimestamp))
	scheduled := podstate.Condition(s.pod, corev1.PodScheduled)
	if scheduled == nil {
		return age >= schedulerPatience
	}
	if scheduled.Status != corev1.ConditionFalse || scheduled.Reason == corev1.PodReasonSchedulingGated ||
		s.pod.Status.NominatedNodeName != "" {
		return false
	}
	word := latest(s.events(), withReason("TriggeredScaleUp", "Nominated", "NotTriggerScaleUp", "FailedScaleUp"))
	return word == nil || !withReason("TriggeredScaleUp", "Nominated")(word) ||
		s.now.Sub(word.LastSeen()) > autoscalerPatience
}

// flapping finds a container that has crashed twice lately, or that is not ready again after a kill.
func flapping(s subject) selector.Finding {
	for _, c := range podstate.Containers(s.pod) {
		run := c.LastRun()
		if !c.Counts() || run == nil || c.Recovered(s.now) || s.now.Sub(run.FinishedAt.Time) > lately {
			continue
		}
		// A reboot stops every container, and says nothing of this one.
		rebooted := run.Reason == "Unknown" || run.Reason == "ContainerStatusUnknown"
		crashes := c.RestartCount
		if c.State.Terminated != nil {
			crashes++
		}
		twice := crashes >= 2 && podstate.RunLength(run) < lately
		if !rebooted && (twice || !c.Ready && killed(c, run, s)) {
			fault := c.Label() + " exited " + podstate.ExitCode(run)
			if run.Reason == "OOMKilled" {
				fault = c.Label() + " ran out of memory"
			}
			return selector.Finding{
				Reason: selector.Restarting, Detail: run.Reason, Container: c.Name, Since: run.FinishedAt.Time,
				Fault: fault, Cause: fault + ", " + text.Count(int(c.RestartCount), "restart"),
			}
		}
	}
	return selector.Finding{}
}

func killed(c podstate.Container, run *corev1.ContainerStateTerminated, s subject) bool {
	if run.Reason == "OOMKilled" {
		return true
	}
	_, byKubelet := killedByKubelet(c, run, ofContainer(eventsOfExit(c, run, s), c.Name))
	return byKubelet
}

// failsReadiness finds a readiness probe that still fails after its delay and threshold, or a stale status.
func failsReadiness(s subject) selector.Finding {
	finding := selector.Finding{Reason: selector.UnreadyStuck, Detail: "NotReady", Cause: "is not Ready"}
	finding.Since = podstate.NotReadySince(s.pod)
	if _, starting := podstate.Starting(s.pod, s.now); starting {
		return selector.Finding{}
	}
	if podstate.StaleReady(s.pod) && s.now.Sub(podstate.LatestTime(s.pod)) > time.Minute {
		return finding
	}
	for _, c := range podstate.Containers(s.pod) {
		probe := c.Spec.ReadinessProbe
		if c.Ready || probe == nil || c.State.Running == nil {
			continue
		}
		wasReady := finding.Since.After(c.State.Running.StartedAt.Add(statusLag))
		budget := podstate.ProbeWait(probe)
		if c.Spec.StartupProbe != nil && !failedOften(c, s) {
			// Nothing records when the startup probe passed.
			budget += podstate.ProbeWait(c.Spec.StartupProbe)
		}
		if c.UpFor(s.now) > budget || wasReady && c.RestartCount == 0 && failedOften(c, s) {
			finding.Container = c.Name
			return finding
		}
	}
	return selector.Finding{}
}

func failedOften(c podstate.Container, s subject) bool {
	failures := 0
	for _, e := range ofContainer(s.events(), c.Name) {
		if e.Reason == "Unhealthy" && text.Mentions(e.Message, "readiness probe") {
			failures += e.Count
		}
	}
	return failures >= int(cmp.Or(c.Spec.ReadinessProbe.FailureThreshold, 3))
}

// PodsRemembered bounds what is kept of pods that were looked at. Siblings are judged in a row, so the latest are enough.
const PodsRemembered = 512

// Examiner remembers each pod's trouble, so that none is examined again for each of its siblings.
type Examiner struct {
	// FieldsOf gives the parts of the paths of the template's fields that can cause a diagnosis.
	FieldsOf func(codes.Code) []string
	known    map[*corev1.Pod]Trouble
}

// Of examines a pod on behalf of another, whose answer its unknowns put in no doubt.
func (e *Examiner) Of(pod *corev1.Pod, now time.Time, view *evidence.View) Trouble {
	t, known := e.known[pod]
	if known || pod == nil {
		return t
	}
	if e.known == nil || len(e.known) == PodsRemembered {
		e.known = map[*corev1.Pod]Trouble{}
	}
	aside := view.Aside()
	if aside.Final(func() { t = e.Examine(pod, Classify(pod, now, aside), now, aside) }) {
		e.known[pod] = t
	}
	return t
}

// LatestEvent is the last event of the container with one of the reasons that mentions the words, or nil.
func LatestEvent(events []*podstate.Event, container, reason string, words ...string) *podstate.Event {
	return latest(ofContainer(events, container), func(e *podstate.Event) bool {
		return e.Reason == reason && (len(words) == 0 || text.Mentions(e.Message, words...))
	})
}

// Began is the earliest time that the status gives for the fault.
func (t Trouble) Began(pod *corev1.Pod) time.Time {
	began := cmp.Or(t.Since, pod.CreationTimestamp.Time)
	if notReady := podstate.NotReadySince(pod); !podstate.Ready(pod) && notReady.Before(began) {
		began = notReady
	}
	// A pod that has restarted ever since it was made may read Ready for a moment each time.
	if c, found := podstate.FindContainer(pod, t.Container); found && t.SinceSource != selector.FromRestartCount && c.LastRun() != nil {
		began = began.Add(-time.Duration(min(c.RestartCount, 100)) * min(podstate.RunLength(c.LastRun()), lately))
	}
	if created := pod.CreationTimestamp.Time; began.Before(created) {
		return created
	}
	return began
}
