package dump

import (
	"bytes"
	"cmp"
	"reflect"
	"time"

	"github.com/klauspost/compress/s2"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// savedPod says where a pod's projection lies. Pods that were read together are compressed together,
// since they are much alike and most are never looked at twice.
type savedPod struct {
	block      *block
	start, end int32
	// lineage is the UID of its controller, or else names its input.
	lineage string
}

// block is the protobuf of some pods of one file. It is compressed once its batch has ended.
type block struct {
	data   []byte
	folder folder
}

func (b *batch) addPod(data []byte, deleted bool) error {
	pod := &corev1.Pod{}
	if err := cmp.Or(decode(data, "Pod", pod), checkContainers(pod)); err != nil {
		return err
	}
	if isManifest(pod) {
		return nil
	}
	evidence.Keep(pod)
	if b.projection == nil {
		detail := podcodec.Essentials
		if b.reader.AllEvidence {
			detail = podcodec.Evidence
		}
		b.projection = podcodec.NewProjection(detail)
		b.block = &block{folder: b.member.folder()}
	}
	encoded, err := b.projection.Encode(pod)
	saved := savedPod{block: b.block, start: int32(len(b.block.data)), lineage: b.member.input}
	b.block.data = append(b.block.data, encoded...)
	saved.end = int32(len(b.block.data))
	if controller := metav1.GetControllerOfNoCopy(pod); controller != nil && controller.UID != "" {
		saved.lineage = text.Intern(string(controller.UID))
	}
	b.pods = append(b.pods, newEntry(pod, saved, deleted))
	b.noteTimes(podstate.Times(pod)...)
	if deleted := pod.DeletionTimestamp; deleted != nil {
		// That field is the end of the grace period, which may not have come yet.
		b.noteTimes(deleted.Add(-time.Duration(ptr.Deref(pod.DeletionGracePeriodSeconds, 0)) * time.Second))
	}
	b.reader.CountPods(1)
	return err
}

// isManifest is true of a pod that no server has seen, such as a static pod's file.
func isManifest(pod *corev1.Pod) bool {
	return pod.CreationTimestamp.IsZero() && pod.ResourceVersion == "" && reflect.ValueOf(pod.Status).IsZero()
}

// seal ends the batch's block.
func (b *batch) seal() {
	if b.projection != nil {
		b.block.data = compress(b.block.data)
		b.projection = nil
	}
}

func compress(data []byte) []byte { return bytes.Clone(s2.EncodeBetter(nil, data)) }

// EachPod passes the pods of a namespace, or of all, in protobuf that is valid during the call. The
// time is zero for a pod that is not from one of podgc's own archives.
func (d *Dump) EachPod(namespace string, visit func(encoded []byte, archivedAt time.Time) error) (err error) {
	var open *block
	var data []byte
	for _, e := range d.pods.entries {
		pod := e.value
		if namespace != "" && e.namespace != namespace {
			continue
		}
		if pod.block != open {
			open = pod.block
			if data, err = s2.Decode(data[:cap(data)], open.data); err != nil {
				return err
			}
		}
		archivedAt := d.archivedAt[pod.block.folder]
		if d.Saved != nil {
			archivedAt = d.Saved.ArchivedAt[e.uid]
		}
		if err := visit(data[pod.start:pod.end], archivedAt); err != nil {
			return err
		}
	}
	return nil
}

// lineageOf keeps all the pods of an archive, which has every db-0 that was ever removed.
func (d *Dump) lineageOf(e entry[savedPod]) string {
	if _, archived := d.archivedAt[e.value.block.folder]; archived || d.Saved != nil {
		return string(e.uid)
	}
	return e.value.lineage
}
