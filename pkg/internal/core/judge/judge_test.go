package judge_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"pgregory.net/rapid"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

type fixture struct {
	pod      testpod.Builder
	evidence surroundings
	code     cause.Code
	// removal is empty for the catalog's own.
	removal catalog.Removal
}

func pod() testpod.Builder { return testpod.New("p-2", testpod.Clock()) }

// events takes REASON: MESSAGE lines, a minute apart and oldest first.
func events(lines ...string) (evidence surroundings) {
	for i, line := range lines {
		reason, message, _ := strings.Cut(line, ": ")
		event := testpod.Warning(pod().Pod, reason, message, metav1.NewTime(testpod.Clock().Add(time.Duration(i-len(lines))*time.Minute)))
		event.Count = 3
		evidence.Events = append(evidence.Events, event)
	}
	return evidence
}

func lastRun(change func(*corev1.ContainerStateTerminated)) testpod.Builder {
	return pod().CrashLooping(9).With(func(p *corev1.Pod) { change(p.Status.ContainerStatuses[0].LastTerminationState.Terminated) })
}

func fixtures() []fixture {
	const hour = time.Hour
	none := surroundings{}
	unscheduled := func(message string) testpod.Builder {
		return pod().Unscheduled("0/5 nodes are available: "+message+". preemption: 0/5 nodes are available: 5 Preemption is not helpful.", hour)
	}
	pull := func(message string) testpod.Builder { return pod().Waiting("ErrImagePull", message, hour) }
	creating := func() testpod.Builder { return pod().Waiting("ContainerCreating", "", hour) }
	config := func(message string) testpod.Builder {
		return pod().Waiting("CreateContainerConfigError", message, hour)
	}
	exits := func(code int32, reason, message string) testpod.Builder {
		return lastRun(func(run *corev1.ContainerStateTerminated) {
			run.ExitCode, run.Reason, run.Message = code, reason, message
		})
	}
	stopped := func(reason, message string) testpod.Builder {
		return pod().Exited(143, hour).With(func(p *corev1.Pod) { p.Status.Reason, p.Status.Message = reason, message })
	}
	deleted := func(finalizers ...string) testpod.Builder {
		return pod().With(func(p *corev1.Pod) {
			p.DeletionTimestamp, p.Finalizers = new(metav1.NewTime(testpod.Clock().Add(-hour))), finalizers
		})
	}
	withInit := func(b testpod.Builder, name string, state corev1.ContainerState) testpod.Builder {
		b.Spec.InitContainers, b.Status.InitContainerStatuses = []corev1.Container{{Name: name}}, []corev1.ContainerStatus{{Name: name, State: state}}
		return b
	}
	ofSet := func(b testpod.Builder) testpod.Builder {
		return b.OwnedBy(podstate.StatefulSet, "p").Label("controller-revision-hash", "old")
	}
	withStartup := func(b testpod.Builder, threshold int32) testpod.Builder {
		b.Spec.Containers[0].StartupProbe = &corev1.Probe{FailureThreshold: threshold}
		return b
	}
	lingering := pod().OwnedBy(podstate.Job, "j").Unready()
	lingering.Status.ContainerStatuses = slices.Concat(pod().Exited(0, hour).Status.ContainerStatuses, lingering.Status.ContainerStatuses[:1])
	lingering.Status.ContainerStatuses[1].Name = "istio-proxy"

	return []fixture{
		{pod().Unready(), surroundings{Node: diagnose.NodeGone}, "node-lost", catalog.Helps},
		{ofSet(pod().CrashLooping(9)), surroundings{Node: diagnose.NodeNotReady, NextRevision: "new"}, "node-lost", ""},
		{ofSet(pull("not found")), surroundings{NextRevision: "new"}, "old-revision", ""},
		{ofSet(pull("not found")), surroundings{NextRevision: "old"}, "image-missing", ""},
		{ofSet(pull("not found")), surroundings{OwnerUnread: true}, "image-missing", ""},
		{creating().With(func(p *corev1.Pod) { p.Status.Reason = "ProviderFailed" }), none, "provider-failed", ""},

		{unscheduled("1 node(s) had untolerated taint {a: b}, 4 Insufficient cpu"), none, "insufficient-resources", ""},
		{unscheduled("1 Insufficient cpu, 4 node(s) had untolerated taint(s)"), none, "insufficient-resources", ""},
		{unscheduled("1 node(s) were unschedulable, 4 node(s) had untolerated taint(s)"), none, "untolerated-taint", ""},
		{unscheduled("5 cannot allocate all claims"), none, "device-claim", ""},
		{unscheduled(`running PreBind plugin "VolumeBinding": binding volumes: timed out`), none, "claim-unbound", ""},
		{unscheduled("5 node(s) didn't match Pod's node affinity/selector"), none, "node-selector", ""},
		{unscheduled("5 node(s) didn't match pod anti-affinity rules"), none, "pod-affinity", ""},
		{unscheduled("5 node(s) were unschedulable"), none, "nodes-cordoned", ""},
		{unscheduled("5 node(s) didn't have free ports for the requested pod ports"), none, "host-port", ""},
		{unscheduled(`persistentvolumeclaim "data" not found`), none, "claim-missing", ""},
		{ofSet(unscheduled(`persistentvolumeclaim "data" is being deleted`)), none, "claim-missing", catalog.MayHelp},
		{unscheduled("pod has unbound immediate PersistentVolumeClaims"), none, "claim-unbound", ""},
		{unscheduled("5 node(s) didn't match PersistentVolume's node affinity"), none, "volume-zone", ""},
		{unscheduled("").With(func(p *corev1.Pod) { p.Status.Conditions = nil }), none, "no-scheduler", ""},
		{unscheduled("5 node(s) exceed max volume count"), none, "unschedulable", ""},

		{pull("write /x: no space left on device"), none, "node-disk-full", ""},
		{pull("no match for platform in manifest: not found"), none, "wrong-architecture", ""},
		{pull("unexpected status code https://example.test/v2/app: 429"), none, "image-rate-limit", ""},
		{pull("pull access denied, repository does not exist"), none, "image-denied", ""},
		{pull("Back-off pulling image"), events("FailedToRetrieveImagePullSecret: Unable to retrieve some image pull secrets"), "image-denied", ""},
		{pull(`Back-off pulling image "example.test/unauthorized:429"`), events(`Failed: Failed to pull image "x": manifest unknown`, "Failed: Error: ErrImagePull"), "image-missing", ""},
		{pull("failed to authorize: failed to fetch token: dial tcp: i/o timeout"), none, "registry-unreachable", ""},
		{pull(`Back-off pulling image "example.test/unauthorized:429"`), none, "image-pull", ""},

		{config("couldn't find key url in ConfigMap shop/web"), none, "config-missing", ""},
		{creating(), events(`FailedMount: MountVolume.SetUp failed for volume "tls" : secret "tls" not found`, "FailedMount: timed out"), "config-missing", ""},
		{creating(), events("FailedAttachVolume: Multi-Attach error for volume", "FailedMount: timed out"), "volume-in-use", ""},
		{creating(), events("FailedAttachVolume: Multi-Attach error for volume", "SuccessfulAttachVolume: ", "FailedMount: bad superblock"), "volume-mount", ""},
		{creating(), events("FailedCreatePodSandBox: failed to assign an IP address to container"), "pod-network", ""},
		{creating(), events("FailedCreatePodSandBox: no runtime for gvisor is configured"), "sandbox", ""},
		{config("container has runAsNonRoot and image will run as root"), none, "security-context", ""},
		{pod().Waiting("PostStartHookError", "exit 1", hour), none, "hook-failed", ""},
		{creating(), events(`FailedMount: secret "tls" not found`, `Pulling: Pulling image "big"`), "image-pulling", ""},
		{withInit(creating(), "wait", corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}), none, "init-running", ""},
		{pod().Waiting("RunContainerError", "error mounting /x: no such file or directory", hour), none, "runtime-error", ""},
		{creating(), events(`Pulling: Pulling image "big"`, `Pulled: Successfully pulled image "big"`), "not-started", ""},

		{withInit(creating(), "istio-validation", corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "CrashLoopBackOff"}}), none, "mesh-race", ""},
		{exits(128, "StartError", "container init was OOM-killed"), none, "out-of-memory", ""},
		{exits(137, "Error", ""), events("FailedPostStartHook: PostStartHook failed"), "hook-failed", ""},
		{exits(0, "Completed", ""), events("Killing: Container app failed liveness probe, will be restarted"), "liveness-probe", ""},
		{exits(1, "Error", ""), events("Killing: Container other failed liveness probe, will be restarted"), "app-error", ""},
		{withStartup(exits(143, "Error", ""), 3), events("Unhealthy: Startup probe failed: refused"), "startup-probe", ""},
		{withStartup(exits(1, "Error", ""), 3), events("Unhealthy: Startup probe failed: refused"), "app-error", ""},
		{withStartup(pod().Unready(), 1_000_000), none, "starting", ""},
		{pod().CrashLooping(9).Label("sidecar.istio.io/inject", "true"), none, "injection-missed", ""},
		{creating(), events("FailedPrepareDynamicResources: no driver"), "device-prepare", ""},
		{creating(), events(`FailedMount: failed to fetch token: serviceaccounts "x" not found`), "config-missing", ""},
		{creating(), events(`FailedCreatePodSandBox: failed to get sandbox image "pause"`), "registry-unreachable", ""},
		{pull("requested access to the resource is denied"), none, "image-denied", ""},
		{pull("invalid status code from registry 403 (Forbidden)"), none, "image-denied", ""},
		{pull("short name mode is enforcing, but the name is ambiguous"), none, "image-missing", ""},
		{pull("Tag 1 was deleted or has expired"), none, "image-missing", ""},
		{pull("[rpc error: 401 Unauthorized, rpc error: example.test/app:1: not found]"), none, "image-missing", ""},
		{pull("failed to authorize: unexpected status: 503 Service Unavailable"), none, "registry-unreachable", ""},
		{exits(1, "Error", "exec /app: exec format error"), none, "wrong-architecture", ""},
		{exits(128, "StartError", `exec: "x": executable file not found in $PATH`), none, "bad-command", ""},
		{pod().Exited(255, hour).With(func(p *corev1.Pod) {
			p.Status.Phase, p.Status.ContainerStatuses[0].State.Terminated.Reason = corev1.PodRunning, "Unknown"
		}), none, "node-restart", ""},
		{exits(137, "Error", ""), events("SandboxChanged: Pod sandbox changed"), "sandbox", ""},
		{exits(0, "Completed", ""), none, "exits-zero", ""},
		{exits(1, "Error", "open config: no such file"), events("Unhealthy: Readiness probe failed"), "app-error", catalog.NoHelp},

		{lingering, none, "sidecar-lingers", ""},
		{pod().Unready().With(func(p *corev1.Pod) { p.Status.Conditions[0].Reason = "ReadinessGatesNotReady" }), none, "readiness-gate", ""},
		{pod().Unready().With(func(p *corev1.Pod) { p.Spec.Containers[0].ReadinessProbe = &corev1.Probe{} }), none, "readiness-probe", ""},
		{pod().Unready(), none, "not-ready", ""},

		{pod().Evicted(hour), none, "node-pressure", ""},
		{stopped("Evicted", `Usage of EmptyDir volume "x" exceeds the limit "1Gi"`), none, "storage-limit", ""},
		{stopped("Terminated", "").OwnedBy("Cluster", "pg"), none, "node-shutdown", catalog.MayHelp},
		{stopped("Preempting", ""), none, "preempted", ""},
		{stopped("DeadlineExceeded", ""), none, "deadline", ""},
		{stopped("OutOfcpu", "Pod was rejected: Node didn't have enough resource: cpu"), none, "refused-by-node", ""},
		{pod().Bare().Exited(0, hour), none, "completed", ""},
		{pod().Exited(137, hour), none, "out-of-memory", catalog.Tidies},

		{deleted("x"), surroundings{Node: diagnose.NodeNotReady}, "node-lost", ""},
		{deleted("x"), surroundings{Node: diagnose.NodeReady}, "finalizer", ""},
		{deleted(), surroundings{Node: diagnose.NodeReady}, "teardown-failed", ""},
	}
}

