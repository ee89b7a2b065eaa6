// Package advice says whether removing a pod will help, and why.
package advice

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Basis is the question whose answer decided the advice.
type Basis uint8

// The bases.
const (
	// ByDiagnosis is the catalog's own advice.
	ByDiagnosis Basis = iota
	Static
	Deleted
	Finished
	OperatorWaits
	ReplacedElsewhere
	ClaimMadeAgain
	NotRestarted
	AllReplicasFail
	OnlyThisNodeFails
	OnlySomeHereFail
)

// Advice is what removing one pod will do.
type Advice struct {
	Removal catalog.Removal
	Basis   Basis
	// Why completes "Removal will not help: ..." or its like.
	Why string
}

// Case is a diagnosed pod.
type Case struct {
	Pod       *corev1.Pod
	Finding   selector.Finding
	Diagnosis diagnose.Diagnosis
	View      *evidence.View
	// CodeOf diagnoses a sibling. It is empty for one that has no reason.
	CodeOf func(*corev1.Pod) catalog.Code
}

// For gives the advice for a pod that has a reason.
func For(c Case) Advice {
	row, controller := catalog.DiagnosisRow(c.Diagnosis.Code), podstate.Controller(c.Pod).Kind
	advice := Advice{Removal: row.Removal, Why: row.Outlook}
	switch {
	case c.Finding.Reason == selector.TerminatingStuck && row.Code == catalog.NodeLost:
		return Advice{catalog.NoHelp, Deleted, "it is already deleted, and goes when its node is back, fenced or deleted"}
	case c.Finding.Reason == selector.TerminatingStuck:
		return Advice{catalog.NoHelp, Deleted, row.Outlook}
	case podstate.Finished(c.Pod):
		return finished(c.Pod, row)
	case podstate.Mirror(c.Pod):
		return Advice{catalog.NoHelp, Static, "this only mirrors a static pod. Fix its manifest on node " + c.Pod.Spec.NodeName}
	case row.Code == catalog.NodeLost && (controller == podstate.ReplicaSet || controller == podstate.Deployment):
		return Advice{catalog.Helps, ReplacedElsewhere, "its ReplicaSet makes a new pod on another node at once"}
	case row.Code == catalog.ClaimMissing && controller == podstate.StatefulSet:
		advice = Advice{catalog.MayHelp, ClaimMadeAgain, "a StatefulSet creates a missing claim along with a new pod"}
	case row.Code == catalog.ExitsZero && c.Finding.Reason == selector.ContainerError:
		advice = Advice{catalog.MayHelp, NotRestarted, "the kubelet no longer restarts it, and a new pod starts afresh"}
	}
	if controller == "" && advice.Removal != catalog.NoHelp {
		advice.Why = "it ends the pod for good, since no controller makes a new one"
	}
	if advice.Removal == catalog.MayHelp && controller != "" && c.Pod.Spec.NodeName != "" {
		return cmp.Or(bySiblings(c), advice)
	}
	return advice
}

// finished allows for operators, which often wait for a pod that should never have finished.
func finished(pod *corev1.Pod, row catalog.Diagnosis) Advice {
	controller := podstate.Controller(pod)
	_, builtIn := podstate.LookUp(controller.Kind)
	byOperator := controller.Kind != "" && controller.Kind != podstate.Node && !builtIn
	switch {
	case byOperator && podstate.RestartPolicy(pod) == corev1.RestartPolicyAlways:
		return Advice{catalog.MayHelp, OperatorWaits, controller.String() + " may be waiting for this pod, which will never run again"}
	case row.Removal == catalog.Tidies:
		return Advice{catalog.Tidies, Finished, row.Outlook}
	}
	return Advice{catalog.Tidies, Finished, "the pod has finished, and will not run again"}
}

// bySiblings settles a may-help where the siblings agree.
func bySiblings(c Case) Advice {
	peers, _ := c.View.Siblings(c.Pod)
	readyOn, failOn, alike := sets.New[string](), sets.New[string](), 0
	for _, peer := range peers {
		var code catalog.Code
		if peer.Pod != nil {
			code = c.CodeOf(peer.Pod)
		}
		if code == c.Diagnosis.Code {
			alike++
		}
		if code != "" {
			failOn.Insert(peer.Node)
		} else if peer.Ready() {
			readyOn.Insert(peer.Node)
		}
	}
	// A DaemonSet's new pod has the same node, and a StatefulSet's the same data.
	interchangeable := []podstate.Kind{podstate.ReplicaSet, podstate.Deployment, podstate.ReplicationController}
	oneNode := slices.Contains(interchangeable, podstate.Controller(c.Pod).Kind) && len(failOn) == 1
	why := "only pods on node " + c.Pod.Spec.NodeName + " fail, while siblings of the same revision are Ready elsewhere"
	switch {
	case alike == len(peers) && len(failOn) > 1:
		return Advice{catalog.NoHelp, AllReplicasFail, "every replica fails alike, on two nodes or more"}
	case oneNode && len(readyOn) > 0 && !readyOn.Has(c.Pod.Spec.NodeName):
		return Advice{catalog.Helps, OnlyThisNodeFails, why}
	case oneNode && len(readyOn) > 1:
		return Advice{catalog.Helps, OnlySomeHereFail, why}
	}
	return Advice{}
}
