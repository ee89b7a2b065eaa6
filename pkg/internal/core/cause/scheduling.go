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
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/fit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nodestate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var insufficient = regexp.MustCompile(`Insufficient ([\w./-]*\w)`)

const sameSpec = "a new pod has the same spec, and would wait too"

// schedulingRules are for a pod that has no node.
func schedulingRules() []Rule {
	rule := func(code Code, lives Place, find func(*subject) *Cause, meaning, fix string, fields ...string) Rule {
		r := Rule{Code: code, Lives: lives, Traits: Unscheduled, Removal: catalog.NoHelp, Outlook: sameSpec, Meaning: meaning, Fix: fix, Fields: fields}
		if find != nil {
			r.inPod = oncePerFamily(code, find)
		}
		return r
	}
	return []Rule{
		rule(codes.InsufficientResources, InTemplate, findNoRoom, "no node has room for its requests",
			"Lower its requests, or add nodes.", "resources.requests"),
		rule(codes.UntoleratedTaint, InTemplate, findUntoleratedTaint, "the nodes have a taint that it does not tolerate",
			"Add the toleration, or remove the taint or its cause.", "tolerations"),
		rule(codes.NodeSelector, InTemplate, findUnmatchedSelector, "no node matches its nodeSelector or node affinity",
			"Correct the selector, or label a node.", "nodeSelector", "nodeAffinity"),
		rule(codes.PodAffinity, InTemplate, findUnmetAffinity, "its pod affinity, anti-affinity or topology spread cannot be met",
			"Relax the rule, or add nodes where it asks for them.", "podAffinity", "podAntiAffinity", "topologySpread"),
		rule(codes.NodesCordoned, InObject, findCordon, "the nodes are cordoned", "Uncordon a node, or add one."),
		rule(codes.HostPort, InTemplate, findHostPortHolder, "its hostPort is taken on the nodes",
			"Drop or change the hostPort, or run fewer replicas than nodes."),
		rule(codes.VolumeZone, InObject, nil, "its volume is in a zone or on a node where it cannot run",
			"Make room where the volume is, or move the data."),
		rule(codes.NoScheduler, InObject, findIdleScheduler, "no scheduler has looked at it",
			"Start the scheduler that spec.schedulerName names, or correct that name.", "schedulerName"),
		rule(codes.Unschedulable, Unseen, nil, "the scheduler finds no node for it", "Correct what the scheduler's message names."),
		rule(codes.DeviceClaim, InObject, nil, "its ResourceClaim cannot be made or allocated",
			"Create the ResourceClaim or its template, and check the device driver."),
		{
			Code: "node-affinity", Lives: InTemplate,
			Meaning: "no node matches its required node affinity", Fix: "Correct the affinity, or label a node.",
			deepens: []Code{codes.NodeSelector}, rank: loose, inPod: oncePerFamily("node-affinity", findUnmatchedAffinity),
		},
	}
}

// oncePerFamily spares the pods that the scheduler has refused alike from each going through the nodes.
func oncePerFamily(code Code, find func(*subject) *Cause) func(*subject) *Cause {
	type alike struct {
		family evidence.FamilyKey
		code   Code
		quote  string
		// A DaemonSet's pods each ask for a node of their own.
		own *corev1.Affinity
	}
	return func(s *subject) *Cause {
		key := alike{family: evidence.FamilyKeyOf(s.pod), code: code, quote: s.Quote}
		if s.workload().Kind == podstate.DaemonSet {
			key.own = s.pod.Spec.Affinity
		}
		if c := evidence.Remembered(s.view, key, func(*evidence.View) *Cause { return find(s) }); c != nil {
			return c.clone().citingDiagnosis(s).proved()
		}
		return nil
	}
}

func findIdleScheduler(s *subject) *Cause {
	name := cmp.Or(s.pod.Spec.SchedulerName, corev1.DefaultSchedulerName)
	return at(Object{Kind: "Scheduler", Name: name}, "scheduler "+name+" does not look at new pods").about(Facts{Value: name})
}

func (s *subject) nodes() []*corev1.Node {
	nodes, _ := evidence.List[corev1.Node](s.view, "")
	return nodes
}

