package plan

import (
	"cmp"
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
)

// Fate is what became of a replacement under --verify. The values are a contract.
type Fate string

// The fates.
const (
	StayedReady Fate = "ready"
	Completed   Fate = "completed"
	Broke       Fate = "failed"
	// NotReady came, and had not stayed Ready when the time was up.
	NotReady  Fate = "not-ready"
	NeverCame Fate = "never-came"
	// NoneExpected is for a pod that nothing replaces, which is not waited for.
	NoneExpected Fate = "none-expected"
)

// Fates lists the fates.
func Fates() []Fate { return []Fate{StayedReady, Completed, Broke, NotReady, NeverCame, NoneExpected} }

// Replacement is the pod that took the place of the first one removed from its owner.
type Replacement struct {
	// Of is the pod that was removed.
	Of *Item
	// Name and Node are empty if no pod came.
	Name, Node string
	Fate       Fate
	// Why is what was wrong with it, or empty.
	Why string
}

// Disproves reports whether the trial showed that removal does not help. The replacement may be nil.
func (r *Replacement) Disproves() bool {
	return r != nil && (r.Fate == Broke || r.Fate == NotReady || r.Fate == NeverCame)
}

// Unverified is the outcome of a pod that stays because of the replacement.
func Unverified(item *Item, replacement *Replacement) Outcome {
	held := *item
	held.hold(catalog.HoldUnverified)
	return Outcome{Result: Held, Why: NowHeld, Latest: &held, Replacement: replacement}
}

// Trials lists the replacements of a run, by the pod that each replaced.
func (r Results) Trials() (trials []*Replacement) {
	for item, outcome := range r {
		if outcome.Replacement != nil && outcome.Replacement.Of == item {
			trials = append(trials, outcome.Replacement)
		}
	}
	slices.SortFunc(trials, func(a, b *Replacement) int { return cmp.Compare(a.Of.Key(), b.Of.Key()) })
	return trials
}
