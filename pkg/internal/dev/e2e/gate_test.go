package e2e

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

const widgets = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.example.test},
  spec: {group: example.test, scope: Namespaced, names: {kind: Widget, plural: widgets, shortNames: [wd]},
    versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`

func widget(status string) string {
	return "---\n{apiVersion: example.test/v1, kind: Widget, metadata: {name: w}, status: {" + status + "}}\n"
}

func ownedByWidget(manifest string) string {
	const owner = "ownerReferences: [{apiVersion: example.test/v1, kind: Widget, name: w, uid: w, controller: true}]"
	return strings.Replace(manifest, "metadata: {name: app", "metadata: {"+owner+", name: app", 1)
}

func addWidgets(t *testing.T, cluster *testcluster.Cluster) {
	l := newLab(t, cluster)
	l.apply("---\n" + widgets)
	l.kubectl("", "wait", "--for=condition=Established", "crd/widgets.example.test").wantExit(0)
}

func (l *lab) save(name, content string) string {
	path := filepath.Join(l.t.TempDir(), name)
	l.must(os.MkdirAll(filepath.Dir(path), 0o700))
	l.must(os.WriteFile(path, []byte(content), 0o600))
	return path
}

// running starts a lab whose pods have their fates, with the manifests applied.
func running(manifests string, then func(*lab)) func(*lab) {
	return func(l *lab) {
		l.runPods(byAnnotation(&atomic.Bool{}))
		l.apply(manifests)
		then(l)
	}
}

func TestTheGateWaitsForWhatWasApplied(t *testing.T) {
	testrun.SkipUnderRace(t)
	t.Parallel()
	const cronJob = "---\n{apiVersion: batch/v1, kind: CronJob, metadata: {name: app}}\n"
	cluster := testcluster.New(t, testcluster.Options{Controllers: []string{"deployment", "replicaset", "statefulset", "job", "ttl-after-finished"}})
	addWidgets(t, cluster)
	interrupted := func(says string, args ...string) func(*lab) {
		return running(fated(""), func(l *lab) {
			l.kubectl("", "rollout", "status", "deploy/app").wantExit(0)
			l.apply(fated("hangs"))
			run := l.start("explain", "--wait", "--timeout=1m").awaitText("0 of 1")
			time.Sleep(2 * time.Second)
			l.kubectl("", args...).wantExit(0)
			run.wantExit(3).want(says)
		})
	}
	vanishing := func(fate string, code int) func(*lab) {
		return running(manifest("Job", "backoffLimit: 0, ttlSecondsAfterFinished: 0, suspend: true", "fate: '"+fate+"'", ""), func(l *lab) {
			inScope, byName := l.start("explain", "--wait").awaitText("suspended"), l.start("explain", "--wait", "job/app").awaitText("suspended")
			l.kubectl("", "patch", "job/app", "-p", `{"spec":{"suspend":false}}`).wantExit(0)
			inScope.wantExit(code)
			byName.wantExit(code)
		})
	}
	runLabs(t, cluster, map[string]func(*lab){
		"manifests": running(fated(""), func(l *lab) {
			l.add(l.pod("bystander").Bare().CrashLooping(9))
			path := l.save("app.yaml", fated("")+cronJob+noPods)
			l.must(os.WriteFile(filepath.Join(filepath.Dir(path), "kustomization.yaml"), []byte("resources: [app.yaml]"), 0o600))
			byFile := l.start("explain", "--wait", "-f", path)
			l.podgc(0, "explain", "--wait", "-k", filepath.Dir(path))
			byFile.wantExit(0)
			l.podgc(1, "explain", "--wait", "-f", l.save("none.yaml", cronJob)).want("no workload")
			l.podgc(1, "explain", "--wait", "-f", l.save("job.yaml", manifest("Job", "ttlSecondsAfterFinished: 0", "", ""))).want("may have finished")
		}),
		"a custom resource": running(widget("observedGeneration: '1', conditions: [{type: Ready, status: 'False', message: no quorum}]")+ownedByWidget(fated("")), func(l *lab) {
			run := l.start("explain", "--wait", "wd/w").awaitText("no quorum")
			l.apply(widget("observedGeneration: 7f9c, conditions: [{type: Ready, status: 'True'}]"))
			run.wantExit(0)
		}),
		"a custom resource with no status": running(widget("")+ownedByWidget(fated("")), func(l *lab) {
			l.podgc(0, "explain", "--wait", "-f", l.save("w.yaml", widget(""))).want("has no status")
			l.apply(ownedByWidget(fated("crash")))
			l.podgc(3, "explain", "--wait", "widget/w", "--patience=1s").want("app exited 1")
		}),
		"an operator's pod": running(fated("")+ownedByWidget(manifest("Pod", "", "fate: crash", "")), func(l *lab) {
			l.podgc(3, "explain", "--wait", "--patience=1s").want("Widget/w")
		}),
		"a ReplicaSet": running(manifest("ReplicaSet", "", "fate: crash", ""), func(l *lab) {
			l.podgc(3, "explain", "--wait", "--patience=1s").want("ReplicaSet/app")
		}),
		"what finished long ago": func(l *lab) {
			l.add(l.pod("helm-test").Bare().Exited(1, time.Hour), l.pod("done").Bare().Exited(0, time.Hour))
			l.podgc(1, "explain", "--wait").want("no workload or live pod")
			running(fated(""), func(l *lab) { l.podgc(0, "explain", "--wait").want("helm-test: not counted") })(l)
			l.podgc(3, "explain", "--wait", "helm-test")
		},
		"deleted":                 interrupted("was deleted", "delete", "deploy/app"),
		"scaled to zero":          interrupted("scaled to 0", "scale", "deploy/app", "--replicas=0"),
		"undone":                  interrupted("undone", "rollout", "undo", "deploy/app"),
		"a Job fails and goes":    vanishing("fails", 3),
		"a Job succeeds and goes": vanishing("", 0),
		"a Job goes with no end": running(manifest("Job", "suspend: true", "", ""), func(l *lab) {
			run := l.start("explain", "--wait").awaitText("suspended")
			l.kubectl("", "delete", "job/app").wantExit(0)
			run.wantExit(1).want("vanished")
		}),
		"a StatefulSet held up after an undo": running(manifest("StatefulSet", "replicas: 2", "", ""), func(l *lab) {
			l.kubectl("", "rollout", "status", "sts/app").wantExit(0)
			l.apply(manifest("StatefulSet", "replicas: 2", "fate: crash", ""))
			l.awaitBroken(1)
			l.kubectl("", "rollout", "undo", "sts/app").wantExit(0)
			l.podgc(3, "explain", "--wait", "--patience=1s", "-o=json").want(`"outcome": "failed"`)
		}),
		"a server that hangs": running(fated("hangs"), func(l *lab) {
			var hangs atomic.Bool
			l.through(when(func(*http.Request) bool { return hangs.Load() }, func(_ http.ResponseWriter, r *http.Request, _ http.Handler) {
				<-r.Context().Done()
			}))
			run := l.start("explain", "--wait", "--timeout=10s").awaitText("0 of 1")
			hangs.Store(true)
			run.wantExit(1).want("^No verdict", "Deployment/app: 0 of 1", "no answer")
		}),
		"the Helm recipe": func(l *lab) { l.tryHelmRecipe() },
	})
}

func (l *lab) tryHelmRecipe() {
	if _, err := exec.LookPath("helm"); err != nil {
		testcluster.SkipOutsideCI(l.t, "helm is not on PATH")
	}
	page, err := os.ReadFile(repository + "/docs/pipelines.md")
	l.must(err)
	recipe := regexp.MustCompile("(?s)```sh\n(helm .*?)```").FindStringSubmatch(string(page))[1]
	chart := filepath.Dir(l.save("Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}"))
	l.must(os.Mkdir(filepath.Join(chart, "templates"), 0o700))
	recipe = strings.NewReplacer("./chart", chart, "-n shop", "-n "+l.namespace, "--wait", "--wait --patience=1s").Replace(recipe)
	l.runPods(byAnnotation(&atomic.Bool{}))
	for _, release := range []struct {
		manifests string
		exit      int
		rollsBack bool
	}{{fated("crash"), 3, false}, {fated(""), 0, false}, {"{{ fail }}", 1, false}, {noPods + fated("oom"), 3, true}} {
		l.must(os.WriteFile(filepath.Join(chart, "templates/app.yaml"), []byte(release.manifests), 0o600))
		run := l.command("sh", "-c", recipe).start().wantExit(release.exit)
		if strings.Contains(run.all(), "Rollback was a success") != release.rollsBack {
			l.t.Errorf("want a rollback: %t\n%s", release.rollsBack, run.all())
		}
	}
}

func TestAWatchSaysRecoveredOnlyOfAWholeWorkload(t *testing.T) {
	testrun.SkipOnOlderServers(t)
	t.Parallel()
	l := newLab(t, testcluster.New(t, testcluster.Options{}))
	var open, throttled atomic.Int32
	l.through(when(func(r *http.Request) bool { return r.URL.Query().Has("watch") }, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if strings.HasSuffix(r.URL.Path, "/pods") && throttled.Add(1) == 1 {
			w.Header().Set("Retry-After", "1")
			w.WriteHeader(http.StatusTooManyRequests)
			return
		}
		if strings.Contains(r.URL.Path, "/namespaces/") {
			open.Add(1)
			defer open.Add(-1)
		}
		server.ServeHTTP(w, r)
	}))
	l.add(l.pod("a").CrashLooping(20))
	run := l.start("explain", "--watch", "-A").awaitText("NEW down")
	l.add(l.pod("b").Waiting("ContainerCreating", "", 0).With(func(p *corev1.Pod) { p.Status = corev1.PodStatus{Phase: corev1.PodPending} }))
	l.must(l.Reap(t.Context(), l.namespace, "a"))
	time.Sleep(3 * time.Second)
	if strings.Contains(run.all(), "RECOVERED") || open.Load() == 0 {
		t.Errorf("%d watches of the namespace:\n%s", open.Load(), run.all())
	}
	l.become("b", testpod.Builder.Healthy)
	run.awaitText("RECOVERED")
	l.await("the namespace's watches have ended", func() bool { return open.Load() == 0 })
}
