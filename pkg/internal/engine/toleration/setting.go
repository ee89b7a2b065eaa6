package toleration

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
)

// Setting is what a change asks for: Seconds, or with Undo what was there before.
type Setting struct {
	Seconds taint.Seconds
	Undo    bool
	Taints  []taint.Taint
	InPlace bool
}

// state is all that a change reads and writes of an object.
type state struct {
	tolerations []corev1.Toleration
	// record is the undo annotation, or empty.
	record string
}

func stateOf(meta metav1.ObjectMeta, tolerations []corev1.Toleration) state {
	return state{tolerations, meta.Annotations[api.UndoAnnotation]}
}

// Caveats are what a change leaves undone.
type Caveats struct {
	// Edited and Kept are as in taint.Undone.
	Edited, Kept []taint.Taint
	// RecordErr says why the undo record cannot be read. Such a record is never overwritten.
	RecordErr error
}

// apply works out what the setting makes of an object of that kind.
func (s Setting) apply(kind podstate.Kind, from state) (state, Caveats) {
	recorded, err := api.ParseUndoRecord(from.record)
	if !s.Undo {
		list, edits := taint.Rewrite(from.tolerations, s.Taints, s.Seconds)
		if err != nil {
			return state{list, from.record}, Caveats{RecordErr: err}
		}
		return state{list, api.UndoAnnotationOf(taint.Chain(recorded, edits, from.tolerations))}, Caveats{}
	}
	var undo, rest []taint.Edit
	for _, edit := range recorded {
		if slices.Contains(s.Taints, edit.Taint()) {
			undo = append(undo, edit)
		} else {
			rest = append(rest, edit)
		}
	}
	undone := taint.Undo(from.tolerations, undo, kind == podstate.Pod)
	caveats := Caveats{Edited: undone.Edited, Kept: undone.Kept, RecordErr: err}
	if len(undone.Edited) == len(undo) {
		return from, caveats
	}
	return state{undone.List, api.UndoAnnotationOf(rest)}, caveats
}

// reached reports whether the list is what was wanted, as far as the setting goes.
func (s Setting) reached(list []corev1.Toleration, wanted state) bool {
	if !s.Undo {
		return taint.Gives(list, s.Taints, s.Seconds)
	}
	return !slices.ContainsFunc(s.Taints, func(which taint.Taint) bool {
		return taint.SecondsOf(list).For(which) != taint.SecondsOf(wanted.tolerations).For(which)
	})
}
