package explain

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/filter"
	"github.com/podgc/kubectl-podgc/pkg/internal/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/toleration"
)

const (
	evidenceTimeout = 5 * time.Second
	eventsShown     = 5
	logLinesShown   = 15
	logLineLength   = 500
)

// evidence is what lies outside the pod. All of it is optional.
type evidence struct {
	node     *corev1.Node
	nodeErr  error
	events   []string
	logTitle string
	log      []string
}

func gather(ctx context.Context, from source.Source, c filter.Candidate) (found evidence) {
	ctx, cancel := context.WithTimeout(ctx, evidenceTimeout)
	defer cancel()
	var reads sync.WaitGroup
	reads.Go(func() { found.events = warnings(ctx, from, c) })
	reads.Go(func() { found.logTitle, found.log = crashLog(ctx, from, c) })
	if c.Pod.Spec.NodeName != "" {
		var nodes []corev1.Node
		if nodes, found.nodeErr = from.Nodes(ctx, c.Pod.Spec.NodeName); len(nodes) > 0 {
			found.node = &nodes[0]
		}
	}
	reads.Wait()
	return found
}

func warnings(ctx context.Context, from source.Source, c filter.Candidate) []string {
	byPod, err := from.Events(ctx, []*corev1.Pod{c.Pod})
	if err != nil {
		return []string{"not read: " + kube.Brief(err)}
	}
	events := slices.DeleteFunc(byPod[c.Pod.Name], func(e corev1.Event) bool { return e.Type != corev1.EventTypeWarning })
	if len(events) == 0 {
		return []string{"no warnings (a cluster keeps events for about an hour)"}
	}
	slices.SortStableFunc(events, func(a, b corev1.Event) int { return lastSeen(&a).Compare(lastSeen(&b)) })
	var lines []string
	for _, e := range events[max(0, len(events)-eventsShown):] {
		line := text.Age(lastSeen(&e), c.At) + " ago, " + e.Reason
		if e.Count > 1 {
			line += " (" + text.Count(int(e.Count), "time") + ")"
		}
		lines = append(lines, line+": "+text.OneLine(e.Message, messageLength))
	}
	return lines
}

func lastSeen(e *corev1.Event) time.Time {
	if e.Series != nil {
		return e.Series.LastObservedTime.Time
	}
	return cmp.Or(e.LastTimestamp.Time, e.EventTime.Time, e.CreationTimestamp.Time)
}

func crashLog(ctx context.Context, from source.Source, c filter.Candidate) (title string, lines []string) {
	containers := podstate.Containers(c.Pod)
	i := slices.IndexFunc(containers, func(one podstate.Container) bool { return one.Name == c.Container && one.LastRun() != nil })
	if i < 0 {
		return "", nil
	}
	previous := containers[i].State.Terminated == nil
	log, err := from.Log(ctx, c.Pod, c.Container, previous, logLinesShown)
	switch {
	case err != nil:
		return "not read: " + kube.Brief(err), nil
	case strings.TrimSpace(string(log)) == "":
		return c.Container + " wrote nothing in the run that ended", nil
	}
	for line := range strings.Lines(string(log)) {
		lines = append(lines, text.Cut(text.Clean(strings.TrimRight(line, "\r\n")), logLineLength))
	}
	return "the end of " + c.Container + "'s run that ended:", lines[max(0, len(lines)-logLinesShown):]
}

func (found evidence) describeNode(pod *corev1.Pod) []string {
	name := pod.Spec.NodeName
	if name == "" {
		return []string{"none yet"}
	}
	lines := []string{name + " " + found.nodeState()}
	if podstate.Finished(pod) || podstate.Mirror(pod) || pod.DeletionTimestamp != nil {
		return lines
	}
	if found.node != nil {
		if d, leaves := toleration.Leaves(pod, found.node); leaves {
			return append(lines, "Its NoExecute taints delete the pod "+d.When()+".")
		}
	}
	stays := toleration.StaysOf(pod.Spec.Tolerations)
	if stays.NotReady == stays.Unreachable {
		return append(lines, "If the node fails, the pod "+leaving(stays.NotReady, "the taint")+".")
	}
	return append(lines, fmt.Sprintf("If the node fails, the pod %s and %s.", leaving(stays.NotReady, "a not-ready taint"), leaving(stays.Unreachable, "an unreachable taint")))
}

func leaving(stay toleration.Stay, taint string) string {
	if stay == toleration.Forever {
		return "stays for ever under " + taint
	}
	return "leaves " + stay.String() + " after " + taint
}

func (found evidence) nodeState() string {
	switch {
	case found.nodeErr != nil:
		return "(nodes not read: " + kube.Brief(found.nodeErr) + ")"
	case found.node == nil:
		return "was not found"
	case podstate.NodeNotReady(found.node) != nil:
		return "is not Ready, since " + text.Timestamp(podstate.NodeNotReady(found.node).LastTransitionTime.Time)
	case len(podstate.NodePressure(found.node)) > 0:
		return "is under " + text.Join(podstate.NodePressure(found.node), " and ")
	}
	return "reports no trouble"
}
