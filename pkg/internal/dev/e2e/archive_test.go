package e2e

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func (l *lab) files(dir, pattern string) []string {
	found, err := filepath.Glob(filepath.Join(dir, l.namespace, pattern))
	l.must(err)
	return found
}

func TestArchive(t *testing.T) {
	t.Parallel()
	deleteInto := func(dir string, extra ...string) []string {
		return append([]string{"delete", "--reason", "all", "--yes", "-o", "json", "--archive", dir}, extra...)
	}
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"reads back as the cluster did": func(l *lab) {
			l.addNode(func(r *http.Request) string {
				return fmt.Sprintf("%s previous=%s tail=%s\n", r.PathValue("pod"), r.FormValue("previous"), r.FormValue("tailLines"))
			})
			loop := l.pod("loop").On(l.namespace).CrashLooping(20)
			loop.Spec.Containers[0].Env = []corev1.EnvVar{{Name: "MODE", Value: "kept in the manifest"}}
			l.add(loop, l.pod(strings.Repeat("long", 63)).On(l.namespace).Exited(137, time.Hour), l.pod("dead").Evicted(time.Hour),
				l.pod("image").Waiting("ErrImagePull", "", time.Hour), l.pod("bare").Bare().Exited(0, time.Hour), l.pod("fine"))
			_, err := l.CoreV1().Events(l.namespace).Create(l.t.Context(), testpod.Warning(loop.Pod, "BackOff", "archived event", metav1.Now()), metav1.CreateOptions{})
			l.must(err)
			const columns = "-o=custom-columns=:.name,:.uid,:.reason,:.detail,:.cause,:.since,:.held"
			before, dir := l.podgc(0, "list", columns).stdout.String(), filepath.Join(l.t.TempDir(), "new", "archive")

			proxy := l.through(nil)
			l.podgc(0, deleteInto(dir)...).wantResults(results{"removed": 3, "terminating": 2}).want("^Archived 5 pods", "could not be read for 2 pods")
			if lists := proxy.Requests(func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/events") }); len(lists) != 2 {
				l.t.Errorf("events were listed %d times, not once for the diagnoses and once for the archive", len(lists))
			}
			if after := l.podgc(0, "list", "-f", dir, columns).stdout.String(); after != before {
				l.t.Errorf("the cluster had\n%s\nand the archive has\n%s", before, after)
			}
			l.podgc(0, "explain", "loop", "-f", dir).want("archived event", "loop previous=true tail=$")

			data, err := os.ReadFile(l.files(dir, "loop_*/pod.json")[0])
			l.must(err)
			var saved corev1.Pod
			l.must(json.Unmarshal(data, &saved))
			if len(saved.Spec.Containers[0].Env) != 1 || len(saved.ManagedFields) == 0 {
				l.t.Errorf("the manifest is not whole: %s", data)
			}
			l.must(filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
				if err == nil && info.Mode().Perm()&0o077 != 0 {
					l.t.Errorf("%s has mode %v", path, info.Mode())
				}
				return err
			}))
		},
		"keeps pods of one name apart": func(l *lab) {
			dir := l.t.TempDir()
			for range 2 {
				l.addEvicted(1)
				l.podgc(0, deleteInto(dir)...)
			}
			if items := l.podgc(0, "list", "-f", dir, "-o", "json").items(); len(items) != 2 || items[0].UID == items[1].UID {
				l.t.Errorf("%+v", items)
			}
		},
		"loses no pod when unwritable": func(l *lab) {
			l.addEvicted(3)
			file := filepath.Join(l.t.TempDir(), "file")
			l.must(os.WriteFile(file, nil, 0o600))
			l.podgc(1, deleteInto(file)...).wantResults(results{"failed": 3}).want("could not be archived")

			// A cap on file size stands in for a disk that fills up within the manifest.
			dir := l.t.TempDir()
			full := l.command("sh", append([]string{"-c", `ulimit -f 1; exec kubectl-podgc "$@"`, "sh"}, deleteInto(dir)...)...)
			full.start().wantExit(1).wantResults(results{"failed": 3})
			l.wantStored(3)
			if half := l.files(dir, "*/*pod.json*"); len(half) > 0 {
				l.t.Errorf("half-written: %v", half)
			}
		},
		"gives up on a silent node": func(l *lab) {
			var asked atomic.Int32
			l.addNode(func(r *http.Request) string {
				asked.Add(1)
				<-r.Context().Done()
				return ""
			})
			for i := range 40 {
				l.add(l.pod(fmt.Sprint("dead-", i)).On(l.namespace).Exited(1, time.Hour))
			}
			l.podgc(1, deleteInto(l.t.TempDir())...).wantResults(results{"failed": 40})
			if asked.Swap(0) != 3 {
				l.t.Error("the Ready node was not asked three times")
			}
			l.setNodeReady(l.namespace, corev1.ConditionUnknown)
			l.add(l.pod("a").On(l.namespace).Exited(1, time.Hour), l.pod("b").On(l.namespace).Exited(1, time.Hour))
			l.podgc(0, deleteInto(l.t.TempDir())...).wantResults(results{"removed": 42})
			if asked.Load() != 1 {
				l.t.Errorf("the node that is not Ready was asked %d times", asked.Load())
			}
		},
		"outlasts a passing fault": func(l *lab) {
			l.addNode(func(*http.Request) string { return "last words\n" })
			for i := range 40 {
				l.add(l.pod(fmt.Sprint("dead-", i)).On(l.namespace).Exited(1, time.Hour))
			}
			var asked atomic.Int32
			l.through(when(func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/log") && asked.Add(1) == 1 },
				func(w http.ResponseWriter, r *http.Request, server http.Handler) {
					time.Sleep(3 * time.Second)
					status(http.StatusServiceUnavailable)(w, r, server)
				}))
			dir := l.t.TempDir()
			l.podgc(0, deleteInto(dir)...)
			if logs := l.files(dir, "*/app.log"); len(logs) != 40 {
				l.t.Errorf("%d logs were saved", len(logs))
			}
		},
		"takes an excuse for no log": func(l *lab) {
			l.addNode(func(*http.Request) string { return "unable to retrieve container logs for containerd://c0" })
			l.add(l.pod("dead").On(l.namespace).Exited(1, time.Hour))
			l.podgc(0, "explain", "dead").want("Log +not read: the log is missing")
			dir := l.t.TempDir()
			l.podgc(0, deleteInto(dir)...).want("could not be read for 1 pod")
			if logs := l.files(dir, "*/*.log"); len(logs) > 0 {
				l.t.Errorf("stored: %v", logs)
			}
		},
		"counts only pods that ran": func(l *lab) {
			l.addNode(func(*http.Request) string { return "disk full\n" })
			l.add(l.pod("ran").On(l.namespace).Evicted(2 * time.Hour))
			for i := range 3 {
				l.add(l.pod(fmt.Sprint("refused-", i)).On(l.namespace).Evicted(time.Hour).With(func(p *corev1.Pod) { p.Status.ContainerStatuses = nil }))
			}
			dir := l.t.TempDir()
			l.podgc(0, deleteInto(dir, "--archive-logs", "2")...)
			if logs := l.files(dir, "ran_*/app.log"); len(logs) != 1 {
				l.t.Error("the one useful log was lost")
			}
		},
		"keeps the newest logs whole": func(l *lab) {
			l.addNode(func(*http.Request) string { return strings.Repeat("0123456789abcdef", 200_000) + "the end" })
			l.add(l.pod("old").On(l.namespace).Exited(1, 2*time.Hour), l.pod("new").On(l.namespace).Exited(1, time.Hour))
			dir := l.t.TempDir()
			l.podgc(0, deleteInto(dir, "--archive-logs", "1")...)
			logs := l.files(dir, "*/*.log")
			if len(logs) != 1 || !strings.Contains(logs[0], "/new_") {
				l.t.Fatalf("logs: %v", logs)
			}
			if log, err := os.ReadFile(logs[0]); err != nil || string(log) != strings.Repeat("0123456789abcdef", 200_000)+"the end" {
				l.t.Errorf("%d bytes, %v", len(log), err)
			}
		},
		"spares a pod that recovers meanwhile": func(l *lab) {
			l.addNode(func(r *http.Request) string {
				return fmt.Sprint(l.SetStatus(r.Context(), l.namespace, "loop", becomeHealthy))
			})
			l.add(l.pod("loop").On(l.namespace).CrashLooping(20))
			proxy := l.through(nil)
			l.podgc(0, cleanUp("--archive", l.t.TempDir())...).wantResults(results{"changed": 1})
			if len(proxy.Requests(isRemoval)) > 0 {
				l.t.Error("it was not read again after archiving")
			}
		},
	})
}
