package plan

import (
	"fmt"
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// The holds that come from flags, not from the pod.
const (
	HoldNewest selector.Hold = "newest"
	HoldLimit  selector.Hold = "limit"
)

// Liftable are the holds that --allow takes.
func Liftable() []selector.Hold {
	return append(liftedByName(), selector.HoldOneShot, selector.HoldCritical, selector.HoldDoNotDisrupt)
}

func liftedByName() []selector.Hold {
	return []selector.Hold{selector.HoldRecent, selector.HoldUnmanaged, selector.HoldEmptyDir}
}

// Holds lists every hold.
func Holds() []selector.Hold {
	return slices.Concat(
		[]selector.Hold{selector.HoldKeep, selector.HoldMirror, selector.HoldTerminating, selector.HoldRunning},
		Liftable(), []selector.Hold{HoldNewest, HoldLimit})
}

// Guards says what a hold protects against, in words that fit one pod or many.
func Guards(hold selector.Hold) string {
	return map[selector.Hold]string{
		selector.HoldKeep:         "annotated podgc/keep",
		selector.HoldMirror:       "a static pod's mirror, which the kubelet would only create again",
		selector.HoldTerminating:  "already deleted, and waiting for a finalizer or a lost node",
		selector.HoldRunning:      "up at this moment and perhaps recovering; --timeout waits for the next crash",
		selector.HoldRecent:       "under a minute in this state: a poller may not have seen the result, a pull may be retried",
		selector.HoldUnmanaged:    "no controller would make a replacement",
		selector.HoldOneShot:      "restartPolicy is not Always, so removal counts as a failure or kills work",
		selector.HoldEmptyDir:     "the data in emptyDir volumes is lost with the pod",
		selector.HoldCritical:     "system-critical priority: the cluster may depend on it",
		selector.HoldDoNotDisrupt: "annotated against voluntary disruption",
		HoldNewest:                "spared by --keep",
		HoldLimit:                 "over a --limit",
	}[hold]
}

// ParseHold reads a value of --allow.
func ParseHold(word string) (selector.Hold, error) {
	hold, known := text.Find(word, Holds())
	switch nearest, near := text.Nearest(word, Liftable()); {
	case slices.Contains(Liftable(), hold):
		return hold, nil
	case known:
		return "", fmt.Errorf("the hold %s cannot be lifted (%s)", hold, Guards(hold))
	case near:
		return "", fmt.Errorf("no such hold; did you mean %s?", nearest)
	}
	return "", fmt.Errorf("no such hold; it takes %s", text.Or(Liftable()))
}

// Freeable reports whether --allow could lift every hold of the item.
func (item *Item) Freeable() bool {
	return len(item.Held) > 0 && !slices.ContainsFunc(item.Held, func(hold selector.Hold) bool { return !slices.Contains(Liftable(), hold) })
}

// AllowToFree is the --allow value under which this run would free all that it can, or empty if
// that is no more than now.
func (p *Plan) AllowToFree() string {
	var holds []selector.Hold
	for _, item := range Where(p.Items, (*Item).Freeable) {
		holds = append(holds, item.Held...)
	}
	if len(holds) == 0 {
		return ""
	}
	return joinHolds(append(holds, p.policy.Allow...))
}

// AllowByName is the --allow value that the items need once they are named, or empty.
func AllowByName(items []*Item) string {
	var holds []selector.Hold
	for _, item := range items {
		holds = append(holds, item.Holds...)
	}
	return joinHolds(slices.DeleteFunc(holds, func(hold selector.Hold) bool {
		return slices.Contains(liftedByName(), hold) || !slices.Contains(Liftable(), hold)
	}))
}

func joinHolds(holds []selector.Hold) string {
	slices.Sort(holds)
	return text.Join(slices.Compact(holds), ",")
}
