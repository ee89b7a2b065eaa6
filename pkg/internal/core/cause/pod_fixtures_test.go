package cause_test

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func pod(name string) testpod.Builder { return testscene.Pod(name) }

func creating(name string) testpod.Builder {
	return pod(name).Waiting("ContainerCreating", "", time.Hour)
}

func alone(b testpod.Builder, objects string) testscene.Scene {
	return testscene.Scene{Pods: []testpod.Builder{b}, Objects: objects}
}

// waits is a fixture that rests on the container's message.
func waits(code cause.Code, says, reason, message, otherwise string) fixture {
	return fixture{code, says, alone(pod("p").Waiting(reason, message, time.Hour), ""), message, otherwise}
}

// byEvent is a fixture that rests on an event of a pod that is being created.
func byEvent(code cause.Code, reason, message, old, replacement string) fixture {
	return fixture{code, "", alone(creating("p"), testscene.Event("p", reason, message)), old, replacement}
}

func imageFixtures() []fixture {
	const pull, unknown = "ErrImagePull", "pull access denied, repository does not exist or may require authorization"
	library := alone(testscene.Specified(pod("p"), "containers: [{name: app, image: ngnix}]").Waiting(pull, unknown, time.Hour), "")
	return []fixture{
		waits("node-disk-full", "", pull, "write /x: no space left on device", "write /x: broken pipe"),
		waits("wrong-architecture", "", pull, "no match for platform in manifest: not found", "manifest: not found"),
		waits("image-rate-limit", "example.test", pull, "unexpected status code: 429", "unexpected status code: 418"),
		waits("image-denied", "no pull secret", pull, "failed to authorize: 401", "failed to authorize: dial tcp: i/o timeout"),
		waits("image-missing", "app:1 does not exist", pull, "manifest unknown", "403 Forbidden"),
		{"image-missing", "ngnix does not exist", library, unknown, "403 Forbidden"},
		waits("registry-unreachable", "i/o timeout", pull, "dial tcp: i/o timeout", "manifest unknown"),
		waits("image-pull", "", pull, "it went wrong", "manifest unknown"),
		byEvent("image-pulling", "Pulling", `Pulling image "big"`, "reason: Pulling", "reason: Pulled"),
	}
}

func withInit(name string, state corev1.ContainerState) testscene.Scene {
	b := creating("p")
	b.Spec.InitContainers = []corev1.Container{{Name: name}}
	b.Status.InitContainerStatuses = []corev1.ContainerStatus{{Name: name, State: state}}
	return alone(b, "")
}

func startFixtures() []fixture {
	const config, set = "CreateContainerConfigError", "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: p}, " +
		"spec: {template: {spec: {containers: [{name: app, image: 'example.test/app:2'}]}}}, status: {updateRevision: new}}"
	outdated := pod("p-0").OwnedBy(podstate.StatefulSet, "p").Label("controller-revision-hash", "old").Waiting("ErrImagePull", "not found", time.Hour)
	virtual := creating("p").With(func(p *corev1.Pod) { p.Status.Reason = "ProviderFailed" })
	looping := corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "CrashLoopBackOff"}}
	return []fixture{
		{"old-revision", "app:2", alone(outdated, set), "app:2", "app:1"},
		{"provider-failed", "", alone(virtual, ""), "ProviderFailed", ""},
		waits("config-missing", "default/web has no key url", config, "couldn't find key url in ConfigMap default/web", "bad subPath"),
		waits("security-context", "", config, "container has runAsNonRoot and image will run as root", "bad subPath"),
		{"hook-failed", "", alone(pod("p").Waiting("PostStartHookError", "exit 1", time.Hour), ""), "PostStartHook", "RunContainer"},
		waits("runtime-error", "", "RunContainerError", "error mounting /x: no such file", "executable file not found"),
		byEvent("volume-in-use", "FailedAttachVolume", "Multi-Attach error for volume", "Multi-Attach", "Attach"),
		byEvent("volume-mount", "FailedMount", "bad superblock", "bad superblock", "secret tls not found"),
		byEvent("pod-network", "FailedCreatePodSandBox", "failed to assign an IP address", "an IP address", "a cgroup"),
		byEvent("sandbox", "FailedCreatePodSandBox", "no runtime for gvisor", "runtime", "network"),
		byEvent("device-prepare", "FailedPrepareDynamicResources", "no driver", "Failed", ""),
		byEvent("not-started", "Scheduled", "assigned", "reason: Scheduled", "reason: FailedMount"),
		{"init-running", "", withInit("wait", corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}), `"running"`, `"waiting"`},
		{"injection-missed", "istio-proxy", alone(pod("p").CrashLooping(9).Label("sidecar.istio.io/inject", "true"), ""), `"true"`, `"false"`},
		{"mesh-race", "", withInit("istio-validation", looping), "istio-validation", "validate"},
	}
}

func exits(code int32, reason string) testpod.Builder {
	return pod("p").CrashLooping(9).With(func(p *corev1.Pod) {
		run := p.Status.ContainerStatuses[0].LastTerminationState.Terminated
		run.ExitCode, run.Reason = code, reason
	})
}