func (s *subject) hasNodeAffinity() bool {
	affinity := s.pod.Spec.Affinity
	return affinity != nil && affinity.NodeAffinity != nil && affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution != nil
}

func findUnmatchedSelector(s *subject) *Cause {
	wanted := s.pod.Spec.NodeSelector
	labelled := func(node *corev1.Node) bool {
		return labels.ValidatedSetSelector(wanted).Matches(labels.Set(node.Labels))
	}
	if len(wanted) == 0 || s.hasNodeAffinity() && slices.ContainsFunc(s.nodes(), labelled) {
		return nil
	}
	return s.withNearLabel(s.own("no node has the labels of its nodeSelector, " + labels.FormatLabels(wanted)))
}

func findUnmatchedAffinity(s *subject) *Cause {
	if !s.hasNodeAffinity() {
		return nil
	}
	var terms []string
	for _, term := range s.pod.Spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms {
		var needs []string
		for _, need := range slices.Concat(term.MatchExpressions, term.MatchFields) {
			needs = append(needs, strings.TrimSuffix(fmt.Sprint(need.Key, " ", need.Operator, " ", strings.Join(need.Values, ",")), " "))
		}
		terms = append(terms, strings.Join(needs, " and "))
	}
	return s.own("no node matches its required node affinity, " + quote(strings.Join(terms, ", or ")))
}

// closedNodes are those that a pod is meant for and that a taint or a cordon closes to it.
type closedNodes struct {
	count        int
	first, names string
	taints       string
	noneReady    bool
}

func closed(nodes []*corev1.Node) closedNodes {
	if len(nodes) == 0 {
		return closedNodes{}
	}
	isReady := func(node *corev1.Node) bool { return nodestate.NotReady(node) == nil }
	return closedNodes{count: len(nodes), first: nodes[0].Name, names: someNodes(nodes), noneReady: !slices.ContainsFunc(nodes, isReady)}
}

func findUntoleratedTaint(s *subject) *Cause {
	type question struct{}
	tainted := fit.AmongMeant(s.pod, s.view, question{}, func(nodes []*corev1.Node) closedNodes {
		taints := sets.New[string]()
		found := closed(slices.DeleteFunc(nodes, func(node *corev1.Node) bool {
			untolerated := fit.Untolerated(s.pod, node)
			for _, taint := range untolerated {
				taints.Insert(taint.ToString())
			}
			return len(untolerated) == 0
		}))
		found.taints = text.Some(sets.List(taints), 3)
		return found
	})
	switch {
	case tainted.count == 0:
		return nil
	case tainted.noneReady:
		return s.tracer.Node(tainted.first, s.now, s.view)
	}
	return s.own(fmt.Sprintf("it does not tolerate the taint %s on %s", tainted.taints, tainted.names)).sharedBy(tainted.taints)
}

func someNodes(nodes []*corev1.Node) string {
	var names []string
	for _, node := range nodes {
		names = append(names, node.Name)
	}
	slices.Sort(names)
	return text.Pick(len(nodes), "node ", "nodes ") + text.Some(names, 3)
}

func findCordon(s *subject) *Cause {
	type question struct{}
	cordoned := fit.AmongMeant(s.pod, s.view, question{}, func(nodes []*corev1.Node) closedNodes {
		return closed(slices.DeleteFunc(nodes, func(node *corev1.Node) bool { return !node.Spec.Unschedulable }))
	})
	if cordoned.count == 0 {
		return nil
	}
	summary := fmt.Sprintf("%s %s cordoned, and no other will do", cordoned.names, text.Pick(cordoned.count, "is", "are"))
	return at(nodeObject(cordoned.first), summary).sharedBy(cordoned.names).
		then(command.Change("If its maintenance is over", command.To("patch", "nodes", ""), command.Words("uncordon"), command.Name(cordoned.first)))
}

// largestNode is the most of a resource that any node has which the pod is meant for.
func (s *subject) largestNode(name corev1.ResourceName) resource.Quantity {
	type question struct{ largest corev1.ResourceName }
	return fit.AmongMeant(s.pod, s.view, question{name}, func(nodes []*corev1.Node) (largest resource.Quantity) {
		for _, node := range nodes {
			if allocatable := node.Status.Allocatable[name]; allocatable.Cmp(largest) > 0 {
				largest = allocatable
			}
		}
		return largest
	})
}

