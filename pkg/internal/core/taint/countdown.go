package taint

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/nodestate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
)

// NodeCountdown is a node that carries a NoExecute taint, or is not Ready without one.
type NodeCountdown struct {
	Name   string
	Taints []string
	// AllUnready says that no node is Ready, so that Kubernetes taints none.
	AllUnready bool
	Leaving    []Departure
	// Staying counts the pods that tolerate the taints for ever.
	Staying int
}

// Departure is a pod that the taints will delete.
type Departure struct {
	Namespace, Name string
	Seconds         Seconds
	// Earliest is zero if the taint has no timeAdded. The real clock starts when the controller
	// sees the taint, and again when the controller restarts.
	Earliest time.Time
}

// Leaves says when the node's present taints delete the pod. It is false if they never do.
func Leaves(pod *corev1.Pod, node *corev1.Node) (Departure, bool) {
	d := Departure{Namespace: pod.Namespace, Name: pod.Name, Seconds: SecondsUnder(pod.Spec.Tolerations, node.Spec.Taints...)}
	for _, taint := range node.Spec.Taints {
		stay := SecondsUnder(pod.Spec.Tolerations, taint)
		if stay == Forever || taint.TimeAdded == nil {
			continue
		}
		if at := taint.TimeAdded.Add(stay.Duration()).UTC(); d.Earliest.IsZero() || at.Before(d.Earliest) {
			d.Earliest = at
		}
	}
	return d, d.Seconds != Forever && pod.DeletionTimestamp == nil
}

// Countdowns lists the failed or tainted nodes that bear on the scope.
func Countdowns(nodes []*corev1.Node, pods []*corev1.Pod, scope podfilter.Scope) []NodeCountdown {
	podsOn := map[string][]*corev1.Pod{}
	for _, pod := range pods {
		podsOn[pod.Spec.NodeName] = append(podsOn[pod.Spec.NodeName], pod)
	}
	wholeCluster := scope.Namespace == "" && len(scope.Targets) == 0 && scope.Labels == nil
	allUnready := !slices.ContainsFunc(nodes, func(node *corev1.Node) bool { return nodestate.NotReady(node) == nil })
	found := []NodeCountdown{}
	for _, node := range nodes {
		if !scope.CoversNode(node.Name) || len(podsOn[node.Name]) == 0 && !wholeCluster {
			continue
		}
		c := countdown(node, podsOn[node.Name])
		if len(c.Taints) > 0 || nodestate.NotReady(node) != nil {
			c.AllUnready = allUnready
			found = append(found, c)
		}
	}
	return found
}

func countdown(node *corev1.Node, pods []*corev1.Pod) NodeCountdown {
	c := NodeCountdown{Name: node.Name, Taints: []string{}, Leaving: []Departure{}}
	for _, taint := range node.Spec.Taints {
		if taint.Effect == corev1.TaintEffectNoExecute {
			c.Taints = append(c.Taints, taint.Key)
		}
	}
	for _, pod := range pods {
		if d, leaves := Leaves(pod, node); leaves {
			c.Leaving = append(c.Leaving, d)
		} else if d.Seconds == Forever {
			c.Staying++
		}
	}
	slices.SortStableFunc(c.Leaving, func(a, b Departure) int { return cmp.Compare(a.Seconds, b.Seconds) })
	return c
}
