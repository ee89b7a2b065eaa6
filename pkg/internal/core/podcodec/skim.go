package podcodec

import (
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Skimmer cuts from an object of any kind what nothing reads, before it is decoded. It is not safe for concurrent use.
type Skimmer struct {
	kept *fieldMask
	// headline is nil, or has the fields by which TellsNothing knows an event.
	headline *fieldMask
	buffer   []byte
	event    corev1.Event
}

// NewSkimmer is for objects of the example's type.
func NewSkimmer(example runtime.Object) *Skimmer {
	message := reflect.TypeOf(example).Elem()
	metadata := part("ObjectMeta", allBut[metav1.ObjectMeta]("ManagedFields"))
	fields := append(fieldsBut(message, "TypeMeta", "ObjectMeta"), metadata...)
	s := &Skimmer{}
	switch example.(type) {
	case *metav1.PartialObjectMetadata:
		fields = nil // Its managed fields tell when it last changed.
	case *corev1.Node:
		fields = append(whole("Spec"), slices.Concat(metadata, part("Status", allBut[corev1.NodeStatus]("Images")))...)
	case *corev1.Event:
		s.headline = fieldMaskOf(message, append(whole("Type", "Reason"), part("InvolvedObject", whole("Kind"))...))
	}
	s.kept = fieldMaskOf(message, fields)
	return s
}

// Skim gives nil for an event that tells nothing. The result is valid until the next call.
func (s *Skimmer) Skim(encoded []byte) (skimmed []byte, err error) {
	if s.kept.whole {
		return encoded, nil
	}
	if s.headline != nil {
		if routine, err := s.isRoutine(encoded); routine || err != nil {
			return nil, err
		}
	}
	s.buffer, err = prune(s.buffer[:0], encoded, s.kept)
	return s.buffer, err
}

func (s *Skimmer) isRoutine(event []byte) (routine bool, err error) {
	if s.buffer, err = prune(s.buffer[:0], event, s.headline); err != nil {
		return false, err
	}
	s.event.Reset()
	err = s.event.Unmarshal(s.buffer)
	return podstate.TellsNothing(&s.event), err
}
