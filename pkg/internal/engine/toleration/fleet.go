package toleration

import (
	"cmp"
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
)

// SurveyFleet surveys each member. Where two reach one cluster, each pod counts once, under the first.
func SurveyFleet(ctx context.Context, members []fleet.Member, selection Selection, observer observe.Observer) ([]*Survey, []fleet.Failure) {
	surveys, failures := fleet.Read(members, observer, func(m fleet.Member, observer observe.Observer) (*Survey, error) {
		own := selection
		own.Namespace = m.Namespace
		return takeSurvey(ctx, m, observer, own)
	})
	seen := sets.New[types.UID]()
	for _, s := range surveys {
		s.Shown = slices.DeleteFunc(s.Shown, func(pod *corev1.Pod) bool { return seen.Has(pod.UID) })
		for _, pod := range s.Shown {
			seen.Insert(pod.UID)
		}
	}
	return surveys, failures
}

// ProbeOf measures the default in the member's namespace, or else in its context's.
func ProbeOf(m fleet.Member) Probe {
	if m.Client == nil {
		return Probe{}
	}
	return Probe{Client: m.Client, Namespace: cmp.Or(m.Namespace, m.Client.Namespace)}
}
