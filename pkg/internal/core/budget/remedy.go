package budget

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/version"
)

// hasUnhealthyPolicy is the first version on which unhealthyPodEvictionPolicy is on by default.
const hasUnhealthyPolicy = 27

// Remedy is the narrowest change after which the server would evict a blocked pod.
type Remedy int

// The remedies. For a broken pod there may be none but to delete it.
const (
	NoRemedy Remedy = iota
	NarrowSelectors
	ReleaseUnready
	CheckController
	AwaitReplacements
	InspectBudget
	FixOtherPods
	AddReplicas
	LowerMinimum
	AllowOneDisruption
)

// Remedy picks the remedy for the pod of this forecast.
func (f Forecast) Remedy(pod *podstate.Summary) Remedy {
	if f.Verdict() != Blocked {
		return NoRemedy
	}
	b := f.Budgets[0]
	scalable := slices.Contains([]podstate.Kind{podstate.Deployment, podstate.StatefulSet, podstate.ReplicaSet}, pod.Owner.Kind)
	switch {
	case f.Basis == Overlap:
		return NarrowSelectors
	case !pod.Ready && !version.ServerBefore(f.server, hasUnhealthyPolicy):
		return ReleaseUnready
	case f.Basis == Stale || f.Basis == Overfull:
		return CheckController
	case f.Basis == SpentEarlier:
		return AwaitReplacements
	case !pod.Ready:
		return NoRemedy
	case b.Status.ExpectedPods == 0:
		return InspectBudget
	case b.Status.DesiredHealthy < b.Status.ExpectedPods:
		return FixOtherPods
	case b.Spec.MinAvailable != nil && !scalable:
		return LowerMinimum
	case b.Spec.MinAvailable != nil && b.Spec.MinAvailable.Type == intstr.Int:
		return AddReplicas
	}
	return AllowOneDisruption
}
