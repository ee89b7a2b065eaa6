package cause

import (
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/edit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// backends is what a Service selects.
type backends struct {
	known     bool
	workloads []WorkloadRef
	unready   []*corev1.Pod
	// readySince is how long it has had a ready pod. It is zero if it has none.
	readySince time.Time
	// whyNone completes "has no ready pod", or is empty.
	whyNone string
}

func (t *Tracer) backendsOf(service *corev1.Service, view *evidence.View) (b backends) {
	if len(service.Spec.Selector) == 0 {
		return b
	}
	type key struct{ backendsOf *corev1.Service }
	return evidence.Remembered(view, key{service}, func(view *evidence.View) backends { return selectedBy(service, view) })
}

func selectedBy(service *corev1.Service, view *evidence.View) (b backends) {
	groups, presence := view.Groups(service.Namespace)
	for _, group := range groups.Having(service.Spec.Selector) {
		for _, peer := range group.Peers {
			if workload := (WorkloadRef{group.Namespace, group.Owner}); !slices.Contains(b.workloads, workload) {
				b.workloads = append(b.workloads, workload)
			}
			// A container that crashes reads Ready for a moment on each start.
			if !peer.Ready() || !peer.Settled() && selector.Classify(peer.Pod(), podstate.LatestTime(peer.Pod())).Reason != "" {
				b.unready = append(b.unready, peer.Pod())
			} else if b.readySince.IsZero() || peer.ReadySince().Before(b.readySince) {
				b.readySince = peer.ReadySince()
			}
		}
	}
	b.known = presence == evidence.Found || len(b.workloads) > 0
	if len(b.workloads) == 0 {
		b.whyNone = ": no pod has the labels " + labels.FormatLabels(service.Spec.Selector)
	}
	return b
}

// waitingForEachOther is nil unless the Service leads back to a workload whose trace led here. All
// the workloads of the cycle get the same cause, whichever of them is traced first.
func (t *Tracer) waitingForEachOther(b backends) *Cause {
	first := slices.IndexFunc(t.path, func(pod *corev1.Pod) bool { return slices.Contains(b.workloads, workloadOf(pod)) })
	if first < 0 || len(t.webhooks) > 0 {
		return nil
	}
	byName := map[string]WorkloadRef{}
	for _, pod := range t.path[first:] {
		w := workloadOf(pod)
		byName[w.Namespace+"/"+w.Name] = w
	}
	names := slices.Sorted(maps.Keys(byName))
	c := at(byName[names[0]].Object(), text.Some(names, 4)+" wait for each other, so none of them gets Ready")
	c.Origin = new(byName[names[0]])
	return c.proved().fixedBy("Let one of them start without the other.").by(t.rules.byCode[dependencyDown])
}

// behindService is the cause of the workload that should serve, or nil if that has none.
func (t *Tracer) behindService(service *corev1.Service, b backends, now time.Time, view *evidence.View) *Cause {
	if c := t.waitingForEachOther(b); c != nil {
		return c
	}
	for _, pod := range b.unready[:min(len(b.unready), 5)] {
		if c := t.follow(pod, now, view); c != nil && !c.Passing {
			return c
		}
	}
	if len(b.unready) > 0 {
		return nil
	}
	for _, w := range view.Templates(service.Namespace).Having(service.Spec.Selector) {
		ref := WorkloadRef{w.Namespace, w.AsOwner()}
		if w.Kind != podstate.Deployment && w.Kind != podstate.StatefulSet && w.Kind != podstate.DaemonSet {
			continue
		}
		if ptr.Deref(w.Replicas, 1) == 0 {
			summary := fmt.Sprintf("Service %s/%s has no pod, because %s is scaled to 0", service.Namespace, service.Name, w.AsOwner())
			return at(ref.Object(), summary).proved().fixedBy("Scale it up.").by(t.rules.byCode[dependencyDown]).then(edit.Scale("Scale it up", w, 1))
		}
		if c := t.Refusal(w, now, view); c != nil {
			return asDependency(c, ref)
		}
	}
	return nil
}
