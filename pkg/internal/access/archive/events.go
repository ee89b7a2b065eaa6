package archive

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// podEvents lists the events of a namespace, and passes on those of the pods.
func podEvents(
	ctx context.Context, from source.Source, namespace string, pods []*podstate.Summary,
	visit func(*podstate.Summary, *corev1.Event),
) error {
	request := evidence.Request{Kind: evidence.PodEvents, Namespace: namespace}
	if len(pods) == 1 {
		request.Name = pods[0].Name
	}
	byName := map[string][]*podstate.Summary{}
	for _, pod := range pods {
		byName[pod.Name] = append(byName[pod.Name], pod)
	}
	return from.List(ctx, request, func(object metav1.Object) {
		event := object.(*corev1.Event)
		for _, pod := range byName[event.InvolvedObject.Name] {
			if pod.IsAbout(event) {
				visit(pod, event)
			}
		}
	})
}
