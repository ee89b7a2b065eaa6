package podstate

import (
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// NodePressure lists the pressure conditions that the node has now.
func NodePressure(node *corev1.Node) []corev1.NodeConditionType {
	var pressures []corev1.NodeConditionType
	for _, c := range node.Status.Conditions {
		if c.Status == corev1.ConditionTrue && strings.HasSuffix(string(c.Type), "Pressure") {
			pressures = append(pressures, c.Type)
		}
	}
	return pressures
}

// NodeNotReady returns the node's Ready condition if that is false or unknown, else nil.
func NodeNotReady(node *corev1.Node) *corev1.NodeCondition {
	for i, c := range node.Status.Conditions {
		if c.Type == corev1.NodeReady && c.Status != corev1.ConditionTrue {
			return &node.Status.Conditions[i]
		}
	}
	return nil
}

// BoundToNode reports whether the pod is a DaemonSet's or a static one, which no other node
// could take over.
func BoundToNode(pod *corev1.Pod) bool { return Mirror(pod) || OwnerOf(pod).Kind == DaemonSet }

// NetworkDown reports whether a live kubelet says that its node has no pod network.
func NetworkDown(node *corev1.Node) bool {
	ready := NodeNotReady(node)
	return ready != nil && ready.Status == corev1.ConditionFalse && !RuntimeDown(node) &&
		text.Mentions(ready.Message, "network", "cni")
}

// RuntimeDown reports whether a live kubelet says that its container runtime does not answer.
func RuntimeDown(node *corev1.Node) bool {
	ready := NodeNotReady(node)
	return ready != nil && ready.Status == corev1.ConditionFalse &&
		text.Mentions(ready.Message, "runtime is down", "pleg", "runtime not ready", "runtime status check")
}
