package diagnose

import (
	"slices"
	"strings"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// pattern maps the wording of a message to a code. Wording drifts between versions and runtimes,
// so patterns are loose, and lower case.
type pattern struct {
	code  codes.Code
	words []string
}

func has(code codes.Code, words ...string) pattern { return pattern{code, words} }

// firstMatch is the code of the first pattern that fits, or empty.
func firstMatch(message string, patterns ...pattern) codes.Code {
	message = strings.ToLower(message)
	for _, p := range patterns {
		if slices.ContainsFunc(p.words, func(word string) bool { return strings.Contains(message, word) }) {
			return p.code
		}
	}
	return ""
}

// latest is the last event that passes the test, or nil.
func latest(events []*podstate.Event, test func(*podstate.Event) bool) *podstate.Event {
	for _, event := range slices.Backward(events) {
		if test(event) {
			return event
		}
	}
	return nil
}

func withReason(reasons ...string) func(*podstate.Event) bool {
	return func(e *podstate.Event) bool { return slices.Contains(reasons, e.Reason) }
}

// ofContainer leaves out the events that name another container.
func ofContainer(events []*podstate.Event, name string) []*podstate.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e *podstate.Event) bool {
		path := e.FieldPath
		return strings.HasSuffix(path, "}") && !strings.HasSuffix(path, "{"+name+"}")
	})
}

// since leaves out the events that were last seen before that time.
func since(events []*podstate.Event, from time.Time) []*podstate.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e *podstate.Event) bool {
		at := e.LastSeen()
		return !at.IsZero() && at.Before(from)
	})
}

// after leaves out the events that a later one with one of the reasons has overtaken.
func after(events []*podstate.Event, reasons ...string) []*podstate.Event {
	if progress := latest(events, withReason(reasons...)); progress != nil {
		return since(events, progress.LastSeen())
	}
	return events
}
