package cmd_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func TestExplainOnADump(t *testing.T) {
	wantIn(t, succeed(t, "explain deploy/checkout"+demo).stdout, "eviction blocked: budget checkout", "Back-off restarting", "migration 0042 failed")
	wantIn(t, succeed(t, "explain deploy/mailer"+demo).stdout, "Removal will not help", `secret "smtp-login" not found`)
	stuck := succeed(t, "list --reason Terminating-stuck -o jsonpath={.items[*].name}"+hardCases).stdout
	wantIn(t, succeed(t, "explain "+stuck+hardCases).stdout, "kept by finalizer", `{"finalizers":null}`, "out-of-service")
	for _, reason := range []string{"Evicted", "Failed", "Completed-bare", "Completed-owned", "CrashLoopBackOff", "ContainerError", "Terminating-stuck"} {
		wantIn(t, succeed(t, "explain", reason).stdout, "Means", "Why left", "To prevent")
	}
}

func TestAMisspeltNodeIsNoAllClear(t *testing.T) {
	result := succeed(t, "explain --node node-zz"+demo)
	wantIn(t, result.stdout+result.stderr, "No pod that a drain would evict", `there is no node "node-zz"`)
}

func TestPartOfANodeIsNoAllClear(t *testing.T) {
	for flags, want := range map[string]string{
		"-n batch":                 "in namespace batch",
		"-l app=web":               "with labels app=web",
		"--exclude-namespace shop": "outside shop",
	} {
		wantIn(t, succeed(t, "explain --node node-b "+flags+demo).stdout, ", counting only pods "+want+".\nThe other pods there were not checked")
	}
	if whole := succeed(t, "explain --node node-b"+demo).stdout; strings.Contains(whole, "not checked") {
		t.Error(whole)
	}
}

func TestSuggestedRemovalsKeepTheSafeguards(t *testing.T) {
	const safeguards = " --grace-period 5 --archive evidence --archive-logs 2 --record-events"
	printed := succeed(t, "evict deploy/checkout --dry-run=client --context prod"+safeguards+demo).stdout
	if strings.Count(printed, safeguards+" -n shop --context prod\n") != 2 {
		t.Errorf("the evict and the delete must both have%s:\n%s", safeguards, printed)
	}
	wantIn(t, printed, "Check that your context is the one that the files came from")
}

func TestOutlookFitsTheFault(t *testing.T) {
	down := func(name string) testpod.Builder {
		b := testpod.New(name, testpod.Clock()).Exited(1, time.Hour)
		b.Status.Phase = corev1.PodRunning
		return b
	}
	deleted := testpod.New("deleted", testpod.Clock()).Exited(1, time.Hour)
	deleted.DeletionTimestamp = new(metav1.NewTime(testpod.Clock()))
	unstartable := testpod.New("unstartable", testpod.Clock()).Waiting("RunContainerError", "failed to create shim task", time.Hour)
	path := dumpOf(t, asYAML(t, down("owned").Pod, down("bare").Bare().Pod, deleted.Pod, unstartable.Pod))
	for name, want := range map[string][]string{
		"owned":       {"Removal may help"},
		"bare":        {"no controller owns it, so no new pod would come"},
		"unstartable": {"this node's runtime"},
		"deleted":     {"it is already being deleted", "removing it again changes nothing"},
	} {
		wantIn(t, succeed(t, "explain "+name+clock+" -f", path).stdout, want...)
	}
}

func TestAWrongWordLeadsToTheRightOne(t *testing.T) {
	for line, want := range map[string]string{
		"explain Evictd":             "did you mean the reason Evicted?",
		"explain batch/report-5jzlw": "write -n batch pod/report-5jzlw",
		"list --reason Running":      "no dead or broken pod is Running",
	} {
		wantIn(t, run(t, "", line+demo).stderr, want)
	}
}

// A redacted or edited dump holds pods that no server would store.
func TestAnyPodIsExplained(t *testing.T) {
	var pods []corev1.Pod
	var names []string
	for seed := range 500 {
		pod := testpod.Arbitrary().Example(seed)
		pod.Namespace, pod.Name, pod.UID = "default", fmt.Sprint("pod-", seed), ""
		pods, names = append(pods, *pod), append(names, pod.Name)
	}
	list, err := json.Marshal(corev1.PodList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "PodList"}, Items: pods})
	must(t, err)
	result := succeed(t, "explain "+strings.Join(names, " ")+clock+" -f", dumpOf(t, string(list)))
	if told := strings.Count("\n"+result.stdout, "\ndefault/pod-"); told != len(pods) {
		t.Errorf("%d of %d pods were explained", told, len(pods))
	}
}

func TestAPodThatWasReadyIsNotOnItsWayUp(t *testing.T) {
	unready := func(started time.Duration) string {
		pod := aPod("web").Unready().With(func(p *corev1.Pod) {
			p.Spec.Containers[0].ReadinessProbe = nil
			p.Status.StartTime = new(metav1.NewTime(testpod.Clock().Add(-started)))
			podstate.Condition(p, corev1.PodReady).LastTransitionTime = metav1.NewTime(testpod.Clock().Add(-5 * time.Minute))
		})
		return succeed(t, "explain web"+scene{pods: []testpod.Builder{pod}}.flags(t)).stdout
	}
	wantIn(t, unready(time.Hour), "has not been Ready for 5m")
	wantIn(t, unready(5*time.Minute), "still on its way up")
}
