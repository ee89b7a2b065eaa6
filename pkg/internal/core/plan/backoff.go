package plan

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

const (
	firstBackoff = 10 * time.Minute
	// maxRounds is how often an owner's pods are replaced before podgc leaves them for good.
	maxRounds = 3
	// An owner is forgotten once it has had no pod in trouble for this long, whether selected or not.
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
	code               cause.Code
}

type history struct {
	rounds                int
	lastRemoval, lastSeen time.Time
	// known were broken at the last removal. Any other broken pod is taken for a replacement.
	known sets.Set[types.UID]
	// disproved says that --verify saw the last replacement fail.
	disproved bool
}

// NewBackoff is for passes that come at that interval.
func NewBackoff(interval time.Duration) *Backoff {
	return &Backoff{interval: interval, owners: map[fault]*history{}}
}

func faultOf(pod *podfilter.Match) fault {
	return fault{pod.Context, pod.Namespace, pod.Owner, podstate.Revision(pod.Pod()), pod.Diagnosis.Code}
}

func byFault(items []*Item) [][]*Item {
	managed := Where(items, func(item *Item) bool { return !item.Finished && item.Managed })
	return Split(managed, func(item *Item) fault { return faultOf(item.Match) })
}

// remember notes the faults that still show, and forgets those that have not for a long time.
func (b *Backoff) remember(cluster Cluster) {
	var now time.Time
	for _, pod := range slices.Concat(cluster.Selected, cluster.Unselected) {
		if pod.Finished {
			continue
		}
		now = pod.At
		// A fault that comes back after a long quiet starts afresh.
		if h := b.owners[faultOf(pod)]; h != nil && !b.forgotten(h, now) {
			h.lastSeen = now
		}
	}
	maps.DeleteFunc(b.owners, func(_ fault, h *history) bool { return b.forgotten(h, now) })
}

func (b *Backoff) forgotten(h *history, now time.Time) bool {
	return now.Sub(h.lastSeen) > forgetAfter+2*b.interval
}

func (h *history) replacementBroke(items []*Item) bool {
	return h.disproved || slices.ContainsFunc(items, func(item *Item) bool { return !h.known.Has(item.UID) })
}

// spare holds the live pods of the owners whose replacements broke too, for twice as long each round.
func (b *Backoff) spare(items []*Item, cluster Cluster) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.remember(cluster)
	for _, alike := range byFault(items) {
		now := alike[0].At
		h := b.owners[faultOf(alike[0].Match)]
		if h == nil {
			continue
		}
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
		disproved := slices.ContainsFunc(alike, func(item *Item) bool { return results.Of(item).Replacement.Disproves() })
		if !disproved && len(results.Where(alike, Removed))+len(results.Where(alike, Terminating)) == 0 {
			continue
		}
		h := cmp.Or(b.owners[faultOf(alike[0].Match)], &history{})
		if h.replacementBroke(alike) {
			h.rounds++
		}
		h.disproved = disproved
		h.lastRemoval = alike[0].At
		h.lastSeen = alike[0].At
		h.known = sets.New[types.UID]()
		for _, item := range alike {
			h.known.Insert(item.UID)
		}
		b.owners[faultOf(alike[0].Match)] = h
	}
}
