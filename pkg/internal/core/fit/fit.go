// Package fit tests a pod against nodes, with the scheduler's own helpers.
package fit

import (
	"maps"
	"slices"
	"strings"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	resourcehelper "k8s.io/component-helpers/resource"
	schedulinghelper "k8s.io/component-helpers/scheduling/corev1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	volumehelper "k8s.io/component-helpers/storage/volume"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nodestate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Filter is a test that a node can fail. They are in the scheduler's order, which reports only the first.
type Filter int

// The filters.
const (
	NotReady Filter = iota
	Cordon
	Taint
	Selector
	Resources
	Volumes
	AntiAffinity
	// HostPort and Spread are tested only by a Placer.
	HostPort
	Spread
	// Fits is a node that fails none of them. Affinity to other pods is not tested.
	Fits
)

// Pod is what a new pod asks of a node.
type Pod struct {
	*corev1.Pod
	// Volumes are those that its claims are bound to.
	Volumes []*corev1.PersistentVolume
	// avoids has the terms of its anti-affinity.
	avoids []avoided
	// These are worked out once, for all nodes.
	requests corev1.ResourceList
	required nodeaffinity.RequiredNodeAffinity
}

// Of looks up the volumes of the pod, and the pods that it must avoid.
func Of(pod *corev1.Pod, view *evidence.View) Pod {
	p := WithoutRequests(pod, view)
	p.requests = Requests(pod)
	return p
}

// WithoutRequests is Of for a node that is known to have room.
func WithoutRequests(pod *corev1.Pod, view *evidence.View) Pod {
	p := Pod{Pod: pod, required: nodeaffinity.GetRequiredNodeAffinity(pod)}
	p.lookUpAvoided(view)
	for _, name := range podstate.LastingClaims(pod) {
		if claim, _ := evidence.Get[corev1.PersistentVolumeClaim](view, pod.Namespace, name); claim != nil {
			if volume, _ := evidence.Get[corev1.PersistentVolume](view, "", claim.Spec.VolumeName); volume != nil {
				p.Volumes = append(p.Volumes, volume)
			}
		}
	}
	return p
}

// Test gives the first filter that the node fails. Used is what its other pods request, if that is known.
func (p Pod) Test(node *corev1.Node, used corev1.ResourceList) Filter {
	elsewhere := func(volume *corev1.PersistentVolume) bool {
		return volumehelper.CheckNodeAffinity(volume, node.Labels) != nil
	}
	cordon := corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule}
	notReady := corev1.Taint{Key: corev1.TaintNodeNotReady, Effect: corev1.TaintEffectNoSchedule}
	switch {
	case nodestate.NotReady(node) != nil && !Tolerates(p.Pod, notReady):
		return NotReady
	case node.Spec.Unschedulable && !Tolerates(p.Pod, cordon):
		return Cordon
	case len(Untolerated(p.Pod, node)) > 0:
		return Taint
	case !selects(p.required, node):
		return Selector
	case p.lacksRoom(node, used):
		return Resources
	case slices.ContainsFunc(p.Volumes, elsewhere):
		return Volumes
	case p.avoidsNode(node):
		return AntiAffinity
	}
	return Fits
}

// String completes "the nodes ...".
func (f Filter) String() string {
	return [...]string{
		"are not Ready", "are cordoned", "have a taint that it does not tolerate", "do not match its selector or affinity",
		"have no room for its requests", "cannot reach its volume", "have a pod that its anti-affinity names",
		"have its hostPort in use", "would break its topology spread constraint", "could take it",
	}[f]
}

func selects(required nodeaffinity.RequiredNodeAffinity, node *corev1.Node) bool {
	matches, _ := required.Match(node)
	return matches
}

// Tolerates reports whether the scheduler lets the pod past the taint.
func Tolerates(pod *corev1.Pod, taint corev1.Taint) bool {
	return schedulinghelper.TolerationsTolerateTaint(logr.Discard(), pod.Spec.Tolerations, &taint, true)
}

// Untolerated lists the node's taints that keep the pod off it, apart from a cordon's.
func Untolerated(pod *corev1.Pod, node *corev1.Node) []corev1.Taint {
	return slices.DeleteFunc(slices.Clone(node.Spec.Taints), func(taint corev1.Taint) bool {
		soft := taint.Effect == corev1.TaintEffectPreferNoSchedule || taint.Key == corev1.TaintNodeUnschedulable
		return soft || Tolerates(pod, taint)
	})
}

// MeantFor lists the nodes that the pod selects or names. A control plane that is closed to it counts
// only if the pod picks that, or if there is no other node.
func MeantFor(pod *corev1.Pod, nodes []*corev1.Node) []*corev1.Node {
	required := nodeaffinity.GetRequiredNodeAffinity(pod)
	selected := slices.DeleteFunc(slices.Clone(nodes), func(node *corev1.Node) bool {
		return !selects(required, node) && pod.Spec.NodeSelector[corev1.LabelHostname] != node.Name
	})
	workers := slices.DeleteFunc(slices.Clone(selected), func(node *corev1.Node) bool {
		byRole := func(taint corev1.Taint) bool { return IsControlPlaneTaint(taint.Key) }
		return node.Spec.Unschedulable && isControlPlane(node) || slices.ContainsFunc(Untolerated(pod, node), byRole)
	})
	picks := !selects(required, &corev1.Node{})
	if len(workers) == 0 && (picks || len(selected) == len(nodes)) {
		return selected
	}
	return workers
}

func isControlPlane(node *corev1.Node) bool {
	return node.Labels["kubernetes.io/role"] == "master" || slices.ContainsFunc(slices.Collect(maps.Keys(node.Labels)), IsControlPlaneTaint)
}

// IsControlPlaneTaint takes a taint's key, or a message that has it.
func IsControlPlaneTaint(key string) bool {
	return text.Mentions(key, "node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master")
}

// Requests is what the pod takes of a node, its one place for a pod among it.
func Requests(pod *corev1.Pod) corev1.ResourceList {
	requests := resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{})
	requests[corev1.ResourcePods] = *resource.NewQuantity(1, resource.DecimalSI)
	return requests
}

// Sum adds two lists up, and changes neither.
func Sum(a, b corev1.ResourceList) corev1.ResourceList {
	sum := corev1.ResourceList{}
	for _, list := range []corev1.ResourceList{a, b} {
		for name, quantity := range list {
			total := sum[name]
			total.Add(quantity)
			sum[name] = total
		}
	}
	return sum
}

// lacksRoom is false for a node that states no resources.
func (p Pod) lacksRoom(node *corev1.Node, used corev1.ResourceList) bool {
	for name, asked := range p.requests {
		allocatable, stated := node.Status.Allocatable[name]
		extended := strings.Contains(string(name), "/") && len(node.Status.Allocatable) > 0
		needed := asked.DeepCopy()
		if needed.Add(used[name]); !asked.IsZero() && (stated || extended) && needed.Cmp(allocatable) > 0 {
			return true
		}
	}
	return false
}

// Best is the furthest that any of the nodes gets.
func (p Pod) Best(nodes []*corev1.Node, load map[string]corev1.ResourceList) (best Filter) {
	if slices.ContainsFunc(nodes, func(node *corev1.Node) bool { return p.Test(node, load[node.Name]) == Fits }) {
		return Fits
	}
	meant := MeantFor(p.Pod, nodes)
	if len(meant) == 0 {
		return Selector
	}
	for _, node := range meant {
		best = max(best, p.Test(node, load[node.Name]))
	}
	return best
}
