package e2e

import (
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

func TestAlertsFireOnlyWhenTheyShould(t *testing.T) {
	testrun.SkipOnOlderServers(t)
	t.Parallel()
	for _, program := range []string{"helm", "promtool"} {
		if _, err := exec.LookPath(program); err != nil {
			testcluster.SkipOutsideCI(t, program+" is not on PATH; make test fetches it")
		}
	}
	rendered, err := exec.CommandContext(t.Context(), "helm", "template", "podgc", repository+"/docs/deploy/helm/podgc", "-n", "ops",
		"--set=mode=Deployment,alerts.enabled=true").Output()
	testcluster.Must(t, err)
	dir := t.TempDir()
	for document := range strings.SplitSeq(string(rendered), "\n---\n") {
		var object struct {
			Kind string          `json:"kind"`
			Spec json.RawMessage `json:"spec"`
		}
		testcluster.Must(t, yaml.Unmarshal([]byte(document), &object))
		if object.Kind == "PrometheusRule" {
			testcluster.Must(t, os.WriteFile(filepath.Join(dir, "rules.yaml"), object.Spec, 0o600))
		}
	}
	cases, err := os.ReadFile("testdata/alerts.yaml")
	testcluster.Must(t, cmp.Or(err, os.WriteFile(filepath.Join(dir, "alerts.yaml"), cases, 0o600)))
	promtool := exec.CommandContext(t.Context(), "promtool", "test", "rules", filepath.Join(dir, "alerts.yaml"))
	if printed, err := promtool.CombinedOutput(); err != nil || !strings.Contains(string(printed), "SUCCESS") {
		t.Errorf("%v\n%s", err, printed)
	}
}
