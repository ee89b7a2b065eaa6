package e2e

import (
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

func TestTheOutage(t *testing.T) {
	testrun.SkipUnderRace(t)
	t.Parallel()
	l := newLab(t, testcluster.New(t, testcluster.Options{Controllers: []string{"deployment", "replicaset", "resourcequota"}}))
	ctx, outage := t.Context(), testpod.NewOutage(time.Now())
	kubelet := testcluster.NewKubelet(func(*http.Request) string { return testpod.OutageLog })
	defer kubelet.Close()
	defer kubelet.CloseClientConnections()
	l.must(l.AddNode(ctx, testpod.Node("node-a"), kubelet))
	for _, namespace := range []string{"shop", "data", "reports"} {
		l.must(l.AddNamespace(ctx, namespace))
	}
	objects, err := client.New(l.Config, client.Options{})
	l.must(err)
	for _, object := range outage.Objects {
		// The real controllers run the quota and the Deployment that it refuses. The other pods are written below.
		if object.GetNamespace() == "shop" {
			continue
		}
		if object.GetName() == "weekly" {
			l.await("the quota is counted", func() bool {
				quota, err := l.CoreV1().ResourceQuotas("reports").Get(ctx, "small", metav1.GetOptions{})
				return err == nil && len(quota.Status.Used) > 0
			})
		}
		l.must(objects.Create(ctx, object))
	}
	l.must(l.AddPods(ctx, outage.Pods...))
	l.await("the quota refuses", func() bool { return len(l.report("list", "-n=reports").Problems) == 1 })

	proxy := l.through(nil)
	l.podgc(0, "explain", "-A").want("^3 problems in 208 pods", `^1\. DOWN.*claim data/data-pg-0 asks for StorageClass fast-ssd`,
		"Deployment/orders +0/2 Ready +cannot reach pg.data:5432", `^2\. DOWN.*quota reports/small`, "Deployment/weekly +0/2 Ready", `^3\. LEFTOVER: 200 pods`)
	isLog := func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/log") }
	if logs, all := len(proxy.Requests(isLog)), len(proxy.Requests(anyRequest)); logs != 3 || all > 60 {
		t.Errorf("%d logs among %d requests", logs, all)
	}
	l.podgc(0, "list", "-n=data").want("Not among the rows: DOWN.*fast-ssd")
	l.podgc(0, "explain", "-A", "pg-0").want("^Root cause: claim data/data-pg-0")
	if len(proxy.Requests(isLog)) != 3 {
		t.Error("list has read a log")
	}

	for _, scope := range []string{"-A", "-n=shop", "-n=shop deploy/orders", "-A -l=app=orders", "--node=node-a", "-n=data pg-0"} {
		l.wantSameFromDump(strings.Fields(scope)...)
	}

	viewer, err := l.AddUser(ctx, "shop", "viewer", "list:pods")
	l.must(err)
	l.connect(viewer)
	l.wantSameFromDump("-n=shop")
	run := l.podgc(0, "explain", "-n=shop").want("Deployment/orders: app exited 1", "could hide in what podgc could not check: deployments", "Could not read 3 logs")
	if strings.Contains(run.all(), "podgc delete") || strings.Contains(run.all(), "podgc evict") {
		t.Errorf("it offers what the user may not do:\n%s", run.all())
	}
}

// wantSameFromDump saves a dump, and compares what it gives with what the run that saved it printed.
func (l *lab) wantSameFromDump(args ...string) {
	l.t.Helper()
	path := filepath.Join(l.t.TempDir(), "incident.tar.gz")
	live := l.report(slices.Concat([]string{"explain", "--save-dump=" + path}, args)...)
	saved := l.report("explain", "-f", path)
	ignored := gocmp.Options{cmpopts.IgnoreFields(api.Problem{}, "Next"), cmpopts.EquateEmpty()}
	diff := gocmp.Diff(live.Problems, saved.Problems, ignored) + gocmp.Diff(live.Gaps, saved.Gaps) + gocmp.Diff(live.AllClear, saved.AllClear)
	if diff != "" || len(live.Problems) == 0 {
		l.t.Errorf("%v has %d problems:\n%s", args, len(live.Problems), diff)
	}
}

func TestHealthyWorkIsNoProblem(t *testing.T) {
	testrun.SkipUnderRace(t)
	testrun.SkipOnOlderServers(t)
	t.Parallel()
	l := newLab(t, testcluster.New(t, testcluster.Options{Controllers: []string{"deployment", "replicaset", "job"}}))
	// New pods stay unready until podgc has looked, so that it sees each round under way however slow it is.
	var unseen atomic.Bool
	l.runPods(func(b testpod.Builder, round int) testpod.Builder {
		if unseen.Load() && !podstate.Ready(b.Pod) {
			round = min(round, 1)
		}
		return startsWell(b, round)
	})
	ctx, deployments, looks := t.Context(), l.AppsV1().Deployments(l.namespace), 0
	const kinds, rounds = 4, 9 // With the first creation, that is 108 rollouts, scale-ups and runs.
	settled := func() bool {
		looks++
		if found := l.report("list").Problems; len(found) > 0 {
			t.Fatalf("%+v", found)
		}
		all, err := deployments.List(ctx, metav1.ListOptions{})
		l.must(err)
		unseen.Store(false)
		return !slices.ContainsFunc(all.Items, func(d appsv1.Deployment) bool {
			return d.Status.ObservedGeneration < d.Generation || d.Status.UpdatedReplicas != d.Status.Replicas || d.Status.ReadyReplicas != *d.Spec.Replicas
		})
	}
	patch := func(name, spec string) {
		_, err := deployments.Patch(ctx, name, types.MergePatchType, []byte(`{"spec":`+spec+`}`), metav1.PatchOptions{})
		l.must(err)
	}
	for i := range kinds {
		l.addDeployment(fmt.Sprint("rolls-", i), 1)
		l.addDeployment(fmt.Sprint("grows-", i), 0)
	}
	patch("rolls-0", `{"strategy":{"type":"Recreate","rollingUpdate":null}}`)
	for round := range rounds {
		unseen.Store(true)
		for i := range kinds {
			patch(fmt.Sprint("rolls-", i), fmt.Sprintf(`{"template":{"metadata":{"annotations":{"round":"%d"}}}}`, round))
			patch(fmt.Sprint("grows-", i), fmt.Sprintf(`{"replicas":%d}`, round+1))
			job := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("run-", i, "-", round)}}
			job.Spec.Template.Spec = corev1.PodSpec{RestartPolicy: corev1.RestartPolicyNever, Containers: l.pod("p").Spec.Containers}
			_, err := l.BatchV1().Jobs(l.namespace).Create(ctx, job, metav1.CreateOptions{})
			l.must(err)
		}
		l.await("the round is over", settled)
	}
	if !*l.report("explain").AllClear || looks <= rounds {
		t.Errorf("no all-clear, or only %d looks", looks)
	}
}
