package workloadstate

import (
	"crypto/sha256"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Templates lets workloads with equal pod specs share one, as a Deployment and its ReplicaSet can. It is
// safe for concurrent use.
type Templates struct {
	mutex sync.Mutex
	specs map[[sha256.Size]byte]*corev1.PodSpec
}

// Share changes the workload, so nothing else may use that yet.
func (t *Templates) Share(w *Workload) {
	encoded, _ := w.template.Spec.Marshal() // What was decoded can be encoded.
	key := sha256.Sum256(encoded)
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if known := t.specs[key]; known != nil {
		w.template.Spec = *known
		return
	}
	if t.specs == nil {
		t.specs = map[[sha256.Size]byte]*corev1.PodSpec{}
	}
	t.specs[key] = &w.template.Spec
}

// Template is what its pods are made from. It must not be changed.
func (w *Workload) Template() *corev1.PodTemplateSpec {
	if w.packedSpec == nil {
		return w.template
	}
	whole := &corev1.PodTemplateSpec{ObjectMeta: w.template.ObjectMeta}
	_ = whole.Spec.Unmarshal(w.packedSpec) // Pack has written it.
	return whole
}

// PodMeta has the labels and annotations of its pods.
func (w *Workload) PodMeta() metav1.ObjectMeta { return w.template.ObjectMeta }

// Pack moves the pods' spec, which is most of a workload's size, out of Object and into protobuf.
func (w *Workload) Pack() {
	w.packedSpec, _ = w.template.Spec.Marshal() // What was decoded can be encoded.
	w.template.Spec = corev1.PodSpec{}
}
