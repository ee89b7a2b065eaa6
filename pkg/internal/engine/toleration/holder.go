package toleration

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// holder is the shape shared by a pod, a template, a workload and a CronJob's Job template: a
// spec that holds either the tolerations or the next holder.
type holder struct {
	Metadata struct {
		UID             types.UID         `json:"uid,omitempty"`
		ResourceVersion string            `json:"resourceVersion,omitempty"`
		Labels          map[string]string `json:"labels,omitempty"`
		// In a merge patch, a null removes an annotation.
		Annotations map[string]*string `json:"annotations,omitempty"`
	} `json:"metadata,omitzero"`
	Spec struct {
		Tolerations []corev1.Toleration `json:"tolerations,omitzero"`
		Template    *holder             `json:"template,omitempty"`
		JobTemplate *holder             `json:"jobTemplate,omitempty"`
	} `json:"spec"`
}

// list finds, or makes, the place of the tolerations in an object of that kind.
func (h *holder) list(kind podstate.Kind) *[]corev1.Toleration {
	next, nextKind := &h.Spec.Template, podstate.Pod
	switch kind {
	case podstate.Pod:
		return &h.Spec.Tolerations
	case podstate.CronJob:
		next, nextKind = &h.Spec.JobTemplate, podstate.Job
	default:
	}
	if *next == nil {
		*next = &holder{}
	}
	return (*next).list(nextKind)
}

func (h *holder) state(kind podstate.Kind) state {
	return state{*h.list(kind), ptr.Deref(h.Metadata.Annotations[api.UndoAnnotation], "")}
}

// patchTo has the whole list, which no kind of patch merges, and holds only if the object is still
// the version that the list was made from. The record goes with it, so that neither is stored alone.
func patchTo(wanted state, kind podstate.Kind, resourceVersion string) holder {
	var patch holder
	patch.Metadata.ResourceVersion = resourceVersion
	patch.Metadata.Annotations = map[string]*string{api.UndoAnnotation: nil}
	if wanted.record != "" {
		patch.Metadata.Annotations[api.UndoAnnotation] = &wanted.record
	}
	*patch.list(kind) = append([]corev1.Toleration{}, wanted.tolerations...)
	return patch
}
