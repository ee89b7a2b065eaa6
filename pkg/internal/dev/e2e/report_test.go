package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

func TestReportsAndOldPlans(t *testing.T) {
	testrun.SkipOnOlderServers(t)
	t.Parallel()
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"the plan goes with the question, and the report to standard output": func(l *lab) {
			l.addEvicted(2)
			asking := l.start("delete", "-o", "markdown").awaitText("[y/N]").want("^Plan: delete 2 pods")
			if early := asking.stdout.String(); early != "" {
				l.t.Errorf("the report began before the answer: %s", early)
			}
			asking.answer("y\n").wantExit(0).want(`\A## kubectl podgc delete\n\n- \*\*Source:\*\* context lab\n`, `^\*\*Done: 2 removed\.\*\*`, `^\| dead-001 .*\| removed \|`)
		},
		// Only the identities in the sample are replaced, by those of this cluster and its pods.
		"plan format 1": func(l *lab) {
			l.addEvicted(3)
			l.add(l.pod("loop").CrashLooping(20))
			sample, err := os.ReadFile(repository + "/testdata/plan-v1.json")
			l.must(err)
			system, err := l.CoreV1().Namespaces().Get(l.t.Context(), "kube-system", metav1.GetOptions{})
			l.must(err)
			pods, dir := l.stored(), l.t.TempDir()
			local := strings.NewReplacer("testsamples", l.namespace, "da19bded-82c0-4743-bed8-4ea31c966df0", string(system.UID),
				"56de988b-647e-414a-9f55-6eeda7404bf8", string(pods["loop"].UID), "8994956f-c7fb-45a2-a992-b7d5202d97ee", string(pods["dead-000"].UID),
				"a9ec6b1d-9210-48a3-842b-f5ab4c08e160", string(pods["dead-001"].UID)).Replace(string(sample))
			l.must(os.WriteFile(filepath.Join(dir, "plan.json"), []byte(local), 0o600))
			apply := l.command("kubectl-podgc", "delete", "--plan", "plan.json", "--yes", "-o", "json")
			apply.Dir = dir
			apply.start().wantExit(0).wantResults(results{"removed": 2, "terminating": 1}).want("admin made it .* at 2026-12-26 10:10:27 UTC", "Archived 3 pods in evidence")
			l.wantLeft("dead-002", "loop")
			l.kubectl("", "get", "events").want("dead-000")
		},
	})
}
