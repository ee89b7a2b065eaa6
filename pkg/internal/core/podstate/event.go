package podstate

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

// IsAbout reports whether the event is about this pod, and not an earlier one of its name.
func (s *Summary) IsAbout(e *corev1.Event) bool {
	about := &e.InvolvedObject
	return about.Kind == string(Pod) && about.Namespace == s.Namespace && about.Name == s.Name && (about.UID == "" || about.UID == s.UID)
}

// LastSeen is when the event last happened, whichever API wrote it.
func LastSeen(e *corev1.Event) time.Time {
	if e.Series != nil {
		return e.Series.LastObservedTime.Time
	}
	return cmp.Or(e.LastTimestamp.Time, e.EventTime.Time, e.CreationTimestamp.Time)
}

// Event is what rules read of an event. It takes a tenth of the memory, and an outage has very many.
type Event struct {
	*EventText
	About *EventObject
	// These are in microseconds.
	firstSeen, lastSeen int64
	// Count is how often it has happened.
	Count int
}

// FirstSeen is zero if the event does not say.
func (e *Event) FirstSeen() time.Time { return fromMicroseconds(e.firstSeen) }

// LastSeen is zero if the event carries no time at all.
func (e *Event) LastSeen() time.Time { return fromMicroseconds(e.lastSeen) }

func fromMicroseconds(count int64) time.Time {
	if at := time.UnixMicro(count); !at.IsZero() {
		return at
	}
	return time.Time{}
}

// EventText is what an event says. Many events say the same, and share one.
type EventText struct {
	Type, Reason, Message string
	// FieldPath names the container, if the event is about one.
	FieldPath string
}

// EventObject is what events are about. Its UID may be empty.
type EventObject struct {
	Kind, Name string
	UID        types.UID
}

// recentTexts are remembered for sharing.
const recentTexts = 256

// EventCompactor makes Events that share what they can with those before. Its zero value is ready for use.
type EventCompactor struct {
	texts     map[EventText]*EventText
	lastAbout *EventObject
}

// Compact keeps no pointer into the event.
func (c *EventCompactor) Compact(e *corev1.Event) *Event {
	said := EventText{Type: e.Type, Reason: e.Reason, Message: e.Message, FieldPath: e.InvolvedObject.FieldPath}
	if c.texts == nil {
		c.texts = map[EventText]*EventText{}
	} else if len(c.texts) == recentTexts {
		clear(c.texts)
	}
	shared := c.texts[said]
	if shared == nil {
		shared = new(said)
		c.texts[said] = shared
	}
	about := EventObject{e.InvolvedObject.Kind, e.InvolvedObject.Name, e.InvolvedObject.UID}
	if c.lastAbout == nil || *c.lastAbout != about {
		c.lastAbout = new(about)
	}
	event := &Event{EventText: shared, About: c.lastAbout, Count: int(max(1, e.Count))}
	event.firstSeen = RealTime(&e.FirstTimestamp).UnixMicro()
	event.lastSeen = LastSeen(e).UnixMicro()
	if e.Series != nil {
		event.Count = int(e.Series.Count)
	}
	return event
}

// TellsNothing is true of the events that every pod gets, and that no rule reads.
func TellsNothing(e *corev1.Event) bool {
	routine := e.Reason == "Scheduled" || e.Reason == "Created" || e.Reason == "AddedInterface"
	return routine && e.Type != corev1.EventTypeWarning && e.InvolvedObject.Kind == string(Pod)
}

// SortEvents puts the latest last.
func SortEvents(events []*Event) {
	slices.SortStableFunc(events, func(a, b *Event) int { return cmp.Compare(a.lastSeen, b.lastSeen) })
}
