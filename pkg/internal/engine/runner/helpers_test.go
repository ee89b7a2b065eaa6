package runner_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/scripted"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpolicy"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
)

// operator says yes, after doing what happens while the question waits.
type operator struct{ meanwhile func() }

func (operator) Show(*runner.Report) error              { return nil }
func (operator) Follow(*runner.Report) observe.Observer { return observe.Silent{} }

func (o operator) Confirm(context.Context, *runner.Report) (bool, error) {
	if o.meanwhile != nil {
		o.meanwhile()
	}
	return true, nil
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFile(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func rulesOf(t *testing.T, policy string) []*podfilter.Rule {
	t.Helper()
	rules, err := userfile.ReadPolicy(writeFile(t, policy))
	must(t, err)
	return rules
}

func policyOf(t *testing.T, rules ...string) []*podfilter.Rule {
	return rulesOf(t, testpolicy.Head+"- "+strings.Join(rules, "\n- "))
}

func member(t *testing.T, server *scripted.Server, context, namespace string) fleet.Member {
	cluster, err := server.Cluster()
	must(t, err)
	cluster.Context = context
	return fleet.Member{Cluster: cluster, Namespace: namespace}
}

func requestOf(rules []*podfilter.Rule, members ...fleet.Member) runner.Request {
	return runner.Request{
		Fleet:      fleet.Fleet{Members: members, Many: len(members) > 1},
		PerCluster: clusterplan.Request{Selection: podfilter.Selection{Rules: rules}},
	}
}

func deleting() runner.Removal {
	return runner.Removal{Options: clusterplan.Options{Method: plan.Delete}}
}

func remove(t *testing.T, request runner.Request, removal runner.Removal, meanwhile func()) *runner.Report {
	t.Helper()
	report, err := runner.Remove(t.Context(), request, removal, observe.Silent{}, operator{meanwhile})
	must(t, err)
	return report
}

func wantLeft(t *testing.T, server *scripted.Server, names ...string) {
	t.Helper()
	if left := server.Left(); !slices.Equal(left, names) {
		t.Errorf("the pods left are %v, want %v", left, names)
	}
}

func pod(name string) testpod.Builder { return testpod.New(name, time.Now()) }

// silentLoop last crashed an hour ago, so its status does not vouch for its node.
func silentLoop(name string) testpod.Builder {
	return testpod.New(name, time.Now().Add(-time.Hour)).CrashLooping(20)
}

// inBubble runs each case on synctest's clock, where minutes of retries take no time.
func inBubble(t *testing.T, cases map[string]func(*testing.T)) {
	for name, run := range cases {
		t.Run(name, func(t *testing.T) { synctest.Test(t, run) })
	}
}
