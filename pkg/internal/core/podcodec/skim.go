package podcodec

import (
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Skimmer cuts from an object of any kind what nothing reads, before it is decoded. It is not safe for concurrent use.
type Skimmer struct {
	kept   *fieldMask
	buffer []byte
}

// NewSkimmer is for objects of the example's type.
func NewSkimmer(example runtime.Object) *Skimmer {
	message := reflect.TypeOf(example).Elem()
	metadata := part("ObjectMeta", allBut[metav1.ObjectMeta]("ManagedFields"))
	fields := append(fieldsBut(message, "TypeMeta", "ObjectMeta"), metadata...)
	switch example.(type) {
	case *metav1.PartialObjectMetadata:
		fields = nil // Its managed fields tell when it last changed.
	case *corev1.Node:
		fields = append(whole("Spec"), slices.Concat(metadata, part("Status", allBut[corev1.NodeStatus]("Images")))...)
	}
	return &Skimmer{kept: fieldMaskOf(message, fields)}
}

// Skim gives a result that is valid until the next call.
func (s *Skimmer) Skim(encoded []byte) (skimmed []byte, err error) {
	if s.kept.whole {
		return encoded, nil
	}
	s.buffer, err = prune(s.buffer[:0], encoded, s.kept)
	return s.buffer, err
}
