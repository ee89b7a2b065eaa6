// Package nodestate reads plain facts off a node.
package nodestate

import (
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Pressure lists the pressure conditions that the node has now.
func Pressure(node *corev1.Node) []corev1.NodeConditionType {
	var pressures []corev1.NodeConditionType
	for _, c := range node.Status.Conditions {
		if c.Status == corev1.ConditionTrue && strings.HasSuffix(string(c.Type), "Pressure") {
			pressures = append(pressures, c.Type)
		}
	}
	return pressures
}

// NotReady returns the node's Ready condition if that is false or unknown, else nil.
func NotReady(node *corev1.Node) *corev1.NodeCondition {
	for i, c := range node.Status.Conditions {
		if c.Type == corev1.NodeReady && c.Status != corev1.ConditionTrue {
			return &node.Status.Conditions[i]
		}
	}
	return nil
}

// NetworkDown reports whether a live kubelet says that its node has no pod network.
func NetworkDown(node *corev1.Node) bool {
	ready := NotReady(node)
	return ready != nil && ready.Status == corev1.ConditionFalse && !RuntimeDown(node) &&
		text.Mentions(ready.Message, "network", "cni")
}

// RuntimeDown reports whether a live kubelet says that its container runtime does not answer.
func RuntimeDown(node *corev1.Node) bool {
	ready := NotReady(node)
	return ready != nil && ready.Status == corev1.ConditionFalse &&
		text.Mentions(ready.Message, "runtime is down", "pleg", "runtime not ready", "runtime status check")
}
