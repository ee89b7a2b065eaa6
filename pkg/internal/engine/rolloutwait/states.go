package rolloutwait

import (
	"cmp"
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rollout"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
)

// sighting is what one look has found of the things that are waited for.
type sighting struct {
	states []rollout.State
	// passedOver finished before the wait began.
	passedOver []rollout.State
	// transient are owners whose pods may come and go.
	transient sets.Set[cause.WorkloadRef]
	missing   []target
}

// looker turns one scan into states.
type looker struct {
	rollout.Look
	*sighting
	scope podfilter.Scope
	// deletedJobs have their last state.
	deletedJobs []*workloadstate.Workload
}

func (w *waiter) sight(ctx context.Context, p *clusterplan.Planned, targets []target) (seen sighting, err error) {
	p.Evidence.Settle(ctx, func() {
		seen = sighting{transient: sets.New[cause.WorkloadRef]()}
		l := &looker{sighting: &seen, scope: p.Scope, deletedJobs: w.mirror.DeletedJobs()}
		l.Look = rollout.Look{Pods: slices.Concat(p.Selected, p.Rejected), Problems: p.Problems, View: p.Evidence.View(), NewSince: w.newSince}
		if len(targets) == 0 {
			err = l.inScope()
			return
		}
		err = nil
		for _, t := range targets {
			err = cmp.Or(err, l.named(t))
		}
	})
	return seen, err
}

// workloads leaves out those that are being deleted, but for a Job whose end is known.
func (l *looker) workloads(kinds ...podstate.Kind) (all []*workloadstate.Workload, err error) {
	for _, kind := range kinds {
		found, _ := l.View.Workloads(kind, l.scope.Namespace)
		all = append(all, found...)
		err = cmp.Or(err, l.View.Err(evidence.Request{Kind: evidence.Kind(kind), Namespace: l.scope.Namespace}))
	}
	for _, job := range slices.Backward(l.deletedJobs) {
		sameName := func(w *workloadstate.Workload) bool {
			return w.Kind == job.Kind && w.Namespace == job.Namespace && w.Name == job.Name
		}
		inNamespace := l.scope.Namespace == "" || l.scope.Namespace == job.Namespace
		if slices.Contains(kinds, podstate.Job) && inNamespace && job.JobEnd() != nil && !slices.ContainsFunc(all, sameName) {
			all = append(all, job)
		}
	}
	return slices.DeleteFunc(all, func(w *workloadstate.Workload) bool { return w.DeletionTimestamp != nil && w.JobEnd() == nil }), err
}

// allWorkloads needs no right to ReplicaSets and ReplicationControllers, whose pods then count by themselves.
func (l *looker) allWorkloads() ([]*workloadstate.Workload, error) {
	main, err := l.workloads(podstate.Deployment, podstate.StatefulSet, podstate.DaemonSet, podstate.Job)
	others, othersErr := l.workloads(podstate.Kind(evidence.BareReplicaSets), podstate.ReplicationController)
	if apierrors.IsForbidden(othersErr) {
		othersErr = nil
	}
	return slices.Concat(main, others), cmp.Or(err, othersErr)
}

func (l *looker) named(t target) (err error) {
	before := len(l.states)
	switch {
	case t.custom != "":
		err = l.custom(t)
	case t.Kind == podstate.Pod:
		for _, pod := range l.Pods {
			if pod.Name == t.Name && (!pod.Deleted || pod.Finished) {
				l.states = append(l.states, l.OfPod(pod))
			}
		}
	default:
		var workloads []*workloadstate.Workload
		workloads, err = l.workloads(t.Kind)
		for _, w := range workloads {
			if w.Name == t.Name {
				l.states = append(l.states, l.Of(w))
			}
		}
	}
	if len(l.states) == before {
		l.missing = append(l.missing, t)
	}
	return err
}

func (l *looker) custom(t target) error {
	object, _ := l.View.Custom(t.custom, t.Namespace, t.Name)
	workloads, err := l.allWorkloads()
	if object != nil && object.DeletionTimestamp == nil {
		l.states = append(l.states, l.OfCustom(t.custom, object, workloads))
	}
	return cmp.Or(l.View.Err(evidence.Request{Kind: t.custom, Namespace: t.Namespace}), err)
}

// inScope takes every workload, and every live pod that none of them accounts for.
func (l *looker) inScope() error {
	workloads, err := l.allWorkloads()
	covered := sets.New[cause.WorkloadRef]()
	for _, w := range workloads {
		labelled := l.scope.CoversLabels(&corev1.Pod{ObjectMeta: *w.ObjectMeta}) || l.scope.CoversLabels(&corev1.Pod{ObjectMeta: w.PodMeta()})
		if !labelled || l.scope.ExcludesNamespace(w.Namespace) {
			continue
		}
		ref, owner := cause.WorkloadRef{Namespace: w.Namespace, Owner: w.AsOwner()}, workloadstate.OperatorOf(w)
		covered.Insert(ref)
		switch {
		case l.Counts(w, workloads):
			l.states = append(l.states, l.Of(w))
		case w.Kind == podstate.Job && owner.Kind != podstate.CronJob:
			l.passedOver = append(l.passedOver, l.Of(w))
		}
		// An operator replaces its ReplicaSets as a Deployment does.
		if w.Kind == podstate.ReplicaSet && owner.Kind != "" {
			l.transient.Insert(ref)
		}
	}
	l.otherPods(covered)
	return err
}

func (l *looker) otherPods(covered sets.Set[cause.WorkloadRef]) {
	byOwner := map[cause.WorkloadRef][]rollout.State{}
	var owners []cause.WorkloadRef
	for _, pod := range l.Pods {
		owner := cause.WorkloadRef{Namespace: pod.Namespace, Owner: pod.Owner}
		switch {
		case pod.Deleted && !pod.Finished, covered.Has(owner), pod.Owner.Kind == podstate.CronJob, pod.Owner.Kind != "" && pod.Finished:
		case pod.Owner.Kind != "":
			if byOwner[owner] == nil {
				owners = append(owners, owner)
			}
			byOwner[owner] = append(byOwner[owner], l.OfPod(pod))
		case pod.Finished && pod.Since.Before(l.NewSince):
			l.passedOver = append(l.passedOver, l.OfPod(pod))
		default:
			l.states = append(l.states, l.OfPod(pod))
		}
	}
	for _, owner := range owners {
		l.states = append(l.states, rollout.Combine(owner, byOwner[owner]))
		l.transient.Insert(owner)
	}
}