func findNoRoom(s *subject) *Cause {
	requests := fit.Requests(s.pod)
	var wants, names []string
	var tooLarge []corev1.ResourceName
	fix := "Lower its requests, or add nodes like those."
	for _, match := range insufficient.FindAllStringSubmatch(s.Quote, -1) {
		name := corev1.ResourceName(match[1])
		request, largest := requests[name], s.largestNode(name)
		want := string(name)
		if !request.IsZero() {
			want = fmt.Sprintf("%s of %s", &request, name)
		}
		if !largest.IsZero() && request.Cmp(largest) > 0 {
			want += fmt.Sprintf(" (the largest has %s in all)", &largest)
			fix = "Lower its request, or add a larger node."
			tooLarge = append(tooLarge, name)
		}
		if !slices.Contains(names, match[1]) {
			wants, names = append(wants, want), append(names, match[1])
		}
	}
	if len(wants) == 0 {
		return nil
	}
	c := s.own("no node that it may use has room for its request for " + strings.Join(wants, " and ")).fixedBy(fix)
	if len(wants) == 1 && len(tooLarge) > 0 {
		return s.withRequestThatFits(c, tooLarge[0])
	}
	return c
}

// findHostPortHolder looks in every namespace, since all pods compete for a node's ports.
func findHostPortHolder(s *subject) *Cause {
	wanted := fit.HostPorts(podstate.Ports(&s.pod.Spec))
	if len(wanted) == 0 {
		return nil
	}
	type question struct{}
	meant := fit.AmongMeant(s.pod, s.view, question{}, func(nodes []*corev1.Node) sets.Set[string] { return sets.New(namesOf(nodes)...) })
	families, _ := s.view.Optional().Families("")
	for _, family := range families {
		port := fit.Clash(wanted, family.Ports)
		if port == nil {
			continue
		}
		for _, peer := range family.Peers {
			if peer.Node() != "" && (len(meant) == 0 || meant.Has(peer.Node())) {
				return s.own(fmt.Sprintf("its hostPort %d is held by pod %s/%s on node %s", port.HostPort, family.Namespace, peer.Name, peer.Node()))
			}
		}
	}
	return s.own(fmt.Sprintf("its hostPort %d is taken on the nodes", wanted[0].HostPort))
}

// quoteAutoscaler adds why no node comes for a pod that has none.
func (s *subject) quoteAutoscaler(c *Cause) {
	if !s.diagnosis.Is(Unscheduled) {
		return
	}
	for _, event := range slices.Backward(s.events()) {
		ofKarpenter := event.Reason == "FailedScheduling" && strings.HasPrefix(event.Message, "Failed to schedule pod")
		if event.Reason == "NotTriggerScaleUp" || event.Reason == "FailedScaleUp" || ofKarpenter {
			c.Summary += "; the autoscaler says: " + quote(event.Message)
			c.citing(FromEvent, s.podObject(), event.Message)
			return
		}
	}
}

func findUnmetAffinity(s *subject) *Cause {
	rule, affinity := "pod affinity", cmp.Or(s.pod.Spec.Affinity, &corev1.Affinity{})
	var terms []corev1.PodAffinityTerm
	switch message := s.Quote; {
	case text.Mentions(message, "topology spread"):
		return s.own("no node meets its topology spread constraint")
	case text.Mentions(message, "existing pods anti-affinity"):
		return s.own("the anti-affinity of other pods keeps it off every node")
	case text.Mentions(message, "anti-affinity") && affinity.PodAntiAffinity != nil:
		rule, terms = "pod anti-affinity", affinity.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution
	case affinity.PodAffinity != nil:
		terms = affinity.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution
	}
	if len(terms) == 0 {
		return nil
	}
	return s.own(fmt.Sprintf("no node meets its %s for pods with %s, by %s",
		rule, metav1.FormatLabelSelector(terms[0].LabelSelector), terms[0].TopologyKey))
}
