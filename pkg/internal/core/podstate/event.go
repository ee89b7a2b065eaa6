package podstate

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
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

// Event is what rules read of an event. It takes a sixth of the memory, and an outage has very many.
type Event struct {
	Type, Reason, Message string
	// About is the object, and FieldPath the container in it.
	About               *EventObject
	FieldPath           string
	FirstSeen, LastSeen time.Time
	// Count is how often it has happened.
	Count int
}

// EventObject is what events are about. Its UID may be empty.
type EventObject struct {
	Kind, Name string
	UID        types.UID
}

// EventOf shares the object with an earlier event, if that is about the same. The earlier one may be nil.
func EventOf(e *corev1.Event, earlier *Event) *Event {
	event := &Event{
		Type: text.Intern(e.Type), Reason: text.Intern(e.Reason), Message: e.Message, FieldPath: text.Intern(e.InvolvedObject.FieldPath),
		FirstSeen: RealTime(&e.FirstTimestamp), LastSeen: LastSeen(e), Count: int(max(1, e.Count)),
	}
	if e.Series != nil {
		event.Count = int(e.Series.Count)
	}
	if e.Type == corev1.EventTypeNormal {
		event.Message = text.Intern(e.Message)
	}
	about := EventObject{text.Intern(e.InvolvedObject.Kind), e.InvolvedObject.Name, e.InvolvedObject.UID}
	if earlier != nil && *earlier.About == about {
		event.About = earlier.About
	} else {
		event.About = new(about)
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
	slices.SortStableFunc(events, func(a, b *Event) int { return a.LastSeen.Compare(b.LastSeen) })
}
