package plan

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

const (
	firstBackoff = 10 * time.Minute
	// maxRounds is how often an owner's pods are replaced before podgc leaves them for good.
	maxRounds = 3
	// An owner is forgotten once it has had no such pod for this long.
	forgetAfter = time.Hour
)

// Backoff remembers, from pass to pass, whose live pods were removed. It is safe for concurrent use.
type Backoff struct {
	interval time.Duration
	mutex    sync.Mutex
	owners   map[fault]*history
}

// fault is one way in which one revision of an owner's pods breaks. A new rollout starts afresh.
type fault struct {
	context, namespace string
	owner              podstate.Owner
	revision           string
	code               catalog.Code
}

type history struct {
	rounds                int
	lastRemoval, lastSeen time.Time
	// known were broken at the last removal. Any other broken pod is taken for a replacement.
	known sets.Set[types.UID]
}

// NewBackoff is for passes that come at that interval.
func NewBackoff(interval time.Duration) *Backoff {
	return &Backoff{interval: interval, owners: map[fault]*history{}}
}

func faultOf(item *Item) fault {
	revision := cmp.Or(item.Pod.Labels[appsv1.DefaultDeploymentUniqueLabelKey], podstate.Revision(item.Pod))
	return fault{item.Context, item.Namespace, item.Owner, revision, item.Diagnosis.Code}
}

func byFault(items []*Item) [][]*Item {
	return Split(Where(items, func(item *Item) bool { return !item.Finished && item.Managed }), faultOf)
}

func (h *history) replacementBroke(items []*Item) bool {
	return slices.ContainsFunc(items, func(item *Item) bool { return !h.known.Has(item.UID) })
}

// spare holds the live pods of the owners whose replacements broke too, for twice as long each round.
func (b *Backoff) spare(items []*Item) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for _, alike := range byFault(items) {
		now := alike[0].At
		maps.DeleteFunc(b.owners, func(_ fault, h *history) bool { return now.Sub(h.lastSeen) > forgetAfter+2*b.interval })
		h := b.owners[faultOf(alike[0])]
		if h == nil {
			continue
		}
		h.lastSeen = now
		wait := max(firstBackoff, 2*b.interval) << (h.rounds - 1)
		if h.replacementBroke(alike) && (h.rounds >= maxRounds || now.Sub(h.lastRemoval) < wait) {
			for _, item := range alike {
				item.hold(catalog.HoldBackoff)
			}
		}
	}
}

// Record takes what a pass did.
func (b *Backoff) Record(p Plan, results Results) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for _, alike := range byFault(p.items) {
		if len(results.Where(alike, Removed))+len(results.Where(alike, Terminating)) == 0 {
			continue
		}
		h := cmp.Or(b.owners[faultOf(alike[0])], &history{})
		if h.replacementBroke(alike) {
			h.rounds++
		}
		h.lastRemoval, h.lastSeen, h.known = alike[0].At, alike[0].At, sets.New[types.UID]()
		for _, item := range alike {
			h.known.Insert(item.UID)
		}
		b.owners[faultOf(alike[0])] = h
	}
}
