package archive

import (
	"context"
	"os"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Manifests has the whole pods of a large backlog, from one list. A request for each pod would cost the
// server almost as much as its removal. They wait in a scratch file, and may be read concurrently.
type Manifests struct {
	file   *os.File
	places map[types.UID]place
	size   int64
	err    error
}

// place is where in the file a pod is. It is zero for a pod that has not come.
type place struct {
	offset int64
	size   int
}

// ReadManifests keeps those of the pods that the query yields. After a failure it has fewer, or none.
func ReadManifests(ctx context.Context, root string, from *source.Cluster, query source.Query, pods []*podstate.Summary) *Manifests {
	m := &Manifests{places: make(map[types.UID]place, len(pods))}
	for _, pod := range pods {
		m.places[pod.UID] = place{}
	}
	if m.err = os.MkdirAll(root, folderMode); m.err == nil {
		m.file, m.err = os.CreateTemp(root, ".manifests-")
	}
	if m.err != nil {
		return m
	}
	// A file without a name leaves nothing behind a killed run. Windows refuses this, so Close tries again.
	_ = os.Remove(m.file.Name())
	query.Detail = podcodec.Whole
	_, _ = from.Pods(ctx, query, m) // A pod that is missing here is read by itself.
	return m
}

// Reset implements source.Sink. The pods that have come stay good.
func (m *Manifests) Reset() {}

// Add implements source.Sink.
func (m *Manifests) Add(pod *corev1.Pod, _ time.Time) {
	if at, wanted := m.places[pod.UID]; !wanted || at.size > 0 || m.err != nil {
		return
	}
	encoded, _ := pod.Marshal() // It was decoded a moment ago.
	if _, m.err = m.file.Write(encoded); m.err != nil {
		// The disk may be full, and the archive needs it more.
		clear(m.places)
		m.Close()
		return
	}
	m.places[pod.UID] = place{m.size, len(encoded)}
	m.size += int64(len(encoded))
}

// Of is nil unless that very version of the pod has come.
func (m *Manifests) Of(pod *podstate.Summary) *corev1.Pod {
	at := m.places[pod.UID]
	if at.size == 0 {
		return nil
	}
	encoded := make([]byte, at.size)
	if _, err := m.file.ReadAt(encoded, at.offset); err != nil {
		return nil
	}
	var whole corev1.Pod
	if whole.Unmarshal(encoded) != nil || whole.ResourceVersion != pod.ResourceVersion {
		return nil
	}
	return &whole
}

// Close frees the scratch file.
func (m *Manifests) Close() {
	if m.file != nil {
		m.file.Close()
		_ = os.Remove(m.file.Name()) // It is gone already, except on Windows.
	}
}
