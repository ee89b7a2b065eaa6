package workloadstate

import (
	"maps"
	"sync"
	"weak"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// packedSpec is a pod spec in protobuf. It is safe for concurrent use.
type packedSpec struct {
	encoded       []byte
	hasContainers bool

	mutex sync.Mutex
	// unpacked spares the decoding for as long as anyone uses the template.
	unpacked weak.Pointer[corev1.PodTemplateSpec]
}

// Template is what its pods are made from. It must not be changed.
func (w *Workload) Template() *corev1.PodTemplateSpec {
	if w.packed == nil {
		return w.template
	}
	w.packed.mutex.Lock()
	defer w.packed.mutex.Unlock()
	whole := w.packed.unpacked.Value()
	if whole == nil {
		whole = &corev1.PodTemplateSpec{ObjectMeta: w.template.ObjectMeta}
		_ = whole.Spec.Unmarshal(w.packed.encoded) // Pack has written it.
		w.packed.unpacked = weak.Make(whole)
	}
	return whole
}

// HasTemplate is false for a workload from a file that leaves its pods' spec out.
func (w *Workload) HasTemplate() bool {
	return len(w.template.Spec.Containers) > 0 || w.packed != nil && w.packed.hasContainers
}

// NodeName is the node to which its template pins its pods, or empty.
func (w *Workload) NodeName() string { return w.template.Spec.NodeName }

// PullSecrets are those that its template names.
func (w *Workload) PullSecrets() []corev1.LocalObjectReference {
	return w.template.Spec.ImagePullSecrets
}

// PodMeta has the labels and annotations of its pods.
func (w *Workload) PodMeta() metav1.ObjectMeta { return w.template.ObjectMeta }

// Pack moves the pods' spec, which is most of a workload's size, out of Object and into protobuf.
// Nothing else may use the workload yet.
func (w *Workload) Pack() {
	spec := &w.template.Spec
	w.packed = &packedSpec{hasContainers: len(spec.Containers) > 0}
	w.packed.encoded, _ = spec.Marshal() // What was decoded can be encoded.
	*spec = corev1.PodSpec{NodeName: spec.NodeName, ImagePullSecrets: spec.ImagePullSecrets}
	if maps.Equal(w.Labels, w.template.Labels) {
		w.Labels = w.template.Labels
	}
	if w.Selector != nil && maps.Equal(w.Selector.MatchLabels, w.template.Labels) {
		w.Selector.MatchLabels = w.template.Labels
	}
}
