package cause

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// ofNode lists the diagnoses that a node can cause in any pod.
func ofNode() []Code {
	return []Code{codes.Sandbox, codes.PodNetwork, codes.NodeDiskFull, codes.RuntimeError, codes.NotStarted}
}

// findNodeWide finds unrelated workloads that fail on this node and on no other.
func findNodeWide(s *subject) *Cause {
	node, cutOff := s.pod.Spec.NodeName, s.cutOffFromCluster()
	// Without the pod's own siblings to compare, only a fault of the node's own services counts.
	if fails, works := elsewhere(s.pod, s.view); fails || !works && !slices.Contains(ofNode(), s.Code) && cutOff == "" {
		return nil
	}
	const many = 3
	failing := s.failingOnNode()
	if failing.proven < 2 && (cutOff == "" || len(failing.names) < many) {
		return nil
	}
	summary := fmt.Sprintf("workloads %s fail on node %s alone", text.Some(failing.names, 4), node)
	// One tenant's text must not word the problem of another.
	switch {
	case failing.inOneNamespace:
		summary += ": " + quote(cmp.Or(cutOff, s.log.Telling(), s.Quote, s.Cause))
	case failing.commonError != "":
		summary += ": " + failing.commonError
	case cutOff != "":
		summary += ", and get no answer from the cluster's API server or DNS"
	}
	c := at(nodeObject(node), summary).citingDiagnosis(s).citing(FromLog, s.podObject(), cutOff).ranked(loose)
	if s.logMatches(connectionRefused, nameUnresolved) {
		c.ranked(narrow)
	}
	return c.then(command.Change("Keep new pods off the node", command.To("patch", "nodes", ""), command.Words("cordon"), command.Name(node)))
}

// failingWorkloads are those that fail alike on one node, and on no other.
type failingWorkloads struct {
	names []string
	// proven counts those that work elsewhere, or whose fault only a node can cause.
	proven         int
	inOneNamespace bool
	// commonError is what the kubelet says of them all, or empty.
	commonError string
}

func (s *subject) failingOnNode() failingWorkloads {
	type key struct {
		node string
		code Code
	}
	// The faults of programs all count as alike, under the empty code.
	kindOf := func(code Code) Code {
		if code == codes.AppError || slices.Contains(byProbe(), code) {
			return ""
		}
		return code
	}
	kind := kindOf(s.Code)
	return evidence.Remembered(s.view, key{s.pod.Spec.NodeName, kind}, func(view *evidence.View) failingWorkloads {
		names, proven, namespaces, errors := sets.New[string](), sets.New[string](), sets.New[string](), sets.New[string]()
		neighbours, _ := view.Neighbours(s.pod.Spec.NodeName)
		for _, n := range neighbours {
			trouble := s.tracer.Of(n.Pod(), s.now, view)
			if !trouble.IsProblem() || kindOf(trouble.Code) != kind {
				continue
			}
			if fails, works := elsewhere(n.Pod(), view); !fails {
				names.Insert(n.Owner.Name)
				namespaces.Insert(n.Namespace)
				errors.Insert(lastError(trouble.Quote))
				if works || kind != "" {
					proven.Insert(n.Owner.Name)
				}
			}
		}
		failing := failingWorkloads{names: sets.List(names), proven: len(proven), inOneNamespace: len(namespaces) == 1}
		if len(errors) == 1 {
			failing.commonError, _ = errors.PopAny()
		}
		return failing
	})
}

// elsewhere reports whether any of the pod's siblings on other nodes fails, and whether any works.
func elsewhere(pod *corev1.Pod, view *evidence.View) (fails, works bool) {
	type key struct{ spreadOf evidence.FamilyKey }
	type spread struct{ failsOn, worksOn sets.Set[string] }
	family := evidence.Remembered(view, key{evidence.FamilyKeyOf(pod)}, func(view *evidence.View) spread {
		found := spread{sets.New[string](), sets.New[string]()}
		peers, _ := view.Siblings(pod)
		for _, peer := range peers {
			// Two nodes are enough to tell whether there is another than a pod's own.
			if peer.Node() != "" && !peer.Ready() && len(found.failsOn) < 2 {
				found.failsOn.Insert(peer.Node())
			} else if peer.Node() != "" && peer.Settled() && len(found.worksOn) < 2 {
				found.worksOn.Insert(peer.Node())
			}
		}
		return found
	})
	hasOther := func(nodes sets.Set[string]) bool {
		return len(nodes) > 1 || len(nodes) == 1 && !nodes.Has(pod.Spec.NodeName)
	}
	return hasOther(family.failsOn), hasOther(family.worksOn)
}

var nameServer = regexp.MustCompile(`\blookup \S+ on \S+:53\b`)

// cutOffFromCluster is the line of the log that shows no way to the API server or the name server, or empty.
func (s *subject) cutOffFromCluster() string {
	line := s.log.Telling()
	// The neighbours that fail alike are the proof that a line outside the failure needs.
	if len(s.unproven) > 0 {
		line = s.unproven[0].line
	}
	if !text.Mentions(line, "i/o timeout", "no route to host", "unreachable") {
		return ""
	}
	api, _ := evidence.Get[corev1.Service](s.view.Optional(), metav1.NamespaceDefault, "kubernetes")
	isAPI := func(a address) bool {
		return api != nil && a.host == api.Spec.ClusterIP || strings.HasPrefix(a.host, "kubernetes.default")
	}
	if nameServer.MatchString(line) || slices.ContainsFunc(addressesIn(line), isAPI) {
		return line
	}
	return ""
}
