package toleration

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/filter"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// NodeCountdown is a node that carries a NoExecute taint, or is not Ready without one.
type NodeCountdown struct {
	Name   string   `json:"name"`
	Taints []string `json:"taints"`
	// NoCountdown says why a node that is not Ready has no such taint.
	NoCountdown string      `json:"noCountdown,omitempty"`
	Leaving     []Departure `json:"leaving"`
	// Staying counts the pods that tolerate the taints for ever.
	Staying int `json:"staying"`
}

// Departure is a pod that the taints will delete.
type Departure struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	Seconds   Stay   `json:"seconds"`
	// Earliest is zero if the taint has no timeAdded. The real clock starts when the controller
	// sees the taint, and again when the controller restarts.
	Earliest time.Time `json:"earliest,omitzero"`
}

// When completes "it is deleted ...".
func (d Departure) When() string {
	if d.Earliest.IsZero() {
		return d.Seconds.String() + " after the controller saw the taint, which records no time"
	}
	return "at " + text.Timestamp(d.Earliest) + " at the earliest"
}

// Leaves says when the node's present taints delete the pod. It is false if they never do.
func Leaves(pod *corev1.Pod, node *corev1.Node) (Departure, bool) {
	d := Departure{Namespace: pod.Namespace, Name: pod.Name, Seconds: StayUnder(pod.Spec.Tolerations, node.Spec.Taints...)}
	for _, taint := range node.Spec.Taints {
		stay := StayUnder(pod.Spec.Tolerations, taint)
		if stay == Forever || taint.TimeAdded == nil {
			continue
		}
		if at := taint.TimeAdded.Add(stay.Duration()).UTC(); d.Earliest.IsZero() || at.Before(d.Earliest) {
			d.Earliest = at
		}
	}
	return d, d.Seconds != Forever && pod.DeletionTimestamp == nil
}

func countdowns(nodes []corev1.Node, pods []*corev1.Pod, scope filter.Scope) []NodeCountdown {
	podsOn := map[string][]*corev1.Pod{}
	for _, pod := range pods {
		podsOn[pod.Spec.NodeName] = append(podsOn[pod.Spec.NodeName], pod)
	}
	wholeCluster := scope.Namespace == "" && len(scope.Targets) == 0 && scope.Labels == nil
	found := []NodeCountdown{}
	for i := range nodes {
		node := &nodes[i]
		if !scope.CoversNode(node.Name) || len(podsOn[node.Name]) == 0 && !wholeCluster {
			continue
		}
		c := countdown(node, podsOn[node.Name])
		if len(c.Taints) == 0 && podstate.NodeNotReady(node) != nil {
			c.NoCountdown = whyUntainted(nodes)
		}
		if len(c.Taints) > 0 || c.NoCountdown != "" {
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

func whyUntainted(nodes []corev1.Node) string {
	if !slices.ContainsFunc(nodes, func(node corev1.Node) bool { return podstate.NodeNotReady(&node) == nil }) {
		return "every node is unready, which Kubernetes takes for a fault of its own, so it taints none"
	}
	return "Kubernetes taints one node every 10 s in a zone; once 55% of a zone is unready it slows to one every 100 s, " +
		"and stops if the zone has 50 nodes or fewer; or kube-controller-manager is not running"
}
