package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

// pasteAll runs each command that podgc suggests, in order and as printed, and wants one of each
// kind among them.
func (l *lab) pasteAll(run *process, kinds ...string) {
	l.t.Helper()
	suggested := suggestionsIn(run.all())
	for _, kind := range kinds {
		if !slices.ContainsFunc(suggested, func(line string) bool { return strings.Contains(line, kind) }) {
			l.t.Fatalf("no %q was suggested:\n%s", kind, run.all())
		}
	}
	for _, line := range suggested {
		l.paste("KUBE_EDITOR=true " + line)
	}
}

// addStuckTerminating deletes a pod, and returns the flags under which podgc sees it ten minutes later.
func (l *lab) addStuckTerminating(b testpod.Builder) []string {
	l.add(b)
	l.kubectl("", "delete", "pod", b.Name, "--wait=false")
	dump := filepath.Join(l.t.TempDir(), "dump.json")
	l.must(os.WriteFile(dump, []byte(l.kubectl("", "get", "pods,nodes", "-o", "json").stdout.String()), 0o600))
	return []string{"explain", b.Name, "-f", dump, "--now", time.Now().Add(10 * time.Minute).Format(time.RFC3339)}
}

func TestSuggestedCommandsRun(t *testing.T) {
	testrun.SkipUnderRace(t)
	t.Parallel()
	healthyUnder := func(minAvailable, healthy, pods int32, kind podstate.Kind, wanted string) func(*lab) {
		return func(l *lab) {
			l.deploy("web", 0)
			l.kubectl("", "scale", "deploy/web", "--replicas=1")
			l.add(l.pod("fine").OwnedBy(kind, "web"))
			l.must(l.AddBudget(l.t.Context(), testpod.Budget(l.namespace, "web", minAvailable, healthy, pods)))
			l.pasteAll(l.podgc(0, "explain", "fine"), wanted)
		}
	}
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"scale":          healthyUnder(1, 1, 1, podstate.Deployment, "scale deployment/web"),
		"describe":       healthyUnder(1, 0, 0, podstate.Deployment, "describe pdb/web"),
		"list by labels": healthyUnder(2, 2, 3, podstate.Deployment, "list -l app=web"),
		"lower a budget": healthyUnder(1, 1, 1, "Cluster", `{"minAvailable":0}`),
		"edit": func(l *lab) {
			l.add(l.pod("fine"))
			l.kubectl("", "create", "pdb", "a", "--selector=app=web", "--min-available=1")
			l.kubectl("", "create", "pdb", "b", "--selector=app=web", "--min-available=1")
			l.pasteAll(l.podgc(0, "explain", "fine"), "edit pdb/a pdb/b")
		},
		"annotate and look": func(l *lab) {
			l.add(l.pod("kept").Evicted(time.Hour).Annotate("podgc/keep", "true"), l.pod("bare").Bare().CrashLooping(20))
			l.podgc(0, "explain").want("annotate pod/kept")
			l.pasteAll(l.podgc(0, "evict", "--dry-run=client"), "--allow unmanaged")
			l.pasteAll(l.podgc(0, "explain", "--node", "node-a", "-n", l.namespace), "podgc list")
			l.pasteAll(l.podgc(0, "explain", "kept"), "annotate")
			l.pasteAll(l.podgc(0, "explain", "kept"), "podgc delete")
			l.wantStored(1)
		},
		"fence": func(l *lab) {
			l.addNode(func(*http.Request) string { return "" })
			l.setNodeReady(l.namespace, corev1.ConditionUnknown)
			l.pasteAll(l.podgc(0, l.addStuckTerminating(l.pod("lost").On(l.namespace))...), "taint node")
			l.kubectl("", "get", "node", l.namespace, "-o", "yaml").want("out-of-service")
		},
		"finalizers": func(l *lab) {
			held := l.pod("held").Evicted(time.Hour).With(func(p *corev1.Pod) { p.Finalizers = []string{"example.test/hold"} })
			l.pasteAll(l.podgc(0, l.addStuckTerminating(held)...), `"finalizers":null`)
			l.wantStored(0)
		},
	})
}
