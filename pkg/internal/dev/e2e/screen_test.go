package e2e

import (
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mattn/go-runewidth"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

// screen is what a terminal is left showing: each line as its last overwrite made it.
func (p *process) screen() (lines []string) {
	colour := regexp.MustCompile("\x1b\\[[0-9;]*[a-zA-Z]")
	for line := range strings.Lines(colour.ReplaceAllString(p.all(), "")) {
		line = strings.TrimRight(line, "\r\n")
		lines = append(lines, line[strings.LastIndex(line, "\r")+1:])
	}
	return lines
}

// onScreen runs podgc on a terminal, and wants every line but a command to fit its width.
func (l *lab) onScreen(columns uint16, code int, args string) []string {
	l.t.Helper()
	lines := l.onTerminal(l.command("kubectl-podgc", strings.Fields(args)...), columns, "").wantExit(code).screen()
	for _, line := range lines {
		if runewidth.StringWidth(line) > int(columns) && len(suggestionsIn(line)) == 0 {
			l.t.Errorf("%s is wider than %d columns: %s", args, columns, line)
		}
	}
	if os.Getenv("SHOW_SCREENS") != "" {
		fmt.Printf("$ kubectl podgc %s\n%s\n\n", args, strings.Join(lines[:min(len(lines), 60)], "\n"))
	}
	return lines
}

// addIncident makes 1,500 Evicted pods, three that crash and two that are stuck.
func (l *lab) addIncident() {
	owned := func(workload string, i int) testpod.Builder {
		return l.pod(fmt.Sprintf("%s-7d9f8c5b6-%05d", workload, i)).Label("app", workload).OwnedBy(podstate.Deployment, workload).On(fmt.Sprint("node-", i%2))
	}
	var pods []testpod.Builder
	for i := range 1500 {
		pods = append(pods, owned([]string{"image-resizer", "image-resizer", "thumbnails"}[i%3], i).Evicted(time.Hour+time.Duration(i)*time.Second))
	}
	set := l.addReplicaSet(owned("checkout-api", 0).Pod, 3)
	for i := range 3 {
		pod := owned("checkout-api", i).CrashLooping(20)
		pod.OwnerReferences[0].UID = set.UID
		pods = append(pods, pod)
	}
	for i := range 2 {
		pods = append(pods, owned("ledger", i).Unscheduled("0/2 nodes are available: 2 Insufficient cpu.", time.Hour))
	}
	l.add(pods...)
	kubelet := testcluster.NewKubelet(func(*http.Request) string {
		return strings.Repeat("starting\n", 30) + "panic: no route to the database\n"
	})
	l.t.Cleanup(kubelet.Close)
	for _, node := range []string{"node-0", "node-1"} {
		l.must(l.AddNode(l.t.Context(), testpod.Node(node), kubelet))
	}
}

// addReplicaSet makes the pod's controller. Without one, its advice changes once it is a minute old.
func (l *lab) addReplicaSet(pod *corev1.Pod, replicas int32) *appsv1.ReplicaSet {
	spec := testpod.Deployment(pod, replicas).Spec
	set, err := l.AppsV1().ReplicaSets(l.namespace).Create(l.t.Context(), &appsv1.ReplicaSet{
		ObjectMeta: metav1.ObjectMeta{Name: podstate.Controller(pod).Name, Labels: pod.Labels},
		Spec:       appsv1.ReplicaSetSpec{Replicas: spec.Replicas, Selector: spec.Selector, Template: spec.Template},
	}, metav1.CreateOptions{})
	l.must(err)
	return set
}

func TestAnIncidentFitsOneScreen(t *testing.T) {
	testrun.SkipUnderRace(t)
	testrun.SkipOnOlderServers(t)
	t.Parallel()
	l := newLab(t, testcluster.New(t, testcluster.Options{}))
	l.namespace = "shop"
	l.must(l.AddNamespace(t.Context(), l.namespace))
	l.connect(l.Config)
	l.addIncident()
	want := func(columns uint16, code int, args, pattern string) string {
		t.Helper()
		lines := l.onScreen(columns, code, args)
		screen := strings.Join(lines, "\n")
		// A plan is as long as its warnings are, and its verdict comes last.
		most := 50
		if strings.HasPrefix(args, "list -A") && !strings.Contains(args, "--") || strings.HasPrefix(args, "explain") {
			most = 23
		}
		if len(lines) > most || !regexp.MustCompile("(?s)"+pattern).MatchString(screen) {
			t.Errorf("%s takes %d lines of %d columns, and should show %s:\n%s", args, len(lines), columns, pattern, screen)
		}
		return screen
	}
	for _, columns := range []uint16{80, 100} {
		list := want(columns, 0, "list -A", `BROKEN NOW.*OWNER +PODS.*checkout-api +3 pods.*may-help.*DEAD.*image-resizer +1,000 pods +Evicted +\d+m-\d+m.*--reason stuck.*ledger`)
		var shown []int
		for _, command := range suggestionsIn(list) {
			shown = append(shown, strings.Count(l.paste(command).stdout.String(), "-7d9f8c5b6-"))
		}
		if !slices.Equal(shown, []int{3}) {
			t.Errorf("the groups' commands show %v pods", shown)
		}
		want(columns, 0, "list -A --group-by owner", `checkout-api +3 +CrashLoopBackOff.*image-resizer +1,000`)
		want(columns, 0, "explain deploy/checkout-api", `0 of 3 pods Ready.*no route to the database.*may help`)
		want(columns, 0, "evict -A --dry-run", `checkout-api.*image-resizer`)
	}
	policy := l.writePolicy(policyHead + "- {name: everything, reasons: [all], maxLive: 2, action: remove}")
	if list := want(100, 0, "list -A --policy "+policy, `3 held as brake.*everything.*-o wide lists every pod.*the brake holds`); len(suggestionsIn(list)) > 0 {
		t.Errorf("no command selects a policy's group:\n%s", list)
	}
	if rows := strings.Count(l.podgc(0, "list", "-A").stdout.String(), "\n"); rows != 1+1503 {
		t.Errorf("a pipe got %d lines", rows)
	}
	if wide := strings.Join(l.onScreen(100, 0, "list -A -o wide"), "\n"); strings.Count(wide, "-7d9f8c5b6-") != 1503 {
		t.Error("-o wide leaves pods out")
	}
	l.podgc(0, "delete", "deploy/thumbnails", "--reason", "Evicted", "--yes", "--limit", "30").want(`(^removed .*\n){30}`)

	want(80, 0, "delete -A --reason Evicted --yes --dry-run=server", `server dry run\): 1,470 planned`)
	l.through(when(func(r *http.Request) bool { return isRemoval(r) && strings.HasSuffix(r.URL.Path, "-00700") }, func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		http.Error(w, "not this one", http.StatusBadRequest)
	}))
	want(100, 1, "delete -A --reason Evicted --yes", `failed +shop/image-resizer-7d9f8c5b6-00700.*Done: 1,469 removed, 1 failed`)
}

