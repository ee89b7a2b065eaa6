package explain

import (
	"cmp"
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/fit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nodestate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// longGrace is the grace period from which a drain seems to hang.
const longGrace = 5 * time.Minute

// Drain is what would stand in the way of draining the nodes of a scan. A pod may be in several lists.
type Drain struct {
	// Pods is how many a drain would evict, and Obstacles how many of those hold it up.
	Pods, Obstacles int
	// DaemonSetPods are not evicted, but kubectl wants to be told to ignore them.
	DaemonSetPods int
	// Refused are those that a budget would refuse, and Unknown those whose budgets are unreadable.
	Refused, Unknown []*plan.Item
	// Stuck are already deleted and do not go, so a drain waits for them without end.
	Stuck []*plan.Item
	// Unmanaged and WithEmptyDir are those that kubectl itself refuses without a flag.
	Unmanaged, WithEmptyDir []*plan.Item
	// Slow have a long grace period, which a drain waits out.
	Slow []*plan.Item
	// OnLostNode cannot stop, because no kubelet confirms it.
	OnLostNode []*plan.Item
	// Homeless are those whose replacement no other node would take. They hold no drain up, and stay Pending after it.
	Homeless []Homeless
	// Placed says that the pods were tested against the other nodes.
	Placed bool
	// NoOtherNode says that all the nodes are drained.
	NoOtherNode bool
	// Nodes are those that the scope names, as far as they are known.
	Nodes []string
	// Bystanders are the selected pods that hold nothing up.
	Bystanders []*plan.Item
	// Items are all of the above, each once.
	Items []*plan.Item
	// Hanging are those that even the printed kubectl drain would wait for without end.
	Hanging []*plan.Item
	// LoseLastPod have no Ready pod on another node, and no budget that makes the drain wait for one.
	LoseLastPod []cause.WorkloadRef
	// partial says that some pods of the nodes, or of their workloads, were not seen.
	partial bool
	// unmatched are the names and globs that no node has.
	unmatched []string
	// stopNothing has the nodes whose kubelet is silent or has no runtime. Their pods may still read Ready.
	stopNothing sets.Set[string]
}

// Verdict comes with a clause that says why.
func (d *Drain) Verdict() (api.DrainVerdict, string) {
	var lost []string
	for _, w := range d.LoseLastPod {
		lost = append(lost, w.Namespace+"/"+w.Name)
	}
	switch {
	case len(d.Hanging) > 0:
		return api.DrainBlocked, "the drain would hang on " + text.Count(len(d.Hanging), "pod")
	case len(lost) > 0:
		return api.DrainDowntime, text.Some(lost, 4) + " would have no Ready pod"
	case len(d.Homeless) > 0:
		return api.DrainDowntime, text.Count(len(d.Homeless), "replacement") + " could land nowhere"
	case len(d.Unknown) > 0:
		return api.DrainUnknown, "the budgets could not be read"
	case len(d.Nodes) == 0:
		return api.DrainUnknown, "no such node was found"
	case d.Pods > 0 && !d.Placed:
		return api.DrainUnknown, "the other nodes could not be read"
	case d.partial:
		return api.DrainUnknown, "not all pods were seen"
	case d.Obstacles > 0:
		return api.DrainClear, "the printed drain would get past what holds it up, and every workload would keep a Ready pod"
	}
	return api.DrainClear, "nothing would hang, and every workload would keep a Ready pod"
}

// WorstDrain is the verdict on all the clusters. It is empty unless a drain was asked about.
func (r *Report) WorstDrain() (worst api.DrainVerdict, why string) {
	if r.Mode == Draining && len(r.Failures) > 0 {
		worst, why = api.DrainUnknown, "a cluster could not be read"
	}
	for _, d := range r.Drains {
		// In a fleet, the node is in one cluster.
		if len(d.Nodes) == 0 && slices.ContainsFunc(r.Drains, func(other Drain) bool { return len(other.Nodes) > 0 }) {
			continue
		}
		if verdict, reason := d.Verdict(); worst == "" || slices.Index(api.DrainVerdicts(), verdict) < slices.Index(api.DrainVerdicts(), worst) {
			worst, why = verdict, reason
		}
	}
	if worst != api.DrainClear {
		return worst, why
	}
	for _, name := range r.Drains[0].unmatched {
		if !slices.ContainsFunc(r.Drains, func(d Drain) bool { return !slices.Contains(d.unmatched, name) }) {
			return api.DrainUnknown, "no node " + name + " was found"
		}
	}
	return worst, why
}

// weigh finds what would hang for good, and the workloads that would lose their last Ready pod.
func (d *Drain) weigh(drained []*plan.Item, scope podfilter.Scope, view *evidence.View) {
	d.Hanging = slices.Concat(d.Stuck, d.OnLostNode)
	d.LoseLastPod = nil
	d.partial = scope.Namespace != "" || scope.Labels != nil || scope.Fields != nil || len(scope.ExcludedNamespaces) > 0 || scope.NamespaceSelector != nil
	homeless := sets.New[cause.WorkloadRef]()
	for _, pod := range d.Homeless {
		homeless.Insert(workloadOf(pod.Item))
	}
	// A budget that earlier evictions have used up is free again once their replacements are Ready.
	judged := sets.New[cause.WorkloadRef]()
	for _, item := range d.Refused {
		judged.Insert(workloadOf(item))
		if item.Budget.Basis != budget.SpentEarlier || !item.Managed || homeless.Has(workloadOf(item)) {
			d.Hanging = append(d.Hanging, item)
		}
	}
	for _, item := range drained {
		ref := workloadOf(item)
		if !item.Ready || item.Deleted || judged.Has(ref) {
			continue
		}
		judged.Insert(ref)
		families, presence := view.FamiliesOf(ref.Namespace, ref.Owner)
		staysReady := func(family *evidence.Family) bool {
			return slices.ContainsFunc(family.Peers, func(peer evidence.Peer) bool {
				return peer.Ready() && !scope.CoversNode(peer.Node()) && !diagnose.StateOfNode(view, peer.Node()).Lost()
			})
		}
		switch {
		case slices.ContainsFunc(families, staysReady):
		case presence == evidence.Unknown:
			d.partial = true
		default:
			d.LoseLastPod = append(d.LoseLastPod, ref)
		}
	}
}

func workloadOf(item *plan.Item) cause.WorkloadRef {
	return cause.WorkloadRef{Namespace: item.Namespace, Owner: evidence.WorkloadOf(item.Pod())}
}

// GraceLeft is how long a drain may have to wait for the pod to stop.
func GraceLeft(item *plan.Item) time.Duration {
	switch pod := item.Pod(); {
	case pod.DeletionTimestamp != nil:
		return pod.DeletionTimestamp.Sub(item.At)
	case pod.Spec.TerminationGracePeriodSeconds != nil:
		return taint.Seconds(*pod.Spec.TerminationGracePeriodSeconds).Duration()
	}
	return 0
}

// obstructs files the pod under each way in which it holds up the drain, and reports whether there is one.
func (d *Drain) obstructs(item *plan.Item) (found bool) {
	add := func(list *[]*plan.Item, applies bool) {
		if applies {
			*list, found = append(*list, item), true
		}
	}
	stuck := item.Reason == selector.TerminatingStuck
	add(&d.Stuck, stuck)
	add(&d.Refused, item.Budget.Verdict() == budget.Blocked)
	if !item.Finished && !stuck {
		add(&d.Unmanaged, !item.Managed)
		add(&d.WithEmptyDir, len(podstate.EmptyDirs(item.Pod())) > 0)
		add(&d.Slow, GraceLeft(item) > longGrace)
		add(&d.OnLostNode, item.Is(cause.LostNode) || d.stopNothing.Has(item.Node))
	}
	return found
}

// forecastDrain needs a forecast plan whose scan kept every pod. It counts the budgets down as a drain would.
func forecastDrain(ctx context.Context, p *clusterplan.Planned) Drain {
	all := slices.Concat(p.Items(), p.RejectedItems())
	slices.SortFunc(all, func(a, b *plan.Item) int { return cmp.Compare(a.Key(), b.Key()) })
	var d Drain
	p.Evidence.Settle(ctx, func() { d.place(all, p.Scope, p.Evidence.View()) })
	countdown := p.Ledger.Unspent()
	for _, planned := range all {
		item, drained := new(*planned), !podstate.BoundToNode(planned.Pod())
		item.Budget = new(countdown.Peek(&item.Candidate))
		if drained {
			d.Pods++
			countdown.Spend(&item.Candidate)
		} else if !item.Finished && !podstate.Mirror(item.Pod()) {
			d.DaemonSetPods++
		}
		switch {
		case drained && d.obstructs(item):
			d.Obstacles++
		case drained && item.Budget.Verdict() == budget.Unknown:
			d.Unknown = append(d.Unknown, item)
		case item.Selected():
			d.Bystanders = append(d.Bystanders, item)
		default:
			continue
		}
		d.Items = append(d.Items, item)
	}
	evicted := plan.Where(all, func(item *plan.Item) bool { return !podstate.BoundToNode(item.Pod()) })
	p.Evidence.Settle(ctx, func() { d.weigh(evicted, p.Scope, p.Evidence.View()) })
	return d
}

// Homeless is a pod with what the nodes that come closest lack.
type Homeless struct {
	*plan.Item
	Filter fit.Filter
}

// place finds the pods whose replacement no other node would take.
func (d *Drain) place(items []*plan.Item, scope podfilter.Scope, view *evidence.View) {
	nodes, presence := evidence.List[corev1.Node](view, "")
	drained := sets.New[string]()
	var staying, leaving []*corev1.Node
	d.stopNothing = sets.New[string]()
	for _, node := range nodes {
		if ready := nodestate.NotReady(node); ready != nil && ready.Status != corev1.ConditionFalse || nodestate.RuntimeDown(node) {
			d.stopNothing.Insert(node.Name)
		}
		if scope.CoversNode(node.Name) {
			drained.Insert(node.Name)
			leaving = append(leaving, node)
		} else {
			staying = append(staying, node)
		}
	}
	for _, item := range items {
		if presence == evidence.Unknown {
			drained.Insert(item.Node)
		}
	}
	d.Nodes = sets.List(drained)
	d.unmatched = slices.DeleteFunc(slices.Clone(scope.Nodes), func(glob string) bool {
		return slices.ContainsFunc(d.Nodes, podfilter.Where{Nodes: []string{glob}}.CoversNode)
	})
	d.Homeless = nil
	if d.Placed = presence == evidence.Found && len(nodes) > 0; !d.Placed {
		return
	}
	d.NoOtherNode = len(staying) == 0
	placer := fit.NewPlacer(staying, leaving, view)
	for _, item := range items {
		if item.Finished || !item.Managed || podstate.BoundToNode(item.Pod()) || item.Pod().DeletionTimestamp != nil {
			continue
		}
		if best := placer.Place(fit.Of(item.Pod(), view)); best != fit.Fits {
			d.Homeless = append(d.Homeless, Homeless{item, best})
		}
	}
}
