package diagnose

import (
	"cmp"
	"fmt"
	"regexp"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var missingConfig = regexp.MustCompile(`(?i)(secret|configmap|serviceaccount)s? "?[\w.-]+"? not found|couldn't find key|references non-existent (secret|config) key`)

// startError is for a container that waits with an error, and does not loop yet.
func startError(c podstate.Container) answer {
	waiting := c.State.Waiting
	code := cmp.Or(runtimeCode(waiting.Message), firstMatch(waiting.Message,
		has(codes.VolumeMount, "subpath"),
		has(codes.VolumeMount, DeadMountWords()...),
		has(codes.SecurityContext, "runasnonroot", "non-numeric user", "non-root policy")))
	switch {
	case missingConfig.MatchString(waiting.Message):
		code = codes.ConfigMissing
	case waiting.Reason == "PostStartHookError":
		code = codes.HookFailed
	case code != "":
	case waiting.Reason == "CreateContainerError" || waiting.Reason == "RunContainerError":
		code = codes.RuntimeError
	default:
		code = codes.NotStarted
	}
	return fromStatus(code, waiting.Message)
}

// runtimeCode reads what a runtime says of a start that failed.
func runtimeCode(message string) codes.Code {
	// A mount can lack its file too.
	if text.Mentions(message, "mount", "subpath") {
		return ""
	}
	return firstMatch(message,
		has(codes.OutOfMemory, "oom-killed"),
		has(codes.WrongArchitecture, "exec format error"),
		has(codes.BadCommand, "executable file not found", "not found in $path", "exec: ", "exec /"))
}

// DeadMountWords are what the kernel says of a FUSE or NFS mount that only a new mount can cure.
func DeadMountWords() []string {
	return []string{"transport endpoint is not connected", "stale file handle", "stale nfs file handle"}
}

// notStarted is for a pod whose status shows no error, so that only events tell.
func notStarted(pod *corev1.Pod, s subject) answer {
	if c, running := podstate.RunningInit(pod); running {
		return fromStatus(codes.InitRunning, "").because(c.Label() + " is still running")
	}
	if a := failedSetUp(s.events()); a.Code != "" {
		return a
	}
	if hook := latest(s.events(), withReason("FailedPostStartHook")); hook != nil {
		return fromEvent(codes.HookFailed, hook, hook.Message)
	}
	if pull := pulling(s.events()); pull != nil {
		return fromEvent(codes.ImagePulling, pull, pull.Message)
	}
	return fromStatus(codes.NotStarted, "")
}

// failedSetUp finds the mount, device or sandbox that has failed last. Its code is empty if none has.
func failedSetUp(events []*podstate.Event) answer {
	// Volumes come first, then the sandbox, then images: a later step shows that the earlier ones are done.
	sandboxEvents := after(events, "Pulling", "Pulled", "Started")
	volumeEvents := after(sandboxEvents, "FailedCreatePodSandBox")
	attachEvents := after(volumeEvents, "SuccessfulAttachVolume")
	isMount, isSandbox := withReason("FailedMount", "FailedMapVolume"), withReason("FailedCreatePodSandBox")
	sandboxSays := func(words ...string) *podstate.Event {
		return latest(sandboxEvents, func(e *podstate.Event) bool { return isSandbox(e) && text.Mentions(e.Message, words...) })
	}
	for _, row := range []struct {
		code  codes.Code
		event *podstate.Event
	}{
		{codes.ConfigMissing, latest(volumeEvents, func(e *podstate.Event) bool {
			return isMount(e) && missingConfig.MatchString(e.Message)
		})},
		{codes.VolumeInUse, latest(attachEvents, func(e *podstate.Event) bool {
			return text.Mentions(e.Message, "multi-attach error", "waiting for detach for volume")
		})},
		// The kubelet's summary of a time-out says less than the failure behind it.
		{codes.VolumeMount, cmp.Or(
			latest(volumeEvents, func(e *podstate.Event) bool {
				return isMount(e) && !text.Mentions(e.Message, "unable to attach or mount")
			}),
			latest(attachEvents, withReason("FailedAttachVolume")),
			latest(volumeEvents, isMount))},
		{codes.DevicePrepare, latest(volumeEvents, withReason("FailedPrepareDynamicResources"))},
		{codes.OutOfMemory, sandboxSays("oom-killed")},
		{codes.RegistryUnreachable, sandboxSays("failed to get sandbox image")},
		{codes.PodNetwork, cmp.Or(latest(sandboxEvents, withReason("NetworkNotReady")), sandboxSays("network", "ip address", "cni"))},
		{codes.Sandbox, latest(sandboxEvents, isSandbox)},
	} {
		if row.event != nil {
			return fromEvent(row.code, row.event, row.event.Message)
		}
	}
	return answer{}
}

func unready(pod *corev1.Pod, now time.Time) answer {
	containers := podstate.Containers(pod)
	if c, starting := podstate.Starting(pod, now); starting {
		return fromStatus(codes.Starting, "").because(fmt.Sprintf("%s has used %s of the %s that its startup probe allows",
			c.Label(), text.Age(c.State.Running.StartedAt.Time, now), text.Duration(podstate.ProbeWait(c.Spec.StartupProbe))))
	}
	if proxy, lingers := lingeringProxy(pod, containers); lingers {
		return fromStatus(codes.SidecarLingers, "").because("its work is done, but " + proxy + " keeps running")
	}
	if ready := podstate.Condition(pod, corev1.PodReady); ready != nil && ready.Reason == "ReadinessGatesNotReady" {
		return fromStatus(codes.ReadinessGate, ready.Message).because(cmp.Or(ready.Message, "a readiness gate is not met"))
	}
	for _, c := range containers {
		if c.State.Running != nil && !c.Ready && c.Spec.ReadinessProbe != nil {
			return fromStatus(codes.ReadinessProbe, "").because(c.Label() + " fails its readiness probe")
		}
	}
	return fromStatus(codes.NotReady, "")
}

func lingeringProxy(pod *corev1.Pod, containers []podstate.Container) (name string, lingers bool) {
	done := false
	for _, c := range containers {
		switch run := c.State.Terminated; {
		case c.Role != podstate.RoleApp:
		case run != nil && run.ExitCode == 0:
			done = true
		case c.State.Running != nil && IsProxy(c.Name):
			name = c.Name
		default:
			return "", false
		}
	}
	return name, done && name != "" && podstate.RestartPolicy(pod) != corev1.RestartPolicyAlways
}

// IsProxy goes by the names that injectors give their containers.
func IsProxy(container string) bool {
	return text.Mentions(container, "proxy", "envoy", "sidecar", "vault-agent", "daprd", "consul-dataplane")
}
