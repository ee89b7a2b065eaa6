package toleration

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
)

// Traps warns of tolerations that do not do what they seem to. A trap that holds for both taints
// is worded once.
func Traps(pod *corev1.Pod) []string {
	traps := []string{}
	if podstate.BoundToNode(pod) {
		return traps
	}
	list := pod.Spec.Tolerations
	for _, taint := range Taints() {
		first := firstMatch(list, taint.onNode())
		if first < 0 {
			if i := slices.IndexFunc(list, func(t corev1.Toleration) bool { return suppressesDefault(t, taint) }); i >= 0 {
				traps = append(traps, fmt.Sprintf("the %s toleration with Equal %q matches nothing yet suppresses the default, so pods are deleted at once; use operator Exists", taint, list[i].Value))
			}
			continue
		}
		stay := stayOf(list[first])
		if list[first].Key == "" && stay == Forever {
			traps = append(traps, "a catch-all toleration (no key, no seconds) pins pods to a dead node for ever")
		}
		for _, later := range list[first+1:] {
			if later.Key == taint.Key() && tolerates(later, taint.onNode()) && stayOf(later) != stay {
				traps = append(traps, fmt.Sprintf("the %s toleration of %s is shadowed by an earlier one (%s); only the first match counts", taint, stayOf(later), stay))
			}
		}
	}
	if podstate.OwnerOf(pod).Kind == podstate.StatefulSet {
		traps = append(traps, "a StatefulSet's pod is not replaced until its node is fenced: deleted, or tainted node.kubernetes.io/out-of-service once it is off")
	}
	slices.Sort(traps)
	return slices.Compact(traps)
}
