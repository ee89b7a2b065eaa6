package cmd_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

// scene is a dump of one namespace, whose first pod has the log.
type scene struct {
	pods    []testpod.Builder
	objects string
	log     string
}

func (s scene) save(t *testing.T) string {
	documents := []string{}
	for _, pod := range s.pods {
		documents = append(documents, asYAML(t, pod.Pod))
	}
	for object := range strings.Lines(s.objects) {
		if object = strings.TrimSpace(object); object != "" {
			documents = append(documents, object+"\n")
		}
	}
	dir := filepath.Dir(dumpOf(t, append([]string{""}, documents...)...))
	for _, name := range []string{"app.log", "app-previous.log"} {
		if s.log != "" {
			write(t, filepath.Join(dir, "logs/default", s.pods[0].Name, name), s.log+"\n")
		}
	}
	return dir
}

func aPod(name string) testpod.Builder { return testpod.New(name, testpod.Clock()) }

// specified lays YAML over the pod's spec.
func specified(t *testing.T, b testpod.Builder, spec string) testpod.Builder {
	must(t, yaml.Unmarshal([]byte(spec), &b.Spec))
	return b
}

func eventOf(pod, reason, message string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: Event, metadata: {name: %s.%s}, involvedObject: {kind: Pod, name: %[1]s}, reason: %[2]s, message: %q}\n",
		pod, reason, message)
}

func nodeWith(name, status, message string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: Node, metadata: {name: %s}, status: {conditions: [{type: Ready, status: %q, message: %q}]}}\n", name, status, message)
}

type causeCase struct {
	code cause.Code
	says string
	scene
}

func creationCases() []causeCase {
	refused := func(message, more string) scene {
		return scene{objects: fmt.Sprintf("{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 2}, "+
			"status: {conditions: [{type: ReplicaFailure, status: 'True', message: %q}]}}\n", `pods "web-x" is forbidden: `+message) + more}
	}
	hook := refused(`failed calling webhook "check.example.test": Post "https://check.default.svc:443/": connection refused`,
		"{apiVersion: v1, kind: Service, metadata: {name: check}, spec: {selector: {app: check}}}")
	hook.pods = []testpod.Builder{aPod("check-1").OwnedBy(podstate.Deployment, "check").Waiting("ErrImagePull", "manifest unknown", time.Hour)}
	return []causeCase{
		{"quota-exceeded", "pods=4", refused("exceeded quota: small, requested: pods=1, used: pods=4, limited: pods=4", "")},
		{"service-account-missing", "default/runner", refused(`error looking up service account default/runner: serviceaccount "runner" not found`, "")},
		{"pod-security", "privileged", refused(`violates PodSecurity "baseline:latest": privileged`, "")},
		{"limit-range", "1Gi", refused("maximum memory usage per Container is 1Gi, but limit is 2Gi", "")},
		{"webhook-denied", "no owner label", refused(`admission webhook "labels.example.test" denied the request: no owner label`, "")},
		{"webhook-down", "example.test/app:1 does not exist", hook},
		{"create-refused", "urgent", refused("no PriorityClass with name urgent was found", "")},
		{"job-failed", "backoff limit", scene{objects: "{apiVersion: batch/v1, kind: Job, metadata: {name: j}, " +
			"status: {conditions: [{type: Failed, status: 'True', message: Job has reached the specified backoff limit}]}}"}},
		{"no-pods", "has no pod", scene{objects: "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 1}, " +
			"status: {observedGeneration: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-11-20T11:00:00Z'}]}}"}},
	}
}

