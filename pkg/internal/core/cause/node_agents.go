package cause

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nodestate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// networkAgents are parts of the names that network plugins give their DaemonSets.
func networkAgents() []string {
	return []string{
		"cni", "calico-node", "cilium", "flannel", "canal", "weave", "aws-node", "antrea-agent", "ovnkube-node", "kube-ovn",
		"kube-router", "multus", "kindnet", "anetd", "netd", "azure-cns", "sdn",
	}
}

// AgentsOn lists the pods on the node of the system's DaemonSets that have one of the words in their name.
func AgentsOn(node string, words []string, view *evidence.View) []evidence.Neighbour {
	neighbours, _ := view.Neighbours(node)
	return slices.DeleteFunc(slices.Clone(neighbours), func(n evidence.Neighbour) bool {
		return n.Controller.Kind != podstate.DaemonSet || !evidence.IsSystemNamespace(n.Namespace) || !text.Mentions(n.Controller.Name, words...)
	})
}

// brokenAgent is nil unless such an agent of the node is broken, or its DaemonSet cannot create it.
func (t *Tracer) brokenAgent(node string, words []string, now time.Time, view *evidence.View) *Cause {
	agents := AgentsOn(node, words, view)
	for _, agent := range agents {
		if slices.Contains(t.path, agent.Pod()) || t.Of(agent.Pod(), now, view).Code == codes.NodeLost {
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
				return asAgent(asDependency(c, WorkloadRef{set.Namespace, set.AsOwner()}), node, set.AsOwner().String())
			}
		}
	}
	return nil
}

// asAgent keeps the agent's own cause as the origin, so that the two are one problem.
func asAgent(own *Cause, node, agent string) *Cause {
	c := at(own.Origin.Object(), fmt.Sprintf("node %s needs %s, which is down: %s", node, agent, own.Summary))
	c.Origin = own.Origin
	c.Evidence = own.Evidence
	c.Steps = own.Steps
	c.Symptom = "needs " + own.Origin.Name
	return c.proved().fixedBy(own.Fix)
}

func findBrokenNetworkAgent(n *nodeSubject) (c *Cause) {
	if nodestate.NetworkDown(n.node) {
		c = n.tracer.brokenAgent(n.name, networkAgents(), n.now, n.view)
	}
	if c == nil {
		return nil
	}
	return c.citing(FromStatus, nodeObject(n.name), n.message)
}

var unregisteredDriver = regexp.MustCompile(`driver name ([\w.-]+) not found`)

// findBrokenAgent looks at the agent on which the failed step rests.
func findBrokenAgent(s *subject) *Cause {
	node, words, driver := s.pod.Spec.NodeName, s.diagnosis.Agents, text.Group(unregisteredDriver, s.Quote)
	if product, _, _ := strings.Cut(driver, "."); product != "" {
		words = []string{product}
	}
	if len(words) == 0 {
		return nil
	}
	if c := s.tracer.brokenAgent(node, words, s.now, s.view); c != nil {
		return c.citingDiagnosis(s)
	}
	switch agents := AgentsOn(node, words, s.view); {
	case len(agents) > 0 && text.Mentions(s.Quote, "unauthorized"):
		agent := agents[0]
		summary := fmt.Sprintf("the API server refuses the token of pod %s/%s on node %s as unauthorized", agent.Namespace, agent.Name, node)
		return at(Object{string(podstate.Pod), agent.Namespace, agent.Name}, summary).citingDiagnosis(s).
			fixedBy("Restart " + agent.Name + ", which then writes a new token for its plugin.")
	case driver != "":
		return at(nodeObject(node), "node "+node+" lacks the storage driver "+driver).sharedBy(node + " " + driver).citingDiagnosis(s).
			fixedBy("Run that driver's DaemonSet on the node; check its selector and tolerations.")
	}
	return nil
}
