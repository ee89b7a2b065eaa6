package podcodec

import (
	"bytes"
	"cmp"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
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
	common, volumes, own *fieldMask
	known                map[string]*corev1.PodSpec
	buffer               []byte
	pods                 int
}

func newSpecSharer() *specSharer {
	placement := []string{"NodeName", "Hostname", "Affinity"}
	mask := func(fields ...[]field) *fieldMask {
		return fieldMaskOf(reflect.TypeFor[corev1.Pod](), slices.Concat(fields...))
	}
	return &specSharer{
		common:  mask(part("Spec", allBut[corev1.PodSpec](append(placement, "Volumes")...))),
		volumes: mask(part("Spec", whole("Volumes"))),
		own:     mask(whole("ObjectMeta", "Status"), part("Spec", whole(placement...))),
	}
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
	if err = cmp.Or(commonErr, volumesErr, err); err != nil {
		return nil, err
	}
	if pod, err = unmarshalPod(s.buffer); err != nil {
		return nil, err
	}
	pod.Spec = withPlacementOf(*common, &pod.Spec)
	pod.Spec.Volumes = volumes.Volumes
	return pod, nil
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