func schedulingCases(t *testing.T) []causeCase {
	t.Helper()
	waits := func(message, spec, objects string) scene {
		return scene{pods: []testpod.Builder{specified(t, aPod("p").Unscheduled("0/3 nodes are available: "+message+".", time.Minute), spec)}, objects: objects}
	}
	claims := func(claim, others string) scene {
		return waits("pod has unbound immediate PersistentVolumeClaims", "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]",
			"{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, "+claim+"}}\n"+others)
	}
	volume := func(spec string) string {
		return "{apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {" + spec + "}}"
	}
	const class = "{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: gp3}, provisioner: disk.example.test}"
	const pool = `{apiVersion: v1, kind: Node, metadata: {name: gpu, labels: {pool: gpu}}, spec: {taints: [{key: gpu, effect: NoSchedule}]}}
		{apiVersion: v1, kind: Node, metadata: {name: plain}}`
	const unmatched = "2 node(s) didn't match Pod's node affinity/selector"
	return []causeCase{
		{"node-affinity", "pool In arm", waits(unmatched, "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: "+
			"{nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: In, values: [arm]}]}]}}}", pool)},
		{"untolerated-taint", "gpu:NoSchedule on node gpu", waits("1 node(s) had untolerated taint(s), "+unmatched, "nodeSelector: {pool: gpu}", pool)},
		{"insufficient-resources", "example.test/gpu", waits("1 Insufficient example.test/gpu, "+unmatched, "nodeSelector: {pool: gpu}", pool)},
		{"storage-class-missing", "fast", claims("storageClassName: fast", class)},
		{"provisioner-failing", "disk.example.test", claims("storageClassName: gp3", class)},
		{"volume-taken", "old/claim", claims("", volume("accessModes: [ReadWriteOnce], capacity: {storage: 5Gi}, claimRef: {namespace: old, name: claim}"))},
		{"volume-too-small", "1Gi", claims("", volume("accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}"))},
		{"volume-access-mode", "ReadOnlyMany", claims("", volume("accessModes: [ReadOnlyMany], capacity: {storage: 5Gi}"))},
		{"volume-selector", "tier=gold", claims("selector: {matchLabels: {tier: gold}}", volume("accessModes: [ReadWriteOnce], capacity: {storage: 5Gi}"))},
	}
}

func nodeCases() []causeCase {
	creating := func(name, owner string) testpod.Builder {
		return aPod(name).OwnedBy(podstate.Deployment, owner).Waiting("ContainerCreating", "", time.Hour)
	}
	on := func(status, message string, more ...testpod.Builder) scene {
		return scene{pods: append([]testpod.Builder{creating("p", "web")}, more...), objects: nodeWith("node-a", status, message)}
	}
	const noNetwork = "container runtime network not ready: cni plugin not initialized"
	sandbox := func(pod string) string {
		return eventOf(pod, "FailedCreatePodSandBox", "too many open files")
	}
	return []causeCase{
		{"kubelet-silent", "node-a", on("Unknown", "Kubelet stopped posting node status.")},
		{"runtime-down", "node-a", on("False", "container runtime is down")},
		{"node-network-down", "cni plugin", on("False", noNetwork)},
		{"node-agent-down", "cilium-1", on("False", noNetwork, aPod("cilium-1").In("kube-system").OwnedBy(podstate.DaemonSet, "cilium").CrashLooping(9))},
		{"node-wide", "api and web fail on node node-a alone", scene{
			pods: []testpod.Builder{creating("p", "web"), creating("q", "api")}, objects: sandbox("p") + sandbox("q"),
		}},
		{"wrong-os", "windows", scene{
			pods:    []testpod.Builder{creating("p", "web")},
			objects: sandbox("p") + "{apiVersion: v1, kind: Node, metadata: {name: node-a, labels: {kubernetes.io/os: windows}}}",
		}},
	}
}

