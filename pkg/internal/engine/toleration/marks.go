package toleration

import (
	"cmp"
	"context"
	"fmt"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/keep"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

// markNote is the note for metadata that asks for its pods to be left alone, or 0.
func markNote(labels, annotations map[string]string) Note {
	switch {
	case podstate.AsksToKeep(labels), podstate.AsksToKeep(annotations):
		return MarkedKeep
	// No pod's start is at hand, so a mark for a limited time counts as still in force.
	case podstate.RefusesDisruption(annotations, time.Time{}, time.Time{}):
		return MarkedDoNotDisrupt
	}
	return 0
}

// protection says why the workload's pods must not be restarted, or is 0.
func (p *Planned) protection(w *workloadstate.Workload) Note {
	places := []metav1.ObjectMeta{*w.ObjectMeta, w.PodMeta()}
	if cron, isCron := w.Object.(*batchv1.CronJob); isCron {
		places = append(places, cron.Spec.JobTemplate.ObjectMeta)
	}
	for _, place := range places {
		if note := markNote(place.Labels, place.Annotations); note != 0 {
			return note
		}
	}
	if p.keptNamespaces.Has(w.Namespace) {
		return NamespaceKept
	}
	return 0
}

// findKeptNamespaces fails only where another try may succeed.
func (p *Planned) findKeptNamespaces(ctx context.Context, from source.Source, name string) error {
	namespaces, err := source.List[corev1.Namespace](ctx, from, "", name)
	p.keptNamespaces = sets.New[string]()
	for _, namespace := range namespaces {
		if len(keep.On(podstate.Namespace, &namespace.ObjectMeta)) > 0 {
			p.keptNamespaces.Insert(namespace.Name)
		}
	}
	if kube.Unsettled(err) {
		return fmt.Errorf("%w; so %s on the namespaces cannot be looked for", err, podstate.KeepKey)
	}
	if !source.IsFiles(from) {
		p.NamespacesErr = err
	}
	return nil
}

// protection is Planned.protection for a workload that has been read again.
func (h *holder) protection() Note {
	if h == nil {
		return 0
	}
	annotations := map[string]string{}
	for key, value := range h.Metadata.Annotations {
		annotations[key] = ptr.Deref(value, "")
	}
	return cmp.Or(markNote(h.Metadata.Labels, annotations), h.Spec.JobTemplate.protection(), h.Spec.Template.protection())
}
