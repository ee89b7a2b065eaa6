package evidence

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
	"unique"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Family is the live pods that one controller made from one revision. A pod without a controller
// is a family by itself.
type Family struct {
	Namespace string
	// Owner is the workload that people manage, and Controller the one that made the pods.
	Owner, Controller podstate.Owner
	Revision          string
	// Peers come newest first.
	Peers []Peer
	// Ports and Priority are those of its first pod.
	Ports    []corev1.ContainerPort
	Priority int32
}

// Peer is the small record that is kept of every live pod that is not being deleted.
type Peer struct {
	Name string
	node unique.Handle[string]
	*peerState

	created, readySince int64
}

// peerState is shared with the pod before if it is the same, as it is in most of a sound family.
type peerState struct {
	Labels map[string]string
	// ref is nil unless the pod is podstate.Unsettled.
	ref   *podcodec.Ref
	ready bool
}

// Node is empty for a pod that is on none.
func (p Peer) Node() string { return p.node.Value() }

// Created is when the pod was made.
func (p Peer) Created() time.Time { return time.Unix(p.created, 0) }

// Ready reports whether the pod reads Ready.
func (p Peer) Ready() bool { return p.ready }

// Settled reports whether the pod is Ready and has never restarted.
func (p Peer) Settled() bool { return p.ref == nil }

// Pod is nil for a pod that is Settled.
func (p Peer) Pod() *corev1.Pod { return p.ref.Pod() }

// ReadySince is when the pod's Ready condition last changed.
func (p Peer) ReadySince() time.Time { return time.Unix(p.readySince, 0) }

// FamilyKey is equal for the pods of one family.
type FamilyKey struct {
	namespace  string
	controller podstate.Owner
	revision   string
}

type ownerKey struct {
	namespace string
	owner     podstate.Owner
}

type census struct {
	byKey       map[FamilyKey]*Family
	byOwner     map[ownerKey][]*Family
	byNamespace map[string][]*Family
	byNode      map[string][]Neighbour
}

// Neighbour is a pod on a node that is unsettled, or is one of the node's agents.
type Neighbour struct {
	*Family
	*Peer
}

// Neighbours lists such pods of every namespace on the node, by name.
func (v *View) Neighbours(node string) ([]Neighbour, Presence) {
	// For pods, a request's name is that of their node.
	listing, presence := v.list(Request{Kind: Pods, Name: node})
	return listing.census.byNode[node], presence
}

// WorkloadOf is the pod's owner, or the pod itself if no workload stands behind it.
func WorkloadOf(pod *corev1.Pod) podstate.Owner {
	if owner := podstate.OwnerOf(pod); owner.Kind != "" && !podstate.Mirror(pod) {
		// Argo names a Rollout's ReplicaSets as Kubernetes does a Deployment's.
		if hash := pod.Labels["rollouts-pod-template-hash"]; hash != "" && owner.Kind == podstate.ReplicaSet && strings.HasSuffix(owner.Name, "-"+hash) {
			return podstate.Owner{Kind: podstate.Rollout, Name: strings.TrimSuffix(owner.Name, "-"+hash)}
		}
		return owner
	}
	return podstate.Owner{Kind: podstate.Pod, Name: pod.Name}
}

// FamilyKeyOf is the key of the pod's family.
func FamilyKeyOf(pod *corev1.Pod) FamilyKey {
	controller := podstate.Controller(pod)
	if controller.Kind == "" || podstate.Mirror(pod) {
		controller = podstate.Owner{Kind: podstate.Pod, Name: pod.Name}
	}
	return FamilyKey{pod.Namespace, controller, podstate.Revision(pod)}
}

// AddPod counts a pod in a listing of pods.
func (l *Listing) AddPod(pod *corev1.Pod) {
	if podstate.Finished(pod) || pod.DeletionTimestamp != nil {
		return
	}
	family := l.census.familyOf(pod)
	peer := Peer{Name: pod.Name, node: unique.Make(pod.Spec.NodeName), created: pod.CreationTimestamp.Unix()}
	if ready := podstate.Condition(pod, corev1.PodReady); ready != nil {
		peer.readySince = ready.LastTransitionTime.Unix()
	}
	state := peerState{Labels: pod.Labels, ready: podstate.Ready(pod)}
	if podstate.Unsettled(pod) {
		state.ref = l.Pack(pod)
	}
	peer.peerState = family.share(state)
	family.Peers = append(family.Peers, peer)
}

