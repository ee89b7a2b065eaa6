// Package workloadstate gives Deployments, StatefulSets, Jobs and their like one shape.
package workloadstate

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Strategy is how a workload replaces its pods when its template changes.
type Strategy string

// The strategies. The zero Strategy is a workload that never replaces a pod, or a file that does not say.
const (
	RollingUpdate Strategy = "RollingUpdate"
	Recreate      Strategy = "Recreate"
	OnDelete      Strategy = "OnDelete"
)

// Workload is what Deployments, StatefulSets, Jobs and their like have in common.
type Workload struct {
	*metav1.ObjectMeta
	Kind podstate.Kind
	// template lacks most of its spec if that is packed.
	template *corev1.PodTemplateSpec
	packed   *packedSpec
	// Selector is nil for a CronJob and a ReplicationController.
	Selector *metav1.LabelSelector
	// Replicas is how many pods it wants. It is nil for a Job, and where a file does not say.
	Replicas *int32
	// These are its controller's counts, as of ObservedGeneration.
	Created, Ready, Available, Updated int32
	ObservedGeneration                 int64
	// Paused is a paused Deployment, or a suspended Job or CronJob.
	Paused     bool
	Strategy   Strategy
	Partition  int32
	Conditions []Condition
	// Object has the fields that only one kind has.
	Object runtime.Object
}

// Condition is a condition of any kind of workload.
type Condition struct {
	Type            string
	Status          corev1.ConditionStatus
	Reason, Message string
	Since           time.Time
}

// AsOwner names the workload as its pods' owner.
func (w *Workload) AsOwner() podstate.Owner { return podstate.Owner{Kind: w.Kind, Name: w.Name} }

// Condition returns the condition of that type if it has that status, and else nil.
func (w *Workload) Condition(name string, status corev1.ConditionStatus) *Condition {
	for i, c := range w.Conditions {
		if c.Type == name && c.Status == status {
			return &w.Conditions[i]
		}
	}
	return nil
}

// Manager names the tool that would put its own template back. It is empty if there is none.
func (w *Workload) Manager() string { return ManagerOf(w) }

// ManagerOf is Workload.Manager for any object.
func ManagerOf(object metav1.Object) string {
	marked := func(key string) bool { return object.GetLabels()[key] != "" || object.GetAnnotations()[key] != "" }
	switch owner := OperatorOf(object); {
	case owner.Kind != "":
		return "the operator of " + owner.String()
	case marked("argocd.argoproj.io/tracking-id"), marked("argocd.argoproj.io/instance"):
		return "Argo CD"
	case marked("kustomize.toolkit.fluxcd.io/name"), marked("helm.toolkit.fluxcd.io/name"):
		return "Flux"
	case marked(helmReleaseKey):
		return helm
	}
	return object.GetLabels()["app.kubernetes.io/managed-by"]
}

const helm, helmReleaseKey = "Helm", "meta.helm.sh/release-name"

// OperatorOf is the object that controls this one, or the zero Owner.
func OperatorOf(object metav1.Object) podstate.Owner {
	if owner := metav1.GetControllerOfNoCopy(object); owner != nil {
		return podstate.OwnerFor(owner)
	}
	// Many operators leave the controller field out.
	for _, owner := range object.GetOwnerReferences() {
		if strings.Contains(owner.APIVersion, ".") {
			return podstate.OwnerFor(&owner)
		}
	}
	return podstate.Owner{}
}

// HelmRelease is empty unless Helm itself manages the workload, with no tool above it.
func (w *Workload) HelmRelease() (name, namespace string) {
	if w.Manager() != helm {
		return "", ""
	}
	return w.Annotations[helmReleaseKey], cmp.Or(w.Annotations["meta.helm.sh/release-namespace"], w.Namespace)
}

// RevisionNumber is what the controller has recorded on a Deployment or on one of its ReplicaSets, or 0.
func (w *Workload) RevisionNumber() int64 {
	number, _ := strconv.ParseInt(w.Annotations["deployment.kubernetes.io/revision"], 10, 64)
	return number
}

// JobEnd is the condition of a Job that has completed or has failed for good, or nil.
func (w *Workload) JobEnd() *Condition {
	for _, name := range []batchv1.JobConditionType{batchv1.JobFailed, batchv1.JobFailureTarget, batchv1.JobComplete} {
		if end := w.Condition(string(name), corev1.ConditionTrue); end != nil {
			return end
		}
	}
	return nil
}

// Ordinal is the number of a StatefulSet's pod.
func (w *Workload) Ordinal(pod string) (ordinal int, valid bool) {
	ordinal, err := strconv.Atoi(strings.TrimPrefix(pod, w.Name+"-"))
	return ordinal, err == nil
}
