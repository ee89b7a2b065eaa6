package podstate

import (
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Workload is the part that podgc reads of a Deployment, StatefulSet, CronJob or their like.
type Workload struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		Template    corev1.PodTemplateSpec `json:"template"`
		JobTemplate struct {
			Spec struct {
				Template corev1.PodTemplateSpec `json:"template"`
			} `json:"spec"`
		} `json:"jobTemplate"`
		Replicas *int32 `json:"replicas"`
		Paused   bool   `json:"paused"`
		Strategy struct {
			Type string `json:"type"`
		} `json:"strategy"`
		UpdateStrategy struct {
			Type          string `json:"type"`
			RollingUpdate struct {
				Partition int32 `json:"partition"`
			} `json:"rollingUpdate"`
		} `json:"updateStrategy"`
	} `json:"spec"`
	Status struct {
		UpdateRevision string `json:"updateRevision"`
		Conditions     []struct {
			Type    string `json:"type"`
			Status  string `json:"status"`
			Message string `json:"message"`
		} `json:"conditions"`
	} `json:"status"`
}

// AsOwner names the workload as its pods' owner.
func (w *Workload) AsOwner() Owner {
	return Owner{Kind: Kind(w.Kind), Name: w.Name}
}

// Template is what the workload makes pods from.
func (w *Workload) Template() *corev1.PodTemplateSpec {
	if w.AsOwner().Kind == CronJob {
		return &w.Spec.JobTemplate.Spec.Template
	}
	return &w.Spec.Template
}

// NextRevision is what a StatefulSet would make its pod of that name from. It is empty for a pod
// that a partition keeps on the old revision.
func (w *Workload) NextRevision(pod string) string {
	ordinal, err := strconv.Atoi(strings.TrimPrefix(pod, w.Name+"-"))
	if err == nil && ordinal < int(w.Spec.UpdateStrategy.RollingUpdate.Partition) {
		return ""
	}
	return w.Status.UpdateRevision
}
