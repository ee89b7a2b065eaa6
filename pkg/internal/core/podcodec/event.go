package podcodec

import (
	"google.golang.org/protobuf/encoding/protowire"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

// These are the protobuf numbers of the fields of an Event, and of its metadata and its object.
const (
	eventMetadata, eventObject, eventReason, eventMessage      protowire.Number = 1, 2, 3, 4
	eventFirstTimestamp, eventLastTimestamp, eventCount        protowire.Number = 6, 7, 8
	eventType, eventTime, eventSeries                          protowire.Number = 9, 10, 11
	metadataName, metadataNamespace, metadataCreationTimestamp protowire.Number = 1, 3, 8
	objectKind, objectName, objectUID, objectFieldPath         protowire.Number = 1, 3, 4, 7
)

// recentWords are remembered, since events repeat a few of them.
const recentWords = 256

// EventDecoder reads just the fields of an event that rules use. An outage has more events than
// anything else, and the generated code takes five times as long. It is not safe for concurrent use.
type EventDecoder struct {
	event corev1.Event
	// before is the object of the event before, which the next one is usually about too.
	before corev1.ObjectReference
	words  map[string]string
}

// Decode gives an event that is valid until the next call.
func (d *EventDecoder) Decode(encoded []byte) (*corev1.Event, error) {
	d.before = d.event.InvolvedObject
	d.event.Reset()
	return &d.event, eachField(encoded, d.readEvent)
}

func (d *EventDecoder) readEvent(field protowire.Number, value []byte) error {
	switch field {
	case eventMetadata:
		return eachField(value, d.readMetadata)
	case eventObject:
		return eachField(value, d.readObject)
	case eventReason:
		d.event.Reason = d.word(value)
	case eventMessage:
		d.event.Message = d.word(value)
	case eventType:
		d.event.Type = d.word(value)
	case eventCount:
		count, _ := protowire.ConsumeVarint(value)
		d.event.Count = int32(count)
	case eventFirstTimestamp:
		return d.event.FirstTimestamp.Unmarshal(value)
	case eventLastTimestamp:
		return d.event.LastTimestamp.Unmarshal(value)
	case eventTime:
		return d.event.EventTime.Unmarshal(value)
	case eventSeries:
		d.event.Series = &corev1.EventSeries{}
		return d.event.Series.Unmarshal(value)
	default:
	}
	return nil
}

func (d *EventDecoder) readMetadata(field protowire.Number, value []byte) error {
	switch field {
	case metadataName:
		d.event.Name = string(value)
	case metadataNamespace:
		d.event.Namespace = d.word(value)
	case metadataCreationTimestamp:
		return d.event.CreationTimestamp.Unmarshal(value)
	default:
	}
	return nil
}

func (d *EventDecoder) readObject(field protowire.Number, value []byte) error {
	switch object := &d.event.InvolvedObject; field {
	case objectKind:
		object.Kind = reused(d.before.Kind, value)
	case objectName:
		object.Name = reused(d.before.Name, value)
	case objectUID:
		object.UID = reused(d.before.UID, value)
	case objectFieldPath:
		object.FieldPath = d.word(value)
	default:
	}
	return nil
}

func (d *EventDecoder) word(value []byte) string {
	if known, found := d.words[string(value)]; found {
		return known
	}
	if d.words == nil {
		d.words = make(map[string]string, recentWords)
	} else if len(d.words) == recentWords {
		clear(d.words)
	}
	word := string(value)
	d.words[word] = word
	return word
}

func reused[S string | types.UID](before S, value []byte) S {
	if string(before) == string(value) {
		return before
	}
	return S(value)
}

// eachField passes the content of each string or message, and the encoding of each number.
func eachField(message []byte, visit func(protowire.Number, []byte) error) error {
	for len(message) > 0 {
		field, wireType, tagSize := protowire.ConsumeTag(message)
		if tagSize < 0 {
			return protowire.ParseError(tagSize)
		}
		message = message[tagSize:]
		value, size := protowire.ConsumeBytes(message)
		if wireType != protowire.BytesType {
			value, size = message, protowire.ConsumeFieldValue(field, wireType, message)
		}
		if size < 0 {
			return protowire.ParseError(size)
		}
		if err := visit(field, value[:min(size, len(value))]); err != nil {
			return err
		}
		message = message[size:]
	}
	return nil
}
