package runner_test

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/dump"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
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

func TestABacklogIsArchivedFromOneListAndInItsLastVersion(t *testing.T) {
	const backlog = 600
	evicted := func(name string, kind podstate.Kind) *corev1.Pod {
		return pod(name).OwnedBy(kind, "web").Evicted(time.Hour).Pod
	}
	server := scripted.New(evicted("web-0", podstate.StatefulSet), evicted("changes", podstate.ReplicaSet))
	for i := range backlog {
		server.Put(evicted(fmt.Sprint("web-x", i), podstate.ReplicaSet))
	}
	changed := evicted("changes", podstate.ReplicaSet)
	changed.Annotations = map[string]string{"added": "after the list"}
	var mutex sync.Mutex
	var change sync.Once
	readAlone := sets.New[string]()
	server.Before = func(_ http.ResponseWriter, r *http.Request) bool {
		switch folder, name := path.Split(r.URL.Path); {
		case r.Method == http.MethodDelete && name == changed.Name:
			change.Do(func() { server.Put(changed) })
		case r.Method == http.MethodGet && path.Base(folder) == "pods":
			mutex.Lock()
			defer mutex.Unlock()
			readAlone.Insert(name)
		}
		return false
	}
	removal := deleting()
	removal.Options.Archive = t.TempDir()
	remove(t, requestOf(policyOf(t, removeAll+"}"), member(t, server, "", "")), removal, nil)
	wantLeft(t, server)
	if got := sets.List(readAlone); !slices.Equal(got, []string{"changes", "web-0"}) {
		t.Errorf("these were read by themselves: %v", got)
	}
	saved, _ := filepath.Glob(filepath.Join(removal.Options.Archive, "*", "*", "pod.json"))
	top, _ := os.ReadDir(removal.Options.Archive)
	if len(saved) != backlog+2 || len(top) != 1 {
		t.Errorf("the archive has %d pods, and at its top %v", len(saved), top)
	}
	manifest, _ := os.ReadFile(filepath.Join(removal.Options.Archive, api.ArchiveFolder(changed), "pod.json"))
	if !strings.Contains(string(manifest), "after the list") {
		t.Errorf("the pod that changed is archived as %s", manifest)
	}
}
