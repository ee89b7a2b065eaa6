package advice

import (
	"cmp"
	"maps"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/fit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nextpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// freshPod is younger than the list of owners may be, which is read beside the pods.
const freshPod = time.Minute

// interchangeable reports whether the controller's pods have no node or data of their own.
func interchangeable(pod *corev1.Pod) bool {
	return slices.Contains([]podstate.Kind{podstate.ReplicaSet, podstate.ReplicationController}, podstate.Controller(pod).Kind)
}

func (f *forecast) onLostNode() Advice {
	if !f.diagnosis().Is(cause.LostNode) {
		return Advice{}
	}
	kind := podstate.Controller(f.Pod).Kind
	if !interchangeable(f.Pod) && kind != podstate.Job || f.next.Pod.Spec.NodeName != "" {
		return Advice{catalog.NoHelp, ByLostNode, f.diagnosis().Outlook}
	}
	if blocked := f.wouldStart(); blocked.Removal != "" && !f.noOtherNodeKnown() {
		return Advice{catalog.NoHelp, ByLostNode, blocked.Why}
	}
	hardSpread := func(c corev1.TopologySpreadConstraint) bool { return c.WhenUnsatisfiable == corev1.DoNotSchedule }
	switch claims := podstate.LastingClaims(f.Pod); {
	case slices.ContainsFunc(f.Pod.Spec.TopologySpreadConstraints, hardSpread):
		return Advice{catalog.MayHelp, ByLostNode, "a new pod comes at once, but its spread constraint still counts the lost node"}
	case kind == podstate.Job:
		return Advice{catalog.MayHelp, ByLostNode, "its Job counts a failure, and may then start a new pod on another node"}
	case len(claims) > 0:
		return Advice{catalog.MayHelp, ByLostNode, "a new pod comes at once, but claim " + claims[0] + " may stay attached to the lost node"}
	}
	return Advice{catalog.Helps, ByLostNode, "its " + string(kind) + " makes a new pod on another node at once"}
}

// noOtherNodeKnown is true of files that hold just the pod's own node.
func (f *forecast) noOtherNodeKnown() bool {
	_, presence := f.View.Aside().CountNodes()
	return presence == evidence.Unknown && f.next.Refusal == ""
}

func (f *forecast) wouldCome() Advice {
	none := func(why string) Advice { return Advice{catalog.NoHelp, NoPodComes, why + ", so no new pod would come"} }
	controller, owner := podstate.Controller(f.Pod), f.next.Owner
	if _, builtIn := podstate.LookUp(controller.Kind); !builtIn {
		f.unsure = "podgc does not know what " + controller.String() + " will do"
	}
	switch {
	case f.next.Presence == evidence.Absent && f.Now.Sub(f.Pod.CreationTimestamp.Time) > freshPod:
		return none(controller.String() + " is gone")
	case owner == nil:
		return Advice{}
	case owner.DeletionTimestamp != nil:
		return none(controller.String() + " is being deleted")
	case owner.Paused:
		return none(controller.String() + " is suspended")
	case owner.Kind != podstate.DaemonSet && ptr.Deref(owner.Replicas, 1) == 0:
		return none(controller.String() + " is scaled to 0")
	}
	switch object := owner.Object.(type) {
	case *batchv1.Job:
		const defaultBackoffLimit = 6
		spent := object.Spec.BackoffLimitPerIndex == nil && object.Spec.PodFailurePolicy == nil &&
			object.Status.Failed >= ptr.Deref(object.Spec.BackoffLimit, defaultBackoffLimit)
		if spent || cause.JobFailure(owner) != nil {
			return none("its removal counts as a failure that the backoffLimit of " + controller.String() + " has no room for")
		}
	case *appsv1.StatefulSet:
		if lower := f.lowerOrdinalAwaited(object); lower != "" {
			return Advice{catalog.NoHelp, PodHeldUp, controller.String() + " makes no new pod until " + lower + " is Ready"}
		}
	}
	return Advice{}
}

// lowerOrdinalAwaited names a pod below this one that is not Ready, or is empty.
func (f *forecast) lowerOrdinalAwaited(set *appsv1.StatefulSet) string {
	own, _ := f.next.Owner.Ordinal(f.Pod.Name)
	if set.Spec.PodManagementPolicy == appsv1.ParallelPodManagement || own == nextpod.FirstOrdinal(set) {
		return ""
	}
	families, _ := f.View.FamiliesOf(f.Pod.Namespace, f.next.Owner.AsOwner())
	for _, family := range families {
		for _, peer := range family.Peers {
			if ordinal, valid := f.next.Owner.Ordinal(peer.Name); valid && ordinal < own && !peer.Ready() {
				return peer.Name
			}
		}
	}
	return ""
}

func (f *forecast) wouldStart() Advice {
	refusal := f.next.Refusal
	owner := f.next.Owner
	if owner == nil {
		// A Deployment repeats what its ReplicaSet says.
		owner, _ = f.View.Optional().Workload(f.Pod.Namespace, podstate.OwnerOf(f.Pod))
	}
	if owner != nil && refusal == "" && !f.next.Asked {
		// The old pod gives its share of a quota back.
		if said, _ := cause.Refused(owner, f.View.Aside()); !text.Mentions(said, "exceeded quota") {
			refusal = said
		}
	}
	switch {
	case refusal != "":
		return Advice{catalog.NoHelp, PodHeldUp, "admission would refuse a new pod: " + text.KeepEnd(refusal, 300)}
	case f.next.Doubt != "":
		f.unsure = "admission may refuse a new pod: " + text.KeepEnd(f.next.Doubt, 300)
	}
	if f.Root.Facts.MadeWithPod && f.Root.Origin == nil {
		return Advice{catalog.MayHelp, NoPodStarts, "a StatefulSet creates a missing claim along with a new pod"}
	}
	return f.wouldLand()
}

// wouldLand tests the new pod against the nodes.
func (f *forecast) wouldLand() Advice {
	// The scheduler has answered for an unchanged pod that has no node, and a DaemonSet's pod keeps its node.
	unchanged := f.Pod.Spec.NodeName == "" && !f.next.Changed &&
		(!f.next.MayDiffer() || equality.Semantic.DeepEqual(fit.Requests(f.Pod), fit.Requests(f.next.Pod)))
	if unchanged || f.next.Pod.Spec.NodeName != "" || podstate.Controller(f.Pod).Kind == podstate.DaemonSet {
		return Advice{}
	}
	view := f.View.Aside()
	count, presence := view.CountNodes()
	if count == 0 {
		if presence == evidence.Found {
			f.unsure = "the cluster has no nodes"
		}
		return Advice{}
	}
	// The old pod makes room on its own node, so only the others can be full.
	pod := fit.WithoutRequests(f.next.Pod, view)
	if f.next.MayDiffer() {
		pod = fit.Of(f.next.Pod, view)
	}
	if own, _ := view.Node(f.Pod.Spec.NodeName); own != nil && pod.Test(own, nil) == fit.Fits {
		return Advice{}
	}
	best := f.bestElsewhere(pod)
	if f.movesAway = best == fit.Fits; f.movesAway || presence == evidence.Unknown {
		return Advice{}
	}
	switch {
	case best == fit.Resources && f.mayPreempt(pod):
		f.unsure = "no node has room for a new pod, unless it preempts pods of lower priority"
	case autoscalerAtWork(view):
		f.unsure = "no node would take a new pod, unless the autoscaler adds one"
	default:
		return Advice{catalog.NoHelp, NoPodStarts, "no node would take a new pod: those that come closest " + best.String()}
	}
	return Advice{}
}

// mayPreempt reports whether a node that would take the pod if it were empty has pods of lower priority.
func (f *forecast) mayPreempt(pod fit.Pod) bool {
	type key struct{ preemptor evidence.FamilyKey }
	if ptr.Deref(pod.Spec.PreemptionPolicy, "") == corev1.PreemptNever {
		return false
	}
	return evidence.Remembered(f.View.Optional(), key{evidence.FamilyKeyOf(f.Pod)}, func(view *evidence.View) bool {
		priority := ptr.Deref(cmp.Or(pod.Spec.Priority, f.Pod.Spec.Priority), 0)
		families, presence := view.Families("")
		makesRoom := func(peer evidence.Peer) bool {
			node, _ := view.Node(peer.Node())
			return node != nil && pod.Test(node, nil) == fit.Fits
		}
		return presence == evidence.Unknown && priority > 0 || slices.ContainsFunc(families, func(family *evidence.Family) bool {
			return family.Priority < priority && slices.ContainsFunc(family.Peers, makesRoom)
		})
	})
}

// autoscalerAtWork goes by the marks that autoscalers leave on nodes, by their own pods, and by their status.
func autoscalerAtWork(view *evidence.View) bool {
	type key struct{}
	ofAutoscaler := func(name string) bool {
		return text.Mentions(name, "cluster-autoscaler", "clusterautoscaler", "karpenter")
	}
	return evidence.Remembered(view.Optional(), key{}, func(view *evidence.View) bool {
		var names []string
		nodes, _ := evidence.List[corev1.Node](view, "")
		for _, node := range nodes {
			names = slices.AppendSeq(slices.AppendSeq(names, maps.Keys(node.Labels)), maps.Keys(node.Annotations))
			for _, taint := range node.Spec.Taints {
				names = append(names, taint.Key)
			}
		}
		families, _ := view.Families(metav1.NamespaceSystem)
		for _, family := range families {
			names = append(names, family.Owner.Name)
		}
		if view.Explaining() {
			if status, _ := view.Config(evidence.ConfigMaps, metav1.NamespaceSystem, "cluster-autoscaler-status"); status != nil {
				return true
			}
		}
		return slices.ContainsFunc(names, ofAutoscaler)
	})
}

// bestElsewhere goes through the nodes once for each shape of pod.
func (f *forecast) bestElsewhere(pod fit.Pod) fit.Filter {
	type key struct{ bestFor fit.Shape }
	return evidence.Remembered(f.View, key{fit.Of(pod.Pod, f.View.Aside()).Shape()}, func(view *evidence.View) fit.Filter {
		nodes, _ := evidence.List[corev1.Node](view, "")
		// The lookups of its volumes are repeated here, so that nothing is remembered before they are read.
		pod = fit.Of(pod.Pod, view)
		best := pod.Best(nodes, nil)
		if best == fit.Fits {
			best = pod.Best(nodes, view.Load())
		}
		return best
	})
}
