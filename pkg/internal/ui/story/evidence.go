package story

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nodestate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const (
	eventsShown   = 5
	logLinesShown = 15
	logLineLength = 500
	noEvents      = "none of note (a cluster keeps events for about an hour)"
)

// routineEvents are what every pod gets on its way up.
func routineEvents() []string {
	return []string{"Scheduled", "Pulled", "Created", "Started", "AddedInterface"}
}

// describeEvents leaves out the event that the diagnosis has quoted.
func describeEvents(s *explain.Story) []string {
	if s.EventsErr != nil {
		return []string{"not read: " + kube.Brief(s.EventsErr)}
	}
	events := slices.DeleteFunc(slices.Clone(s.Events), func(e *podstate.Event) bool {
		return e.Type != corev1.EventTypeWarning && slices.Contains(routineEvents(), e.Reason)
	})
	if len(events) == 0 {
		return []string{noEvents}
	}
	var lines []string
	for _, e := range events[max(0, len(events)-eventsShown):] {
		line := text.Age(e.LastSeen(), s.At) + " ago, " + e.Reason
		if n := e.Count; n > 1 {
			line += " (" + text.Count(n, "time") + ")"
		}
		if e.Message == s.Diagnosis.Quote && s.Diagnosis.Source == diagnose.FromEvents {
			lines = append(lines, line+", as quoted above")
		} else {
			lines = append(lines, line+": "+text.OneLine(e.Message, messageLength))
		}
	}
	return lines
}

func describeLog(s *explain.Story) (title string, lines []string) {
	log := s.Log
	if log == nil {
		return "", nil
	}
	run := "last crash"
	switch c, _ := podstate.FindContainer(s.Pod(), log.Container); {
	case log.AskedPrevious && !log.Previous:
		run = "current run, since the log of the one before is gone"
	case !log.Previous && c.State.Running != nil:
		run = "current run"
	case c.LastRun() != nil && c.LastRun().ExitCode == 0:
		run = "last run"
	}
	switch {
	case log.Err != nil:
		return "not read: " + kube.Brief(log.Err), nil
	case log.Empty():
		return log.Container + " wrote nothing in its " + run, nil
	}
	all := log.Lines()
	for _, line := range all[max(0, len(all)-logLinesShown):] {
		lines = append(lines, text.Cut(text.Clean(line), logLineLength))
	}
	return "the end of " + log.Container + "'s " + run + ":", lines
}

// logSays quotes the line that tells most, where the program's own words are the evidence.
func logSays(s *explain.Story) string {
	if s.Log == nil {
		return ""
	}
	return text.KeepEnd(s.DiagnosisRule().QuoteFrom(cause.ReadLog(s.Log.Lines())), logLineLength)
}

func describeNode(s *explain.Story) []string {
	if s.Node == "" {
		return []string{"none yet"}
	}
	lines := []string{s.Node + " " + nodeState(s)}
	if isStale(s) && !s.Finished {
		lines[0] += ", so the pod's status is stale"
	}
	if s.Finished || s.NodeState == diagnose.NodeGone || podstate.Mirror(s.Pod()) || s.Pod().DeletionTimestamp != nil {
		return lines
	}
	if s.HostNode != nil {
		if d, leaves := taint.Leaves(s.Pod(), s.HostNode); leaves {
			return append(lines, "Its NoExecute taints delete the pod "+DepartureTime(d)+".")
		}
	}
	if s.NodeState.Lost() {
		return append(lines, "No taint is counting down to delete the pod.")
	}
	seconds := taint.SecondsOf(s.Pod().Spec.Tolerations)
	if seconds.NotReady == seconds.Unreachable {
		return append(lines, "If the node fails, the pod "+leaving(seconds.NotReady, "the taint")+".")
	}
	return append(lines, fmt.Sprintf("If the node fails, the pod %s and %s.", leaving(seconds.NotReady, "a not-ready taint"), leaving(seconds.Unreachable, "an unreachable taint")))
}

func leaving(seconds taint.Seconds, after string) string {
	if seconds == taint.Forever {
		return "stays for ever under " + after
	}
	return "leaves " + seconds.String() + " after " + after
}

func nodeState(s *explain.Story) string {
	switch node := s.HostNode; {
	case s.NodeErr != nil:
		return "(nodes not read: " + kube.Brief(s.NodeErr) + ")"
	case s.NodeState == diagnose.NodeGone:
		return "is gone"
	case node == nil:
		return "was not found"
	case nodestate.NotReady(node) != nil:
		return "is not Ready, since " + text.Timestamp(nodestate.NotReady(node).LastTransitionTime.Time)
	case len(nodestate.Pressure(node)) > 0:
		if s.Reason == selector.Evicted && s.DiagnosisRule().Lives == cause.OnNode {
			return "is still under " + text.Join(nodestate.Pressure(node), " and ") + ", and will evict more"
		}
		return "is under " + text.Join(nodestate.Pressure(node), " and ")
	}
	return "reports no trouble"
}

// DepartureTime completes "it is deleted ...".
func DepartureTime(d taint.Departure) string {
	if d.Earliest.IsZero() {
		return d.Seconds.String() + " after the controller saw the taint, which records no time"
	}
	return "at " + text.Timestamp(d.Earliest) + " at the earliest"
}

// isStale is false on a node whose kubelet still reports, though it is not Ready.
func isStale(s *explain.Story) bool {
	return s.NodeState == diagnose.NodeGone ||
		s.NodeState == diagnose.NodeNotReady && nodestate.NotReady(s.HostNode).Status == corev1.ConditionUnknown
}
