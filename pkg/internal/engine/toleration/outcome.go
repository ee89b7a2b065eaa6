package toleration

import (
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Note is the detail behind a change's result.
type Note int

// The notes. The zero Note adds nothing.
const (
	OfDaemonSet Note = iota + 1
	StaticPod
	BeingDeleted
	NoTemplate
	// OwnerMissing and NameItsOwner are about the outcome's Owner.
	OwnerMissing
	NameItsOwner
	// MarkedKeep, MarkedDoNotDisrupt and NamespaceKept are workloads whose pods must not be restarted.
	MarkedKeep
	MarkedDoNotDisrupt
	NamespaceKept
	NotRecorded

	FromNextJob
	OnlyLaterPods
	Paused
	Recreate

	WouldBeAccepted
	RemovedByOthers
	NameTaken
	SetByOthers
	EditedByOthers
)

// Outcome is what is planned for an object, or what became of it.
type Outcome struct {
	Result plan.Result
	Note   Note
	Owner  podstate.Owner
	Err    error
}

// Results has the outcomes of the changes that a run reached. It may be nil.
type Results map[*Change]Outcome

// Of is the change's outcome, or what its plan says of one that was not reached.
func (r Results) Of(c *Change) Outcome {
	if outcome, reached := r[c]; reached {
		return outcome
	}
	return c.Outcome
}

// Where lists the changes that have the result.
func (r Results) Where(changes []*Change, result plan.Result) []*Change {
	return slices.DeleteFunc(slices.Clone(changes), func(c *Change) bool { return r.Of(c).Result != result })
}

func skipped(note Note) Outcome { return Outcome{Result: plan.Skipped, Note: note} }
