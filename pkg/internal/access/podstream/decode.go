// Package podstream decodes a list of pods, or of other objects, one item at a time as it arrives,
// so that memory does not grow with the cluster.
package podstream

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
)

const (
	magic = "k8s\x00"
	// maxMessage is far above what etcd stores, and keeps a corrupt length from taking all memory.
	maxMessage = 64 << 20

	envelopeType, envelopeRaw protowire.Number = 1, 2
	listMetadata, listItem    protowire.Number = 1, 2
)

var errMalformed = errors.New("the answer is not the list that was asked for")

// Decode calls visit for each pod of a PodList and returns the list's metadata. Input that ends
// early is io.ErrUnexpectedEOF, never a shorter list.
func Decode(r io.Reader, detail podcodec.Detail, visit func(*corev1.Pod)) (metav1.ListMeta, error) {
	projection := podcodec.NewProjection(detail).SharingSpecs()
	return DecodeItems(r, "PodList", func() Message { return &corev1.Pod{} }, func(item []byte) error {
		pod, err := projection.Decode(item)
		if err == nil {
			visit(pod)
		}
		return err
	})
}

// Message is an API object, which can be written as protobuf.
type Message interface{ Marshal() ([]byte, error) }

// DecodeItems is Decode for a list of any kind. It passes each item as protobuf that is valid during the call.
func DecodeItems(r io.Reader, kind string, newItem func() Message, visit func([]byte) error) (metav1.ListMeta, error) {
	d := &decoder{in: bufio.NewReaderSize(r, 32<<10), kind: kind, newItem: newItem, visit: visit}
	err := d.decode()
	if errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return d.meta, err
}

type decoder struct {
	in      *bufio.Reader
	kind    string
	newItem func() Message
	visit   func([]byte) error
	meta    metav1.ListMeta

	offset  uint64
	message []byte
}

func (d *decoder) decode() error {
	start, err := d.in.Peek(len(magic))
	if err != nil {
		return err
	}
	if !bytes.Equal(start, []byte(magic)) {
		return d.decodeJSON()
	}
	_, _ = d.in.Discard(len(magic)) // peeked above

	var kind runtime.TypeMeta
	for {
		field, size, err := d.header()
		if err != nil {
			return err
		}
		if field == envelopeRaw {
			if kind.Kind != d.kind {
				return errMalformed
			}
			return d.decodeList(size)
		}
		if err := d.read(size); err != nil {
			return err
		}
		if field == envelopeType && kind.Unmarshal(d.message) != nil {
			return errMalformed
		}
	}
}

func (d *decoder) decodeList(size uint64) error {
	for start := d.offset; d.offset-start < size; {
		field, length, err := d.header()
		if err != nil {
			return err
		}
		if err := d.read(length); err != nil {
			return err
		}
		switch {
		case d.offset-start > size:
			err = errors.New("an item runs past the end")
		case field == listMetadata:
			err = d.meta.Unmarshal(d.message)
		case field == listItem:
			err = d.visit(d.message)
		}
		if err != nil {
			// Not wrapped: the generated code's io.ErrUnexpectedEOF would pass for a lost connection.
			return fmt.Errorf("%w: %s", errMalformed, err.Error())
		}
	}
	// Reading to the end lets the connection be used again.
	_, err := io.Copy(io.Discard, d.in)
	return err
}

// decodeJSON serves the gateways that answer in JSON whatever is asked for.
func (d *decoder) decodeJSON() error {
	var list struct {
		Kind     string            `json:"kind"`
		Metadata metav1.ListMeta   `json:"metadata"`
		Items    []json.RawMessage `json:"items"`
	}
	err := json.NewDecoder(d.in).Decode(&list)
	if syntax := (*json.SyntaxError)(nil); errors.As(err, &syntax) || err == nil && list.Kind != d.kind {
		return errMalformed
	}
	if err != nil {
		return err
	}
	d.meta = list.Metadata
	for _, raw := range list.Items {
		item := d.newItem()
		if err := json.Unmarshal(raw, item); err != nil {
			return err
		}
		encoded, err := item.Marshal()
		if err = cmp.Or(err, d.visit(encoded)); err != nil {
			return err
		}
	}
	return nil
}

// header reads a field's number and length. The envelope and the list have no other wire type.
func (d *decoder) header() (protowire.Number, uint64, error) {
	tag, err := binary.ReadUvarint(d)
	if err != nil {
		return 0, 0, err
	}
	field, wireType := protowire.DecodeTag(tag)
	if wireType != protowire.BytesType || field < protowire.MinValidNumber {
		return 0, 0, errMalformed
	}
	size, err := binary.ReadUvarint(d)
	return field, size, err
}

func (d *decoder) ReadByte() (byte, error) {
	d.offset++
	return d.in.ReadByte()
}

func (d *decoder) read(size uint64) error {
	if size > maxMessage {
		return errMalformed
	}
	d.offset += size
	d.message = slices.Grow(d.message[:0], int(size))[:size]
	_, err := io.ReadFull(d.in, d.message)
	return err
}
