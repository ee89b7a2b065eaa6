package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

const (
	notReady    = corev1.TaintNodeNotReady
	unreachable = corev1.TaintNodeUnreachable
)

// tolerate is an Exists toleration of NoExecute, for ever unless seconds are given.
func tolerate(key string, seconds ...int64) corev1.Toleration {
	t := corev1.Toleration{Key: key, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoExecute}
	if len(seconds) > 0 {
		t.TolerationSeconds = &seconds[0]
	}
	return t
}

func equalTo(value string, t corev1.Toleration) corev1.Toleration {
	t.Operator, t.Value = corev1.TolerationOpEqual, value
	return t
}

func withEffect(effect corev1.TaintEffect, t corev1.Toleration) corev1.Toleration {
	t.Effect = effect
	return t
}

// tolerationLists has each kind of entry alone, and before and after a plain one.
func tolerationLists(key string) [][]corev1.Toleration {
	entries := []corev1.Toleration{
		tolerate(key), tolerate(key, 0), tolerate(key, -5), tolerate(key, 6), tolerate(key, 18),
		tolerate(""), tolerate("", 6), withEffect("", tolerate("")), withEffect("", tolerate(key)),
		withEffect(corev1.TaintEffectNoSchedule, tolerate(key)), withEffect(corev1.TaintEffectNoSchedule, tolerate("")),
		equalTo("x", tolerate(key, 6)), equalTo("", tolerate(key, 6)), tolerate("example.test/other", 6),
	}
	lists := [][]corev1.Toleration{nil}
	for _, entry := range entries {
		lists = append(lists, []corev1.Toleration{entry}, []corev1.Toleration{entry, tolerate(key, 12)}, []corev1.Toleration{tolerate(key, 12), entry})
	}
	return lists
}

// This test does not run beside others: it reads the controller's clock off the pods.
func TestSecondsMatchTheTaintEvictionController(t *testing.T) {
	controllers := []string{"nodelifecycle"}
	if testcluster.InstalledMinor(t) >= 29 {
		controllers = append(controllers, "taint-eviction-controller")
	}
	l := newLab(t, testcluster.New(t, testcluster.Options{Controllers: controllers, ServerFlags: map[string]string{
		"default-not-ready-toleration-seconds": "18", "default-unreachable-toleration-seconds": "12",
	}}))
	ctx, kubelet := t.Context(), testcluster.NewKubelet(func(*http.Request) string { return "" })
	defer kubelet.Close()
	// With one healthy node left, the lifecycle controller taints the failed ones.
	for _, name := range []string{"healthy", "warm-up", "not-ready", "unreachable"} {
		l.must(l.AddNode(ctx, testpod.Node(name), kubelet))
	}
	for node, key := range map[string]string{"not-ready": notReady, "unreachable": unreachable} {
		for i, list := range tolerationLists(key) {
			l.add(l.pod(fmt.Sprint(node, "-", i)).On(node).With(func(p *corev1.Pod) { p.Spec.Tolerations = list }))
		}
	}
	reported := l.podgc(0, "tolerations", "-o", "json").want(`default is 18s for not-ready and 12s for unreachable \(measured`).items()
	l.add(l.pod("canary").On("warm-up"))
	l.kubectl("", "taint", "node", "warm-up", "example.test/go=now:NoExecute")
	l.awaitPods(1, func(pod *corev1.Pod) bool { return pod.DeletionTimestamp != nil })
	// The controller adds the taints itself. It strips those that a node has when it first sees it,
	// which would restart the countdowns.
	l.setNodeReady("not-ready", corev1.ConditionFalse)
	l.setNodeReady("unreachable", corev1.ConditionUnknown)

	seconds := func(item item) *int64 {
		if strings.HasPrefix(item.Name, "not-ready") {
			return item.NotReadySeconds
		}
		return item.UnreachableSeconds
	}
	l.await("every pod with a countdown is deleted", func() bool {
		stored := l.stored()
		return !slices.ContainsFunc(reported, func(i item) bool { return seconds(i) != nil && stored[i.Name].DeletionTimestamp == nil })
	})
	time.Sleep(6 * time.Second) // one more step, for any pod wrongly reported as staying

	stored, start := l.stored(), map[string]time.Time{}
	for _, pod := range stored {
		if first := start[pod.Spec.NodeName]; pod.DeletionTimestamp != nil && (first.IsZero() || pod.DeletionTimestamp.Time.Before(first)) {
			start[pod.Spec.NodeName] = pod.DeletionTimestamp.Time
		}
	}
	for _, item := range reported {
		pod, want, got := stored[item.Name], "never", "never"
		if seconds(item) != nil {
			want = (time.Duration(*seconds(item)) * time.Second).String()
		}
		if pod.DeletionTimestamp != nil {
			got = (pod.DeletionTimestamp.Sub(start[pod.Spec.NodeName]) - time.Second).Round(6 * time.Second).String()
		}
		if got != want {
			t.Errorf("%s: reported %s, deleted after %s: %+v", item.Name, want, got, pod.Spec.Tolerations)
		}
	}
	if len(reported) < 2*30 {
		t.Errorf("only %d lists", len(reported))
	}
}

