package judge_test

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/judge"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

// surroundings are what lies outside a fixture's pod.
type surroundings struct {
	Node   diagnose.NodeState
	Events []*corev1.Event
	// NextRevision is that of the pod's StatefulSet.
	NextRevision              string
	EventsUnread, OwnerUnread bool
}

func (s surroundings) judge(pod *corev1.Pod) judge.Verdict {
	objects := []evidence.Object{testpod.Node("elsewhere")}
	if node := testpod.Node(pod.Spec.NodeName); s.Node == diagnose.NodeReady {
		objects = append(objects, node)
	} else if s.Node == diagnose.NodeNotReady {
		objects = append(objects, testpod.Silent(node))
	}
	for _, event := range s.Events {
		objects = append(objects, event)
	}
	if s.NextRevision != "" {
		set := &appsv1.StatefulSet{ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: "p"}}
		set.Status.UpdateRevision = s.NextRevision
		set.Spec.Template.Spec.Containers = []corev1.Container{{Name: "app", Image: "example.test/app:2"}}
		objects = append(objects, set)
	}
	unread := []evidence.Kind{"ReplicaSet", "Deployment", "Job"}
	if s.Node == diagnose.NodeUnknown {
		unread = append(unread, evidence.Nodes)
	}
	if s.EventsUnread {
		unread = append(unread, evidence.PodEvents)
	}
	if s.NextRevision == "" {
		unread = append(unread, "StatefulSet")
	}
	return judge.New(testpod.Store(append(objects, pod), unread...)).Pod(pod, testpod.Clock())
}
