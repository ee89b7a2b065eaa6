package diagnose

import (
	"cmp"
	"regexp"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

var missingConfig = regexp.MustCompile(`(?i)(secret|configmap)s? "?[\w.-]+"? not found|couldn't find key|references non-existent (secret|config) key`)

// startError is for a container that waits with an error, and does not loop yet.
func startError(c podstate.Container) answer {
	waiting := c.State.Waiting
	code := cmp.Or(runtimeCode(waiting.Message), firstMatch(waiting.Message,
		has(catalog.VolumeMount, "subpath"),
		has(catalog.SecurityContext, "runasnonroot", "non-numeric user", "non-root policy")))
	switch {
	case missingConfig.MatchString(waiting.Message):
		code = catalog.ConfigMissing
	case waiting.Reason == "PostStartHookError":
		code = catalog.HookFailed
	case code != "":
	case waiting.Reason == "CreateContainerError" || waiting.Reason == "RunContainerError":
		code = catalog.RuntimeError
	default:
		code = catalog.NotStarted
	}
	return fromStatus(code, waiting.Message)
}

// runtimeCode reads what a runtime says of a start that failed.
func runtimeCode(message string) catalog.Code {
	// A mount can lack its file too.
	if mentions(message, "mount", "subpath") {
		return ""
	}
	return firstMatch(message,
		has(catalog.OutOfMemory, "oom-killed"),
		has(catalog.WrongArchitecture, "exec format error"),
		has(catalog.BadCommand, "executable file not found", "no such file", "not found in $path"))
}

// notStarted is for a pod whose status shows no error, so that only events tell.
func notStarted(pod *corev1.Pod, s subject) answer {
	if c, running := podstate.RunningInit(pod); running {
		return fromStatus(catalog.InitRunning, "").because(c.Label() + " is still running")
	}
	// Volumes come first, then the sandbox, then images: a later step shows that the earlier ones are done.
	sandboxEvents := after(s.events(), "Pulling", "Pulled", "Started")
	volumeEvents := after(sandboxEvents, "FailedCreatePodSandBox")
	isVolume, isSandbox := withReason("FailedMount", "FailedAttachVolume", "FailedMapVolume"), withReason("FailedCreatePodSandBox")
	for _, row := range []struct {
		code  catalog.Code
		event *corev1.Event
	}{
		{catalog.ConfigMissing, latest(volumeEvents, func(e *corev1.Event) bool { return isVolume(e) && missingConfig.MatchString(e.Message) })},
		{catalog.VolumeInUse, latest(after(volumeEvents, "SuccessfulAttachVolume"), func(e *corev1.Event) bool { return mentions(e.Message, "multi-attach error") })},
		{catalog.VolumeMount, latest(volumeEvents, isVolume)},
		{catalog.PodNetwork, latest(sandboxEvents, func(e *corev1.Event) bool {
			return e.Reason == "NetworkNotReady" || isSandbox(e) && mentions(e.Message, "network", "ip address", "cni")
		})},
		{catalog.Sandbox, latest(sandboxEvents, isSandbox)},
		{catalog.HookFailed, latest(s.events(), withReason("FailedPostStartHook"))},
		{catalog.ImagePulling, pulling(s.events())},
	} {
		if row.event != nil {
			return fromEvent(row.code, row.event, row.event.Message)
		}
	}
	return fromStatus(catalog.NotStarted, "")
}

func unready(pod *corev1.Pod) answer {
	containers := podstate.Containers(pod)
	if proxy, lingers := lingeringProxy(pod, containers); lingers {
		return fromStatus(catalog.SidecarLingers, "").because("its work is done, but " + proxy + " keeps running")
	}
	if ready := podstate.Condition(pod, corev1.PodReady); ready != nil && ready.Reason == "ReadinessGatesNotReady" {
		return fromStatus(catalog.ReadinessGate, ready.Message).because(cmp.Or(ready.Message, "a readiness gate is not met"))
	}
	for _, c := range containers {
		if c.State.Running != nil && !c.Ready && c.Spec.ReadinessProbe != nil {
			return fromStatus(catalog.ReadinessProbe, "").because(c.Label() + " fails its readiness probe")
		}
	}
	return fromStatus(catalog.NotReady, "")
}

func lingeringProxy(pod *corev1.Pod, containers []podstate.Container) (name string, lingers bool) {
	done := false
	for _, c := range containers {
		switch run := c.State.Terminated; {
		case c.Role != podstate.RoleApp:
		case run != nil && run.ExitCode == 0:
			done = true
		case c.State.Running != nil && mentions(c.Name, "proxy", "envoy", "sidecar", "vault-agent", "daprd", "consul-dataplane"):
			name = c.Name
		default:
			return "", false
		}
	}
	return name, done && name != "" && podstate.RestartPolicy(pod) != corev1.RestartPolicyAlways
}
