package e2e

import (
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func TestAClientDryRunOnlyReads(t *testing.T) {
	t.Parallel()
	l := newLab(t, testcluster.New(t, testcluster.Options{Controllers: []string{"deployment", "replicaset"}}))
	l.runPods(func(b testpod.Builder, _ int) testpod.Builder { return b.CrashLooping(20) })
	l.addDeployment("web", 1)
	l.awaitBroken(1)
	proxy := l.through(nil)
	writes := func() []*http.Request {
		return proxy.Requests(func(r *http.Request) bool {
			return r.Method != http.MethodGet && !strings.HasSuffix(r.URL.Path, "reviews")
		})
	}
	for _, line := range []string{
		"evict --dry-run=client", "delete --dry-run=client", "evict --save-plan " + filepath.Join(t.TempDir(), "plan.json"),
		"tolerations --all --set 40s --dry-run=client", "tolerations --all --set 40s --in-place --dry-run=client",
	} {
		if l.podgc(0, strings.Fields(line)...).want("^Plan: "); len(writes()) > 0 {
			t.Fatalf("%s sent %s %s", line, writes()[0].Method, writes()[0].URL)
		}
	}
	if l.podgc(0, "explain"); len(writes()) == 0 {
		t.Error("explain sent no dry-run creation, so this test could not have seen one")
	}
}
