package toleration

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
)

// Change is the plan for one workload's template, or for one running pod.
type Change struct {
	Namespace string
	Object    podstate.Owner
	Old, New  taint.PerTaint
	// Named is an object that the user named, itself or through one of its pods.
	Named    bool
	Restarts int
	// Ready and Desired are the workload's pods now. Both are 0 where its status does not say.
	Ready, Desired int
	// NeedsFencing is true of a StatefulSet and its pods, which no toleration gets replaced.
	NeedsFencing bool
	// RevertedBy names who else manages the object and may undo the change.
	RevertedBy string
	// Outcome is what the plan foresees. Apply does not write to it.
	Outcome Outcome
	Caveats

	meta    metav1.ObjectMeta
	current state
	// protection says why its pods must not be restarted, or is 0.
	protection Note
}

// Planned is all that a setting would change.
type Planned struct {
	Setting
	*LivePods
	Default taint.Default
	Changes []*Change
	// MissingWorkloads were named and are not there, though pods of theirs are.
	MissingWorkloads []podstate.Owner
	// SetInPlace counts the running pods with an undo record, which an undo of templates leaves.
	SetInPlace int
	// NamespacesErr says why podgc/keep on a namespace could not be looked for.
	NamespacesErr error

	keptNamespaces sets.Set[string]
}

// Plan selects the workloads, or with InPlace the pods, and works out their new lists.
func Plan(ctx context.Context, from source.Source, observer observe.Observer, selection Selection, setting Setting, probe Probe) (*Planned, error) {
	var err error
	if selection.Scope, err = scan.WithNamespaces(ctx, from, selection.Scope); err != nil {
		return nil, err
	}
	podScope := selection.Scope
	if !setting.InPlace {
		podScope.Labels = nil // The labels then select workloads.
	}
	live, err := FindLivePods(ctx, from, observer, podScope)
	if err != nil {
		return nil, err
	}
	p := &Planned{Setting: setting, LivePods: live, Default: FindDefault(ctx, probe, live.Pods)}
	if setting.InPlace {
		for _, pod := range live.Pods {
			p.addPod(pod, Outcome{})
		}
	} else if err := p.addWorkloads(ctx, from, selection); err != nil {
		return nil, err
	}
	for _, pod := range live.Pods {
		if setting.Undo && !setting.InPlace && selection.CoversLabels(pod) && pod.Annotations[api.UndoAnnotation] != "" {
			p.SetInPlace++
		}
	}
	p.Changes = slices.DeleteFunc(p.Changes, func(c *Change) bool { return !selection.slowEnough(c.Old) })
	return p, ctx.Err()
}

// Eligible lists the changes that a yes would make.
func (p *Planned) Eligible() []*Change { return Results(nil).Where(p.Changes, plan.Planned) }

// NamesLeftOut reports whether something was named, and nothing else accounts for it.
func (p *Planned) NamesLeftOut() bool {
	return len(p.Scope.Targets) > 0 && len(p.Changes)+len(p.Missing)+len(p.MissingWorkloads)+len(p.Rejected) == 0
}

// LeftAlone reports whether something named stays as it was against the user's wish.
func (p *Planned) LeftAlone(results Results) bool {
	return len(p.Rejected) > 0 || p.NamesLeftOut() || slices.ContainsFunc(p.Changes, func(c *Change) bool {
		return c.Named && (results.Of(c).Result == plan.Skipped || results.Of(c).Result == plan.Changed || len(c.Edited) > 0)
	})
}

// add works out the change, unless it comes already skipped.
func (p *Planned) add(c *Change) {
	if p.Undo && c.current.record == "" && !c.Named {
		return
	}
	c.Namespace = c.meta.Namespace
	wanted, caveats := p.apply(c.Object.Kind, c.current)
	c.Old, c.New = p.effective(c.Object.Kind, c.current.tolerations), p.effective(c.Object.Kind, wanted.tolerations)
	if c.Outcome.Result == plan.Skipped {
		c.New = c.Old
	} else {
		c.Caveats = caveats
		c.Outcome = p.foresee(c, wanted)
	}
	if c.Outcome.Result == plan.Planned && c.protection != 0 {
		c.Outcome = skipped(c.protection)
		c.New = c.Old
	}
	if c.Outcome.Result != plan.Planned || equality.Semantic.DeepEqual(wanted.tolerations, c.current.tolerations) {
		c.Restarts = 0
	}
	p.Changes = append(p.Changes, c)
}

func (p *Planned) foresee(c *Change, wanted state) Outcome {
	switch {
	// Spelling out the default would restart pods and change nothing.
	case !p.Undo && (p.reached(c.current.tolerations, wanted) || c.Old == c.New && p.Default.Basis != taint.Assumed):
		return Outcome{Result: plan.Unchanged}
	case !p.Undo || wanted.record != c.current.record:
		return Outcome{Result: plan.Planned, Note: c.Outcome.Note}
	case c.RecordErr != nil:
		return Outcome{Result: plan.Failed, Err: c.RecordErr}
	case len(c.Edited) > 0:
		return Outcome{Result: plan.Changed}
	}
	return Outcome{Result: plan.Unchanged, Note: NotRecorded}
}

func (p *Planned) effective(kind podstate.Kind, list []corev1.Toleration) taint.PerTaint {
	switch kind {
	case podstate.Pod:
		return taint.SecondsOf(list)
	case podstate.DaemonSet:
		return taint.PerTaint{NotReady: taint.Forever, Unreachable: taint.Forever}
	default:
		return taint.SecondsOf(taint.Admitted(list, p.Default.PerTaint))
	}
}

// addPod skips the pod if the outcome says so, or for a weightier cause of its own.
func (p *Planned) addPod(pod *corev1.Pod, outcome Outcome) {
	switch {
	case podstate.Mirror(pod):
		outcome = skipped(StaticPod)
	case podstate.BoundToNode(pod):
		outcome = skipped(OfDaemonSet)
	case pod.DeletionTimestamp != nil:
		outcome = skipped(BeingDeleted)
	}
	object := podstate.Owner{Kind: podstate.Pod, Name: pod.Name}
	p.add(&Change{
		Object: object, Named: len(p.Scope.Targets) > 0, Outcome: outcome, NeedsFencing: podstate.OwnerOf(pod).Kind == podstate.StatefulSet,
		meta: pod.ObjectMeta, current: stateOf(pod.ObjectMeta, pod.Spec.Tolerations),
	})
}