func TestEveryCodeHasAFixture(t *testing.T) {
	untested := sets.New(cause.Diagnoses()...)
	for i, f := range fixtures() {
		untested.Delete(f.code)
		got := f.evidence.judge(testpod.Projected(t, f.pod.Pod))
		if want := cmp.Or(f.removal, cause.RuleOf(f.code).Removal); got.Diagnosis.Code != f.code || got.Advice.Removal != want {
			t.Errorf("fixture %d (%s: %s): got %s and %s, want %s and %s", i, got.Reason, got.Cause, got.Diagnosis.Code, got.Advice.Removal, f.code, want)
		}
	}
	if len(untested) > 0 {
		t.Errorf("no fixture for %v", sets.List(untested))
	}
}

func TestWorkIsSpared(t *testing.T) {
	for name, c := range map[string]struct {
		evidence surroundings
		held     bool
	}{
		"a pull":         {events(`Pulling: Pulling image "big"`), true},
		"unread events":  {surroundings{EventsUnread: true}, true},
		"a failed mount": {events("FailedMount: timed out"), false},
	} {
		finding := c.evidence.judge(pod().Waiting("ContainerCreating", "", time.Hour).Pod)
		if slices.Contains(finding.Holds, selector.HoldWorking) != c.held {
			t.Errorf("%s: held as %v", name, finding.Holds)
		}
	}
}

func TestAnyPodWithAReasonIsDiagnosedAndNoReadyPodIsRemovable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pod := testpod.Projected(t, testpod.Arbitrary().Draw(t, "pod"))
		evidence := rapid.SampledFrom(fixtures()).Draw(t, "fixture").evidence
		finding := evidence.judge(pod)
		d := finding.Diagnosis
		if (finding.Seen().Reason == "") != (d.Code == "" && finding.Advice.Removal == "") {
			t.Fatalf("%+v has %+v", finding, d)
		}
		spared := slices.Contains(finding.Holds, selector.HoldRunning) || slices.Contains(finding.Holds, selector.HoldTerminating)
		if finding.Reason != "" && podstate.Ready(pod) && !podstate.Finished(pod) && !spared {
			t.Fatalf("removable: %+v", finding)
		}
	})
}