func programCases(t *testing.T) []causeCase {
	t.Helper()
	crashes := func(log, spec, objects string, more ...testpod.Builder) scene {
		return scene{append([]testpod.Builder{specified(t, aPod("p").CrashLooping(9), spec)}, more...), objects, log}
	}
	killed := func(container, answer string) scene {
		return crashes("", "containers: [{name: app, ports: [{containerPort: 5050}], "+container+"}]",
			eventOf("p", "Killing", "Container app failed liveness probe, will be restarted")+eventOf("p", "Unhealthy", "Liveness probe failed: "+answer))
	}
	mounts := func(mount, source string) string {
		return "{containers: [{name: app, volumeMounts: [{name: v, mountPath: /data, " + mount + "}]}], volumes: [{name: v, " + source + "}]}"
	}
	const (
		claim   = "persistentVolumeClaim: {claimName: files}"
		service = "{apiVersion: v1, kind: Service, metadata: {name: db}, spec: {selector: {app: db}, ports: [{port: 5432}]}}"
	)
	first := aPod("zk-0").OwnedBy(podstate.StatefulSet, "zk").CrashLooping(9)
	stale := aPod("p").Unready().With(func(p *corev1.Pod) { p.Status.ContainerStatuses[0].Ready = true })
	early := aPod("p").OwnedBy(podstate.Job, "j").Exited(1, time.Hour).With(func(p *corev1.Pod) {
		proxy := corev1.ContainerStatus{Name: "istio-proxy"}
		proxy.State.Running = &corev1.ContainerStateRunning{StartedAt: metav1.NewTime(testpod.Clock().Add(-time.Hour))}
		p.Status.Phase = corev1.PodRunning
		p.Status.ContainerStatuses = append(p.Status.ContainerStatuses, proxy)
	})
	return []causeCase{
		{"probe-port", "port 5051, and the container declares 5050", killed("livenessProbe: {tcpSocket: {port: 5051}}", "connection refused")},
		{"probe-protocol", "5050", killed("livenessProbe: {httpGet: {port: 5050}}", "malformed HTTP response")},
		{"probe-too-early", "after 3s", killed("livenessProbe: {tcpSocket: {port: 5050}, periodSeconds: 1}", "connection refused")},
		{"liveness-probe", "liveness", killed("livenessProbe: {httpGet: {port: 9090}}", "HTTP probe failed with statuscode: 500")},
		{"dependency-down", "default/db", crashes("fatal: dial tcp db:5432: connection refused", "", service)},
		{"dependency-port", "only port 5432", crashes("fatal: dial tcp db:5433: i/o timeout", "", service)},
		{"connection-refused", "db:5432", crashes("fatal: dial tcp db:5432: connection refused", "", service, aPod("db-1").OwnedBy(podstate.Deployment, "db"))},
		{"name-unresolved", "cache.example.test", crashes("panic: dial tcp: lookup cache.example.test on 10.96.0.10:53: no such host", "", "")},
		{"credentials-refused", "shop", crashes(`FATAL: password authentication failed for user "shop"`, "", "")},
		{"connections-exhausted", "too many clients", crashes("FATAL: sorry, too many clients already", "", "")},
		{"certificate", "pay.example.test", crashes("error: pay.example.test:443: x509: certificate has expired", "", "")},
		{"api-forbidden", "default/bot may not list secrets", crashes(`error: User "system:serviceaccount:default:bot" cannot list resource "secrets"`, "", "")},
		{"permission-denied", "claim files", crashes("mkdir /data/x: permission denied", mounts("", claim), "")},
		{"read-only-path", "/data/x", crashes("mkdir /data/x: read-only file system", mounts("readOnly: true", claim), "")},
		{"volume-full", "default/files", crashes("write /data/x: no space left on device", mounts("", claim), "")},
		{"port-in-use", "8080", crashes("listen tcp :8080: bind: address already in use", "", "")},
		{"setting-missing", "API_URL", crashes("Traceback (most recent call last):\n  File \"a.py\"\nKeyError: 'API_URL'", "", "")},
		{"proxy-not-ready", "istio-proxy", scene{[]testpod.Builder{early}, "", "error: dial tcp 10.1.1.1:80: connection refused"}},
		{"ordered-ready", "OrderedReady", scene{[]testpod.Builder{first},
			"{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: zk}, spec: {replicas: 3}, status: {replicas: 1}}", "error: lookup zk-1.zk: no such host"}},
		{"stale-scratch", "/data/lock", crashes("fatal: /data/lock already exists", mounts("", "emptyDir: {}"), "")},
		{"app-error", "/data/lock", crashes("fatal: /data/lock already exists", mounts("", claim), "")},
		{"stale-mount", "claim files", crashes("stat /data/x: stale file handle: error", mounts("", claim), "")},
		{"stale-status", "not Ready", scene{pods: []testpod.Builder{stale}}},
		{"stale-config", "by subPath", crashes("fatal: bad mode", mounts("subPath: mode", "configMap: {name: settings}"),
			"{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, managedFields: [{time: '2026-11-20T11:00:00Z', fieldsV1: {'f:data': {}}}]}}")},
	}
}

