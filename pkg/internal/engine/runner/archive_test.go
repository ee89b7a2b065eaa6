package runner_test

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/dump"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/scripted"
)

func TestAnArchiveKeepsWholeLogsAndNeverLosesOne(t *testing.T) {
	long := strings.Repeat("a line of a log that is over a MiB, in over 5,000 lines\n", 30_000)
	dead, root := pod("dead").Exited(1, time.Hour).Pod, t.TempDir()
	for _, c := range []struct {
		served string
		saved  []string
	}{
		{long, []string{long}},
		{long[:100], []string{long}},
		{long + "more\n", []string{long + "more\n"}},
		{"another run\n", []string{long + "more\n", "another run\n"}},
		{"", []string{long + "more\n", "another run\n"}},
	} {
		server := scripted.New(dead)
		server.Before = func(w http.ResponseWriter, r *http.Request) bool {
			isLog := strings.HasSuffix(r.URL.Path, "/log") && !r.URL.Query().Has("tailLines")
			if isLog {
				_, _ = io.WriteString(w, c.served)
			}
			return isLog
		}
		removal := deleting()
		removal.Options.Archive = root
		remove(t, requestOf(policyOf(t, removeAll+"}"), member(t, server, "", "")), removal, nil)
		wantLeft(t, server)
		folder := filepath.Join(root, api.ArchiveFolder(dead))
		for i, want := range c.saved {
			if got, _ := os.ReadFile(filepath.Join(folder, api.ArchiveLogFile("app", false, i+1))); string(got) != want {
				t.Errorf("after a log of %d bytes, log %d has %d, want %d", len(c.served), i+1, len(got), len(want))
			}
		}
		if files, _ := os.ReadDir(folder); len(files) != len(c.saved)+len([]string{"pod.json", "record.json"}) {
			t.Errorf("the folder has %v", files)
		}
	}
	files, err := dump.Read([]string{root}, dump.Options{AllEvidence: true, CountPods: func(int) {}})
	must(t, err)
	if log, _ := files.Log(dead, "app", false); string(log) != "another run\n" {
		t.Errorf("the archive reads back a log of %d bytes", len(log))
	}
}
