package diagnose

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Comparison is what a pod's siblings show.
type Comparison uint8

// The comparisons. The zero Comparison decided nothing.
const (
	// AllFail is every replica failing alike, on two nodes or more.
	AllFail Comparison = iota + 1
	// OnlyThisNode is the pods of one node failing, while siblings are Ready elsewhere.
	OnlyThisNode
	// OnlySomeHere is OnlyThisNode where a sibling is Ready on that node too.
	OnlySomeHere
)

// Family is the pods that one controller made from one revision.
type Family struct {
	namespace  string
	controller podstate.Owner
	revision   string
}

// FamilyOf is false for a pod that has no siblings, or no longer counts as one.
func FamilyOf(pod *corev1.Pod) (Family, bool) {
	family := Family{pod.Namespace, podstate.Controller(pod), podstate.Revision(pod)}
	return family, family.controller.Kind != "" && !podstate.Mirror(pod) && !podstate.Finished(pod) && pod.DeletionTimestamp == nil
}

// Siblings counts the live pods of one family.
type Siblings struct {
	pods    int
	readyOn sets.Set[string]
	failing map[catalog.Code]int
	failOn  sets.Set[string]
}

// Count takes each live pod once. A pod is healthy if it is Ready and has no reason.
func (s *Siblings) Count(node string, healthy bool) {
	s.pods++
	if healthy {
		if s.readyOn == nil {
			s.readyOn = sets.New[string]()
		}
		s.readyOn.Insert(node)
	}
}

// Fails takes each counted pod that has a diagnosis.
func (s *Siblings) Fails(node string, code catalog.Code) {
	if s.failing == nil {
		s.failing, s.failOn = map[catalog.Code]int{}, sets.New[string]()
	}
	s.failing[code]++
	s.failOn.Insert(node)
}

// Open reports whether siblings could settle the diagnosis.
func (d Diagnosis) Open() bool { return d.Removal == catalog.MayHelp && !d.RemovalInDoubt }

// Compare settles a may-help where the siblings agree.
func (s *Siblings) Compare(pod *corev1.Pod, d Diagnosis) Diagnosis {
	node, controller := pod.Spec.NodeName, podstate.Controller(pod).Kind
	// A DaemonSet's new pod has the same node, and a StatefulSet's the same data.
	interchangeable := controller == podstate.ReplicaSet || controller == podstate.Deployment || controller == podstate.ReplicationController
	oneNode := interchangeable && len(s.failOn) == 1
	switch {
	case !d.Open() || node == "":
	case s.failing[d.Code] == s.pods && len(s.failOn) > 1:
		return d.Settled(AllFail)
	case oneNode && len(s.readyOn) > 0 && !s.readyOn.Has(node):
		return d.Settled(OnlyThisNode)
	case oneNode && len(s.readyOn) > 1:
		return d.Settled(OnlySomeHere)
	}
	return d
}

// Settled is the diagnosis under what its siblings show.
func (d Diagnosis) Settled(by Comparison) Diagnosis {
	d.Siblings = by
	switch by {
	case AllFail:
		d.Removal = catalog.NoHelp
	case OnlyThisNode, OnlySomeHere:
		d.Removal = catalog.Helps
	}
	return d
}
