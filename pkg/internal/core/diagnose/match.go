package diagnose

import (
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// pattern maps the wording of a message to a code. Wording drifts between versions and runtimes,
// so patterns are loose, and lower case.
type pattern struct {
	code  catalog.Code
	words []string
}

func has(code catalog.Code, words ...string) pattern { return pattern{code, words} }

// firstMatch is the code of the first pattern that fits, or empty.
func firstMatch(message string, patterns ...pattern) catalog.Code {
	for _, p := range patterns {
		if text.Mentions(message, p.words...) {
			return p.code
		}
	}
	return ""
}

// latest is the last event that passes the test, or nil.
func latest(events []*corev1.Event, test func(*corev1.Event) bool) *corev1.Event {
	for _, event := range slices.Backward(events) {
		if test(event) {
			return event
		}
	}
	return nil
}

func withReason(reasons ...string) func(*corev1.Event) bool {
	return func(e *corev1.Event) bool { return slices.Contains(reasons, e.Reason) }
}

// ofContainer leaves out the events that name another container.
func ofContainer(events []*corev1.Event, name string) []*corev1.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e *corev1.Event) bool {
		path := e.InvolvedObject.FieldPath
		return strings.HasSuffix(path, "}") && !strings.HasSuffix(path, "{"+name+"}")
	})
}

// since leaves out the events that were last seen before that time.
func since(events []*corev1.Event, from time.Time) []*corev1.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e *corev1.Event) bool {
		at := podstate.LastSeen(e)
		return !at.IsZero() && at.Before(from)
	})
}

// after leaves out the events that a later one with one of the reasons has overtaken.
func after(events []*corev1.Event, reasons ...string) []*corev1.Event {
	if progress := latest(events, withReason(reasons...)); progress != nil {
		return since(events, podstate.LastSeen(progress))
	}
	return events
}