func TestEveryRootCauseHasAFixture(t *testing.T) {
	untested := sets.New(cause.Codes()...).Delete(cause.Diagnoses()...)
	for _, c := range slices.Concat(creationCases(), schedulingCases(t), nodeCases(), programCases(t)) {
		untested.Delete(c.code)
		found := reportOf(t, "explain"+clock, "-f", c.save(t)).Problems
		if len(found) != 1 || found[0].RootCause != c.code || !strings.Contains(found[0].Summary, c.says) {
			t.Errorf("want one problem, %s, that says %q; got %+v", c.code, c.says, found)
		}
	}
	if len(untested) > 0 {
		t.Errorf("no fixture for %v", sets.List(untested))
	}
}

func TestWhatIsNoProblem(t *testing.T) {
	young := func(b testpod.Builder) testpod.Builder {
		b.CreationTimestamp = metav1.NewTime(testpod.Clock().Add(-5 * time.Second))
		return b
	}
	job := func(name, created, condition string) string {
		return "{apiVersion: batch/v1, kind: Job, metadata: {name: " + name + ", creationTimestamp: '2026-11-20T" + created + ":00:00Z', " +
			"ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: c, controller: true}]}, status: {conditions: [{type: " + condition + ", status: 'True'}]}}\n"
	}
	full := func() testpod.Builder {
		return aPod("p").Unscheduled("0/1 nodes are available: 1 Insufficient cpu.", time.Minute)
	}
	const scaleUp = "{apiVersion: v1, kind: Event, metadata: {name: e}, involvedObject: {kind: Pod, name: p}, reason: TriggeredScaleUp, lastTimestamp: '2026-11-20T11:59:00Z'}"
	for name, s := range map[string]scene{
		"a new pod":          {pods: []testpod.Builder{young(full()).With(func(p *corev1.Pod) { p.Status.Conditions = nil })}},
		"a claim that binds": {pods: []testpod.Builder{young(aPod("p").Unscheduled("pod has unbound immediate PersistentVolumeClaims", time.Second))}},
		"an autoscaler":      {pods: []testpod.Builder{full()}, objects: scaleUp},
		"a gate":             {pods: []testpod.Builder{specified(t, full(), "schedulingGates: [{name: queue}]")}},
		"a later success":    {objects: job("c-1", "10", "Failed") + job("c-2", "11", "Complete")},
		"a container to come": {pods: []testpod.Builder{aPod("p").Waiting("ContainerCreating", "", time.Minute).With(func(p *corev1.Pod) {
			p.Status.StartTime = new(metav1.NewTime(testpod.Clock().Add(-time.Minute)))
		})}},
	} {
		if found := reportOf(t, "explain"+clock, "-f", s.save(t)).Problems; len(found) > 0 {
			t.Errorf("%s: %+v", name, found)
		}
	}
}

func TestARolloutShowsWhatChanged(t *testing.T) {
	set := func(hash, revision, env string) string {
		return "{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-" + hash + ", annotations: {deployment.kubernetes.io/revision: '" + revision + "'}, " +
			"ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]}, spec: {template: {spec: {containers: [{name: app, env: " + env + "}]}}}}\n"
	}
	old := aPod("old").OwnedBy(podstate.ReplicaSet, "web-old").Label("pod-template-hash", "old")
	history := set("old", "6", "[{name: A_PASSWORD, value: hunter2}, {name: BUCKET, value: b}]") + set("7d9f8c5b6", "7", "[{name: A_PASSWORD, value: hunter3}]")
	for annotations, undo := range map[string]string{
		"{}":                                 "kubectl rollout undo deployment/web --to-revision=6 -n default",
		"{meta.helm.sh/release-name: store}": "",
	} {
		s := scene{[]testpod.Builder{aPod("p").CrashLooping(9), old},
			history + "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, annotations: " + annotations + "}}", "fatal: BUCKET is not set"}
		p := reportOf(t, "explain"+clock, "-f", s.save(t)).Problems[0]
		want := []api.ChangedField{{Path: "containers[app].env[BUCKET].value", From: "b"}, {Path: "containers[app].env[A_PASSWORD].value", From: "(hidden)", To: "(hidden)"}}
		if p.Severity != problem.Degraded || p.Change == nil || !slices.Equal(p.Change.Fields, want) || p.Next[0].Command != undo {
			t.Errorf("%+v\n%+v", p, p.Change)
		}
	}
}

