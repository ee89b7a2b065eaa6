package workloadstate

import (
	"maps"
	"strings"
	"sync"
	"weak"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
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

// Addressing is its pods' spec, with at least the host aliases and the variables that could hold an address.
func (w *Workload) Addressing() *corev1.PodSpec { return &w.template.Spec }

// PodMeta has the labels and annotations of its pods.
func (w *Workload) PodMeta() metav1.ObjectMeta { return w.template.ObjectMeta }

// Pack moves the pods' spec, which is most of a workload's size, out of Object and into protobuf.
// Nothing else may use the workload yet.
func (w *Workload) Pack() {
	spec := &w.template.Spec
	w.packed = &packedSpec{hasContainers: len(spec.Containers) > 0}
	w.packed.encoded, _ = spec.Marshal() // What was decoded can be encoded.
	*spec = outline(spec)
	if maps.Equal(w.Labels, w.template.Labels) {
		w.Labels = w.template.Labels
	}
	if w.Selector != nil && maps.Equal(w.Selector.MatchLabels, w.template.Labels) {
		w.Selector.MatchLabels = w.template.Labels
	}
}

// outline has what is read of every workload, in trouble or not.
func outline(spec *corev1.PodSpec) corev1.PodSpec {
	kept := corev1.PodSpec{NodeName: spec.NodeName, ImagePullSecrets: spec.ImagePullSecrets, HostAliases: spec.HostAliases}
	for _, container := range spec.Containers {
		if env := addressVariables(container.Env); len(env) > 0 {
			kept.Containers = append(kept.Containers, corev1.Container{Name: container.Name, Env: env})
		}
	}
	return kept
}

// addressVariables keeps each value of a name that is given twice, since the last one counts.
func addressVariables(env []corev1.EnvVar) (kept []corev1.EnvVar) {
	names := sets.New[string]()
	for _, v := range env {
		if strings.Contains(v.Value, ":") || strings.HasSuffix(v.Name, "HOST") || strings.HasSuffix(v.Name, "PORT") || names.Has(v.Name) {
			names.Insert(v.Name)
			kept = append(kept, v)
		}
	}
	return kept
}
