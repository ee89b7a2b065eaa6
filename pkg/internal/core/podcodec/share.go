package podcodec

import (
	"bytes"
	"cmp"
	"reflect"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	// recentSpecs are remembered for sharing. A server lists the pods of one controller in a row.
	recentSpecs = 256

	// Admission gives each pod's token volume a random name, which would keep any two specs from being equal.
	tokenVolume    = "kube-api-access-"
	anyTokenVolume = tokenVolume + "xxxxx"
)

// specSharer decodes a spec once for all the pods that have it.
type specSharer struct {
	// The three masks split a pod into its common spec, its volumes and all that is its own.
	common, volumes, own        *fieldMask
	known                       map[string]*corev1.PodSpec
	labels, annotations, owners sharedMetadata
	buffer                      []byte
	pods                        int
}

func newSpecSharer() *specSharer {
	placement := []string{"NodeName", "Hostname", "Affinity"}
	mask := func(fields ...[]field) *fieldMask {
		return fieldMaskOf(reflect.TypeFor[corev1.Pod](), slices.Concat(fields...))
	}
	return &specSharer{
		common:  mask(part("Spec", allBut[corev1.PodSpec](append(placement, "Volumes")...))),
		volumes: mask(part("Spec", whole("Volumes"))),
		own: mask(part("ObjectMeta", allBut[metav1.ObjectMeta]("Labels", "Annotations", "OwnerReferences")),
			whole("Status"), part("Spec", whole(placement...))),
		labels: sharing("Labels"), annotations: sharing("Annotations"), owners: sharing("OwnerReferences"),
	}
}

// sharedMetadata has one field of the metadata of the pod before, which the next one usually has too.
type sharedMetadata struct {
	metav1.ObjectMeta
	mask            *fieldMask
	encoded, buffer []byte
}

func sharing(name string) sharedMetadata {
	return sharedMetadata{mask: fieldMaskOf(reflect.TypeFor[metav1.ObjectMeta](), whole(name))}
}

func (s *sharedMetadata) decode(metadata []byte) (err error) {
	if s.buffer, err = prune(s.buffer[:0], metadata, s.mask); err != nil || bytes.Equal(s.buffer, s.encoded) {
		return err
	}
	s.encoded, s.buffer = s.buffer, s.encoded
	s.Reset()
	return s.Unmarshal(s.encoded)
}

// withPlacementOf takes from the other spec the fields in which the pods of one controller differ.
func withPlacementOf(spec corev1.PodSpec, other *corev1.PodSpec) corev1.PodSpec {
	spec.NodeName = other.NodeName
	spec.Hostname = other.Hostname
	spec.Affinity = other.Affinity
	return spec
}

func (s *specSharer) decode(encoded []byte) (pod *corev1.Pod, err error) {
	s.pods++
	common, commonErr := s.shared(encoded, s.common)
	volumes, volumesErr := s.shared(encoded, s.volumes)
	s.buffer, err = prune(s.buffer[:0], encoded, s.own)
	if err = cmp.Or(commonErr, volumesErr, err, s.decodeMetadata(encoded)); err != nil {
		return nil, err
	}
	if pod, err = unmarshalPod(s.buffer); err != nil {
		return nil, err
	}
	pod.Spec = withPlacementOf(*common, &pod.Spec)
	pod.Spec.Volumes = volumes.Volumes
	pod.Labels = s.labels.Labels
	pod.Annotations = s.annotations.Annotations
	pod.OwnerReferences = s.owners.OwnerReferences
	return pod, nil
}

func (s *specSharer) decodeMetadata(pod []byte) error {
	const podMetadata protowire.Number = 1
	var metadata []byte
	err := eachField(pod, func(field protowire.Number, value []byte) error {
		if field == podMetadata {
			metadata = value
		}
		return nil
	})
	return cmp.Or(err, s.labels.decode(metadata), s.annotations.decode(metadata), s.owners.decode(metadata))
}

func (s *specSharer) shared(encoded []byte, part *fieldMask) (spec *corev1.PodSpec, err error) {
	if s.buffer, err = prune(s.buffer[:0], encoded, part); err != nil {
		return nil, err
	}
	// A message may name the volume, so it keeps its name until the pods are too many to tell of each.
	for rest := s.buffer; s.pods > unpackedPods; {
		at := bytes.Index(rest, []byte(tokenVolume))
		if at < 1 {
			break
		}
		if int(rest[at-1]) == len(anyTokenVolume) {
			copy(rest[at:], anyTokenVolume)
		}
		rest = rest[at+len(tokenVolume):]
	}
	if spec = s.known[string(s.buffer)]; spec != nil {
		return spec, nil
	}
	if s.known == nil || len(s.known) == recentSpecs {
		s.known = map[string]*corev1.PodSpec{}
	}
	var holder corev1.Pod
	if err := holder.Unmarshal(s.buffer); err != nil {
		return nil, err
	}
	spec = new(holder.Spec)
	s.known[string(s.buffer)] = spec
	return spec, nil
}

// unmarshalPod makes room for the usual conditions, whose list would otherwise grow three times.
func unmarshalPod(encoded []byte) (*corev1.Pod, error) {
	const usual = 5
	pod := &corev1.Pod{Status: corev1.PodStatus{Conditions: make([]corev1.PodCondition, 0, usual)}}
	err := pod.Unmarshal(encoded)
	if len(pod.Status.Conditions) == 0 {
		pod.Status.Conditions = nil
	}
	return pod, err
}
