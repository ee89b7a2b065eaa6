package taint

import (
	"cmp"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Basis is how the cluster's default is known.
type Basis string

// The bases, best first.
const (
	Measured Basis = "measured"
	Inferred Basis = "inferred"
	Assumed  Basis = "assumed"
)

const upstreamDefault Seconds = 300

// Default is what admission gives a pod that asks for nothing.
type Default struct {
	PerTaint
	Basis Basis
}

// InferDefault takes the value that most of the pods have.
func InferDefault(pods []*corev1.Pod) Default {
	notReady, found := commonest(pods, NotReady)
	unreachable, foundToo := commonest(pods, Unreachable)
	if found || foundToo {
		return Default{PerTaint{notReady, unreachable}, Inferred}
	}
	return Default{PerTaint{notReady, unreachable}, Assumed}
}

func commonest(pods []*corev1.Pod, taint Taint) (Seconds, bool) {
	votes, shape := map[Seconds]int{}, taint.entry(0)
	for _, pod := range pods {
		for _, t := range pod.Spec.Tolerations {
			if t.MatchToleration(&shape) && t.TolerationSeconds != nil && !podstate.BoundToNode(pod) {
				votes[secondsOf(t)]++
			}
		}
	}
	if len(votes) == 0 {
		return upstreamDefault, false
	}
	return slices.MaxFunc(slices.Collect(maps.Keys(votes)), func(a, b Seconds) int { return cmp.Or(votes[a]-votes[b], cmp.Compare(a, b)) }), true
}
