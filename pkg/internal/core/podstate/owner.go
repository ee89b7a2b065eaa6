package podstate

import (
	"slices"
	"strconv"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Kind is the kind of a pod's owner. Custom controllers add their own.
type Kind string

// The built-in kinds.
const (
	Pod                   Kind = "Pod"
	Deployment            Kind = "Deployment"
	ReplicaSet            Kind = "ReplicaSet"
	StatefulSet           Kind = "StatefulSet"
	DaemonSet             Kind = "DaemonSet"
	Job                   Kind = "Job"
	CronJob               Kind = "CronJob"
	ReplicationController Kind = "ReplicationController"
	Node                  Kind = "Node"
	Namespace             Kind = "Namespace"
	// Rollout is Argo's, whose ReplicaSets are revisions as a Deployment's are.
	Rollout Kind = "Rollout"
)

// Base is the kind without the API group that tells it from a built-in one.
func (k Kind) Base() Kind {
	base, _, _ := strings.Cut(string(k), ".")
	return Kind(base)
}

// Owner names a workload. The zero Owner is nobody.
type Owner struct {
	Kind Kind
	Name string
}

// String is KIND/NAME, or empty for nobody.
func (o Owner) String() string {
	if o.Kind == "" {
		return ""
	}
	return string(o.Kind) + "/" + o.Name
}

// Owners lists all who own the pod, the workload that people manage first. A Deployment or
// CronJob is inferred from the names that its controller gives, which costs no request.
func Owners(pod *corev1.Pod) []Owner {
	var owners []Owner
	if ref := metav1.GetControllerOfNoCopy(pod); ref != nil {
		owners = append(owners, lineage(pod, ref)...)
	}
	for i := range pod.OwnerReferences {
		if ref := &pod.OwnerReferences[i]; ref.Controller == nil || !*ref.Controller {
			owners = append(owners, lineage(pod, ref)...)
		}
	}
	return owners
}

// OwnerOf is the workload that people manage, or the zero Owner.
func OwnerOf(pod *corev1.Pod) Owner {
	ref := metav1.GetControllerOfNoCopy(pod)
	if ref == nil && len(pod.OwnerReferences) > 0 {
		ref = &pod.OwnerReferences[0]
	}
	if ref == nil {
		return Owner{}
	}
	return topOwner(pod, ref)
}

// Managed reports whether a controller looks after the pod.
func Managed(pod *corev1.Pod) bool { return metav1.GetControllerOfNoCopy(pod) != nil }

func lineage(pod *corev1.Pod, ref *metav1.OwnerReference) []Owner {
	return slices.Compact([]Owner{topOwner(pod, ref), OwnerFor(ref)})
}

// topOwner is the Deployment or CronJob behind the owner, or else the owner itself.
func topOwner(pod *corev1.Pod, ref *metav1.OwnerReference) Owner {
	direct := OwnerFor(ref)
	cut := strings.LastIndexByte(ref.Name, '-')
	if cut <= 0 {
		return direct
	}
	parent, suffix := ref.Name[:cut], ref.Name[cut+1:]
	switch {
	case direct.Kind == ReplicaSet && suffix != "" && suffix == pod.Labels[appsv1.DefaultDeploymentUniqueLabelKey]:
		return Owner{Deployment, parent}
	case direct.Kind == Job && isScheduleTime(suffix):
		return Owner{CronJob, parent}
	}
	return direct
}

// isScheduleTime accepts minutes since 1970 from 2019 to 2046, which rules out a date such as
// 20261120 at the end of a Job's name.
func isScheduleTime(suffix string) bool {
	minutes, err := strconv.Atoi(suffix)
	return err == nil && minutes > 26_000_000 && minutes < 40_000_000
}

// OwnerFor names the owner. A custom kind that shares a built-in's name gets its API group, as
// in Job.batch.volcano.sh, since its controller behaves differently.
func OwnerFor(ref *metav1.OwnerReference) Owner {
	// Every built-in group is one word, and every custom one has a dot.
	if group, _, _ := strings.Cut(ref.APIVersion, "/"); strings.Contains(group, ".") {
		if _, builtIn := LookUp(ref.Kind); builtIn {
			return Owner{Kind(ref.Kind + "." + group), ref.Name}
		}
	}
	return Owner{Kind(ref.Kind), ref.Name}
}

// Controller is the owner that made the pod, or the zero Owner.
func Controller(pod *corev1.Pod) Owner {
	if ref := metav1.GetControllerOfNoCopy(pod); ref != nil {
		return OwnerFor(ref)
	}
	return Owner{}
}

// BoundToNode reports whether the pod is a DaemonSet's or a static one, which no other node could take over.
func BoundToNode(pod *corev1.Pod) bool { return Mirror(pod) || OwnerOf(pod).Kind == DaemonSet }
