package toleration

import (
	"context"
	"errors"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

func templateKinds() []podstate.Kind {
	return []podstate.Kind{podstate.Deployment, podstate.StatefulSet, podstate.CronJob, podstate.ReplicaSet, podstate.DaemonSet}
}

type workloadKey struct {
	namespace string
	podstate.Owner
}

func (p *Planned) addWorkloads(ctx context.Context, from source.Source, selection Selection) error {
	if err := p.findKeptNamespaces(ctx, from, selection.Namespace); err != nil {
		return err
	}
	named, onNodes := slices.Clone(selection.Targets), map[workloadKey]bool{}
	for _, pod := range p.Pods {
		owner := podstate.OwnerOf(pod)
		onNodes[workloadKey{pod.Namespace, owner}] = true
		if slices.Contains(templateKinds(), owner.Kind) {
			// A pod stands for its workload, and so does a CronJob's Job.
			if selection.Names(pod.Name) || owner.Kind == podstate.CronJob && len(selection.Targets) > 0 {
				named = append(named, owner)
			}
		} else if selection.CoversLabels(pod) {
			p.addPod(pod, skipped(NoTemplate))
		}
	}
	kinds := slices.DeleteFunc(templateKinds(), func(kind podstate.Kind) bool {
		return len(named) > 0 && !slices.ContainsFunc(named, func(o podstate.Owner) bool { return o.Kind == kind })
	})
	found := map[workloadKey]bool{}
	for _, kind := range kinds {
		workloads, err := source.Workloads(ctx, from, kind, selection.Namespace, "")
		if err != nil && !errors.Is(err, source.ErrNotInFiles) {
			return err
		}
		for _, w := range workloads {
			// A ReplicaSet that has an owner does not stand in for that owner.
			found[workloadKey{w.Namespace, w.AsOwner()}] = w.AsOwner().Kind != podstate.ReplicaSet || metav1.GetControllerOfNoCopy(w) == nil
			isNamed := slices.Contains(named, w.AsOwner())
			onNode := len(selection.Nodes) == 0 || onNodes[workloadKey{w.Namespace, w.AsOwner()}]
			if (isNamed || len(named) == 0) && onNode && !selection.ExcludesNamespace(w.Namespace) && hasLabels(w, selection.Labels) {
				p.addWorkload(w, isNamed)
			}
		}
	}
	p.addOrphans(selection, kinds, found)
	return nil
}

// addOrphans reports the pods whose workload is of a kind that was listed, yet is not there:
// it was deleted, or the files lack it.
func (p *Planned) addOrphans(selection Selection, listed []podstate.Kind, found map[workloadKey]bool) {
	for _, pod := range p.Pods {
		owner := podstate.OwnerOf(pod)
		isFound := func(o podstate.Owner) bool { return found[workloadKey{pod.Namespace, o}] }
		if !slices.Contains(listed, owner.Kind) || slices.ContainsFunc(podstate.Owners(pod), isFound) {
			continue
		}
		if slices.Contains(selection.Targets, owner) {
			if !slices.Contains(p.MissingWorkloads, owner) {
				p.MissingWorkloads = append(p.MissingWorkloads, owner)
			}
		} else if selection.CoversLabels(pod) {
			p.addPod(pod, Outcome{Result: plan.Skipped, Note: OwnerMissing, Owner: owner})
		}
	}
}

// hasLabels looks at the workload's labels and its pods', since people select by either. A term
// that excludes, such as tier!=critical, must hold for both.
func hasLabels(w *workloadstate.Workload, wanted labels.Selector) bool {
	if wanted == nil {
		return true
	}
	terms, _ := wanted.Requirements()
	return !slices.ContainsFunc(terms, func(term labels.Requirement) bool {
		own, pods := term.Matches(labels.Set(w.Labels)), term.Matches(labels.Set(w.PodMeta().Labels))
		if excludes := term.Matches(labels.Set{}); excludes {
			return !own || !pods
		}
		return !own && !pods
	})
}

func (p *Planned) addWorkload(w *workloadstate.Workload, named bool) {
	c := &Change{Object: w.AsOwner(), Named: named, RevertedBy: w.Manager(), meta: *w.ObjectMeta, protection: p.protection(w)}
	c.current = stateOf(c.meta, w.Template().Spec.Tolerations)
	c.Restarts, c.Outcome.Note = rollout(w)
	c.NeedsFencing = w.Kind == podstate.StatefulSet
	if w.ObservedGeneration > 0 || w.Created > 0 {
		c.Ready = int(w.Ready)
		c.Desired = int(ptr.Deref(w.Replicas, 1))
	}
	switch owner := metav1.GetControllerOfNoCopy(w); {
	case c.Object.Kind == podstate.DaemonSet:
		c.Outcome = skipped(OfDaemonSet)
	case c.Object.Kind != podstate.ReplicaSet || owner == nil:
	case named:
		c.Outcome = Outcome{Result: plan.Skipped, Note: NameItsOwner, Owner: podstate.Owner{Kind: podstate.Kind(owner.Kind), Name: owner.Name}}
	default:
		return
	}
	p.add(c)
}
