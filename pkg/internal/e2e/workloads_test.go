package e2e

import (
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/testpod"
)

// deploy creates a Deployment and returns the pods that the real controllers make for it.
func (l *lab) deploy(name string, replicas int, tolerations ...corev1.Toleration) []*corev1.Pod {
	l.t.Helper()
	labels, spec := map[string]string{"app": name}, testpod.New(name, time.Now()).Spec
	spec.Tolerations = tolerations
	_, err := l.AppsV1().Deployments(l.namespace).Create(l.t.Context(), &appsv1.Deployment{
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec: appsv1.DeploymentSpec{
			Replicas: new(int32(replicas)), Selector: &metav1.LabelSelector{MatchLabels: labels},
			Template: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: labels}, Spec: spec},
		},
	}, metav1.CreateOptions{})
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
