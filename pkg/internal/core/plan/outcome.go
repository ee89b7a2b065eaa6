package plan

import (
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Result is what became of a pod, or of the object that tolerations --set was to change.
type Result string

// The results. docs/output.md says what each promises.
const (
	Removed     Result = "removed"
	Terminating Result = "terminating"
	Updated     Result = "updated"
	Unchanged   Result = "unchanged"
	Gone        Result = "gone"
	Changed     Result = "changed"
	Blocked     Result = "blocked"
	Failed      Result = "failed"
	Held        Result = "held"
	Skipped     Result = "skipped"
	Planned     Result = "planned"
)

// AllResults lists the results in the order of a summary.
func AllResults() []Result {
	return []Result{Removed, Terminating, Updated, Unchanged, Gone, Changed, Blocked, Failed, Held, Skipped, Planned}
}

// Why is the detail behind a result.
type Why int

// The details. The zero Why adds nothing to its result.
const (
	Recovered Why = iota + 1
	Deselected
	OtherOwner
	RunningAgain
	NowHeld
	WouldBeAccepted
	NameTaken
	RemovedByOthers
	DeletedByOthers
	// AlreadyGone and AlreadyDeleted are pods of a saved plan, which an earlier run of it may have removed.
	AlreadyGone
	AlreadyDeleted
	AwaitingFinalizers
	AwaitingNode
	RefusedByBudget
	RequestFailed
	// Unconfirmed is a failed request that may still have taken effect.
	Unconfirmed
)

// Results has the outcomes of the pods that a run reached. It may be nil.
type Results map[*Item]Outcome

// Of is the item's outcome, or what its plan says of a pod that was not reached.
func (r Results) Of(item *Item) Outcome {
	if outcome, reached := r[item]; reached {
		return outcome
	}
	if item.IsHeld() {
		return Outcome{Result: Held, Latest: item}
	}
	return Outcome{Result: Planned, Latest: item}
}

// Where lists the items that have the result.
func (r Results) Where(items []*Item, result Result) []*Item {
	return Where(items, func(item *Item) bool { return r.Of(item).Result == result })
}

// Recheck judges a fresh match of the item's pod. The result is Planned if the pod may still go.
func Recheck(selection *podfilter.Selection, item *Item, match *podfilter.Match) Outcome {
	fresh := NewItem(selection, match)
	fresh.Budget = item.Budget
	changed := func(why Why) Outcome { return Outcome{Result: Changed, Why: why, Latest: fresh} }
	switch targets := selection.Scope.Targets; {
	case fresh.Reason == "":
		return changed(Recovered)
	// Another rule has limits of its own, which this pod was not counted against.
	case !fresh.Selected() || fresh.Rule != item.Rule:
		return changed(Deselected)
	case len(targets) > 0 && !podfilter.CoversAny(targets, fresh.Pod()):
		return changed(OtherOwner)
	case slices.Contains(fresh.Held, selector.HoldRunning) && !selection.AwaitCrash:
		return changed(RunningAgain)
	case fresh.IsHeld():
		return Outcome{Result: Held, Why: NowHeld, Latest: fresh}
	}
	return Outcome{Result: Planned, Latest: fresh}
}

// Outcome is what became of one pod.
type Outcome struct {
	Result Result
	Why    Why
	// Err is the failure, or the server's refusal.
	Err error
	// Latest is the pod as it was last read, and the plan's own item if it was not read again.
	Latest *Item
	// Replacement is the one by which the pod's owner was tried. It is nil without --verify.
	Replacement *Replacement
}
