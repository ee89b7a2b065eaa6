package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

func (l *lab) awaitBudget(test func(*policyv1.PodDisruptionBudget) bool) {
	l.t.Helper()
	l.await("the disruption controller has caught up", func() bool {
		b, err := l.PolicyV1().PodDisruptionBudgets(l.namespace).Get(l.t.Context(), "web", metav1.GetOptions{})
		return err == nil && b.Status.ObservedGeneration == b.Generation && test(b)
	})
}

// deadlock is three crash-looping replicas under minAvailable: 2.
func (l *lab) deadlock() []*corev1.Pod {
	l.t.Helper()
	pods := l.deploy("web", 3)
	for _, pod := range pods {
		l.become(pod.Name, crashLooping)
	}
	l.kubectl("", "create", "pdb", "web", "--selector=app=web", "--min-available=2")
	l.awaitBudget(func(b *policyv1.PodDisruptionBudget) bool { return b.Status.ExpectedPods == 3 })
	return pods
}

// blockedRun wants each pod tried once and no more, and returns the commands suggested.
func (l *lab) blockedRun() []string {
	l.t.Helper()
	proxy := l.through(nil)
	run := l.podgc(2, "evict", "--reason", "CrashLoopBackOff", "--yes", "-o", "json").wantResults(results{"blocked": 3})
	for _, item := range run.items() {
		if item.Budget.Verdict != "blocked" || !slices.Equal(item.Budget.Names, []string{"web"}) || !strings.Contains(item.Note, "budget web") {
			l.t.Fatalf("%+v", item)
		}
	}
	if sent := len(proxy.Requests(isRemoval)); sent != 3 {
		l.t.Fatalf("%d evictions were sent for 3 pods", sent)
	}
	return suggestionsIn(run.want(`minAvailable 2; 0 of 3 healthy`).all())
}

func (l *lab) wantCleared(pods []*corev1.Pod) {
	l.t.Helper()
	stored := l.stored()
	for _, pod := range pods {
		if left := stored[pod.Name]; left != nil && left.DeletionTimestamp == nil {
			l.t.Errorf("%s is still there", pod.Name)
		}
	}
}

func TestWithTheDisruptionController(t *testing.T) {
	t.Parallel()
	cluster := testcluster.New(t, testcluster.Options{Controllers: []string{"disruption", "replicaset", "deployment"}})
	runLabs(t, cluster, map[string]func(*lab){
		"the printed patch clears a deadlock": func(l *lab) {
			pods, ways := l.deadlock(), l.blockedRun()
			if l.Version.Minor() < 27 {
				if strings.Contains(strings.Join(ways, ""), "AlwaysAllow") {
					l.t.Fatalf("this server lacks the field: %q", ways)
				}
				return
			}
			l.paste(ways[0])
			l.paste(ways[1])
			l.wantCleared(pods)
		},
		"the printed delete clears a deadlock": func(l *lab) {
			pods, ways := l.deadlock(), l.blockedRun()
			l.paste(ways[len(ways)-1]).want(`^Deleting .* bypasses a budget: budget web`)
			l.wantCleared(pods)
		},
		"timeout retries and rechecks": func(l *lab) {
			pods := l.deadlock()
			run := l.start("evict", "--reason", "all", "--yes", "--timeout", "9m", "--wait", "-o", "json").awaitText("Retrying 3 pods")
			// The second recovery meets the budget, which then lets the third pod go.
			l.become(pods[0].Name, testpod.Builder.Healthy)
			l.become(pods[1].Name, testpod.Builder.Healthy)
			run.awaitText("Waiting for 1 pod to go")
			l.must(l.Reap(l.t.Context(), l.namespace, pods[2].Name))
			run.wantExit(0).wantResults(results{"changed": 2, "removed": 1})
		},
		"timeout ends": func(l *lab) {
			l.deadlock()
			l.podgc(2, "evict", "--reason", "all", "--yes", "--timeout", "3s", "-o", "json").wantResults(results{"blocked": 3})
		},
		"a blocked pod that is caught running stays blocked": func(l *lab) {
			pods := l.deadlock()
			run := l.start("evict", "--reason", "all", "--yes", "--timeout", "8s", "-o", "json").awaitText("Retrying 3 pods")
			l.become(pods[0].Name, func(b testpod.Builder) testpod.Builder { return b.Restarting(20).With(stayInProvingTime) })
			run.wantExit(2).wantResults(results{"blocked": 3})
		},
		"timeout waits for the next crash": func(l *lab) {
			l.add(l.pod("up").Restarting(20).With(stayInProvingTime))
			proxy := l.through(nil)
			run := l.start("evict", "up", "--timeout", "9m", "-o", "json").awaitText("Evict 1 pod").answer("y\n").awaitText("Retrying 1 pod")
			if len(proxy.Requests(isRemoval)) > 0 {
				l.t.Fatal("a running pod was evicted")
			}
			l.become("up", crashLooping)
			run.wantExit(0).wantResults(results{"terminating": 1})
		},
		"the printed fix frees a healthy pod": func(l *lab) {
			pod := l.deploy("web", 1)[0]
			l.become(pod.Name, testpod.Builder.Healthy)
			l.kubectl("", "create", "pdb", "web", "--selector=app=web", "--max-unavailable=0")
			l.awaitBudget(func(b *policyv1.PodDisruptionBudget) bool { return b.Status.CurrentHealthy == 1 })
			l.paste(suggestionsIn(l.podgc(0, "explain", "--node", "node-a", "-n", l.namespace).all())[0])
			l.awaitBudget(func(b *policyv1.PodDisruptionBudget) bool { return b.Status.DisruptionsAllowed == 1 })
			l.podgc(0, "explain", "--node", "node-a", "-n", l.namespace).want("^No budget holds up")
		},
	})
}

