package fit

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
)

// Placer gives each pod in turn the first node that it fits, and counts that node's room down.
type Placer struct {
	// nodes stay, and the drained ones only count as domains of a spread.
	nodes, drained []*corev1.Node
	view           *evidence.View
	load           map[string]corev1.ResourceList
	// Nodes only fill up, so a pod need not try those that a pod of its shape has passed over.
	next    map[Shape]int
	refused map[Shape]Filter
	avoided map[term]map[string]int
	spreads map[spreadKey]map[string]int
	// ports is nil until a pod asks for one.
	ports map[string][]corev1.ContainerPort
}

// NewPlacer is for the replacements of the pods on the drained nodes.
func NewPlacer(staying, drained []*corev1.Node, view *evidence.View) *Placer {
	p := &Placer{
		nodes: staying, drained: drained, view: view, load: map[string]corev1.ResourceList{}, next: map[Shape]int{},
		refused: map[Shape]Filter{}, avoided: map[term]map[string]int{}, spreads: map[spreadKey]map[string]int{},
	}
	maps.Copy(p.load, view.Load())
	return p
}

// Place gives Fits, or else the filter at which the nodes that come closest fail.
func (p *Placer) Place(pod Pod) Filter {
	// Workloads tend to differ in their anti-affinity alone, so the rest is tested first.
	alone := pod
	alone.avoids = nil
	first, filter := p.seek(alone, 0)
	if filter != Fits {
		return filter
	}
	pod.avoids = slices.Clone(pod.avoids)
	for i, a := range pod.avoids {
		if p.avoided[a.term] == nil {
			p.avoided[a.term] = maps.Clone(a.pods)
		}
		pod.avoids[i].pods = p.avoided[a.term]
	}
	if first, filter = p.seek(pod, first); filter != Fits {
		return filter
	}
	node, filter := p.amongNeighbours(pod, p.nodes[first:])
	if filter != Fits {
		return filter
	}
	p.load[node.Name] = Sum(p.load[node.Name], pod.requests)
	for _, a := range pod.avoids {
		if domain := node.Labels[a.topologyKey]; a.namesItself && domain != "" && domain != a.own {
			a.pods[domain]++
		}
	}
	return Fits
}

func (p *Placer) seek(pod Pod, from int) (int, Filter) {
	shape := pod.Shape()
	if filter, known := p.refused[shape]; known {
		return 0, filter
	}
	for i := max(from, p.next[shape]); i < len(p.nodes); i++ {
		if pod.Test(p.nodes[i], p.load[p.nodes[i].Name]) == Fits {
			p.next[shape] = i
			return i, Fits
		}
	}
	p.refused[shape] = pod.Best(p.nodes, p.load)
	return 0, p.refused[shape]
}
