package cause

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/fit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nodestate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var insufficient = regexp.MustCompile(`Insufficient ([\w./-]*\w)`)

// scheduling tests the pod against the nodes, to name the values behind the scheduler's message.
func (s *subject) scheduling() *Cause {
	type alike struct {
		family       evidence.FamilyKey
		code         catalog.Code
		quote, cause string
		// A DaemonSet's pods each ask for a node of their own.
		own *corev1.Affinity
	}
	key := alike{family: evidence.FamilyKeyOf(s.pod), code: s.Code, quote: s.Quote, cause: s.Cause}
	if s.workload().Kind == podstate.DaemonSet {
		key.own = s.pod.Spec.Affinity
	}
	c := evidence.Remembered(s.view, key, func(*evidence.View) *Cause { return s.unmetFilter() })
	if c == nil {
		return nil
	}
	return c.copied().citingDiagnosis(s).standing()
}

func (s *subject) unmetFilter() (c *Cause) {
	switch s.Code {
	case catalog.NodeSelector:
		c = s.unmatchedSelector()
	case catalog.UntoleratedTaint:
		c = s.untoleratedTaint()
	case catalog.NodesCordoned:
		c = s.cordoned()
	case catalog.InsufficientResources:
		c = s.noRoom()
	case catalog.PodAffinity:
		c = s.unmetAffinity()
	case catalog.NoScheduler:
		name := cmp.Or(s.pod.Spec.SchedulerName, corev1.DefaultSchedulerName)
		c = New(catalog.NoScheduler, Object{Kind: "Scheduler", Name: name}, "scheduler "+name+" does not look at new pods")
	default:
	}
	return c
}

func (s *subject) nodes() []*corev1.Node {
	nodes, _ := evidence.List[corev1.Node](s.view, "")
	return nodes
}

func (s *subject) unmatchedSelector() *Cause {
	wanted := s.pod.Spec.NodeSelector
	byAffinity := s.pod.Spec.Affinity != nil && s.pod.Spec.Affinity.NodeAffinity != nil &&
		s.pod.Spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution != nil
	labelled := func(node *corev1.Node) bool { return labels.SelectorFromSet(wanted).Matches(labels.Set(node.Labels)) }
	if !byAffinity || len(wanted) > 0 && !slices.ContainsFunc(s.nodes(), labelled) {
		if len(wanted) == 0 {
			return nil
		}
		return s.own(catalog.NodeSelector, "no node has the labels of its nodeSelector, "+labels.FormatLabels(wanted))
	}
	var terms []string
	for _, term := range s.pod.Spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms {
		var needs []string
		for _, need := range slices.Concat(term.MatchExpressions, term.MatchFields) {
			needs = append(needs, strings.TrimSuffix(fmt.Sprint(need.Key, " ", need.Operator, " ", strings.Join(need.Values, ",")), " "))
		}
		terms = append(terms, strings.Join(needs, " and "))
	}
	return s.own(catalog.NodeAffinity, "no node matches its required node affinity, "+quote(strings.Join(terms, ", or ")))
}

func (s *subject) untoleratedTaint() *Cause {
	taints, nodes := sets.New[string](), fit.MeantFor(s.pod, s.nodes())
	nodes = slices.DeleteFunc(nodes, func(node *corev1.Node) bool { return len(fit.Untolerated(s.pod, node)) == 0 })
	lost := 0
	for _, node := range nodes {
		for _, taint := range fit.Untolerated(s.pod, node) {
			taints.Insert(taint.ToString())
		}
		if nodestate.NotReady(node) != nil {
			lost++
		}
	}
	switch {
	case len(nodes) == 0:
		return nil
	case lost == len(nodes):
		return s.tracer.Node(nodes[0].Name, s.now, s.view).copied()
	}
	list := text.Some(sets.List(taints), 3)
	c := s.own(catalog.UntoleratedTaint, fmt.Sprintf("it does not tolerate the taint %s on %s", list, someNodes(nodes)))
	return c.sharedBy(list)
}

func someNodes(nodes []*corev1.Node) string {
	var names []string
	for _, node := range nodes {
		names = append(names, node.Name)
	}
	slices.Sort(names)
	return text.Pick(len(nodes), "node ", "nodes ") + text.Some(names, 3)
}

func (s *subject) cordoned() *Cause {
	nodes := slices.DeleteFunc(fit.MeantFor(s.pod, s.nodes()), func(node *corev1.Node) bool { return !node.Spec.Unschedulable })
	if len(nodes) == 0 {
		return nil
	}
	name := nodes[0].Name
	summary := fmt.Sprintf("%s %s cordoned, and no other will do", someNodes(nodes), text.Pick(len(nodes), "is", "are"))
	return New(catalog.NodesCordoned, nodeObject(name), summary).sharedBy(someNodes(nodes)).
		then(command.Change("If its maintenance is over", command.To("patch", "nodes", ""), command.Words("uncordon"), command.Name(name)))
}

func (s *subject) noRoom() *Cause {
	requests, nodes := fit.Requests(s.pod), fit.MeantFor(s.pod, s.nodes())
	var wants, names []string
	fix := "Lower its requests, or add nodes like those."
	for _, match := range insufficient.FindAllStringSubmatch(s.Quote, -1) {
		name := corev1.ResourceName(match[1])
		request, largest := requests[name], resource.Quantity{}
		for _, node := range nodes {
			if allocatable := node.Status.Allocatable[name]; allocatable.Cmp(largest) > 0 {
				largest = allocatable
			}
		}
		want := string(name)
		if !request.IsZero() {
			want = fmt.Sprintf("%s of %s", &request, name)
		}
		if !largest.IsZero() && request.Cmp(largest) > 0 {
			want += fmt.Sprintf(" (the largest has %s in all)", &largest)
			fix = "Lower its request, or add a larger node."
		}
		if !slices.Contains(names, match[1]) {
			wants, names = append(wants, want), append(names, match[1])
		}
	}
	if len(wants) == 0 {
		return nil
	}
	return s.own(catalog.InsufficientResources, "no node that it may use has room for its request for "+strings.Join(wants, " and ")).fixedBy(fix)
}

func (s *subject) unmetAffinity() *Cause {
	rule, affinity := "pod affinity", cmp.Or(s.pod.Spec.Affinity, &corev1.Affinity{})
	var terms []corev1.PodAffinityTerm
	switch message := s.Cause; {
	case text.Mentions(message, "topology spread"):
		return s.own(catalog.PodAffinity, "no node meets its topology spread constraint")
	case text.Mentions(message, "existing pods anti-affinity"):
		return s.own(catalog.PodAffinity, "the anti-affinity of other pods keeps it off every node")
	case text.Mentions(message, "anti-affinity") && affinity.PodAntiAffinity != nil:
		rule, terms = "pod anti-affinity", affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution
	case affinity.PodAffinity != nil:
		terms = affinity.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution
	}
	if len(terms) == 0 {
		return nil
	}
	return s.own(catalog.PodAffinity, fmt.Sprintf("no node meets its %s for pods with %s, by %s",
		rule, metav1.FormatLabelSelector(terms[0].LabelSelector), terms[0].TopologyKey))
}
