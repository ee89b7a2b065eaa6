package podstate

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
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

// Occurrences is how often the event has happened.
func Occurrences(e *corev1.Event) int {
	if e.Series != nil {
		return int(e.Series.Count)
	}
	return int(max(1, e.Count))
}

// SortEvents puts the latest last.
func SortEvents(events []*corev1.Event) {
	slices.SortStableFunc(events, func(a, b *corev1.Event) int { return LastSeen(a).Compare(LastSeen(b)) })
}
