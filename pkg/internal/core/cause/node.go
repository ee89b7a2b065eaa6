package cause

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nodestate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// nodeRules are for a node that fails its pods.
func nodeRules() []Rule {
	return []Rule{{
		Code: codes.NodeLost, Lives: OnNode, Traits: LostNode, Removal: catalog.NoHelp,
		Outlook: "nothing can take this pod's place until its node is back, fenced or deleted",
		Meaning: "its node is not Ready or is gone", Fix: "Bring the node back, or take it out of the cluster.",
		rank: lastResort, inNode: findLostNode,
		inPod: func(s *subject) *Cause { return s.tracer.Node(s.pod.Spec.NodeName, s.now, s.view) },
	}, {
		Code: "kubelet-silent", Lives: OnNode,
		Meaning: "a node's kubelet has stopped reporting", Fix: "Start the kubelet or the machine, or replace the node.",
		inNode: func(n *nodeSubject) *Cause {
			silent := n.ready != nil && n.ready.Status == corev1.ConditionUnknown
			return n.finding(silent, "the kubelet of node "+n.name+" has stopped reporting, so the status of its pods is stale")
		},
	}, {
		Code: "runtime-down", Lives: OnNode,
		Meaning: "a node's container runtime does not answer", Fix: "Restart the container runtime on that node.",
		inNode: func(n *nodeSubject) *Cause {
			return n.finding(nodestate.RuntimeDown(n.node), "the container runtime of node "+n.name+" is down, says its kubelet")
		},
	}, {
		Code: "node-network-down", Lives: OnNode,
		Meaning: "a node has no pod network", Fix: "Install or repair the network plugin on that node.",
		inNode: func(n *nodeSubject) *Cause {
			return n.finding(nodestate.NetworkDown(n.node), "node "+n.name+" has no pod network: "+lastError(n.message))
		},
	}, {
		Code: "node-agent-down", Lives: OnNode, Traits: Local | SpeaksForOrigin,
		Meaning: "a node's network, storage or device agent is broken or absent", Fix: "Repair that agent's pod.",
		deepens: []Code{codes.PodNetwork, codes.VolumeMount, codes.DevicePrepare}, rank: underlying,
		inPod: findBrokenAgent, inNode: findBrokenNetworkAgent,
	}, {
		Code: "node-wide", Lives: OnNode, Traits: Local,
		Meaning: "unrelated workloads fail on one node alone", Fix: "Cordon the node, and look into it.",
		deepens: slices.Concat(ofNode(), byProbe(), []Code{codes.AppError}), inPod: findNodeWide,
	}, {
		Code: "wrong-os", Lives: OnNode,
		Meaning: "a pod has landed on a node of another operating system", Fix: "Add a nodeSelector for kubernetes.io/os.",
		deepens: []Code{codes.Sandbox, codes.PodNetwork, codes.WrongArchitecture, codes.RuntimeError}, rank: decisive, inPod: findWrongOS,
	}}
}

// nodeSubject is a node that is not Ready. Of one that is gone, node is empty and ready is nil.
type nodeSubject struct {
	tracer        *Tracer
	name, message string
	node          *corev1.Node
	ready         *corev1.NodeCondition
	now           time.Time
	view          *evidence.View
}

// Node traces a node that is not Ready or is gone.
func (t *Tracer) Node(name string, now time.Time, view *evidence.View) *Cause {
	node, _ := view.Node(name)
	n := &nodeSubject{tracer: t, name: name, node: cmp.Or(node, &corev1.Node{}), now: now, view: view}
	if n.ready = nodestate.NotReady(n.node); n.ready != nil {
		n.message = n.ready.Message
	}
	c, _ := strongest(t.rules.all, func(rule *Rule) *Cause {
		if rule.inNode == nil {
			return nil
		}
		return rule.inNode(n)
	})
	return c
}

// finding is nil unless the condition holds.
func (n *nodeSubject) finding(holds bool, summary string) *Cause {
	if !holds {
		return nil
	}
	look := command.Read("See the node's conditions and events", command.To("get", "nodes", ""), command.Describe(podstate.Node, n.name))
	return at(nodeObject(n.name), summary).proved().citing(FromStatus, nodeObject(n.name), n.message).then(look)
}

func findLostNode(n *nodeSubject) *Cause {
	if n.ready == nil {
		return at(nodeObject(n.name), "node "+n.name+" is gone").
			fixedBy("The cluster removes its pods within minutes. If they stay, check kube-controller-manager.")
	}
	return n.finding(true, "node "+n.name+" is not Ready: "+quote(cmp.Or(n.message, n.ready.Reason, "it gives no reason")))
}

func findWrongOS(s *subject) *Cause {
	node, _ := s.view.Node(s.pod.Spec.NodeName)
	if node == nil {
		return nil
	}
	has := cmp.Or(node.Labels[corev1.LabelOSStable], node.Status.NodeInfo.OperatingSystem)
	wants := s.pod.Spec.NodeSelector[corev1.LabelOSStable]
	if s.pod.Spec.OS != nil {
		wants = string(s.pod.Spec.OS.Name)
	}
	// A pod that says nothing of its system is a Linux pod.
	if wants == "" && len(s.pod.Spec.NodeSelector) == 0 && s.pod.Spec.Affinity == nil && s.pod.Spec.RuntimeClassName == nil {
		wants = string(corev1.Linux)
	}
	if has == "" || wants == "" || has == wants {
		return nil
	}
	return s.own(fmt.Sprintf("its pod has landed on node %s, which runs %s", node.Name, has)).citingDiagnosis(s).
		fixedBy("Add the nodeSelector " + corev1.LabelOSStable + ": " + wants + ".")
}
