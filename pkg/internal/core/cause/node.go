package cause

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nodestate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Node traces a node that is not Ready or is gone. Its code is node-lost if nothing says more.
func (t *Tracer) Node(name string, now time.Time, view *evidence.View) *Cause {
	object := nodeObject(name)
	node, _ := view.Node(name)
	if node == nil || nodestate.NotReady(node) == nil {
		return New(catalog.NodeLost, object, "node "+name+" is gone").
			fixedBy("The cluster removes its pods within minutes. If they stay, check kube-controller-manager.")
	}
	ready := nodestate.NotReady(node)
	c := New(catalog.NodeLost, object, "node "+name+" is not Ready: "+quote(cmp.Or(ready.Message, ready.Reason, "it gives no reason")))
	switch {
	case ready.Status == corev1.ConditionUnknown:
		c = New(catalog.KubeletSilent, object, "the kubelet of node "+name+" has stopped reporting, so the status of its pods is stale")
	case nodestate.RuntimeDown(node):
		c = New(catalog.RuntimeDown, object, "the container runtime of node "+name+" is down, says its kubelet")
	case nodestate.NetworkDown(node):
		if agent := t.brokenAgent(name, networkAgents(), now, view); agent != nil {
			return agent.citing(FromStatus, object, ready.Message)
		}
		c = New(catalog.NodeNetworkDown, object, "node "+name+" has no pod network: "+lastError(ready.Message))
	}
	return c.citing(FromStatus, object, ready.Message).standing().
		then(command.Read("See the node's conditions and events", command.To("get", "nodes", ""), command.Describe(podstate.Node, name)))
}

// networkAgents are parts of the names that network plugins give their DaemonSets.
func networkAgents() []string {
	return []string{
		"cni", "calico-node", "cilium", "flannel", "canal", "weave", "aws-node", "antrea-agent", "ovnkube-node", "kube-ovn",
		"kube-router", "multus", "kindnet", "anetd", "netd", "azure-cns", "sdn",
	}
}

// agentsOn lists the DaemonSets' pods on the node that have one of the words in their name.
func agentsOn(node string, words []string, view *evidence.View) []evidence.Neighbour {
	neighbours, _ := view.Neighbours(node)
	return slices.DeleteFunc(slices.Clone(neighbours), func(n evidence.Neighbour) bool {
		return n.Controller.Kind != podstate.DaemonSet || !evidence.IsSystemNamespace(n.Namespace) || !text.Mentions(n.Controller.Name, words...)
	})
}

// brokenAgent is nil unless such an agent of the node is broken, or its DaemonSet cannot create it.
func (t *Tracer) brokenAgent(node string, words []string, now time.Time, view *evidence.View) *Cause {
	agents := agentsOn(node, words, view)
	for _, agent := range agents {
		if slices.Contains(t.path, agent.Pod()) || t.Of(agent.Pod(), now, view).Code == catalog.NodeLost {
			continue
		}
		if c := t.follow(agent.Pod(), now, view); c != nil {
			return asAgent(c, node, "pod "+agent.Namespace+"/"+agent.Name)
		}
	}
	if len(agents) > 0 {
		return nil
	}
	sets, _ := view.Optional().Workloads(podstate.DaemonSet, "")
	for _, set := range sets {
		if evidence.IsSystemNamespace(set.Namespace) && text.Mentions(set.Name, words...) {
			if c := t.Refusal(set, now, view); c != nil {
				return asAgent(behind(c, WorkloadRef{set.Namespace, set.AsOwner()}), node, set.AsOwner().String())
			}
		}
	}
	return nil
}

// asAgent keeps the agent's own cause as the origin, so that the two are one problem.
func asAgent(own *Cause, node, agent string) *Cause {
	c := New(catalog.NodeAgentDown, own.Origin.Object(), fmt.Sprintf("node %s needs %s, which is down: %s", node, agent, own.Summary))
	c.Origin = own.Origin
	c.Evidence = own.Evidence
	c.Steps = own.Steps
	c.Symptom = "needs " + own.Origin.Name
	return c.standing().fixedBy(cmp.Or(own.Fix, c.Fix))
}

var (
	unregisteredDriver = regexp.MustCompile(`driver name ([\w-]+)[\w.-]* not found`)
	driverName         = regexp.MustCompile(`driver name ([\w.-]+) not found`)
)

// nodeAgent looks at the agent on which the failed step rests.
func (s *subject) nodeAgent() *Cause {
	var words []string
	node, driver := s.pod.Spec.NodeName, text.Group(unregisteredDriver, s.Quote)
	switch code := s.Code; {
	case code == catalog.PodNetwork:
		words = networkAgents()
	case code == catalog.VolumeMount && driver != "":
		words = []string{driver}
	case code == catalog.DevicePrepare:
		words = []string{"dra-", "device-plugin", "kubelet-plugin"}
	default:
		return nil
	}
	if c := s.tracer.brokenAgent(node, words, s.now, s.view); c != nil {
		return c.citingDiagnosis(s)
	}
	agents := agentsOn(node, words, s.view)
	switch {
	case len(agents) > 0 && text.Mentions(s.Quote, "unauthorized"):
		agent := agents[0]
		summary := fmt.Sprintf("the API server refuses the token of pod %s/%s on node %s as unauthorized", agent.Namespace, agent.Name, node)
		return New(catalog.NodeAgentDown, Object{string(podstate.Pod), agent.Namespace, agent.Name}, summary).citingDiagnosis(s).
			fixedBy("Restart " + agent.Name + ", which then writes a new token for its plugin.")
	case driver != "":
		name := text.Group(driverName, s.Quote)
		return New(catalog.NodeAgentDown, nodeObject(node), "node "+node+" lacks the storage driver "+name).sharedBy(node + " " + name).
			citingDiagnosis(s).fixedBy("Run that driver's DaemonSet on the node; check its selector and tolerations.")
	}
	return nil
}

