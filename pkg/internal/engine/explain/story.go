package explain

import (
	"context"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/gather"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const (
	logTimeout = 5 * time.Second
	logLines   = 1000
	logsAtOnce = 8
)

// Story is a pod with the evidence that lies outside it. Each part has an error if it was not read.
type Story struct {
	// Item is the plan's own. Diagnosis is its diagnosis as the log refines it.
	*plan.Item
	Diagnosis diagnose.Diagnosis

	// HostNode is nil if the pod has no node, or its node was not found.
	HostNode  *corev1.Node
	NodeState diagnose.NodeState
	// Nodes are all of the cluster's. They are read only for a pod that has none.
	Nodes   []*corev1.Node
	NodeErr error

	Events    []*corev1.Event
	EventsErr error
	// Log is nil if no container has a run to show.
	Log *Log
	// Workload is the owner that people manage, if it is built in and could be read.
	Workload *podstate.Workload
	// OwnerGone says that this owner is known not to exist.
	OwnerGone bool
}

// Log is the end of one run of a container.
type Log struct {
	Container string
	// Running says that the run has not ended.
	Running bool
	Lines   []string
	Err     error
}

// stories reads the evidence of the items, which must have their pods and forecasts.
func stories(ctx context.Context, p *sweep.Planned, items []*plan.Item) []*Story {
	all := make([]*Story, len(items))
	for i, item := range items {
		all[i] = &Story{Item: item, Diagnosis: item.Diagnosis}
	}
	gather.SettleEach(ctx, p.Evidence, all, func(s *Story) { s.lookUp(p.Evidence.View()) })
	workers := parallel.Limited(logsAtOnce)
	for _, s := range all {
		workers.Go(func() {
			if s.Log = readLog(ctx, p.Source, s.Item); s.Log != nil {
				s.Diagnosis = diagnose.WithLog(s.Diagnosis, s.Log.Lines)
			}
		})
	}
	workers.Wait()
	return all
}

func (s *Story) lookUp(view *evidence.View) {
	s.Events, _ = view.Events(podstate.Pod, s.Pod)
	if len(s.Events) == 0 {
		s.EventsErr = view.Err(evidence.Request{Kind: evidence.PodEvents, Namespace: s.Namespace, Name: s.Name})
	}
	var owner evidence.Presence
	s.Workload, owner = view.Workload(s.Namespace, s.Owner)
	s.OwnerGone = owner == evidence.Absent
	if s.Node == "" {
		s.Nodes, _ = evidence.List[corev1.Node](view, "")
	}
	s.NodeState = diagnose.StateOfNode(view, s.Node)
	if s.HostNode, _ = view.Node(s.Node); s.HostNode == nil {
		s.NodeErr = view.Err(evidence.Request{Kind: evidence.Nodes, Name: s.Node})
	}
}

// readLog reads the run that ended, or the current one of a container that is stuck in it.
func readLog(ctx context.Context, from source.Source, item *plan.Item) *Log {
	c, found := podstate.FindContainer(item.Pod, item.Container)
	if item.Diagnosis.Code == catalog.InitRunning {
		c, found = podstate.RunningInit(item.Pod)
	}
	if !found || item.Diagnosis.Code == catalog.NodeLost {
		return nil
	}
	stuck := item.Reason == selector.PendingStuck || item.Reason == selector.UnreadyStuck
	log := &Log{Container: c.Name, Running: c.State.Running != nil && stuck}
	if !log.Running && c.LastRun() == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, logTimeout)
	defer cancel()
	var content []byte
	content, log.Err = from.Log(ctx, item.Pod, c.Name, !log.Running && c.State.Terminated == nil, logLines)
	for line := range strings.Lines(strings.TrimRight(string(content), " \t\r\n")) {
		log.Lines = append(log.Lines, strings.TrimRight(line, "\r\n"))
	}
	return log
}
