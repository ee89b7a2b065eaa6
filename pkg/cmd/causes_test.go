package cmd_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

// scene is a dump of one namespace, whose first pod has the log.
type scene struct {
	pods    []testpod.Builder
	objects string
	log     string
}

func (s scene) save(t *testing.T) string {
	var documents []string
	for _, document := range (testscene.Scene{Pods: s.pods, Objects: s.objects}).Text().Documents {
		documents = append(documents, document+"\n")
	}
	dir := filepath.Dir(dumpOf(t, append([]string{""}, documents...)...))
	for _, name := range []string{"app.log", "app-previous.log"} {
		if s.log != "" {
			write(t, filepath.Join(dir, "logs/default", s.pods[0].Name, name), s.log+"\n")
		}
	}
	return dir
}

func aPod(name string) testpod.Builder { return testscene.Pod(name) }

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
		"a gate":             {pods: []testpod.Builder{testscene.Specified(full(), "schedulingGates: [{name: queue}]")}},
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
	dir := scene{[]testpod.Builder{testscene.Specified(aPod("p").CrashLooping(9), spec), testscene.Specified(aPod("q").CrashLooping(9), spec)}, "", "/s/lock: File exists"}.save(t)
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