func (l *lab) wantSeconds(pod string, forNotReady, forUnreachable int64) {
	l.t.Helper()
	got := l.podgc(0, "tolerations", pod, "-o", "json").items()[0]
	if got.NotReadySeconds == nil || *got.NotReadySeconds != forNotReady || got.UnreachableSeconds == nil || *got.UnreachableSeconds != forUnreachable {
		l.t.Fatalf("%s has %+v", pod, l.stored()[pod].Spec.Tolerations)
	}
}

func TestSettingTolerations(t *testing.T) {
	t.Parallel()
	gpu := withEffect(corev1.TaintEffectNoSchedule, tolerate("example.test/gpu"))
	runLabs(t, testcluster.New(t, testcluster.Options{Controllers: []string{"replicaset", "deployment"}}), map[string]func(*lab){
		"new pods get it from the template": func(l *lab) {
			old := l.deploy("web", 1, gpu, tolerate(""))[0]
			l.start("tolerations", "deploy/web", "--set", "45s").awaitText("Change 1 workload in context lab? [y/N]").
				want(`^Deployment/web +never → 45s +never → 45s +1 `, "^1 pod will restart").answer("y\n").wantExit(0)
			fresh := l.awaitPods(1, func(pod *corev1.Pod) bool { return pod.UID != old.UID })[0]
			l.wantSeconds(fresh.Name, 45, 45)
			if list := fresh.Spec.Tolerations; !slices.Contains(list, gpu) || !slices.Contains(list, tolerate("")) {
				l.t.Errorf("a toleration was lost: %+v", list)
			}
			proxy := l.through(nil)
			l.podgc(0, "tolerations", "--all", "--set", "45s", "-o", "json").wantResults(results{"unchanged": 1})
			if len(proxy.Requests(isPatch)) > 0 {
				l.t.Error("a second run changed something")
			}
		},
		"running pods get it in place": func(l *lab) {
			pod := l.deploy("web", 1, gpu, equalTo("x", tolerate(notReady, 5)))[0]
			l.podgc(0, "tolerations", "deploy/web", "--set", "45s", "--in-place", "--taint", "unreachable", "--yes").want("replacements will not inherit")
			l.wantSeconds(pod.Name, 0, 45)
			l.podgc(0, "tolerations", "-l", "app=web", "--set", "1m", "--in-place", "--yes")
			l.wantSeconds(pod.Name, 60, 60)
			if stored := l.stored(); len(stored) != 1 || stored[pod.Name].UID != pod.UID {
				l.t.Error("the pod was replaced")
			}
		},
		"a concurrent edit is not overwritten": func(l *lab) {
			l.deploy("other-entry", 0)
			l.deploy("same-entry", 0)
			run := l.start("tolerations", "--all", "--set", "45s", "-o", "json").awaitText("[y/N]")
			edit := `{"spec":{"template":{"spec":{"tolerations":[{"key":%q,"operator":"Exists","effect":"NoExecute","tolerationSeconds":77}]}}}}`
			l.kubectl("", "patch", "deploy", "other-entry", "-p", fmt.Sprintf(edit, "example.test/spot"))
			l.kubectl("", "patch", "deploy", "same-entry", "-p", fmt.Sprintf(edit, unreachable))
			run.answer("y\n").wantExit(0).wantResults(results{"updated": 1, "changed": 1})
			l.kubectl("", "get", "deploy", "-o", `jsonpath={range .items[*]}{..tolerationSeconds}{"\n"}{end}`).want(`\A77 45 45\n77\n\z`)
		},
		"a lost answer is no failure": func(l *lab) {
			l.deploy("web", 0)
			l.through(when(firstTimes(1, isPatch), loseAnswer))
			l.podgc(0, "tolerations", "deploy/web", "--set", "45s", "--yes", "-o", "json").wantResults(results{"updated": 1})
		},
	})
}

func isPatch(r *http.Request) bool { return r.Method == http.MethodPatch }

func TestPrintedPolicy(t *testing.T) {
	t.Parallel()
	if testcluster.InstalledMinor(t) < 34 {
		t.Skip("this version has no beta of MutatingAdmissionPolicy")
	}
	l := newLab(t, testcluster.New(t, testcluster.Options{ServerFlags: map[string]string{
		"feature-gates": "MutatingAdmissionPolicy=true", "runtime-config": "admissionregistration.k8s.io/v1beta1=true",
	}}))
	// The second policy replaces the first, so it must still see the server's own default.
	for _, seconds := range []int64{45, 30} {
		printed := l.podgc(0, "tolerations", "--set", fmt.Sprint(seconds, "s"), "--print-policy").want(fmt.Sprint("--default-unreachable-toleration-seconds=", seconds))
		l.kubectl(printed.stdout.String(), "apply", "-f", "-")
		l.await("the policy is in force", func() bool {
			pod, err := l.CoreV1().Pods(l.namespace).Create(t.Context(), l.pod("probe").Pod, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
			return err == nil && *pod.Spec.Tolerations[0].TolerationSeconds == seconds
		})
	}
	l.add(l.pod("plain").Bare(), l.pod("agent").OwnedBy(podstate.DaemonSet, "agent"), l.pod("custom").With(func(p *corev1.Pod) {
		p.Spec.Tolerations = []corev1.Toleration{withEffect(corev1.TaintEffectNoSchedule, tolerate("")), tolerate(notReady, 77)}
	}))
	l.wantSeconds("plain", 30, 30)
	l.wantSeconds("agent", 300, 300)
	l.wantSeconds("custom", 77, 30)
	l.podgc(0, "tolerations").want(`default is 30s`)
}
