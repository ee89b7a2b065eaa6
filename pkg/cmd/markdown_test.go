package cmd_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func TestMarkdownReports(t *testing.T) {
	for line, parts := range map[string][]string{
		"list -A":                  {"| shop | Deployment/web | 36 pods | Evicted |", "### Evidence", "- **Fix:** Supply the missing Secret", "--reason stuck", "| shop | mailer-"},
		"list -A --group-by cause": {"| PODS |", "still under DiskPressure"},
		"list -n kube-system":      {"none is dead or broken"},
		"explain deploy/checkout":  {"0 of 3 pods Ready", "- **Diagnosis:** app-error", "```\n│ level=info"},
		"explain --node node-b":    {"A drain of node-b is held up"},
		"explain":                  {"7 problems in 56 pods", "Root cause: config-missing"},
		"evict -A --dry-run":       {"- **Plan:** evict 4", "Nothing was changed (dry run)", "Forecast as blocked", "| RESULT |", "| planned |", "| held |"},
		"tolerations -A":           {"| Deployment/web |"},
		"tolerations deploy/web --set 30s --dry-run": {"| 300s → 30s |", "4 pods will restart", "1 planned"},
	} {
		report := succeed(t, line+" -o markdown --color always"+demo).stdout
		wantIn(t, report, append(parts, "- **Source:** "+repository+"testdata/demo\n- **Time:** 2026-11-20 12:00:00 UTC\n")...)
		if !strings.HasPrefix(report, "## kubectl podgc "+strings.Fields(line)[0]+"\n") || strings.Count(report, "## kubectl") != 1 || strings.Contains(report, "\x1b") {
			t.Errorf("%s is not one plain document:\n%s", line, report)
		}
	}
}

func TestClusterTextStaysTextInAReport(t *testing.T) {
	pod := testpod.New("web", testpod.Clock()).Waiting("CreateContainerError", "a | <img src=x> [b](c)\n# @team now", time.Hour)
	for _, line := range []string{"list", "explain web", "delete --dry-run"} {
		wantIn(t, succeed(t, line+" -o markdown"+clock+" -f", dumpOf(t, asYAML(t, pod.Pod))).stdout, `a \| \<img src=x\> \[b\](c) \# `+"`@team`")
	}
}

func TestAReportSaysWhatWasNotReadOrFound(t *testing.T) {
	damaged := " -f " + filepath.Dir(write(t, filepath.Join(t.TempDir(), "cut.json"), `{"apiVersion": "v1", "kind": "List", "items": [`))
	write(t, filepath.Join(strings.TrimPrefix(damaged, " -f "), "fine.yaml"), asYAML(t, testpod.New("fine", testpod.Clock()).Pod))
	for _, command := range []string{"list", "explain", "delete --dry-run", "tolerations", "tolerations --set 30s --dry-run"} {
		wantIn(t, run(t, "", command+" pod/absent -o markdown"+damaged+clock).stdout, "pods may be missing", `pod "absent" not found`)
	}
}