// share reuses what it can of the state of the family's last pod.
func (f *Family) share(state peerState) *peerState {
	if len(f.Peers) == 0 {
		return new(state)
	}
	before := f.Peers[len(f.Peers)-1].peerState
	if maps.Equal(state.Labels, before.Labels) {
		if state.ref == before.ref && state.ready == before.ready {
			return before
		}
		state.Labels = before.Labels
	}
	return new(state)
}

func (c *census) familyOf(pod *corev1.Pod) *Family {
	key := FamilyKeyOf(pod)
	if family := c.byKey[key]; family != nil {
		return family
	}
	if c.byKey == nil {
		*c = census{map[FamilyKey]*Family{}, map[ownerKey][]*Family{}, map[string][]*Family{}, map[string][]Neighbour{}}
	}
	family := &Family{Namespace: key.namespace, Owner: WorkloadOf(pod), Controller: key.controller, Revision: key.revision}
	family.Ports = podstate.Ports(&pod.Spec)
	family.Priority = ptr.Deref(pod.Spec.Priority, 0)
	owner := ownerKey{key.namespace, family.Owner}
	c.byKey[key] = family
	c.byOwner[owner] = append(c.byOwner[owner], family)
	c.byNamespace[key.namespace] = append(c.byNamespace[key.namespace], family)
	return family
}

func (c *census) sort() {
	for _, family := range c.byKey {
		// A copy has no spare room, but is worth its garbage only where there is much.
		if spare := cap(family.Peers) - len(family.Peers); spare > len(family.Peers)/3 {
			family.Peers = slices.Clone(family.Peers)
		}
		slices.SortFunc(family.Peers, func(a, b Peer) int {
			return cmp.Or(cmp.Compare(b.created, a.created), cmp.Compare(a.Name, b.Name))
		})
		for i, peer := range family.Peers {
			if !peer.Settled() || family.Controller.Kind == podstate.DaemonSet {
				c.byNode[peer.Node()] = append(c.byNode[peer.Node()], Neighbour{family, &family.Peers[i]})
			}
		}
	}
	for _, neighbours := range c.byNode {
		slices.SortFunc(neighbours, func(a, b Neighbour) int {
			return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Namespace, b.Namespace))
		})
	}
	// Files list pods in any order, which must decide nothing.
	byController := func(a, b *Family) int {
		return cmp.Or(cmp.Compare(a.Controller.Name, b.Controller.Name), cmp.Compare(a.Controller.Kind, b.Controller.Kind), cmp.Compare(a.Revision, b.Revision))
	}
	for _, families := range c.byNamespace {
		slices.SortFunc(families, byController)
	}
	for _, families := range c.byOwner {
		slices.SortFunc(families, byController)
	}
}

// Siblings lists the pod's family, the pod among them.
func (v *View) Siblings(pod *corev1.Pod) ([]Peer, Presence) {
	listing, presence := v.list(Request{Kind: Pods, Namespace: pod.Namespace})
	if family := listing.census.byKey[FamilyKeyOf(pod)]; family != nil {
		return family.Peers, presence
	}
	return nil, presence
}

// FamiliesOf lists the live pods of a workload, of every revision.
func (v *View) FamiliesOf(namespace string, owner podstate.Owner) ([]*Family, Presence) {
	listing, presence := v.list(Request{Kind: Pods, Namespace: namespace})
	return listing.census.byOwner[ownerKey{namespace, owner}], presence
}

// Families lists the live pods of a namespace, or of all.
func (v *View) Families(namespace string) (families []*Family, presence Presence) {
	listing, presence := v.list(Request{Kind: Pods, Namespace: namespace})
	if namespace != "" {
		return listing.census.byNamespace[namespace], presence
	}
	for _, name := range slices.Sorted(maps.Keys(listing.census.byNamespace)) {
		families = append(families, listing.census.byNamespace[name]...)
	}
	return families, presence
}
