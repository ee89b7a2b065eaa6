package cmd_test

import (
	"path/filepath"
	"slices"
	"testing"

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

func TestARolloutShowsWhatChanged(t *testing.T) {
	set := func(hash, revision, env string) string {
		return "{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-" + hash + ", annotations: {deployment.kubernetes.io/revision: '" + revision + "'}, " +
			"ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]}, spec: {template: {spec: {containers: [{name: app, env: " + env + "}]}}}}\n"
	}
	old := aPod("old").OwnedBy(podstate.ReplicaSet, "web-old").Label("pod-template-hash", "old")
	history := set("old", "6", "[{name: A_PASSWORD, value: hunter2}, {name: BUCKET, value: b}]") + set("7d9f8c5b6", "7", "[{name: A_PASSWORD, value: hunter3}]")
	for annotations, undo := range map[string]string{
		"{}":                                   "kubectl rollout undo deployment/web --to-revision=6 -n default",
		"{meta.helm.sh/release-name: store}":   "helm rollback store -n default",
		"{argocd.argoproj.io/instance: store}": "",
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
