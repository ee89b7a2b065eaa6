package podstate

import (
	"crypto/sha256"
	"sync"

	corev1 "k8s.io/api/core/v1"
)

// Templates lets workloads with equal pod specs share one, as a Deployment and its ReplicaSet can. It is
// safe for concurrent use.
type Templates struct {
	mutex sync.Mutex
	specs map[[sha256.Size]byte]*corev1.PodSpec
}

// Share changes the workload, so nothing else may use that yet.
func (t *Templates) Share(w *Workload) {
	encoded, _ := w.Template.Spec.Marshal() // What was decoded can be encoded.
	key := sha256.Sum256(encoded)
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if known := t.specs[key]; known != nil {
		w.Template.Spec = *known
		return
	}
	if t.specs == nil {
		t.specs = map[[sha256.Size]byte]*corev1.PodSpec{}
	}
	t.specs[key] = &w.Template.Spec
}
