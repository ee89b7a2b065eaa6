package evidence

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

// Group is the live pods of one family that have the same labels.
type Group struct {
	*Family
	Labels map[string]string
	Peers  []Peer
}

// HasReady reports whether any of its pods reads Ready.
func (g *Group) HasReady() bool { return slices.ContainsFunc(g.Peers, Peer.Ready) }

// Label is one key with its value.
type Label struct{ Key, Value string }

// ByLabel finds the things that have some labels, without going through all of them.
type ByLabel[T any] struct {
	All      []T
	labelsOf func(T) map[string]string
	with     map[Label][]T
}

// NewByLabel keeps the order of the things.
func NewByLabel[T any](all []T, labelsOf func(T) map[string]string) *ByLabel[T] {
	index := &ByLabel[T]{all, labelsOf, map[Label][]T{}}
	for _, thing := range all {
		for key, value := range labelsOf(thing) {
			index.with[Label{key, value}] = append(index.with[Label{key, value}], thing)
		}
	}
	return index
}

// Having lists those that have all the labels.
func (b *ByLabel[T]) Having(wanted map[string]string) (found []T) {
	fewest := b.All
	for key, value := range wanted {
		if with := b.with[Label{key, value}]; len(with) < len(fewest) {
			fewest = with
		}
	}
	selector := labels.ValidatedSetSelector(wanted)
	for _, thing := range fewest {
		if selector.Matches(labels.Set(b.labelsOf(thing))) {
			found = append(found, thing)
		}
	}
	return found
}

// Groups indexes the live pods of a namespace by their labels.
func (v *View) Groups(namespace string) (*ByLabel[*Group], Presence) {
	type key struct{ groupsOf string }
	_, presence := v.list(Request{Kind: Pods, Namespace: namespace})
	return Remembered(v, key{namespace}, func(view *View) *ByLabel[*Group] {
		var groups []*Group
		families, _ := view.Families(namespace)
		for _, family := range families {
			first := len(groups)
			for _, peer := range family.Peers {
				if len(groups) > first && maps.Equal(groups[first].Labels, peer.Labels) {
					groups[first].Peers = append(groups[first].Peers, peer)
				} else {
					groups = append(groups, &Group{family, peer.Labels, []Peer{peer}})
				}
			}
		}
		return NewByLabel(groups, func(g *Group) map[string]string { return g.Labels })
	}), presence
}

// Templates indexes a namespace's workloads by the labels of their pods. A Deployment stands for its ReplicaSets.
func (v *View) Templates(namespace string) *ByLabel[*workloadstate.Workload] {
	type key struct{ templatesOf string }
	return Remembered(v.Optional(), key{namespace}, func(view *View) *ByLabel[*workloadstate.Workload] {
		var all []*workloadstate.Workload
		for _, kind := range []podstate.Kind{
			podstate.Deployment, podstate.StatefulSet, podstate.DaemonSet, podstate.Job, podstate.CronJob,
			podstate.Kind(BareReplicaSets), podstate.ReplicationController,
		} {
			workloads, _ := view.Workloads(kind, namespace)
			all = append(all, workloads...)
		}
		return NewByLabel(all, func(w *workloadstate.Workload) map[string]string { return w.PodMeta().Labels })
	})
}
