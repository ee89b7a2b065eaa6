package taint

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// TrapKind is a way in which tolerations do not do what they seem to.
type TrapKind int

// The traps.
const (
	// CatchAll has no key and no seconds, and pins a pod to a dead node.
	CatchAll TrapKind = iota
	// NeedsFencing is a StatefulSet's pod, which is not replaced while its node may be alive.
	NeedsFencing
	// EqualValue matches nothing, yet suppresses the default.
	EqualValue
	// Shadowed comes after another entry that matches.
	Shadowed
)

// Trap is one trap, with the values that its kind has.
type Trap struct {
	Kind           TrapKind
	Taint          Taint
	Value          string
	First, Ignored Seconds
}

// Traps lists each of the pod's traps once.
func Traps(pod *corev1.Pod) (traps []Trap) {
	if podstate.BoundToNode(pod) {
		return nil
	}
	add := func(trap Trap) {
		if !slices.Contains(traps, trap) {
			traps = append(traps, trap)
		}
	}
	list := pod.Spec.Tolerations
	for _, taint := range Taints() {
		first := firstMatch(list, taint.onNode())
		if first < 0 {
			if i := slices.IndexFunc(list, func(t corev1.Toleration) bool { return suppressesDefault(t, taint) }); i >= 0 {
				add(Trap{Kind: EqualValue, Taint: taint, Value: list[i].Value})
			}
			continue
		}
		seconds := secondsOf(list[first])
		if list[first].Key == "" && seconds == Forever {
			add(Trap{Kind: CatchAll})
		}
		for _, later := range list[first+1:] {
			if later.Key == taint.Key() && tolerates(later, taint.onNode()) && secondsOf(later) != seconds {
				add(Trap{Kind: Shadowed, Taint: taint, First: seconds, Ignored: secondsOf(later)})
			}
		}
	}
	if podstate.OwnerOf(pod).Kind == podstate.StatefulSet {
		add(Trap{Kind: NeedsFencing})
	}
	return traps
}
