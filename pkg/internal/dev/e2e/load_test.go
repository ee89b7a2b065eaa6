package e2e

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func TestRequestsAndChurn(t *testing.T) {
	t.Parallel()
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"churn under evict":  func(l *lab) { churn(l, "evict", 1) },
		"churn under delete": func(l *lab) { churn(l, "delete", 2) },
		"one request for each finished pod": func(l *lab) {
			l.addEvicted(50)
			proxy := l.through(nil)
			l.podgc(0, "evict", "--reason", "Evicted", "--node", "node-a", "-n", l.namespace, "--yes").want(`^Deployment/web +50 pods +Evicted +60m +tidies +node-pressure`)
			// The namespace and the owners are read again each second. The rest are the version, the list, the nodes, the right and the pods.
			forMarks := func(r *http.Request) bool {
				return strings.HasSuffix(r.URL.Path, "/namespaces/"+l.namespace) || strings.HasPrefix(r.URL.Path, "/apis/apps/")
			}
			all, marks := proxy.Requests(anyRequest), proxy.Requests(forMarks)
			if len(all)-len(marks) != 4+50 || len(marks) > 25 {
				l.t.Errorf("%d requests", len(all))
			}
			if others := proxy.Requests(func(r *http.Request) bool { return !strings.HasPrefix(r.UserAgent(), "kubectl-podgc/") }); len(others) > 0 {
				l.t.Errorf("user agent %q", others[0].UserAgent())
			}
			want := "fieldSelector=status.phase%21%3DPending%2Cstatus.phase%21%3DRunning%2Cspec.nodeName%3Dnode-a&resourceVersion=0"
			if l.Version.Minor() < 33 {
				want = strings.Replace(want, "resourceVersion=0", "limit=500", 1)
			}
			if got := proxy.Requests(isPodList)[0].URL.RawQuery; got != want {
				l.t.Errorf("listed with %s", got)
			}
		},
		"live pods go a few at a time": func(l *lab) {
			for i := range 20 {
				l.add(l.pod(fmt.Sprint("loop-", i)).CrashLooping(20))
			}
			var open atomic.Int32
			l.through(when(isRemoval, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
				if n := open.Add(1); n > 4 {
					l.t.Errorf("%d evictions at once", n)
				}
				time.Sleep(100 * time.Millisecond) // so that they overlap
				open.Add(-1)
				server.ServeHTTP(w, r)
			}))
			l.podgc(0, cleanUp("--concurrency=64", "--max-matching=100%")...).wantResults(results{"terminating": 20})
		},
		"a pod that recovers after the last read": func(l *lab) {
			l.add(l.pod("loop").CrashLooping(20))
			l.through(when(firstTimes(1, isRemoval), func(w http.ResponseWriter, r *http.Request, server http.Handler) {
				if err := l.SetStatus(r.Context(), l.namespace, "loop", becomeHealthy); err != nil {
					l.t.Error(err)
				}
				server.ServeHTTP(w, r)
			}))
			l.podgc(0, cleanUp()...).wantResults(results{"changed": 1})
			if l.stored()["loop"].DeletionTimestamp != nil {
				l.t.Error("a healthy pod was evicted")
			}
		},
	})
}

func becomeHealthy(pod *corev1.Pod) { testpod.From(pod, time.Now()).Healthy() }

// churn changes 1,000 of 1,250 pods after the plan: half of them while the prompt waits, and half
// in the last instant, while their removal is on its way to the server.
func churn(l *lab, method string, seed uint64) {
	const pods, untouched = 1250, 250
	ctx, random := l.t.Context(), rand.New(rand.NewPCG(seed, 0))
	builders, early, late := make([]testpod.Builder, pods), []func() error{}, map[string]func() error{}
	want := map[string]string{}
	for i, turn := range random.Perm(pods) {
		name, live := fmt.Sprint("pod-", i), random.IntN(2) == 0
		builders[i], want[name] = l.pod(name).Evicted(time.Hour), "removed"
		if live {
			builders[i], want[name] = crashLooping(builders[i]), "terminating"
		}
		if turn < untouched {
			continue
		}
		successor := []testpod.Builder{l.pod(name), l.pod(name).Evicted(time.Hour)}[random.IntN(2)]
		change := func() error { return errors.Join(l.Reap(ctx, l.namespace, name), l.AddPods(ctx, successor.Pod)) }
		if live && random.IntN(2) == 0 {
			change = func() error { return l.SetStatus(ctx, l.namespace, name, becomeHealthy) }
		}
		if want[name] = "changed"; turn%2 == 0 {
			early = append(early, change)
		} else {
			late[name] = sync.OnceValue(change)
		}
	}
	l.add(builders...)
	l.through(when(isRemoval, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if change := late[path.Base(strings.TrimSuffix(r.URL.Path, "/eviction"))]; change != nil && change() != nil {
			l.t.Error(change())
		}
		server.ServeHTTP(w, r)
	}))

	run := l.start(method, "-o", "json", "--request-timeout=5m").awaitText("1,250 pods in context")
	var workers errgroup.Group
	workers.SetLimit(16)
	for _, change := range early {
		workers.Go(change)
	}
	l.must(workers.Wait())
	items, stored := run.answer("y\n").wantExit(0).items(), l.stored()
	if len(items) != pods {
		l.t.Fatalf("%d results", len(items))
	}
	for _, item := range items {
		truth := "changed"
		if pod := stored[item.Name]; pod == nil {
			truth = "removed"
		} else if pod.DeletionTimestamp != nil {
			truth = "terminating"
		}
		if item.Result != truth || truth != want[item.Name] {
			l.t.Errorf("%s: reported %s (%s), the cluster says %s, want %s", item.Name, item.Result, item.Note, truth, want[item.Name])
		}
	}
}
