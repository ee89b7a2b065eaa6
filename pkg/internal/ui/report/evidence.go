package report

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	eventsShown   = 5
	logLinesShown = 15
	logLineLength = 500
)

func describeEvents(s *explain.Story) []string {
	if s.EventsErr != nil {
		return []string{"not read: " + kube.Brief(s.EventsErr)}
	}
	events := slices.DeleteFunc(slices.Clone(s.Events), func(e *corev1.Event) bool { return e.Type != corev1.EventTypeWarning })
	if len(events) == 0 {
		return []string{"no warnings (a cluster keeps events for about an hour)"}
	}
	var lines []string
	for _, e := range events[max(0, len(events)-eventsShown):] {
		lines = append(lines, describeEvent(e, s.At))
	}
	return lines
}

func describeEvent(e *corev1.Event, now time.Time) string {
	line := text.Age(podstate.LastSeen(e), now) + " ago, " + e.Reason
	if n := podstate.Occurrences(e); n > 1 {
		line += " (" + text.Count(n, "time") + ")"
	}
	return line + ": " + text.OneLine(e.Message, messageLength)
}

func describeLog(log *explain.Log) (title string, lines []string) {
	switch {
	case log == nil:
		return "", nil
	case log.Err != nil:
		return "not read: " + kube.Brief(log.Err), nil
	case len(log.Lines) == 0:
		return log.Container + " wrote nothing in the run that ended", nil
	}
	for _, line := range log.Lines[max(0, len(log.Lines)-logLinesShown):] {
		lines = append(lines, text.Cut(text.Clean(line), logLineLength))
	}
	return "the end of " + log.Container + "'s run that ended:", lines
}

func describeNode(s *explain.Story) []string {
	if s.Node == "" {
		return []string{"none yet"}
	}
	lines := []string{s.Node + " " + nodeState(s)}
	if s.Finished || podstate.Mirror(s.Pod) || s.Pod.DeletionTimestamp != nil {
		return lines
	}
	if s.HostNode != nil {
		if d, leaves := taint.Leaves(s.Pod, s.HostNode); leaves {
			return append(lines, "Its NoExecute taints delete the pod "+departureTime(d)+".")
		}
	}
	seconds := taint.SecondsOf(s.Pod.Spec.Tolerations)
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
	case node == nil:
		return "was not found"
	case podstate.NodeNotReady(node) != nil:
		return "is not Ready, since " + text.Timestamp(podstate.NodeNotReady(node).LastTransitionTime.Time)
	case len(podstate.NodePressure(node)) > 0:
		return "is under " + text.Join(podstate.NodePressure(node), " and ")
	}
	return "reports no trouble"
}
