package podcodec

import (
	"maps"
	"slices"
	"sync"
	"weak"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// Ref gives a pod back. A decoded pod takes several kilobytes, so in a large outage most wait as
// protobuf. It is safe for concurrent use, and the pod must not be changed.
type Ref struct {
	// whole is nil for a pod that is packed.
	whole *corev1.Pod
	// A packed pod shares these with the pod before it where it can, and own has all the rest.
	spec                *corev1.PodSpec
	volumes             []corev1.Volume
	labels, annotations map[string]string
	owners              []metav1.OwnerReference
	own                 []byte

	mutex sync.Mutex
	// unpacked keeps it one and the same pod for as long as anyone uses it.
	unpacked weak.Pointer[corev1.Pod]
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
	pod.Spec = withPlacementOf(*r.spec, &pod.Spec)
	pod.Spec.Volumes = r.volumes
	pod.OwnerReferences = r.owners
	if r.labels != nil {
		pod.Labels = r.labels
	}
	if r.annotations != nil {
		pod.Annotations = r.annotations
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
	ref := &Ref{spec: p.lastRef.spec, volumes: pod.Spec.Volumes}
	// A Projection gives pods the very same containers only if their specs are the same.
	if ref.spec == nil || len(pod.Spec.Containers) == 0 || len(ref.spec.Containers) == 0 || &ref.spec.Containers[0] != &pod.Spec.Containers[0] {
		ref.spec = new(pod.Spec)
	}
	own := corev1.Pod{ObjectMeta: pod.ObjectMeta, Spec: withPlacementOf(corev1.PodSpec{}, &pod.Spec), Status: pod.Status}
	ref.labels = takeIfSame(&own.Labels, p.lastPod.Labels, p.lastRef.labels)
	ref.annotations = takeIfSame(&own.Annotations, p.lastPod.Annotations, p.lastRef.annotations)
	ref.owners, own.OwnerReferences = pod.OwnerReferences, nil
	if slices.EqualFunc(ref.owners, p.lastRef.owners, sameOwner) {
		ref.owners = p.lastRef.owners
	}
	ref.own, _ = own.Marshal() // What was decoded can be encoded.
	return ref
}

func sameOwner(a, b metav1.OwnerReference) bool {
	return a.UID == b.UID && a.Name == b.Name && a.Kind == b.Kind && a.APIVersion == b.APIVersion &&
		ptr.Equal(a.Controller, b.Controller) && ptr.Equal(a.BlockOwnerDeletion, b.BlockOwnerDeletion)
}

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
