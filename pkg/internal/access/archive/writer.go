// Package archive saves the evidence of a pod before it is removed. docs/archive.md is the format.
package archive

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/moby/sys/atomicwriter"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/version"
)

// Manifests can hold secrets.
const (
	folderMode = 0o700
	fileMode   = 0o600
)

const (
	podFile    = "pod.json"
	eventsFile = "events.json"
	recordFile = "record.json"
)

// Writer saves pods under one folder. It is safe for concurrent use.
type Writer struct {
	root string
	// events lists a namespace's events once, by pod name. They wait as protobuf, which is small.
	events map[string]func() (map[string][][]byte, error)
	// synced says of each namespace that its own folder will last, which takes one sync of the root.
	synced map[string]*atomic.Bool
	// program is podgc with its version.
	program string
	logs    *logFetcher
}

// NewWriter prepares to save the pods. Each namespace's events are listed when its first pod is saved.
func NewWriter(ctx context.Context, root string, from *source.Cluster, pods []*podstate.Summary) *Writer {
	w := &Writer{root: root, events: map[string]func() (map[string][][]byte, error){}}
	w.logs = &logFetcher{from: from, slots: make(chan struct{}, logsAtOnce), nodes: map[string]*nodeState{}}
	byNamespace := map[string][]*podstate.Summary{}
	for _, pod := range pods {
		byNamespace[pod.Namespace] = append(byNamespace[pod.Namespace], pod)
	}
	w.program = "kubectl-podgc/" + version.String()
	w.synced = map[string]*atomic.Bool{}
	for namespace, neighbours := range byNamespace {
		w.synced[namespace] = &atomic.Bool{}
		w.events[namespace] = sync.OnceValues(func() (map[string][][]byte, error) {
			byName := map[string][][]byte{}
			return byName, podEvents(ctx, from, namespace, neighbours, func(pod *podstate.Summary, event *corev1.Event) {
				encoded, _ := event.Marshal() // It was decoded a moment ago.
				byName[pod.Name] = append(byName[pod.Name], encoded)
			})
		})
	}
	return w
}

// Save returns no error once the pod's evidence is on disk. Evidence that is gone is only noted as lacking, and so are forbidden
// events. A forbidden log and a fault that may pass are errors, so that the pod stays for a later run.
func (w *Writer) Save(ctx context.Context, pod *corev1.Pod, withLogs bool) (lacking bool, err error) {
	folder := filepath.Join(w.root, api.ArchiveFolder(pod))
	if err := os.MkdirAll(folder, folderMode); err != nil {
		return false, err
	}
	notes, err := w.saveEvidence(ctx, pod, folder, withLogs)
	if err = errors.Join(err, ctx.Err()); err != nil {
		return false, err
	}
	lacking = len(notes) > 0
	if !withLogs && podstate.Ran(pod) {
		notes = append(notes, "logs: left out by --archive-logs")
	}
	record := api.ArchiveRecord{
		TypeMeta:      api.Type(api.ArchiveRecordKind),
		FormatVersion: api.ArchiveFormat, ArchivedAt: metav1.NewTime(w.logs.from.Now()), ArchivedBy: w.program, Notes: notes,
	}
	if err := writeJSON(folder, recordFile, record); err != nil {
		return false, err
	}
	// The manifest comes last: a folder without it does not read as a pod.
	manifest := *pod
	manifest.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"}
	if err := writeJSON(folder, podFile, manifest); err != nil {
		return false, err
	}
	return lacking, errors.Join(syncFolders(folder, filepath.Dir(folder)), w.syncRoot(pod.Namespace))
}

// syncRoot tries again for the next pod after a failure.
func (w *Writer) syncRoot(namespace string) error {
	if w.synced[namespace].Load() {
		return nil
	}
	err := syncFolders(w.root)
	w.synced[namespace].Store(err == nil)
	return err
}

func (w *Writer) saveEvidence(ctx context.Context, pod *corev1.Pod, folder string, withLogs bool) (notes []string, err error) {
	notes = []string{}
	byPod, err := w.events[pod.Namespace]()
	if mayPass(err) {
		return nil, errors.New("its events cannot be read for now: " + kube.Brief(err))
	}
	if err != nil {
		notes = append(notes, "events: "+kube.Brief(err))
	}
	if err := saveEvents(folder, byPod[pod.Name]); err != nil {
		return nil, err
	}
	if !withLogs {
		return notes, nil
	}
	for _, r := range runsOf(pod) {
		note, err := w.saveLog(ctx, pod, r, folder)
		if err != nil {
			return nil, err
		}
		if note != "" {
			notes = append(notes, note)
		}
	}
	return notes, nil
}

// saveLog gives a note for a log that is gone.
func (w *Writer) saveLog(ctx context.Context, pod *corev1.Pod, r run, folder string) (note string, err error) {
	file := &logFile{folder: folder}
	defer file.reset()
	switch err := w.logs.fetch(ctx, pod, r, file); {
	case file.err != nil:
		return "", file.err
	case apierrors.IsForbidden(err):
		return "", fmt.Errorf("you may not read its log; get the right to get pods/log, or pass --archive-logs 0 to go without: %w", err)
	case mayPass(err):
		return "", errors.New("its log cannot be read for now: " + kube.Brief(err))
	case err != nil:
		return api.ArchiveLogFile(r.container, r.previous, 1) + ": " + kube.Brief(err), nil
	}
	return "", file.keep(r)
}

func writeJSON[T api.ArchiveRecord | corev1.Pod | corev1.EventList](folder, name string, value T) error {
	data, err := json.MarshalIndent(&value, "", "  ")
	if err != nil {
		return err
	}
	return atomicwriter.WriteFile(filepath.Join(folder, name), append(data, '\n'), fileMode)
}

// syncFolders makes the new names last through a power cut. Windows has no such call.
func syncFolders(paths ...string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	for _, path := range paths {
		folder, err := os.Open(path)
		if err != nil {
			return err
		}
		if err := errors.Join(folder.Sync(), folder.Close()); err != nil {
			return err
		}
	}
	return nil
}
