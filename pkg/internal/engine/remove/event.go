package remove

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	evictedReason = "EvictedByPodgc"
	deletedReason = "DeletedByPodgc"
	// longestCause leaves room for the rest within an Event's 1,024 bytes.
	longestCause = 300
)

// IsRecord reports whether the event is one that EventCall has made.
func IsRecord(event *corev1.Event) bool {
	return event.Reason == evictedReason || event.Reason == deletedReason
}

// EventCall creates the Event that says who removed the item's pod and why. It is named for the
// pod's UID, so a retry cannot record it twice.
func EventCall(method plan.Method, item *plan.Item, who string) kube.Call {
	pod, now := &item.Summary, metav1.NewTime(item.At)
	reason, verb := evictedReason, "evicted"
	if method == plan.Delete {
		reason, verb = deletedReason, "deleted"
	}
	what := text.Sentence(fmt.Sprintf("It was %s: %s", item.Reason, text.Cut(item.Cause, longestCause)))
	return kube.Call{Verb: kube.Create, Resource: "events", Namespace: pod.Namespace, Body: &corev1.Event{
		TypeMeta:       metav1.TypeMeta{APIVersion: "v1", Kind: "Event"},
		ObjectMeta:     metav1.ObjectMeta{Name: "podgc." + string(pod.UID), Namespace: pod.Namespace},
		InvolvedObject: corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID},
		Type:           corev1.EventTypeNormal,
		Reason:         reason,
		Message:        fmt.Sprintf("%s %s this pod with kubectl podgc. %s %s", who, verb, what, item.Grounds()),
		Source:         corev1.EventSource{Component: "kubectl-podgc"},
		FirstTimestamp: now, LastTimestamp: now, Count: 1,
	}}
}
