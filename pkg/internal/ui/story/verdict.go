package story

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Verdict is the sentence that says how the pod is.
func Verdict(s *explain.Story) string {
	what := strings.TrimSuffix(s.Seen().Cause, ".")
	switch {
	case s.Recovered:
		return fmt.Sprintf("%s has recovered, and is Ready. Before that: %s.", s.Key(), what)
	case s.Reason != "":
		return fmt.Sprintf("%s is %s (for %s): %s.", s.Key(), s.Reason, view.Age(s.Item), what)
	case s.Symptom != nil:
		return fmt.Sprintf("%s %s for %s: %s.", s.Key(), EarlyState(s.Item, 1), text.Age(s.Symptom.Since, s.At), what)
	case s.Pod().DeletionTimestamp != nil:
		return s.Key() + " is being deleted, and is not stuck yet."
	case isStale(s):
		return s.Key() + " may not be running at all: node " + s.Node + " " + nodeState(s) +
			", so its status is stale. podgc leaves a pod alone while it reads Ready."
	case s.NodeState.Lost():
		return s.Key() + " reads Ready, but node " + s.Node + " " + nodeState(s) + "."
	case s.Ready && logSays(s) != "":
		return s.Key() + " reads Ready, but its log has an error. podgc leaves it alone."
	case s.Ready && len(cause.PodStandstills(s.Pod(), s.At)) > 0:
		return s.Key() + " is Ready. podgc leaves it alone."
	case s.Ready:
		return s.Key() + " is healthy. podgc leaves it alone."
	case podstate.Gated(s.Pod()):
		return s.Key() + " is queued, and is not stuck."
	case wasReady(s.Pod()):
		return s.Key() + " has not been Ready for " + text.Age(podstate.NotReadySince(s.Pod()), s.At) +
			", and nothing shows why yet. podgc leaves it alone."
	}
	return s.Key() + " is still on its way up, and nothing has failed. podgc leaves it alone."
}

// wasReady goes by the Ready condition, which a kubelet first sets as it takes the pod.
func wasReady(pod *corev1.Pod) bool {
	return pod.Status.StartTime != nil && podstate.NotReadySince(pod).Sub(pod.Status.StartTime.Time) > time.Minute
}

// EarlyState is "has been Pending" or its like, for that many pods with no reason yet.
func EarlyState(item *plan.Item, pods int) string {
	have := text.Pick(pods, "has", "have")
	switch {
	case item.Symptom.Reason == selector.Restarting:
		return have + " been restarting"
	case item.Pod().Status.Phase == corev1.PodRunning:
		return have + " not been Ready"
	}
	return have + " been Pending"
}

func decidedBy(item *plan.Item) string {
	line := cmp.Or(item.Evidence, whyNoReason(item.Pod()))
	if message := text.OneLine(item.Pod().Status.Message, messageLength); message != "" {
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
