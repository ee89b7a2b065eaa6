package remove

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
)

// EventCall creates the Event that says who removed the item's pod and why. It is named for the
// pod's UID, so a retry cannot record it twice.
func (m Method) EventCall(item *plan.Item, who string) kube.Call {
	pod, now := item.Pod, metav1.NewTime(item.At)
	reason := "EvictedByPodgc"
	if m == Delete {
		reason = "DeletedByPodgc"
	}
	return kube.Call{Verb: kube.Create, Resource: "events", Namespace: pod.Namespace, Body: &corev1.Event{
		TypeMeta:       metav1.TypeMeta{APIVersion: "v1", Kind: "Event"},
		ObjectMeta:     metav1.ObjectMeta{Name: "podgc." + string(pod.UID), Namespace: pod.Namespace},
		InvolvedObject: corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID},
		Type:           corev1.EventTypeNormal,
		Reason:         reason,
		Message:        fmt.Sprintf("%s %s this pod with kubectl podgc. It was %s: %s", who, m.Past(), item.Reason, item.Cause),
		Source:         corev1.EventSource{Component: "kubectl-podgc"},
		FirstTimestamp: now, LastTimestamp: now, Count: 1,
	}}
}

// RecordEvent sends EventCall.
func (m Method) RecordEvent(ctx context.Context, client *kube.Client, item *plan.Item, who string) error {
	if err := client.Do(ctx, m.EventCall(item, who), nil); !apierrors.IsAlreadyExists(err) {
		return err
	}
	return nil
}