func TestExplainAndStaleBudgets(t *testing.T) {
	t.Parallel()
	const escapes = "\x1b]0;title\a\x1b[2J\u009b\u202e"
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"a stale budget is asked once": func(l *lab) {
			l.add(l.pod("loop").CrashLooping(20))
			l.kubectl("", "create", "pdb", "web", "--selector=app=web", "--min-available=1")
			proxy := l.through(nil)
			l.podgc(2, "evict", "loop", "--yes").want(`status that lags its spec`, `^blocked .*still being processed`)
			if sent := len(proxy.Requests(isRemoval)); sent != 1 {
				l.t.Fatalf("%d evictions were sent", sent)
			}
		},
		"evidence is shown without its escapes": func(l *lab) {
			l.addNode(func(r *http.Request) string {
				return "previous=" + r.FormValue("previous") + "\npanic: " + escapes + "boom\n"
			}, corev1.NodeDiskPressure)
			loop, dead := l.pod("loop").On(l.namespace).CrashLooping(20), l.pod("dead").On(l.namespace).Evicted(time.Hour)
			loop.Status.ContainerStatuses[0].LastTerminationState.Terminated.Message = escapes + "last words"
			dead.Status.Message = escapes + "kubelet's words"
			l.add(loop, dead)
			_, err := l.CoreV1().Events(l.namespace).Create(l.t.Context(), testpod.Warning(loop.Pod, "BackOff", escapes+"event text", metav1.Now()), metav1.CreateOptions{})
			l.must(err)

			for _, format := range []string{"wide", "yaml", "jsonpath={.items[*].cause}{.items[*].explanation}", "go-template={{.items}}"} {
				run := l.podgc(0, "explain", "loop", "dead", "-o", format).want("previous=true", "boom", `last\s+words`, `event\s+text`, `still\s+under\s+DiskPressure`)
				printed := run.all() + l.podgc(0, "list", "-o", format).want("kubelet'+s").all()
				if strings.ContainsAny(printed, "\x1b\a\u009b\u202e") || strings.Contains(printed, `\u001b`) {
					l.t.Errorf("-o %s: %q", format, printed)
				}
			}
		},
	})
}

// It waits for two minutes, so it has a test of its own, which starts early.
func TestSlowEvidenceIsPassedOver(t *testing.T) {
	testrun.SkipOnOlderServers(t)
	t.Parallel()
	l := newLab(t, testcluster.New(t, testcluster.Options{}))
	l.add(l.pod("loop").CrashLooping(20))
	l.through(func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if strings.HasSuffix(r.URL.Path, "/pods") || r.URL.Path == "/version" {
			server.ServeHTTP(w, r)
		} else {
			<-r.Context().Done()
		}
	})
	l.podgc(0, "explain", "loop").want("is CrashLoopBackOff", "Events +not read: no answer in time", "Log +not read: no answer in time", "eviction unknown")
}

// addNode creates a node named after the lab's namespace, with a stand-in kubelet.
func (l *lab) addNode(logs func(*http.Request) string, pressures ...corev1.NodeConditionType) {
	l.t.Helper()
	kubelet := testcluster.NewKubelet(logs)
	l.t.Cleanup(func() {
		kubelet.CloseClientConnections()
		kubelet.Close()
	})
	l.must(l.AddNode(l.t.Context(), testpod.Node(l.namespace, pressures...), kubelet))
}