func TestLongNamesStayWholeAndFit(t *testing.T) {
	testrun.SkipUnderRace(t)
	testrun.SkipOnOlderServers(t)
	t.Parallel()
	l := newLab(t, testcluster.New(t, testcluster.Options{}))
	l.namespace = "payments-reconciliation-and-settlement-production-eu-central-1b"
	l.must(l.AddNamespace(t.Context(), l.namespace))
	l.connect(l.Config)
	const workload, node = "ledger-reconciliation-and-settlement-worker-pool", "gke-production-eu-central-highmem-spot-pool-5f1c9a2e-x7q2.c.example.internal"
	kubelet := testcluster.NewKubelet(func(*http.Request) string { return strings.Repeat("long", 80) + "\n" })
	defer kubelet.Close()
	l.must(l.AddNode(t.Context(), testpod.Node(node, corev1.NodeDiskPressure), kubelet))
	name := func(i int) string { return fmt.Sprintf("%s-7d9f8c5b6-%05d", workload, i) }
	pod := func(i int) testpod.Builder { return l.pod(name(i)).OwnedBy(podstate.Deployment, workload).On(node) }
	l.add(pod(0).CrashLooping(20), pod(1).EmptyDir("cache").CrashLooping(20), pod(2).Evicted(time.Hour), pod(3).Unready(),
		pod(4).Waiting("CreateContainerError", strings.Repeat("設定ファイルが見つかりません ", 9), time.Hour))
	for _, columns := range []uint16{80, 100} {
		for args, whole := range map[string]string{
			"list -A": name(2), "list -A -o wide": node, "list -A --group-by owner,node": node, "evict -A --dry-run": name(1), "delete -A --dry-run=server": name(0),
			"explain " + name(0): name(0), "explain " + name(4): name(4), "explain deploy/" + workload: node, "explain --node " + node: node, "explain": workload,
			"tolerations -A": workload, "tolerations --all --set 30s --in-place --dry-run=server": name(3),
		} {
			if screen := strings.Join(l.onScreen(columns, 0, args), "\n"); !strings.Contains(screen, whole) {
				t.Errorf("%s cuts %s:\n%s", args, whole, screen)
			}
		}
		l.onScreen(columns, 1, "explain "+name(9))
		l.onScreen(columns, 1, "list --allow everything")
	}
}