// ofNode lists the diagnoses that a node can cause in any pod.
func ofNode() []catalog.Code {
	return []catalog.Code{catalog.Sandbox, catalog.PodNetwork, catalog.NodeDiskFull, catalog.RuntimeError, catalog.NotStarted}
}

// mayBeOfNode lists those that it can cause too, but that more often lie in the program.
func mayBeOfNode() []catalog.Code {
	return []catalog.Code{catalog.AppError, catalog.ReadinessProbe, catalog.LivenessProbe, catalog.StartupProbe}
}

// nodeWide finds unrelated workloads that fail on this node and on no other.
func (s *subject) nodeWide() *Cause {
	node, infrastructure := s.pod.Spec.NodeName, slices.Contains(ofNode(), s.Code)
	if !infrastructure && !slices.Contains(mayBeOfNode(), s.Code) {
		return nil
	}
	// Without the pod's own siblings to compare, only a fault of the node's own services counts.
	peers, _ := s.view.Siblings(s.pod)
	cutOff := s.cutOffFromCluster()
	if fails, works := elsewhere(peers, node); fails || !works && !infrastructure && cutOff == "" {
		return nil
	}
	neighbours, _ := s.view.Neighbours(node)
	names, proven := sets.New[string](), sets.New[string]()
	says, saidByAll := quote(cmp.Or(cutOff, s.log.Telling(), s.Quote, s.Cause)), true
	for _, n := range neighbours {
		trouble := s.tracer.Of(n.Pod(), s.now, s.view)
		alike := infrastructure && trouble.Code == s.Code || !infrastructure && slices.Contains(mayBeOfNode(), trouble.Code)
		if !alike || !trouble.IsProblem() {
			continue
		}
		family, _ := s.view.Siblings(n.Pod())
		if fails, works := elsewhere(family, node); !fails {
			names.Insert(n.Owner.Name)
			saysAlike := infrastructure && lastError(trouble.Quote) == lastError(s.Quote)
			saidByAll = saidByAll && (n.Namespace == s.pod.Namespace || saysAlike)
			if n.Namespace != s.pod.Namespace {
				says = lastError(s.Quote)
			}
			if works || infrastructure {
				proven.Insert(n.Owner.Name)
			}
		}
	}
	const many = 3
	if len(proven) < 2 && (cutOff == "" || len(names) < many) {
		return nil
	}
	summary := fmt.Sprintf("workloads %s fail on node %s alone", text.Some(sets.List(names), 4), node)
	// One tenant's text must not word the problem of another.
	if saidByAll && says != "" {
		summary += ": " + says
	} else if cutOff != "" {
		summary += ", and get no answer from the cluster's API server or DNS"
	}
	return New(catalog.NodeWide, nodeObject(node), summary).citingDiagnosis(s).citing(FromLog, s.podObject(), cutOff).
		then(command.Change("Keep new pods off the node", command.To("patch", "nodes", ""), command.Words("cordon"), command.Name(node)))
}

// elsewhere reports whether any of the pods on other nodes fails, and whether any works.
func elsewhere(peers []evidence.Peer, node string) (fails, works bool) {
	for _, peer := range peers {
		if peer.Node != node && peer.Node != "" {
			fails = fails || !peer.Ready()
			works = works || peer.Settled()
		}
	}
	return fails, works
}

// clusterService matches the addresses that the API server and DNS have in a cluster's own network.
var clusterService = regexp.MustCompile(`\b\d+\.\d+\.\d+\.(1:443|10:53)\b.*(i/o timeout|no route to host|unreachable)`)

// cutOffFromCluster is the line of the log that shows no way to the cluster's own services, or empty.
func (s *subject) cutOffFromCluster() string {
	if line := s.log.Telling(); clusterService.MatchString(line) {
		return line
	}
	return ""
}

func (s *subject) wrongOS() *Cause {
	failsToStart := []catalog.Code{catalog.Sandbox, catalog.PodNetwork, catalog.WrongArchitecture, catalog.RuntimeError}
	node, _ := s.view.Node(s.pod.Spec.NodeName)
	if node == nil || !slices.Contains(failsToStart, s.Code) {
		return nil
	}
	has := cmp.Or(node.Labels[corev1.LabelOSStable], node.Status.NodeInfo.OperatingSystem)
	wants := s.pod.Spec.NodeSelector[corev1.LabelOSStable]
	if s.pod.Spec.OS != nil {
		wants = string(s.pod.Spec.OS.Name)
	}
	// A pod that says nothing of its system is a Linux pod.
	saysNothing := wants == "" && len(s.pod.Spec.NodeSelector) == 0 && s.pod.Spec.Affinity == nil && s.pod.Spec.RuntimeClassName == nil
	if saysNothing {
		wants = string(corev1.Linux)
	}
	if has == "" || wants == "" || has == wants {
		return nil
	}
	return s.own(catalog.WrongOS, fmt.Sprintf("its pod has landed on node %s, which runs %s", node.Name, has)).citingDiagnosis(s).
		fixedBy("Add the nodeSelector " + corev1.LabelOSStable + ": " + wants + ".")
}
