package e2e

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

// deploy creates a Deployment and returns the pods that the real controllers make for it.
func (l *lab) deploy(name string, replicas int, tolerations ...corev1.Toleration) []*corev1.Pod {
	l.t.Helper()
	pod := l.pod(name).OwnedBy(podstate.Deployment, name).Pod
	pod.Spec.Tolerations = tolerations
	deployment := testpod.Deployment(pod, int32(replicas))
	// No scheduler runs, so the template names the node.
	deployment.Spec.Template.Spec = pod.Spec
	_, err := l.AppsV1().Deployments(l.namespace).Create(l.t.Context(), deployment, metav1.CreateOptions{})
	l.must(err)
	return l.awaitPods(replicas, func(pod *corev1.Pod) bool { return pod.Labels["app"] == name })
}

func (l *lab) awaitPods(n int, test func(*corev1.Pod) bool) (found []*corev1.Pod) {
	l.t.Helper()
	l.await("the controllers have made their pods", func() bool {
		found = nil
		for _, pod := range l.stored() {
			if test(pod) {
				found = append(found, pod)
			}
		}
		return len(found) == n
	})
	return found
}
