package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

// breaksUntil has pods loop until the flag is set, and later ones start well.
func breaksUntil(cured *atomic.Bool) fate {
	broken := sets.New[types.UID]()
	return func(b testpod.Builder, round int) testpod.Builder {
		if round == 0 && (!cured.Load() || b.Labels["app"] == "hopeless") {
			broken.Insert(b.UID)
		}
		if broken.Has(b.UID) {
			return b.CrashLooping(20)
		}
		return startsWell(b, round)
	}
}

func TestVerifyAndTheNextPod(t *testing.T) {
	t.Parallel()
	// outcomes counts items by their owner, result, holds and replacement.
	outcomes := func(l *lab, run *process) map[string]int {
		var report api.PodReport
		l.must(json.Unmarshal([]byte(run.stdout.String()), &report))
		counts := map[string]int{}
		for _, item := range report.Items {
			counts[fmt.Sprint(item.Owner, " ", strings.Replace(string(item.Result), "terminating", "removed", 1), item.Held, item.Replacement.Outcome)]++
		}
		return counts
	}
	start := func(l *lab, names ...string) {
		var cured atomic.Bool
		l.runPods(breaksUntil(&cured))
		for _, name := range names {
			l.addDeployment(name, 3)
		}
		l.awaitBroken(3 * len(names))
		cured.Store(true)
	}
	runLabs(t, testcluster.New(t, testcluster.Options{Controllers: []string{"deployment", "replicaset"}}), map[string]func(*lab){
		"each owner by its own replacement": func(l *lab) {
			start(l, "curable", "hopeless")
			plan := filepath.Join(l.t.TempDir(), "plan.json")
			l.podgc(0, "evict", "--verify", "--save-plan", plan)
			run := l.podgc(2, "evict", "--plan", plan, "--yes", "-o=json").want("has stayed Ready", "has failed: app exited 1")
			want := map[string]int{
				"Deployment/curable removed[]ready": 3, "Deployment/hopeless removed[]failed": 1, "Deployment/hopeless held[unverified]failed": 2,
			}
			if got := outcomes(l, run); !maps.Equal(got, want) {
				l.t.Errorf("%v", got)
			}
		},
		"a replacement that never comes": func(l *lab) {
			start(l, "web")
			_, err := l.CoreV1().Namespaces().Patch(l.t.Context(), l.namespace, types.MergePatchType,
				[]byte(`{"metadata":{"labels":{"pod-security.kubernetes.io/enforce":"restricted"}}}`), metav1.PatchOptions{})
			l.must(err)
			l.await("admission refuses", func() bool {
				return strings.Contains(l.podgc(0, "explain", "deploy/web").all(), "is forbidden: violates PodSecurity")
			})
			run := l.podgc(2, "delete", "--reason=all", "--yes", "--verify", "--verify-timeout=3s", "-o=json").want("Nothing would replace", "^No replacement of")
			if got := outcomes(l, run); got["Deployment/web held[unverified]never-came"] != 2 {
				l.t.Errorf("%v", got)
			}
		},
		"a timer backs off": func(l *lab) {
			start(l, "hopeless")
			policy := l.writePolicy(policyHead + "- {name: loops, reasons: [all], action: remove, verify: true}")
			run := l.startTimer("evict", "--yes", "--policy", policy)
			run.awaitText("backoff")
			if run.metric(`podgc_verifications_total{outcome="failed"`) != 1 || run.metric("podgc_problems{") != 1 {
				l.t.Error(run.get("/metrics"))
			}
			run.stop()
		},
		"a dry run shows what admission would add": func(l *lab) {
			limits := &corev1.LimitRange{ObjectMeta: metav1.ObjectMeta{Name: "defaults"}}
			limits.Spec.Limits = []corev1.LimitRangeItem{{Type: corev1.LimitTypeContainer, Default: corev1.ResourceList{"memory": resource.MustParse("24Mi")}}}
			ranges := l.CoreV1().LimitRanges(l.namespace)
			_, err := ranges.Create(l.t.Context(), limits, metav1.CreateOptions{})
			l.must(err)
			l.runPods(func(b testpod.Builder, _ int) testpod.Builder {
				b.CrashLooping(20).Status.ContainerStatuses[0].LastTerminationState.Terminated.Reason = "OOMKilled"
				return b
			})
			l.addDeployment("web", 2)
			l.awaitBroken(2)
			l.podgc(0, "explain", "deploy/web").want("Removal will not help")
			_, err = ranges.Patch(l.t.Context(), "defaults", types.MergePatchType,
				[]byte(`{"spec":{"limits":[{"type":"Container","default":{"memory":"256Mi"}}]}}`), metav1.PatchOptions{})
			l.must(err)
			const why = "a new pod gets 256Mi from LimitRange defaults, where this one has 24Mi"
			l.await("the server has the new default", func() bool { return strings.Contains(l.podgc(0, "explain", "deploy/web").all(), why) })

			proxy := l.through(nil)
			creates := func(r *http.Request) bool {
				return r.Method == http.MethodPost && strings.HasSuffix(r.URL.Path, "/pods")
			}
			l.podgc(0, "explain", "deploy/web", "--no-admission-check").want(why)
			l.podgc(0, "list").want("helps")
			l.podgc(0, "explain", "deploy/web").want(why)
			if sent := proxy.Requests(creates); len(sent) != 1 || sent[0].URL.Query().Get("dryRun") != "All" {
				l.t.Errorf("%d creations", len(sent))
			}
			l.wantStored(2)
		},
		"only the metadata of a Secret is read": func(l *lab) {
			l.addNode(func(*http.Request) string { return "" })
			l.add(l.pod("loop").On(l.namespace).CrashLooping(20).With(func(p *corev1.Pod) {
				p.Spec.Containers[0].EnvFrom = []corev1.EnvFromSource{{SecretRef: &corev1.SecretEnvSource{}}}
				p.Spec.Containers[0].EnvFrom[0].SecretRef.Name = "login"
			}))
			secret := &corev1.Secret{StringData: map[string]string{"password": "hunter2"}}
			secret.ObjectMeta = metav1.ObjectMeta{Name: "login", Annotations: map[string]string{"copy": "hunter2"}}
			_, err := l.CoreV1().Secrets(l.namespace).Create(l.t.Context(), secret, metav1.CreateOptions{})
			l.must(err)
			proxy := l.through(nil)
			l.podgc(0, "list")
			printed := l.podgc(0, "explain", "-o=json").want("stale-config", "Secret .*/login changed").all()
			printed += l.podgc(0, "evict", "--dry-run=client", "-o=json").want("stale-config").all()
			reads := proxy.Requests(func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/secrets") })
			whole := func(r *http.Request) bool {
				return !strings.Contains(r.Header.Get("Accept"), "PartialObjectMetadataList")
			}
			if len(reads) != 2 || slices.ContainsFunc(reads, whole) || strings.Contains(printed, "hunter2") {
				l.t.Errorf("%d reads:\n%s", len(reads), printed)
			}
		},
	})
}
