package budget

import (
	"fmt"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podgc/kubectl-podgc/pkg/internal/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/suggest"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// hasUnhealthyPolicy is the first version on which unhealthyPodEvictionPolicy is on by default.
const hasUnhealthyPolicy = 27

// Way is one way past a budget's refusal.
type Way struct {
	What string `json:"what"`
	// Command is empty where there is nothing to do but wait.
	Command string `json:"command,omitempty"`
}

// Fix is the narrowest change after which the server would evict the blocked pod. For a broken
// pod there may be none but to delete it.
func (l *Ledger) Fix(pod *corev1.Pod, f Forecast, commands suggest.Commands) (Way, bool) {
	if f.Verdict() != Blocked {
		return Way{}, false
	}
	b := f.Budgets[0]
	patch := func(spec string) string {
		return commands.Kubectl(b.Namespace, "patch", "pdb/"+b.Name, "--type=merge", "-p", `{"spec":`+spec+`}`)
	}
	switch {
	case f.Ground == Overlap:
		args := []string{"edit"}
		for _, name := range f.Names() {
			args = append(args, "pdb/"+name)
		}
		return Way{"Narrow the selectors until only one budget covers each pod", commands.Kubectl(b.Namespace, args...)}, true
	case !podstate.Ready(pod) && !kube.Before(l.server, hasUnhealthyPolicy):
		return Way{"Let the budget release pods that are not Ready (Ready ones stay protected)", patch(`{"unhealthyPodEvictionPolicy":"AlwaysAllow"}`)}, true
	case f.Ground == Stale || f.Ground == Overfull:
		return Way{What: "If this lasts more than a few seconds, check that kube-controller-manager is running"}, true
	case f.Ground == SpentEarlier:
		return Way{What: "No fix is needed if the earlier pods' replacements turn Ready: that frees the budget again"}, true
	case !podstate.Ready(pod):
		return Way{}, false
	}
	return healthyPodFix(pod, b, commands, patch), true
}

// healthyPodFix is for a Ready pod, which the budget is right to protect.
func healthyPodFix(pod *corev1.Pod, b *policyv1.PodDisruptionBudget, commands suggest.Commands, patch func(string) string) Way {
	status, owner := b.Status, podstate.OwnerOf(pod)
	scalable := owner.Kind == podstate.Deployment || owner.Kind == podstate.StatefulSet || owner.Kind == podstate.ReplicaSet
	fixedMinimum := b.Spec.MinAvailable != nil && b.Spec.MinAvailable.Type == intstr.Int
	// short is how many more healthy pods the budget wants before it lets one go.
	short := int(max(1, status.DesiredHealthy-status.CurrentHealthy+1))
	switch {
	case status.ExpectedPods == 0:
		return Way{"The budget cannot count its pods; its events say why", commands.Kubectl(b.Namespace, "describe", "pdb/"+b.Name)}
	case status.DesiredHealthy < status.ExpectedPods:
		args := []string{"list"}
		if selector := labelSelector(b); selector != "" {
			args = append(args, "-l", selector)
		}
		what := fmt.Sprintf("Mend the budget's other pods, since %d more must turn Ready first", short)
		return Way{what, commands.Look(b.Namespace, args...)}
	case fixedMinimum && scalable:
		// --current-replicas makes the command fail if the budget also counts another workload's pods.
		return Way{"Add " + text.Count(short, "replica") + ", so that one pod can go", commands.Kubectl(b.Namespace, "scale", strings.ToLower(owner.String()),
			"--current-replicas="+strconv.Itoa(int(status.ExpectedPods)), "--replicas="+strconv.Itoa(int(status.ExpectedPods)+short))}
	case b.Spec.MinAvailable != nil && !scalable:
		return Way{"The budget never allows a disruption; lower it", patch(fmt.Sprintf(`{"minAvailable":%d}`, max(0, status.CurrentHealthy-1)))}
	}
	down := max(0, status.ExpectedPods-status.CurrentHealthy)
	return Way{"The budget never allows a disruption; let it allow one", patch(fmt.Sprintf(`{"minAvailable":null,"maxUnavailable":%d}`, down+1))}
}

func labelSelector(b *policyv1.PodDisruptionBudget) string {
	selector, _ := metav1.LabelSelectorAsSelector(b.Spec.Selector) // parsed by Load
	return selector.String()
}
