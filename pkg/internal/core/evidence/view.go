package evidence

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

// Presence is the answer to a lookup.
type Presence uint8

// The answers. A lookup of a list gives Found if the list is complete.
const (
	Unknown Presence = iota
	Found
	Absent
)

// View is the lookups behind one answer. It notes each kind for which a lookup gave Unknown.
type View struct {
	store   *Store
	unknown []Kind
	// optional lookups leave no gap.
	optional bool
}

// Optional is a view for a courtesy that nobody would miss, so that its unknowns are no gaps.
func (s *Store) Optional() *View { return &View{store: s, optional: true} }

// View starts an answer.
func (s *Store) View() *View { return &View{store: s} }

// Optional is Store.Optional.
func (v *View) Optional() *View { return v.store.Optional() }

// Aside is a view for what only adds detail, so that its unknowns put this view's answer in no doubt.
func (v *View) Aside() *View { return &View{store: v.store, optional: v.optional} }

// NoteUnreadable makes a gap of an object whose embedded data cannot be decoded.
func (v *View) NoteUnreadable(kind Kind, namespace string, err error) {
	v.store.gaps[Request{Kind: kind, Namespace: namespace}] = err
}

// Unknown lists the kinds that the answer needed and did not get.
func (v *View) Unknown() []Kind { return v.unknown }

// Final is Store.Final.
func (v *View) Final(lookups func()) bool { return v.store.Final(lookups) }

// Err says why a request has no complete answer. It is nil if it has one, or is not read yet.
func (v *View) Err(request Request) error { return cmp.Or(v.store.find(request), &v.store.unread).Err }

// listing is empty for a request that has not been read, and then asks for it.
func (v *View) listing(request Request) (listing *Listing, complete bool) {
	if listing = v.store.find(request); listing != nil {
		return listing, listing.Err == nil
	}
	v.store.pending.Insert(request)
	v.store.waits++
	return &v.store.unread, false
}

func (v *View) noteUnknown(request Request, listing *Listing) Presence {
	// One right covers both rows.
	switch request.Kind {
	case OtherEvents:
		request.Kind = PodEvents
	case BareReplicaSets:
		request.Kind = Kind(podstate.ReplicaSet)
	default:
	}
	if !slices.Contains(v.unknown, request.Kind) {
		v.unknown = append(v.unknown, request.Kind)
	}
	if listing.Err != nil && !v.optional {
		v.store.gaps[Request{Kind: request.Kind, Namespace: request.Namespace}] = listing.Err
	}
	return Unknown
}

func (v *View) list(request Request) (*Listing, Presence) {
	listing, complete := v.listing(request)
	if !complete {
		return listing, v.noteUnknown(request, listing)
	}
	return listing, Found
}

func (v *View) get(request Request) (metav1.Object, Presence) {
	if request.Name == "" {
		return nil, Absent
	}
	listing, complete := v.listing(request)
	switch object := listing.byName[objectName{namespace: request.Namespace, name: request.Name}]; {
	case object != nil:
		return object, Found
	case complete:
		return nil, Absent
	}
	return nil, v.noteUnknown(request, listing)
}

// Get looks one object up. The namespace is empty for a kind that has none.
func Get[T any](v *View, namespace, name string) (*T, Presence) {
	object, presence := v.get(Request{KindOf[T](), namespace, name})
	typed, _ := any(object).(*T)
	return typed, presence
}

// List looks up the objects of a namespace, or of all. With Unknown it may still have some.
func List[T any](v *View, namespace string) ([]*T, Presence) {
	return listOf[T](v, Request{Kind: KindOf[T](), Namespace: namespace})
}

func listOf[T any](v *View, request Request) ([]*T, Presence) {
	listing, presence := v.list(request)
	objects := listing.in(request.Namespace)
	typed := make([]*T, len(objects))
	for i, object := range objects {
		typed[i] = any(object).(*T)
	}
	return typed, presence
}

// Workload looks a workload up. That of a custom controller is Unknown and no gap, since no right would show it.
func (v *View) Workload(namespace string, owner podstate.Owner) (*workloadstate.Workload, Presence) {
	resource, builtIn := podstate.LookUp(owner.Kind)
	if !builtIn || resource.Kind == podstate.Pod {
		return nil, Unknown
	}
	object, presence := v.get(Request{Kind(resource.Kind), namespace, owner.Name})
	workload, _ := object.(*workloadstate.Workload)
	return workload, presence
}

// Workloads is List for a kind of workload.
func (v *View) Workloads(kind podstate.Kind, namespace string) ([]*workloadstate.Workload, Presence) {
	return listOf[workloadstate.Workload](v, Request{Kind: Kind(kind), Namespace: namespace})
}

// Events lists the events about an object, oldest first. Those of an earlier object of its name are left out.
// The list must not be changed.
func (v *View) Events(kind podstate.Kind, object metav1.Object) ([]*podstate.Event, Presence) {
	request := Request{Kind: OtherEvents, Namespace: object.GetNamespace()}
	if kind == podstate.Pod {
		request = Request{PodEvents, object.GetNamespace(), object.GetName()}
	}
	listing, presence := v.list(request)
	events := listing.events[eventScope{kind, object.GetNamespace()}][object.GetName()]
	uid := object.GetUID()
	ofEarlier := func(e *podstate.Event) bool { return e.About.UID != "" && uid != "" && e.About.UID != uid }
	if slices.ContainsFunc(events, ofEarlier) {
		events = slices.DeleteFunc(slices.Clone(events), ofEarlier)
	}
	return slices.Clip(events), presence
}

// OtherEvents lists the events of a namespace that are about objects of a kind other than pods, in no order.
func (v *View) OtherEvents(kind podstate.Kind, namespace string) (events []*podstate.Event, presence Presence) {
	listing, presence := v.list(Request{Kind: OtherEvents, Namespace: namespace})
	for _, own := range listing.events[eventScope{kind, namespace}] {
		events = append(events, own...)
	}
	return events, presence
}

// Node looks a node up. It is Absent only beside other nodes, since a cluster that shows none does
// not tell which are gone.
func (v *View) Node(name string) (*corev1.Node, Presence) {
	node, presence := Get[corev1.Node](v, "", name)
	if presence != Absent || name == "" {
		return node, presence
	}
	if listing, all := v.list(Request{Kind: Nodes}); all == Unknown || len(listing.byName) == 0 {
		return nil, Unknown
	}
	return nil, Absent
}

// Namespace is Store.Namespace.
func (v *View) Namespace(name string) *corev1.Namespace { return v.store.Namespace(name) }

// OfFiles is Store.OfFiles.
func (v *View) OfFiles() bool { return v.store.OfFiles }

// Masker is Store.Masker.
func (v *View) Masker() mask.Masker { return v.store.Masker }

// Remembered gives the result of the lookups, which it makes only until they are final. The key must
// hold all that the result depends on, and what they leave unknown puts no answer in doubt.
func Remembered[K comparable, V any](v *View, key K, lookups func(*View) V) (result V) {
	if known, found := v.store.remembered[key]; found {
		return known.(V)
	}
	if aside := v.Aside(); aside.Final(func() { result = lookups(aside) }) {
		v.store.remembered[key] = result
	}
	return result
}

// CountNodes is List for nodes, without the cost of copying them.
func (v *View) CountNodes() (int, Presence) {
	listing, presence := v.list(Request{Kind: Nodes})
	return len(listing.all), presence
}
