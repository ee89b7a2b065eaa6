// Package podcodec decodes just the fields of a pod that podgc reads, and packs pods to save memory.
package podcodec

import (
	"bytes"
	"reflect"
	"strconv"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"
	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Projection cuts pods down to the fields of one Detail. It works on protobuf, because skipping
// bytes costs far less than decoding them. It is not safe for concurrent use.
type Projection struct {
	pod *fieldMask
	// deeper is for Unsettled pods. It is nil if they get no more than the others.
	deeper *Projection
	buffer []byte
	// lastUnsettled says which of the two to try first, since pods in trouble come in runs.
	lastUnsettled bool
	// sharer is nil where each pod has a spec of its own.
	sharer *specSharer
}

// fieldMask has an entry for each kept field of a message, at the field's protobuf number.
type fieldMask struct {
	whole  bool
	fields []*fieldMask
}

// NewProjection looks the listed fields up in the generated types.
func NewProjection(detail Detail) *Projection {
	if detail == Whole {
		return &Projection{pod: &fieldMask{whole: true}}
	}
	p := &Projection{pod: fieldMaskOf(reflect.TypeFor[corev1.Pod](), podFields(detail))}
	if detail == Essentials {
		p.deeper = NewProjection(Evidence)
	}
	return p
}

func fieldMaskOf(message reflect.Type, fields []field) *fieldMask {
	for message.Kind() == reflect.Pointer || message.Kind() == reflect.Slice {
		message = message.Elem()
	}
	m := &fieldMask{whole: fields == nil}
	for _, f := range fields {
		declared, _ := message.FieldByName(f.name)
		// The tag reads "bytes,2,opt,name=spec". A misspelt name panics here, in any test.
		number, _ := strconv.Atoi(strings.Split(declared.Tag.Get("protobuf"), ",")[1])
		m.fields = append(m.fields, make([]*fieldMask, max(0, number+1-len(m.fields)))...)
		m.fields[number] = fieldMaskOf(declared.Type, f.only)
	}
	return m
}

// Encode is the projection of the pod in protobuf.
func (p *Projection) Encode(pod *corev1.Pod) ([]byte, error) {
	if p.deeper != nil && podstate.Unsettled(pod) {
		return p.deeper.Encode(pod)
	}
	encoded, err := pod.Marshal()
	if err == nil {
		encoded, err = p.prune(encoded)
	}
	return bytes.Clone(encoded), err
}

// prune cuts down a pod in protobuf. The result is valid until the next call.
func (p *Projection) prune(encoded []byte) (pruned []byte, err error) {
	if p.pod.whole {
		return encoded, nil
	}
	p.buffer, err = prune(p.buffer[:0], encoded, p.pod)
	return p.buffer, err
}

// Decode reads the projection of a pod in protobuf.
func (p *Projection) Decode(encoded []byte) (*corev1.Pod, error) {
	if p.deeper == nil {
		return p.decodeOnce(encoded)
	}
	likely, other := p, p.deeper
	if p.lastUnsettled {
		likely, other = other, likely
	}
	pod, err := likely.decodeOnce(encoded)
	if err != nil || podstate.Unsettled(pod) == p.lastUnsettled {
		return pod, err
	}
	p.lastUnsettled = !p.lastUnsettled
	return other.decodeOnce(encoded)
}

func (p *Projection) decodeOnce(encoded []byte) (*corev1.Pod, error) {
	pruned, err := p.prune(encoded)
	if err != nil {
		return nil, err
	}
	if p.sharer != nil {
		return p.sharer.decode(pruned)
	}
	return unmarshalPod(pruned)
}

// SharingSpecs lets the pods that are decoded share what is equal in their specs and metadata. Nobody may then change one.
func (p *Projection) SharingSpecs() *Projection {
	if !p.pod.whole {
		p.sharer = newSpecSharer()
	}
	if p.deeper != nil {
		p.deeper.SharingSpecs()
	}
	return p
}

// Project copies the pod's fields of that Detail.
func Project(pod *corev1.Pod, detail Detail) (*corev1.Pod, error) {
	encoded, err := pod.Marshal()
	if err != nil {
		return nil, err
	}
	return NewProjection(detail).Decode(encoded)
}

// prune appends the kept fields of message to out.
func prune(out, message []byte, kept *fieldMask) ([]byte, error) {
	for len(message) > 0 {
		field, wireType, tagSize := protowire.ConsumeTag(message)
		if tagSize < 0 {
			return nil, protowire.ParseError(tagSize)
		}
		valueSize := protowire.ConsumeFieldValue(field, wireType, message[tagSize:])
		if valueSize < 0 {
			return nil, protowire.ParseError(valueSize)
		}
		whole := message[:tagSize+valueSize]
		message = message[len(whole):]

		switch {
		case int(field) >= len(kept.fields) || kept.fields[field] == nil:
		case kept.fields[field].whole || wireType != protowire.BytesType:
			out = append(out, whole...)
		default:
			value, _ := protowire.ConsumeBytes(whole[tagSize:])
			out = append(out, whole[:len(whole)-len(value)]...)
			start := len(out)
			var err error
			if out, err = prune(out, value, kept.fields[field]); err != nil {
				return nil, err
			}
			putLength(out[start-(valueSize-len(value)):start], len(out)-start)
		}
	}
	return out, nil
}

// putLength writes a varint that fills slot exactly. A pruned message is never longer than
// before, so its length fits where the old one stood.
func putLength(slot []byte, length int) {
	for i := range slot {
		slot[i] = byte(length&0x7f) | 0x80
		length >>= 7
	}
	slot[len(slot)-1] &= 0x7f
}
