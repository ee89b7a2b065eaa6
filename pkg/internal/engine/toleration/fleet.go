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
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
)

// Surveys are those of a fleet.
type Surveys struct {
	All      []*Survey
	Failures []fleet.Failure
}

// Missing is the first survey's coverage, with only the names that no cluster has.
func (s Surveys) Missing() scan.Coverage {
	var covered []scan.Coverage
	for _, survey := range s.All {
		covered = append(covered, survey.Coverage)
	}
	return scan.MissingEverywhere(covered)
}

// SurveyFleet surveys each member. Where two reach one cluster, each pod counts once, under the first.
func SurveyFleet(ctx context.Context, f fleet.Fleet, selection Selection, observer observe.Observer) (Surveys, error) {
	visit, err := f.Reach(ctx, observer, false)
	if err != nil {
		return Surveys{}, err
	}
	surveys, err := fleet.Read(ctx, visit, func(m fleet.Member, observer observe.Observer) (*Survey, error) {
		own := selection
		own.Namespace = m.Namespace
		return takeSurvey(ctx, m, observer, own)
	})
	var distinct []*Survey
	seen := sets.New[types.UID]()
	isSeen := func(pod *corev1.Pod) bool { return seen.Has(pod.UID) }
	for _, s := range surveys {
		if len(s.Pods) > 0 && !slices.ContainsFunc(s.Pods, func(pod *corev1.Pod) bool { return !isSeen(pod) }) {
			continue
		}
		s.Shown = slices.DeleteFunc(s.Shown, isSeen)
		for _, pod := range s.Pods {
			seen.Insert(pod.UID)
		}
		distinct = append(distinct, s)
	}
	return Surveys{distinct, visit.Failures}, err
}

// ProbeOf measures the default in the member's namespace, or else in its context's.
func ProbeOf(m fleet.Member) Probe {
	if m.Client == nil {
		return Probe{}
	}
	return Probe{Client: m.Client, Namespace: cmp.Or(m.Namespace, m.Client.Namespace)}
}
