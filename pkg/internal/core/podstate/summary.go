package podstate

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Summary is the small record that a plan keeps of a pod.
type Summary struct {
	Namespace, Name, Node string
	UID                   types.UID
	ResourceVersion       string
	Owner                 Owner
	// Owners has every owner that the pod's own metadata shows. Pods may share the slice.
	Owners     []Owner
	Created    time.Time
	Finalizers []string
	Restarts   int32

	Finished, Pending, Deleted, Ready, Ran, Managed bool
}

// Summarize keeps no pointer to the pod itself.
func Summarize(pod *corev1.Pod) Summary {
	return Summary{
		Namespace: pod.Namespace, Name: pod.Name, Node: pod.Spec.NodeName, UID: pod.UID, ResourceVersion: pod.ResourceVersion,
		Owner: OwnerOf(pod), Created: pod.CreationTimestamp.Time, Finalizers: pod.Finalizers,
		Restarts: MostRestarts(pod), Finished: Finished(pod), Ready: Ready(pod), Ran: Ran(pod), Managed: Managed(pod),
		Owners: Owners(pod), Pending: pod.Status.Phase == corev1.PodPending, Deleted: pod.DeletionTimestamp != nil,
	}
}

// Key is NAMESPACE/NAME.
func (s *Summary) Key() string { return s.Namespace + "/" + s.Name }

// AsTarget names the pod itself, as a command's argument does.
func (s *Summary) AsTarget() Owner { return Owner{Kind: Pod, Name: s.Name} }
