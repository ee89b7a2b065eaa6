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
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

type fixture struct {
	pod      testpod.Builder
	evidence surroundings
	code     catalog.Code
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
		{pod().Unready(), surroundings{Node: diagnose.NodeGone}, catalog.NodeLost, catalog.Helps},
		{ofSet(pod().CrashLooping(9)), surroundings{Node: diagnose.NodeNotReady, NextRevision: "new"}, catalog.NodeLost, ""},
		{ofSet(pull("not found")), surroundings{NextRevision: "new"}, catalog.OldRevision, ""},
		{ofSet(pull("not found")), surroundings{NextRevision: "old"}, catalog.ImageMissing, ""},
		{ofSet(pull("not found")), surroundings{OwnerUnread: true}, catalog.ImageMissing, ""},
		{creating().With(func(p *corev1.Pod) { p.Status.Reason = "ProviderFailed" }), none, catalog.ProviderFailed, ""},

		{unscheduled("1 node(s) had untolerated taint {a: b}, 4 Insufficient cpu"), none, catalog.InsufficientResources, ""},
		{unscheduled("1 Insufficient cpu, 4 node(s) had untolerated taint(s)"), none, catalog.InsufficientResources, ""},
		{unscheduled("1 node(s) were unschedulable, 4 node(s) had untolerated taint(s)"), none, catalog.UntoleratedTaint, ""},
		{unscheduled("5 cannot allocate all claims"), none, catalog.DeviceClaim, ""},
		{unscheduled(`running PreBind plugin "VolumeBinding": binding volumes: timed out`), none, catalog.ClaimUnbound, ""},
		{unscheduled("5 node(s) didn't match Pod's node affinity/selector"), none, catalog.NodeSelector, ""},
		{unscheduled("5 node(s) didn't match pod anti-affinity rules"), none, catalog.PodAffinity, ""},
		{unscheduled("5 node(s) were unschedulable"), none, catalog.NodesCordoned, ""},
		{unscheduled("5 node(s) didn't have free ports for the requested pod ports"), none, catalog.HostPort, ""},
		{unscheduled(`persistentvolumeclaim "data" not found`), none, catalog.ClaimMissing, ""},
		{ofSet(unscheduled(`persistentvolumeclaim "data" is being deleted`)), none, catalog.ClaimMissing, catalog.MayHelp},
		{unscheduled("pod has unbound immediate PersistentVolumeClaims"), none, catalog.ClaimUnbound, ""},
		{unscheduled("5 node(s) didn't match PersistentVolume's node affinity"), none, catalog.VolumeZone, ""},
		{unscheduled("").With(func(p *corev1.Pod) { p.Status.Conditions = nil }), none, catalog.NoScheduler, ""},
		{unscheduled("5 node(s) exceed max volume count"), none, catalog.Unschedulable, ""},

		{pull("write /x: no space left on device"), none, catalog.NodeDiskFull, ""},
		{pull("no match for platform in manifest: not found"), none, catalog.WrongArchitecture, ""},
		{pull("unexpected status code https://example.test/v2/app: 429"), none, catalog.ImageRateLimit, ""},
		{pull("pull access denied, repository does not exist"), none, catalog.ImageDenied, ""},
		{pull("Back-off pulling image"), events("FailedToRetrieveImagePullSecret: Unable to retrieve some image pull secrets"), catalog.ImageDenied, ""},
		{pull(`Back-off pulling image "example.test/unauthorized:429"`), events(`Failed: Failed to pull image "x": manifest unknown`, "Failed: Error: ErrImagePull"), catalog.ImageMissing, ""},
		{pull("failed to authorize: failed to fetch token: dial tcp: i/o timeout"), none, catalog.RegistryUnreachable, ""},
		{pull(`Back-off pulling image "example.test/unauthorized:429"`), none, catalog.ImagePull, ""},

		{config("couldn't find key url in ConfigMap shop/web"), none, catalog.ConfigMissing, ""},
		{creating(), events(`FailedMount: MountVolume.SetUp failed for volume "tls" : secret "tls" not found`, "FailedMount: timed out"), catalog.ConfigMissing, ""},
		{creating(), events("FailedAttachVolume: Multi-Attach error for volume", "FailedMount: timed out"), catalog.VolumeInUse, ""},
		{creating(), events("FailedAttachVolume: Multi-Attach error for volume", "SuccessfulAttachVolume: ", "FailedMount: bad superblock"), catalog.VolumeMount, ""},
		{creating(), events("FailedCreatePodSandBox: failed to assign an IP address to container"), catalog.PodNetwork, ""},
		{creating(), events("FailedCreatePodSandBox: no runtime for gvisor is configured"), catalog.Sandbox, ""},
		{config("container has runAsNonRoot and image will run as root"), none, catalog.SecurityContext, ""},
		{pod().Waiting("PostStartHookError", "exit 1", hour), none, catalog.HookFailed, ""},
		{creating(), events(`FailedMount: secret "tls" not found`, `Pulling: Pulling image "big"`), catalog.ImagePulling, ""},
		{withInit(creating(), "wait", corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}), none, catalog.InitRunning, ""},
		{pod().Waiting("RunContainerError", "error mounting /x: no such file or directory", hour), none, catalog.RuntimeError, ""},
		{creating(), events(`Pulling: Pulling image "big"`, `Pulled: Successfully pulled image "big"`), catalog.NotStarted, ""},

		{withInit(creating(), "istio-validation", corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "CrashLoopBackOff"}}), none, catalog.MeshRace, ""},
		{exits(128, "StartError", "container init was OOM-killed"), none, catalog.OutOfMemory, ""},
		{exits(137, "Error", ""), events("FailedPostStartHook: PostStartHook failed"), catalog.HookFailed, ""},
		{exits(0, "Completed", ""), events("Killing: Container app failed liveness probe, will be restarted"), catalog.LivenessProbe, ""},
		{exits(1, "Error", ""), events("Killing: Container other failed liveness probe, will be restarted"), catalog.AppError, ""},
		{withStartup(exits(143, "Error", ""), 3), events("Unhealthy: Startup probe failed: refused"), catalog.StartupProbe, ""},
		{withStartup(exits(1, "Error", ""), 3), events("Unhealthy: Startup probe failed: refused"), catalog.AppError, ""},
		{withStartup(pod().Unready(), 1_000_000), none, catalog.Starting, ""},
		{pod().CrashLooping(9).Label("sidecar.istio.io/inject", "true"), none, catalog.InjectionMissed, ""},
		{creating(), events("FailedPrepareDynamicResources: no driver"), catalog.DevicePrepare, ""},
		{creating(), events(`FailedMount: failed to fetch token: serviceaccounts "x" not found`), catalog.ConfigMissing, ""},
		{creating(), events(`FailedCreatePodSandBox: failed to get sandbox image "pause"`), catalog.RegistryUnreachable, ""},
		{pull("requested access to the resource is denied"), none, catalog.ImageDenied, ""},
		{pull("invalid status code from registry 403 (Forbidden)"), none, catalog.ImageDenied, ""},
		{pull("short name mode is enforcing, but the name is ambiguous"), none, catalog.ImageMissing, ""},
		{pull("Tag 1 was deleted or has expired"), none, catalog.ImageMissing, ""},
		{pull("[rpc error: 401 Unauthorized, rpc error: example.test/app:1: not found]"), none, catalog.ImageMissing, ""},
		{pull("failed to authorize: unexpected status: 503 Service Unavailable"), none, catalog.RegistryUnreachable, ""},
		{exits(1, "Error", "exec /app: exec format error"), none, catalog.WrongArchitecture, ""},
		{exits(128, "StartError", `exec: "x": executable file not found in $PATH`), none, catalog.BadCommand, ""},
		{pod().Exited(255, hour).With(func(p *corev1.Pod) {
			p.Status.Phase, p.Status.ContainerStatuses[0].State.Terminated.Reason = corev1.PodRunning, "Unknown"
		}), none, catalog.NodeRestart, ""},
		{exits(137, "Error", ""), events("SandboxChanged: Pod sandbox changed"), catalog.Sandbox, ""},
		{exits(0, "Completed", ""), none, catalog.ExitsZero, ""},
		{exits(1, "Error", "open config: no such file"), events("Unhealthy: Readiness probe failed"), catalog.AppError, ""},

		{lingering, none, catalog.SidecarLingers, ""},
		{pod().Unready().With(func(p *corev1.Pod) { p.Status.Conditions[0].Reason = "ReadinessGatesNotReady" }), none, catalog.ReadinessGate, ""},
		{pod().Unready().With(func(p *corev1.Pod) { p.Spec.Containers[0].ReadinessProbe = &corev1.Probe{} }), none, catalog.ReadinessProbe, ""},
		{pod().Unready(), none, catalog.NotReady, ""},

		{pod().Evicted(hour), none, catalog.NodePressure, ""},
		{stopped("Evicted", `Usage of EmptyDir volume "x" exceeds the limit "1Gi"`), none, catalog.StorageLimit, ""},
		{stopped("Terminated", "").OwnedBy("Cluster", "pg"), none, catalog.NodeShutdown, catalog.MayHelp},
		{stopped("Preempting", ""), none, catalog.Preempted, ""},
		{stopped("DeadlineExceeded", ""), none, catalog.Deadline, ""},
		{stopped("OutOfcpu", "Pod was rejected: Node didn't have enough resource: cpu"), none, catalog.RefusedByNode, ""},
		{pod().Bare().Exited(0, hour), none, catalog.Completed, ""},
		{pod().Exited(137, hour), none, catalog.OutOfMemory, catalog.Tidies},

		{deleted("x"), surroundings{Node: diagnose.NodeNotReady}, catalog.NodeLost, ""},
		{deleted("x"), surroundings{Node: diagnose.NodeReady}, catalog.Finalizer, ""},
		{deleted(), surroundings{Node: diagnose.NodeReady}, catalog.TeardownFailed, ""},
	}
}

func TestEveryCodeHasAFixture(t *testing.T) {
	untested := sets.New(catalog.Codes()...)
	for i, f := range fixtures() {
		untested.Delete(f.code)
		got := f.evidence.judge(testpod.Projected(t, f.pod.Pod))
		if want := cmp.Or(f.removal, catalog.DiagnosisRow(f.code).Removal); got.Diagnosis.Code != f.code || got.Advice.Removal != want {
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
