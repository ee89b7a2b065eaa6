package dump

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// logIndex finds a log by the names in its path, whichever collector laid it out.
type logIndex struct {
	*Dump
	// podsNamed has the pods of each name, in any namespace.
	podsNamed  map[string][]*entry[savedPod]
	namespaces sets.Set[string]
	byPodName  map[string][]logFile
	byFolder   map[folder][]logFile
}

func (d *Dump) indexLogs() *logIndex {
	x := &logIndex{
		Dump: d, podsNamed: map[string][]*entry[savedPod]{}, namespaces: sets.New[string](),
		byPodName: map[string][]logFile{}, byFolder: map[folder][]logFile{},
	}
	for i, e := range d.pods.entries {
		x.podsNamed[e.name] = append(x.podsNamed[e.name], &d.pods.entries[i])
		x.namespaces.Insert(e.namespace)
	}
	for _, log := range d.logs {
		if _, archived := d.archivedAt[log.folder]; archived || d.Saved != nil {
			x.byFolder[log.folder] = append(x.byFolder[log.folder], log)
			continue
		}
		named := sets.New[string]()
		for _, pod := range spansOf(log.name(), x.isPod) {
			named.Insert(pod.word)
		}
		for name := range named {
			x.byPodName[name] = append(x.byPodName[name], log)
		}
	}
	return x
}

func (x *logIndex) isPod(name string) bool { return x.podsNamed[name] != nil }

func (x *logIndex) find(pod *corev1.Pod, container string, previous bool) (best logPart, found bool) {
	i := slices.IndexFunc(x.podsNamed[pod.Name], func(e *entry[savedPod]) bool { return e.uid == pod.UID && e.namespace == pod.Namespace })
	if i < 0 {
		return best, false
	}
	beside := x.podsNamed[pod.Name][i].value.block.folder
	if x.Saved != nil {
		return x.exactly(x.savedIn, api.DumpLogFile(pod, container, previous))
	}
	if _, archived := x.archivedAt[beside]; archived {
		return x.lastArchived(beside, container, previous)
	}
	bestRank := 0
	for _, log := range slices.Concat(x.byPodName[pod.Name], besideLoneFile(beside.tree, pod)) {
		name := log.name()
		if log.tree.lone && log.parts == nil {
			name = path.Join(pod.Namespace, pod.Name, name)
		}
		if of := x.readName(name, pod); of.container != "" && of.container != container {
			continue
		}
		for _, part := range log.read() {
			of := x.readName(partName(name, part.header), pod)
			if rank := of.rank(pod, container, previous, part); rank > bestRank {
				best, bestRank = part, rank
			}
		}
	}
	return best, bestRank > 0
}

// lastArchived is the log with the highest number, which goes with the manifest.
func (x *logIndex) lastArchived(in folder, container string, previous bool) (last logPart, found bool) {
	for number := 1; ; number++ {
		part, exists := x.exactly(in, api.ArchiveLogFile(container, previous, number))
		if !exists {
			return last, found
		}
		last, found = part, true
	}
}

// exactly is for the layouts that podgc itself writes.
func (x *logIndex) exactly(in folder, name string) (logPart, bool) {
	in.path = path.Join(in.path, path.Dir(name))
	for _, log := range x.byFolder[in] {
		if log.base != path.Base(name) {
			continue
		}
		if parts := log.read(); len(parts) > 0 {
			return parts[0], true
		}
	}
	return logPart{}, false
}

// besideLoneFile looks only in folders that are named for the pod or its containers, since the file may lie anywhere.
func besideLoneFile(t *tree, pod *corev1.Pod) (logs []logFile) {
	if !t.lone {
		return nil
	}
	folders := []string{pod.Name, path.Join("logs", pod.Namespace, pod.Name)}
	for _, c := range podstate.Containers(pod) {
		if filepath.Base(t.onDisk) == pod.Name {
			folders = append(folders, c.Name)
		}
	}
	for _, top := range folders {
		// Most of these folders do not exist.
		_ = fs.WalkDir(os.DirFS(t.onDisk), top, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && (member{path: name}).mayBeLog() {
				logs = append(logs, logFile{folder: folder{t, path.Dir(name)}, base: path.Base(name)})
			}
			return nil
		})
	}
	return logs
}
