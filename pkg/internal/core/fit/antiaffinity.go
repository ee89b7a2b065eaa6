package fit

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
)

// term is a rule of anti-affinity. Many pods have the same one.
type term struct{ namespace, selector, topologyKey string }

// avoided counts the pods that a term names, in each domain of its topology.
type avoided struct {
	term
	pods map[string]int
	// namesItself says that the pod has the labels that it avoids. Own is then its present domain, where it does not count.
	namesItself bool
	own         string
}

// lookUpAvoided takes the terms that are about the pod's own namespace.
func (p *Pod) lookUpAvoided(view *evidence.View) {
	if p.Spec.Affinity == nil || p.Spec.Affinity.PodAntiAffinity == nil {
		return
	}
	for _, rule := range p.Spec.Affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution {
		wanted, err := metav1.LabelSelectorAsSelector(rule.LabelSelector)
		if err != nil || rule.LabelSelector == nil || rule.NamespaceSelector != nil || len(rule.Namespaces) > 0 {
			continue
		}
		key := term{p.Namespace, wanted.String(), rule.TopologyKey}
		named := evidence.Remembered(view, key, func(view *evidence.View) namedPods { return lookUpNamed(key, rule.LabelSelector, wanted, view) })
		p.avoids = append(p.avoids, avoided{key, named.counts, wanted.Matches(labels.Set(p.Labels)), named.domains[p.Name]})
	}
}

// namedPods has the count of each domain, and the domain of each pod.
type namedPods struct {
	counts  map[string]int
	domains map[string]string
}

func lookUpNamed(t term, written *metav1.LabelSelector, wanted labels.Selector, view *evidence.View) namedPods {
	named := namedPods{map[string]int{}, map[string]string{}}
	for _, peer := range peersMatching(t.namespace, written, wanted, view) {
		if node, _ := view.Node(peer.Node()); node != nil && node.Labels[t.topologyKey] != "" {
			named.counts[node.Labels[t.topologyKey]]++
			named.domains[peer.Name] = node.Labels[t.topologyKey]
		}
	}
	return named
}

func peersMatching(namespace string, written *metav1.LabelSelector, wanted labels.Selector, view *evidence.View) (peers []evidence.Peer) {
	groups, _ := view.Groups(namespace)
	// With an error, the map still has labels that every match must have.
	required, _ := metav1.LabelSelectorAsMap(written)
	for _, group := range groups.Having(required) {
		if wanted.Matches(labels.Set(group.Labels)) {
			peers = append(peers, group.Peers...)
		}
	}
	return peers
}

func (p Pod) avoidsNode(node *corev1.Node) bool {
	return slices.ContainsFunc(p.avoids, func(a avoided) bool {
		domain := node.Labels[a.topologyKey]
		return a.pods[domain] > 1 || a.pods[domain] == 1 && domain != a.own
	})
}
