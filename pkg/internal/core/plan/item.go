package plan

import (
	"cmp"
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Item is one pod of a plan. Nothing writes to an item once its plan is built.
type Item struct {
	*podfilter.Match
	// Held are the holds in force, and Lifted those that the user set aside.
	Held, Lifted []selector.Hold
	// Budget is nil in a plan without a forecast.
	Budget *budget.Forecast
	// Brake is nil unless a brake holds the pod.
	Brake *Brake
	// Named is a pod that the user named itself.
	Named bool
	// Eligible says that a yes would remove the pod.
	Eligible bool
}

// NewItem applies the selection's allowances to any pod.
func NewItem(selection *podfilter.Selection, match *podfilter.Match) *Item {
	item := &Item{Match: match, Named: selection.Scope.Names(match.Name)}
	allowances := cmp.Or(match.Rule, match.Rejection.Rule, &podfilter.Rule{})
	// A tenant's podgc/ttl can stand in for an age only under a rule that lets it shorten one.
	ageGiven := allowances.OlderThan != nil || allowances.TTL != nil && match.MinAge != nil
	for _, hold := range match.Holds {
		lift := catalog.HoldRow(hold).Lift
		lifted := lift != catalog.Never && slices.Contains(allowances.Allow, hold) ||
			lift == catalog.ByAllowOrName && item.Named ||
			hold == selector.HoldRecent && ageGiven
		if lifted {
			item.Lifted = append(item.Lifted, hold)
		} else {
			item.Held = append(item.Held, hold)
		}
	}
	item.Eligible = match.Selected() && (len(item.Held) == 0 || selection.AwaitCrash && item.OnlyRunning())
	return item
}

// OnlyRunning reports whether the pod's next crash would free it.
func (item *Item) OnlyRunning() bool {
	return slices.Equal(item.Held, []selector.Hold{selector.HoldRunning})
}

// IsHeld reports whether any hold is in force.
func (item *Item) IsHeld() bool { return len(item.Held) > 0 }

// HeldAs reports whether that hold is in force.
func (item *Item) HeldAs(hold selector.Hold) bool { return slices.Contains(item.Held, hold) }

// Freeable reports whether allowances could lift every hold of the item.
func (item *Item) Freeable() bool {
	return item.IsHeld() && !slices.ContainsFunc(item.Held, func(hold selector.Hold) bool { return catalog.HoldRow(hold).Lift == catalog.Never })
}

func (item *Item) hold(hold selector.Hold) {
	item.Eligible = false
	item.Held = append(slices.Clone(item.Held), hold)
	slices.Sort(item.Held)
	item.Held = slices.Compact(item.Held)
}

// Where lists the items that pass the test.
func Where(items []*Item, test func(*Item) bool) []*Item {
	var passed []*Item
	for _, item := range items {
		if test(item) {
			passed = append(passed, item)
		}
	}
	return passed
}

// Eligible lists the items that a yes would remove.
func Eligible(items []*Item) []*Item {
	return Where(items, func(item *Item) bool { return item.Eligible })
}

// WithVerdict lists the items for which the budget forecast is that verdict.
func WithVerdict(items []*Item, verdict budget.Verdict) []*Item {
	return Where(items, func(item *Item) bool { return item.Budget.Verdict() == verdict })
}

// Split sorts the items into sets of equal key, in the order in which the keys first occur.
func Split[K comparable](items []*Item, key func(*Item) K) [][]*Item {
	var parts [][]*Item
	index := map[K]int{}
	for _, item := range items {
		k := key(item)
		if _, seen := index[k]; !seen {
			index[k] = len(parts)
			parts = append(parts, nil)
		}
		parts[index[k]] = append(parts[index[k]], item)
	}
	return parts
}
