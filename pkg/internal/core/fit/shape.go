package fit

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
)

// Shape is equal for pods that every node treats alike, so that one of them can go through the nodes for all.
type Shape string

// ShapeOf covers the pod's selectors and tolerations, which are all that MeantFor and Untolerated go by.
func ShapeOf(pod *corev1.Pod) Shape { return shapeWith(pod, nil) }

func shapeWith(pod *corev1.Pod, requests corev1.ResourceList) Shape {
	spec := corev1.PodSpec{NodeSelector: pod.Spec.NodeSelector, Tolerations: pod.Spec.Tolerations, Overhead: requests}
	if pod.Spec.Affinity != nil {
		spec.Affinity = &corev1.Affinity{NodeAffinity: pod.Spec.Affinity.NodeAffinity}
	}
	encoded, _ := spec.Marshal() // A spec always encodes, and with its keys in order.
	return Shape(encoded)
}

// Shape covers all that Test goes by.
func (p Pod) Shape() Shape {
	shape := shapeWith(p.Pod, p.requests)
	for _, volume := range p.Volumes {
		shape += Shape(volume.Spec.NodeAffinity.String())
	}
	for _, a := range p.avoids {
		shape += Shape(fmt.Sprintf("%q%q", a.term, a.own))
	}
	return shape
}

// AmongMeant works a question out from the nodes that the pod is meant for, once for all pods of its shape.
// The question's type must be its caller's own.
func AmongMeant[Q comparable, A any](pod *corev1.Pod, view *evidence.View, question Q, answer func([]*corev1.Node) A) A {
	type key struct {
		shape    Shape
		question Q
	}
	// This lookup is outside the memory, so that unread nodes put each pod's answer in doubt.
	view.CountNodes()
	return evidence.Remembered(view, key{ShapeOf(pod), question}, func(view *evidence.View) A {
		nodes, _ := evidence.List[corev1.Node](view, "")
		return answer(MeantFor(pod, nodes))
	})
}
