package explain

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/remove"
)

// Removal is podgc's own record that it removed a pod.
type Removal struct {
	Context string
	*corev1.Event
}

// findRemovals looks for the Event about each named pod that is gone. A cluster keeps it for about an hour.
func (r *Report) findRemovals(ctx context.Context, p *clusterplan.Planned) {
	var gone []string
	for _, target := range p.Missing {
		if target.Kind == podstate.Pod {
			gone = append(gone, target.Name)
		}
	}
	if len(gone) == 0 {
		return
	}
	request := evidence.Request{Kind: evidence.PodEvents, Namespace: p.Scope.Namespace}
	if len(gone) == 1 {
		request.Name = gone[0]
	}
	// Without the right to read events, the pod is just not found.
	_ = p.Source.List(ctx, request, func(object metav1.Object) {
		if event, isEvent := object.(*corev1.Event); isEvent && remove.IsRecord(event) && slices.Contains(gone, event.InvolvedObject.Name) {
			r.Removals = append(r.Removals, Removal{p.Context, event})
		}
	})
	slices.SortStableFunc(r.Removals, func(a, b Removal) int { return podstate.LastSeen(a.Event).Compare(podstate.LastSeen(b.Event)) })
}