func TestTheForecast(t *testing.T) {
	made := func(b testpod.Builder, ago time.Duration) testpod.Builder {
		b.CreationTimestamp = metav1.NewTime(testpod.Clock().Add(-ago))
		b.Status.StartTime = &b.CreationTimestamp
		return b
	}
	loop := func(name, node string) testpod.Builder { return aPod(name).On(node).CrashLooping(40) }
	const set = "{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-7d9f8c5b6}, spec: {replicas: %d}}\n"
	for name, c := range map[string]struct {
		scene
		removal, says string
	}{
		"replicas that failed together": {scene{pods: []testpod.Builder{loop("p", "a"), loop("q", "b")}}, "may-help", "may help"},
		"an older sibling elsewhere":    {scene{pods: []testpod.Builder{loop("p", "a"), aPod("q").On("b")}}, "may-help", "may help"},
		"a later sibling that fails":    {scene{pods: []testpod.Builder{loop("p", "a"), made(loop("q", "b"), time.Hour)}}, "no-help", "q was made after"},
		"a later sibling beside it":     {scene{pods: []testpod.Builder{loop("p", "a"), made(aPod("q").On("a"), time.Hour)}}, "helps", "q was made after"},
		"a later sibling elsewhere":     {scene{pods: []testpod.Builder{loop("p", "a"), made(aPod("q").On("b"), time.Hour)}}, "may-help", "may help"},
		"no controller":                 {scene{pods: []testpod.Builder{loop("p", "a").Bare()}}, "no-help", "no new pod"},
		"an owner scaled to 0":          {scene{pods: []testpod.Builder{loop("p", "a")}, objects: fmt.Sprintf(set, 0)}, "no-help", "scaled to 0"},
		"every node cordoned": {scene{pods: []testpod.Builder{loop("p", "a")},
			objects: "{apiVersion: v1, kind: Node, metadata: {name: a}, spec: {unschedulable: true}}"}, "no-help", "are cordoned"},
		"Pod Security": {scene{pods: []testpod.Builder{loop("p", "a")},
			objects: "{apiVersion: v1, kind: Namespace, metadata: {name: default, labels: {pod-security.kubernetes.io/enforce: restricted}}}"}, "no-help", "PodSecurity"},
		"a lower ordinal": {scene{
			pods:    []testpod.Builder{loop("p-1", "a").OwnedBy(podstate.StatefulSet, "p"), loop("p-0", "a").OwnedBy(podstate.StatefulSet, "p")},
			objects: "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: p}, spec: {replicas: 2}}",
		}, "no-help", "until p-0 is Ready"},
	} {
		dir, pod := c.save(t), c.pods[0].Name
		for _, line := range []string{"list " + pod, "explain " + pod} {
			if got := itemsOf(t, line+clock, "-f", dir)[0].Removal; got != c.removal {
				t.Errorf("%s: %s gives %s, want %s", name, line, got, c.removal)
			}
		}
		wantIn(t, succeed(t, "explain "+pod+clock, "-f", dir).stdout, c.says)
	}
}

func TestALogNeverWidensASelection(t *testing.T) {
	const spec = "{containers: [{name: app, volumeMounts: [{name: v, mountPath: /s}]}], volumes: [{name: v, emptyDir: {}}]}"
	dir := scene{[]testpod.Builder{specified(t, aPod("p").CrashLooping(9), spec), specified(t, aPod("q").CrashLooping(9), spec)}, "", "/s/lock: File exists"}.save(t)
	for _, line := range []string{"list", "explain", "evict --dry-run=client --allow emptydir"} {
		if items := itemsOf(t, line+" --removal helps"+clock, "-f", dir); len(items) > 0 {
			t.Errorf("%s selects %v", line, items)
		}
	}
	wantIn(t, succeed(t, "explain deploy/web"+clock, "-f", dir).stdout, "Removal should help", "kubectl podgc evict pod/p -n default")
	wantIn(t, succeed(t, "explain deploy/checkout"+demo).stdout, "--verify")
	bare := scene{pods: []testpod.Builder{aPod("p").Bare().CrashLooping(9)}}.save(t)
	wantIn(t, succeed(t, "evict p --dry-run=client"+clock, "-f", bare).stdout, "Nothing would replace default/p")
}
