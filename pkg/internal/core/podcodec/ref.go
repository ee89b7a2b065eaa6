package podcodec

import (
	"cmp"
	"maps"
	"sync"
	"weak"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Ref gives a pod back. A decoded pod takes several kilobytes, so in a large outage most wait as
// protobuf. It is safe for concurrent use, and the pod must not be changed.
type Ref struct {
	// whole is nil for a pod that is packed.
	whole *corev1.Pod

	// A packed pod shares what it can with the pod before it.
	shared *sharedParts
	// Each copy that is unpacked has these very strings, so that whoever keeps one keeps no memory of its own.
	name, resourceVersion string
	uid                   types.UID
	// own has all the rest.
	own []byte

	mutex sync.Mutex
	// unpacked keeps it one and the same pod for as long as anyone uses it.
	unpacked weak.Pointer[corev1.Pod]
}

// sharedParts are what the pods of one controller have in common.
type sharedParts struct {
	spec    *corev1.PodSpec
	volumes []corev1.Volume
	owners  []metav1.OwnerReference
	// Each of these is nil if the pod has its own.
	labels, annotations map[string]string
}

// RefTo holds the pod as it is.
func RefTo(pod *corev1.Pod) *Ref { return &Ref{whole: pod} }

// Pod is nil for a nil Ref.
func (r *Ref) Pod() *corev1.Pod {
	switch {
	case r == nil:
		return nil
	case r.whole != nil:
		return r.whole
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	pod := r.unpacked.Value()
	if pod != nil {
		return pod
	}
	pod, _ = unmarshalPod(r.own) // Pack has written it.
	pod.Name = r.name
	pod.UID = r.uid
	pod.ResourceVersion = r.resourceVersion
	pod.OwnerReferences = r.shared.owners
	pod.Spec = withPlacementOf(*r.shared.spec, &pod.Spec)
	pod.Spec.Volumes = r.shared.volumes
	if r.shared.labels != nil {
		pod.Labels = r.shared.labels
	}
	if r.shared.annotations != nil {
		pod.Annotations = r.shared.annotations
	}
	r.unpacked = weak.Make(pod)
	return pod
}

// unpackedPods are held as they are.
const unpackedPods = 500

// Packer packs the pods that it is given once they have become many. It is not safe for concurrent use.
type Packer struct {
	count   int
	lastPod *corev1.Pod
	lastRef *Ref
}

// Pack gives the same Ref if it is given the same pod twice in a row.
func (p *Packer) Pack(pod *corev1.Pod) *Ref {
	if pod != p.lastPod {
		p.lastRef = p.pack(pod)
		p.lastPod = pod
	}
	return p.lastRef
}

func (p *Packer) pack(pod *corev1.Pod) *Ref {
	if p.count++; p.count <= unpackedPods {
		return RefTo(pod)
	}
	own := corev1.Pod{ObjectMeta: pod.ObjectMeta, Spec: withPlacementOf(corev1.PodSpec{}, &pod.Spec), Status: pod.Status}
	own.Name, own.UID, own.ResourceVersion, own.OwnerReferences = "", "", "", nil
	ref := &Ref{name: pod.Name, uid: pod.UID, resourceVersion: pod.ResourceVersion}
	ref.shared = p.share(pod, &own.ObjectMeta)
	ref.own, _ = own.Marshal() // What was decoded can be encoded.
	return ref
}

// share takes the maps that it shares out of the pod's own metadata.
func (p *Packer) share(pod *corev1.Pod, own *metav1.ObjectMeta) *sharedParts {
	before := cmp.Or(p.lastRef.shared, &sharedParts{})
	parts := sharedParts{spec: before.spec, volumes: pod.Spec.Volumes, owners: pod.OwnerReferences}
	// A Projection gives pods the very same containers only if their specs are the same.
	if parts.spec == nil || len(pod.Spec.Containers) == 0 || !identical(parts.spec.Containers, pod.Spec.Containers) {
		parts.spec = new(pod.Spec)
	}
	parts.labels = takeIfSame(&own.Labels, p.lastPod.Labels, before.labels)
	parts.annotations = takeIfSame(&own.Annotations, p.lastPod.Annotations, before.annotations)
	sameMaps := maps.Equal(parts.labels, before.labels) && maps.Equal(parts.annotations, before.annotations)
	if sameMaps && parts.spec == before.spec && identical(parts.volumes, before.volumes) && identical(parts.owners, before.owners) {
		return before
	}
	return new(parts)
}

// identical reports whether two slices are the same memory.
func identical[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// takeIfSame moves a map out of a pod if the pod before had the same, and gives the copy to share.
func takeIfSame(own *map[string]string, before, shared map[string]string) map[string]string {
	if !maps.Equal(*own, before) {
		return nil
	}
	if shared == nil {
		shared = *own
	}
	*own = nil
	return shared
}
