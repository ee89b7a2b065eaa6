package toleration

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/source"
)

// Setting is what --set asks for.
type Setting struct {
	Stay    Stay
	Taints  []Taint
	InPlace bool
}

// Change is the plan for one workload's template, or for one running pod.
type Change struct {
	Namespace string
	Object    podstate.Owner
	Old, New  Stays
	// Named is an object that the user named, itself or through one of its pods.
	Named    bool
	Restarts int
	// RevertedBy names who else manages the object and may undo the change.
	RevertedBy string
	plan.Outcome

	meta        metav1.ObjectMeta
	tolerations []corev1.Toleration
}

// ChangePlan is all that --set would do.
type ChangePlan struct {
	Setting
	*LivePods
	Default Default
	Changes []*Change
}

// PlanChanges selects the workloads, or with InPlace the pods, and works out their new lists.
func PlanChanges(ctx context.Context, from source.Source, ui *console.Console, selection Selection, setting Setting, probe Probe) (*ChangePlan, error) {
	podScope := selection.Scope
	if !setting.InPlace {
		podScope.Labels = nil // they select workloads then
	}
	live, err := FindLivePods(ctx, from, ui, podScope)
	if err != nil {
		return nil, err
	}
	p := &ChangePlan{Setting: setting, LivePods: live, Default: FindDefault(ctx, probe, live.Pods)}
	if setting.InPlace {
		for _, pod := range live.Pods {
			p.addPod(pod, selection, "")
		}
	} else if err := p.addWorkloads(ctx, from, selection); err != nil {
		return nil, err
	}
	p.Changes = slices.DeleteFunc(p.Changes, func(c *Change) bool { return !selection.slowEnough(c.Old) })
	if len(selection.Targets) > 0 && len(p.Changes)+len(p.Missing)+len(p.Passed) == 0 {
		p.Passed = append(p.Passed, "What was named is left alone: another flag excludes it, or it has no live pod")
	}
	return p, ctx.Err()
}

// Where lists the changes that have the result.
func (p *ChangePlan) Where(result plan.Result) []*Change {
	return slices.DeleteFunc(slices.Clone(p.Changes), func(c *Change) bool { return c.Result != result })
}

// LeftAlone reports whether something named stays as it was against the user's wish.
func (p *ChangePlan) LeftAlone() bool {
	return len(p.Passed) > 0 || slices.ContainsFunc(p.Changes, func(c *Change) bool {
		return c.Named && (c.Result == plan.Skipped || c.Result == plan.Changed)
	})
}

func (p *ChangePlan) add(c *Change, skip string) {
	c.Namespace = c.meta.Namespace
	wanted := Rewrite(c.tolerations, p.Taints, p.Stay)
	c.Old, c.New = p.effective(c.Object.Kind, c.tolerations), p.effective(c.Object.Kind, wanted)
	switch {
	case skip != "":
		c.Outcome, c.New, c.Restarts = plan.Outcome{Result: plan.Skipped, Note: skip}, c.Old, 0
	// Spelling out the default would restart pods and change nothing.
	case p.satisfiedBy(c.tolerations), c.Old == c.New && p.Default.Basis != Assumed:
		c.Outcome, c.Restarts = plan.Outcome{Result: plan.Unchanged}, 0
	default:
		c.Result = plan.Planned
	}
	p.Changes = append(p.Changes, c)
}

func (p *ChangePlan) effective(kind podstate.Kind, list []corev1.Toleration) Stays {
	switch kind {
	case podstate.Pod:
		return StaysOf(list)
	case podstate.DaemonSet:
		return Stays{Forever, Forever}
	default:
		return StaysOf(admitted(list, p.Default.Stays))
	}
}

// satisfiedBy wants an entry of the list to give the stay, not the lack of one.
func (s Setting) satisfiedBy(list []corev1.Toleration) bool {
	return !slices.ContainsFunc(s.Taints, func(taint Taint) bool {
		i := firstMatch(list, taint.onNode())
		return i < 0 || stayOf(list[i]) != s.Stay
	})
}

const daemonSetSkip = "a DaemonSet's pods belong to their node, and its controller resets these tolerations"

// addPod skips the pod if skip says why, or for a weightier cause of its own.
func (p *ChangePlan) addPod(pod *corev1.Pod, selection Selection, skip string) {
	switch {
	case podstate.Mirror(pod):
		skip = "a static pod belongs to its node, and comes from a file there"
	case podstate.BoundToNode(pod):
		skip = daemonSetSkip
	case pod.DeletionTimestamp != nil:
		skip = "it is being deleted"
	}
	object := podstate.Owner{Kind: podstate.Pod, Name: pod.Name}
	p.add(&Change{Object: object, Named: len(selection.Targets) > 0, meta: pod.ObjectMeta, tolerations: pod.Spec.Tolerations}, skip)
}
