package story

import (
	"cmp"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

func verdict(s *explain.Story) string {
	switch {
	case s.Reason != "":
		return fmt.Sprintf("%s is %s (for %s): %s.", s.Key(), s.Reason, view.Age(s.Item), strings.TrimSuffix(s.Cause, "."))
	case s.Pod.DeletionTimestamp != nil:
		return s.Key() + " is being deleted, and is not stuck yet."
	case s.NodeState.Lost():
		return s.Key() + " may not be running at all: node " + s.Node + " " + nodeState(s) + ", so its status is stale. podgc leaves a pod alone while it reads Ready."
	case s.Ready:
		return s.Key() + " is healthy. podgc leaves it alone."
	case podstate.Gated(s.Pod):
		var gates []string
		for _, gate := range s.Pod.Spec.SchedulingGates {
			gates = append(gates, gate.Name)
		}
		return s.Key() + " is queued behind the scheduling " + text.Pick(len(gates), "gate ", "gates ") + text.Some(gates, 5) + ", and is not stuck."
	}
	return s.Key() + " is not Ready, but neither dead, broken nor stuck yet. podgc leaves it alone."
}

func decidedBy(item *plan.Item) string {
	line := cmp.Or(item.Evidence, whyNoReason(item.Pod))
	if message := text.OneLine(item.Pod.Status.Message, messageLength); message != "" {
		line += "; status.message: " + message
	}
	return line
}

func whyNoReason(pod *corev1.Pod) string {
	phase := "status.phase is " + cmp.Or(string(pod.Status.Phase), "not set")
	switch scheduled := podstate.Condition(pod, corev1.PodScheduled); {
	case pod.DeletionTimestamp != nil:
		return "metadata.deletionTimestamp is " + text.Timestamp(pod.DeletionTimestamp.Time) + ", not over 5 minutes past"
	case podstate.Ready(pod):
		return phase + ", condition Ready is True and no container loops"
	case scheduled != nil && scheduled.Status == corev1.ConditionFalse:
		return phase + " and it is not scheduled: " + text.OneLine(cmp.Or(scheduled.Message, scheduled.Reason), messageLength)
	}
	return phase + " and no container has died, loops or waits with an error"
}

func since(item *plan.Item) string {
	if item.Since.IsZero() {
		return ""
	}
	var from string
	switch item.SinceSource {
	case selector.FromDeletion:
		from = "from metadata.deletionTimestamp"
	case selector.FromFinishedAt:
		from = "from the latest finishedAt of its containers"
	case selector.FromReady:
		from = "from the last change of its Ready condition"
	case selector.FromKubelet:
		from = "from its TerminationByKubelet condition"
	case selector.FromStartTime:
		from = "from status.startTime"
	case selector.FromCreation:
		from = "from metadata.creationTimestamp, for want of any other time"
	case selector.FromScheduling:
		from = "from the last change of its PodScheduled condition"
	case selector.FromStartedAt:
		from = "from its latest restart"
	case selector.FromRestartCount:
		from = "estimated from the restarts and the back-off"
	}
	return text.Timestamp(item.Since) + ", " + from
}

func holdNotes(item *plan.Item) []string {
	var notes []string
	for _, hold := range item.Held {
		notes = append(notes, fmt.Sprintf("%s: %s", hold, catalog.HoldRow(hold).Risk))
	}
	for _, hold := range item.Lifted {
		notes = append(notes, fmt.Sprintf("%s (lifted by its name or a flag): %s", hold, catalog.HoldRow(hold).Risk))
	}
	return notes
}