func exitFixtures() []fixture {
	rebooted := pod("p").Exited(255, time.Hour).With(func(p *corev1.Pod) {
		p.Status.Phase = corev1.PodRunning
		p.Status.ContainerStatuses[0].State.Terminated.Reason = "Unknown"
	})
	lingering := pod("p").OwnedBy(podstate.Job, "j").Unready()
	lingering.Status.ContainerStatuses = slices.Concat(pod("p").Exited(0, time.Hour).Status.ContainerStatuses, lingering.Status.ContainerStatuses)
	lingering.Status.ContainerStatuses[1].Name = "istio-proxy"
	return []fixture{
		{"out-of-memory", "no limit", alone(exits(137, "OOMKilled"), ""), "OOMKilled", "Error"},
		{"bad-command", "", alone(exits(127, "Error"), ""), `"exitCode":127`, `"exitCode":1`},
		{"node-restart", "", alone(rebooted, ""), `"Unknown"`, `"Error"`},
		{"exits-zero", "", alone(exits(0, "Completed"), ""), `"exitCode":0`, `"exitCode":1`},
		{"app-error", "", alone(exits(1, "Error"), ""), `"exitCode":1`, `"exitCode":0`},
		{"sidecar-lingers", "", alone(lingering, ""), "istio-proxy", "worker"},
	}
}

func killed(probe, container, answer string) testscene.Scene {
	b := testscene.Specified(pod("p").CrashLooping(9), "containers: [{name: app, ports: [{containerPort: 5050}], "+container+"}]")
	return alone(b, testscene.Event("p", "Killing", "Container app failed "+probe+" probe, will be restarted")+
		testscene.Event("p", "Unhealthy", probe+" probe failed: "+answer))
}

func unready(container string) testscene.Scene {
	return alone(testscene.Specified(pod("p").Unready(), "containers: [{name: app, "+container+"}]"), "")
}

func probeFixtures() []fixture {
	gated, stale := unready(""), unready("")
	gated.Pods[0].Status.Conditions[0].Reason = "ReadinessGatesNotReady"
	stale.Pods[0].Status.ContainerStatuses[0].Ready = true
	const status500 = "HTTP probe failed with statuscode: 500"
	return []fixture{
		{"starting", "", unready("startupProbe: {failureThreshold: 1000000}"), "1000000", "3"},
		{"liveness-probe", "liveness", killed("liveness", "livenessProbe: {httpGet: {port: 9090}}", status500), "Container app", "Container other"},
		{"startup-probe", "startup", killed("startup", "startupProbe: {httpGet: {port: 5050}}", status500), "Container app", "Container other"},
		{"readiness-probe", "", unready("readinessProbe: {tcpSocket: {port: 80}}"), "readinessProbe", "unknown"},
		{"readiness-gate", "", gated, "ReadinessGatesNotReady", "ContainersNotReady"},
		{"not-ready", "", unready(""), `"image":`, `"readinessProbe":{},"image":`},
		{"stale-status", "not Ready", stale, `"ready":true`, `"ready":false`},
		{"probe-port", "port 5051, and the container declares 5050", killed("liveness", "livenessProbe: {tcpSocket: {port: 5051}}", "connection refused"),
			"5051", "5050"},
		{"probe-protocol", "5050", killed("liveness", "livenessProbe: {httpGet: {port: 5050}}", "malformed HTTP response"), "malformed HTTP", "no"},
		{"probe-too-early", "after 3s", killed("liveness", "livenessProbe: {tcpSocket: {port: 5050}, periodSeconds: 1}", "connection refused"),
			"connection refused", "i/o timeout"},
	}
}

func endFixtures() []fixture {
	stopped := func(code cause.Code, reason, message, old, replacement string) fixture {
		b := pod("p").Exited(143, time.Hour)
		b.Status.Reason = reason
		b.Status.Message = message
		return fixture{code, "", alone(b, ""), old, replacement}
	}
	deleted := func(finalizers ...string) testscene.Scene {
		b := pod("p")
		b.DeletionTimestamp = new(metav1.NewTime(testpod.Clock().Add(-time.Hour)))
		b.Finalizers = finalizers
		return alone(b, "")
	}
	return []fixture{
		stopped("node-pressure", "Evicted", "The node was low on resource: memory", "was low on resource: memory", "is shutting down"),
		stopped("storage-limit", "Evicted", "Usage of EmptyDir volume x exceeds the limit", "EmptyDir volume", "memory"),
		stopped("node-shutdown", "Terminated", "", `"reason":"Terminated"`, `"reason":""`),
		stopped("preempted", "Preempting", "", "Preempting", ""),
		stopped("deadline", "DeadlineExceeded", "", "DeadlineExceeded", ""),
		stopped("refused-by-node", "OutOfcpu", "Pod was rejected: not enough cpu", "Pod was rejected", "It ran"),
		{"completed", "", alone(pod("p").Bare().Exited(0, time.Hour), ""), "Succeeded", "Failed"},
		{"finalizer", "", deleted("x"), `"finalizers"`, `"unknown"`},
		{"teardown-failed", "", deleted(), `"deletionTimestamp"`, `"finalizers":["x"],"deletionTimestamp"`},
	}
}
