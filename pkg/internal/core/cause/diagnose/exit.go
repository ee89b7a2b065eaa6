package diagnose

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// eventSlack allows for the kubelet, which repeats an event only every few minutes.
const eventSlack = 30 * time.Minute

// exit is for a container that has stopped, once or again and again.
func exit(c podstate.Container, finding selector.Finding, s subject) answer {
	run := cmp.Or(c.LastRun(), &corev1.ContainerStateTerminated{ExitCode: -1})
	failedStart := run.Reason == "StartError" || run.Reason == "ContainerCannotRun" || c.WaitingReason() == "RunContainerError"
	message := run.Message
	if c.State.Waiting != nil && c.WaitingReason() != podstate.CrashLoopBackOff {
		message = cmp.Or(c.State.Waiting.Message, message)
	}
	switch {
	case c.Role == podstate.RoleInit && run.Reason != "OOMKilled" && !failedStart &&
		(c.Name == "istio-validation" || c.Name == "linkerd-network-validator" && run.ExitCode == 95):
		return fromStatus(codes.MeshRace, message)
	case run.Reason == "OOMKilled" || text.Mentions(message, "container init was oom-killed"):
		return fromStatus(codes.OutOfMemory, message)
	case c.WaitingReason() == "PostStartHookError":
		return fromStatus(codes.HookFailed, message).because(c.Label() + " fails its postStart hook")
	}
	// An old event says nothing of the latest run, and a reboot kills whatever the probes say.
	rebooted := run.ExitCode == 255 && run.Reason == "Unknown" && c.State.Terminated != nil
	events := since(ofContainer(eventsOfExit(c, run, s), c.Name), podstate.RealTime(&run.FinishedAt).Add(-eventSlack))
	if a, killed := killedByKubelet(c, run, events); killed && !rebooted {
		return a
	}

	a := fromStatus(codes.AppError, message)
	rebuilt := latest(events, func(e *podstate.Event) bool { return e.Reason == "SandboxChanged" && e.Count > 1 })
	switch {
	case text.Mentions(message, "exec format error"):
		return fromStatus(codes.WrongArchitecture, message)
	case failedStart && runtimeCode(message) == codes.BadCommand, run.ExitCode == 126, run.ExitCode == 127:
		return fromStatus(codes.BadCommand, message)
	case rebooted:
		if held := keptFromStarting(run, s); held.Code != "" {
			return held
		}
		return fromStatus(codes.NodeRestart, message).because(c.Label() + " was stopped by a restart of its node or runtime")
	case !failedStart && c.State.Terminated != nil && s.now.Sub(run.FinishedAt.Time) > lately && keptFromStarting(run, s.aside()).Code != "":
		return keptFromStarting(run, s)
	case rebuilt != nil && signalled(run) && (finding.Reason == selector.CrashLoopBackOff || finding.Reason == selector.Restarting):
		return fromEvent(codes.Sandbox, rebuilt, c.Label()+" is stopped each time its sandbox is rebuilt")
	case failedStart:
		return fromStatus(codes.RuntimeError, message)
	case run.ExitCode == 0 && c.RestartPolicy == corev1.RestartPolicyAlways:
		a.Code = codes.ExitsZero
	}
	return a
}

// signalled reports whether the run ended with a code that programs give when they are told to stop.
func signalled(run *corev1.ContainerStateTerminated) bool {
	const windowsCtrlC, windowsShutdown = 0xC000013A, 0x40010004
	return slices.Contains([]uint32{0, 2, 130, 137, 143, 255, windowsCtrlC, windowsShutdown}, uint32(run.ExitCode))
}

// eventsOfExit rests on the events only where the kubelet may have stopped the container.
func eventsOfExit(c podstate.Container, run *corev1.ContainerStateTerminated, s subject) []*podstate.Event {
	hasHook := c.Spec.Lifecycle != nil && c.Spec.Lifecycle.PostStart != nil
	switch {
	case c.Spec.LivenessProbe != nil, c.Spec.StartupProbe != nil, hasHook:
		return s.events()
	case podstate.Finished(s.pod):
		return nil
	case signalled(run) && c.RestartCount > 0:
		return s.events()
	}
	return s.aside().events()
}

// keptFromStarting finds a mount or sandbox that has failed since the run ended. Its code is empty if there is none.
func keptFromStarting(run *corev1.ContainerStateTerminated, s subject) answer {
	if podstate.Finished(s.pod) {
		return answer{}
	}
	return failedSetUp(since(s.events(), podstate.RealTime(&run.FinishedAt)))
}

// killedByKubelet finds the failed hook or probe for which the kubelet stopped the container.
func killedByKubelet(c podstate.Container, run *corev1.ContainerStateTerminated, events []*podstate.Event) (answer, bool) {
	if hook := latest(events, withReason("FailedPostStartHook")); hook != nil {
		return fromEvent(codes.HookFailed, hook, c.Name+" fails its postStart hook"), true
	}
	probe := func(e *podstate.Event) codes.Code {
		return firstMatch(e.Message, has(codes.LivenessProbe, "liveness probe"), has(codes.StartupProbe, "startup probe"))
	}
	kills := func(e *podstate.Event) bool {
		if e.Reason != "Killing" {
			return false
		}
		ofOther := e.FieldPath == "" && strings.HasPrefix(e.Message, "Container ") &&
			!strings.HasPrefix(e.Message, "Container "+c.Name+" ")
		spec := ProbeFor(probe(e), c.Spec)
		// A run that ended by itself, too soon for the probe, was not killed like an earlier one.
		overtaken := spec != nil && !signalled(run) && podstate.RunLength(run) < podstate.ProbeWait(spec)/2 &&
			!e.LastSeen().IsZero() && e.LastSeen().Before(podstate.RealTime(&run.StartedAt))
		return probe(e) != "" && !ofOther && !overtaken
	}
	// The kubelet drops events when a pod has many, so a signal after enough failures counts too.
	reachesThreshold := func(e *podstate.Event) bool {
		if e.Reason != "Unhealthy" || run.ExitCode != 137 && run.ExitCode != 143 {
			return false
		}
		spec := ProbeFor(probe(e), c.Spec)
		return spec != nil && e.Count >= int(cmp.Or(spec.FailureThreshold, 3))
	}
	event := cmp.Or(latest(events, kills), latest(events, reachesThreshold))
	if event == nil {
		return answer{}, false
	}
	code := probe(event)
	// The probe's own failure says more than the kill.
	event = cmp.Or(latest(events, func(e *podstate.Event) bool { return e.Reason == "Unhealthy" && probe(e) == code }), event)
	return fromEvent(code, event, c.Name+" fails its "+strings.ReplaceAll(string(code), "-", " ")), true
}

// ProbeFor is the probe that a diagnosis names, or nil.
func ProbeFor(code codes.Code, container *corev1.Container) *corev1.Probe {
	return map[codes.Code]*corev1.Probe{
		codes.LivenessProbe:  container.LivenessProbe,
		codes.StartupProbe:   container.StartupProbe,
		codes.ReadinessProbe: container.ReadinessProbe,
	}[code]
}
