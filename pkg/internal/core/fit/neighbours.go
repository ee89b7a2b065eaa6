package fit

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// amongNeighbours picks the first node that also has the pod's host ports free and keeps its spread, and counts the pod there.
func (p *Placer) amongNeighbours(pod Pod, nodes []*corev1.Node) (*corev1.Node, Filter) {
	ports, spreads, furthest := HostPorts(podstate.Ports(&pod.Spec)), p.spreadsOf(pod), HostPort
	for _, node := range nodes {
		switch {
		case pod.Test(node, p.load[node.Name]) != Fits, len(ports) > 0 && Clash(ports, p.portsInUse()[node.Name]) != nil:
		case slices.ContainsFunc(spreads, func(s spread) bool { return !s.allows(node) }):
			furthest = Spread
		default:
			if len(ports) > 0 {
				p.portsInUse()[node.Name] = append(p.portsInUse()[node.Name], ports...)
			}
			for _, s := range spreads {
				s.pods[node.Labels[s.topologyKey]] += s.adds
			}
			return node, Fits
		}
	}
	return nil, furthest
}

// portsInUse has the host ports of each node.
func (p *Placer) portsInUse() map[string][]corev1.ContainerPort {
	if p.ports == nil {
		p.ports = map[string][]corev1.ContainerPort{}
		families, _ := p.view.Optional().Families("")
		for _, family := range families {
			held := HostPorts(family.Ports)
			for _, peer := range family.Peers {
				p.ports[peer.Node()] = append(p.ports[peer.Node()], held...)
			}
		}
	}
	return p.ports
}

// spread is a constraint that the scheduler may not break, with the count of its pods in each domain.
type spread struct {
	topologyKey string
	pods        map[string]int
	// most is what a domain may have, and adds is 1 if the pod itself counts.
	most, adds int
}

func (s spread) allows(node *corev1.Node) bool {
	domain, labelled := node.Labels[s.topologyKey]
	return labelled && s.pods[domain]+s.adds <= s.most
}

// spreadKey is equal for constraints that count the same pods in the same domains.
type spreadKey struct {
	term
	shape                        Shape
	honorsTaints, honorsAffinity bool
}

func (p *Placer) spreadsOf(pod Pod) (all []spread) {
	for _, rule := range pod.Spec.TopologySpreadConstraints {
		if rule.WhenUnsatisfiable != corev1.DoNotSchedule || rule.LabelSelector == nil {
			continue
		}
		written := rule.LabelSelector.DeepCopy()
		for _, key := range rule.MatchLabelKeys {
			if value, has := pod.Labels[key]; has {
				metav1.AddLabelToSelector(written, key, value)
			}
		}
		wanted, err := metav1.LabelSelectorAsSelector(written)
		if err != nil {
			continue
		}
		key := spreadKey{
			term: term{pod.Namespace, wanted.String(), rule.TopologyKey}, shape: ShapeOf(pod.Pod),
			honorsTaints:   ptr.Deref(rule.NodeTaintsPolicy, "") == corev1.NodeInclusionPolicyHonor,
			honorsAffinity: ptr.Deref(rule.NodeAffinityPolicy, "") != corev1.NodeInclusionPolicyIgnore,
		}
		if p.spreads[key] == nil {
			p.spreads[key] = p.countSpread(pod, key, written, wanted)
		}
		s := spread{topologyKey: rule.TopologyKey, pods: p.spreads[key], most: int(rule.MaxSkew)}
		if len(s.pods) >= max(1, int(ptr.Deref(rule.MinDomains, 1))) {
			s.most += slices.Min(slices.Collect(maps.Values(s.pods)))
		}
		if wanted.Matches(labels.Set(pod.Labels)) {
			s.adds = 1
		}
		all = append(all, s)
	}
	return all
}

// countSpread counts as after the drain. A cordoned node is still a domain, unless the constraint honours taints.
func (p *Placer) countSpread(pod Pod, key spreadKey, written *metav1.LabelSelector, wanted labels.Selector) map[string]int {
	counts, domainOf := map[string]int{}, map[string]string{}
	for i, node := range slices.Concat(p.nodes, p.drained) {
		domain, labelled := node.Labels[key.topologyKey]
		stays := i < len(p.nodes)
		closed := !stays || node.Spec.Unschedulable || len(Untolerated(pod.Pod, node)) > 0
		if !labelled || key.honorsAffinity && !selects(pod.required, node) || key.honorsTaints && closed {
			continue
		}
		counts[domain] = 0
		if stays {
			domainOf[node.Name] = domain
		}
	}
	for _, peer := range peersMatching(key.namespace, written, wanted, p.view) {
		if domain, counted := domainOf[peer.Node()]; counted {
			counts[domain]++
		}
	}
	return counts
}
