// Package explain gathers what someone needs to know about a pod or a node before acting on it.
package explain

import (
	"context"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const (
	evidenceTimeout = 5 * time.Second
	logLines        = 1000
	storiesAtOnce   = 8
)

// Story is a pod with the evidence that lies outside it. Each part has an error if it was not read.
type Story struct {
	// Item is the plan's own. Diagnosis is its diagnosis as the log refines it.
	*plan.Item
	Diagnosis diagnose.Diagnosis

	// HostNode is nil if the pod has no node, or its node was not found.
	HostNode *corev1.Node
	// Nodes are all of the cluster's. They are read only if the pod's own is not found, or it has none.
	Nodes   []corev1.Node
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

// NodeGone reports whether the pod's node is known not to exist.
func (s *Story) NodeGone() bool {
	return s.Node != "" && s.HostNode == nil && s.NodeErr == nil && len(s.Nodes) > 0
}

// NodeLost reports whether the pod's node is gone or not Ready, so that the pod's status is stale.
func (s *Story) NodeLost() bool {
	return s.NodeGone() || s.HostNode != nil && podstate.NodeNotReady(s.HostNode) != nil
}

func (s *Story) gather(ctx context.Context, from source.Source) {
	ctx, cancel := context.WithTimeout(ctx, evidenceTimeout)
	defer cancel()
	var reads sync.WaitGroup
	reads.Go(func() {
		s.EventsErr = source.PodEvents(ctx, from, s.Namespace, []*podstate.Summary{&s.Summary}, func(_ *podstate.Summary, e *corev1.Event) { s.Events = append(s.Events, e) })
		podstate.SortEvents(s.Events)
	})
	reads.Go(func() { s.Log = readLog(ctx, from, s.Item) })
	reads.Go(func() { s.Workload, s.OwnerGone = readWorkload(ctx, from, s.Namespace, s.Owner) })
	var own []corev1.Node
	if s.Node != "" {
		own, s.NodeErr = from.Nodes(ctx, s.Node)
	}
	if len(own) > 0 {
		s.HostNode = &own[0]
	} else if s.NodeErr == nil {
		s.Nodes, s.NodeErr = from.Nodes(ctx, "")
	}
	reads.Wait()
	s.Diagnosis = s.Item.Diagnosis
	if s.Log != nil {
		s.Diagnosis = diagnose.WithLog(s.Diagnosis, s.Log.Lines)
	}
}

func readWorkload(ctx context.Context, from source.Source, namespace string, owner podstate.Owner) (workload *podstate.Workload, gone bool) {
	resource, builtIn := podstate.LookUp(owner.Kind)
	if !builtIn || owner.Kind == podstate.Pod {
		return nil, false
	}
	found, err := from.Workloads(ctx, resource, namespace, owner.Name)
	if len(found) > 0 {
		return &found[0], false
	}
	return nil, err == nil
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
	log := &Log{Container: c.Name, Running: c.State.Running != nil && (item.Reason == selector.PendingStuck || item.Reason == selector.UnreadyStuck)}
	if !log.Running && c.LastRun() == nil {
		return nil
	}
	var content []byte
	content, log.Err = from.Log(ctx, item.Pod, c.Name, !log.Running && c.State.Terminated == nil, logLines)
	for line := range strings.Lines(strings.TrimRight(string(content), " \t\r\n")) {
		log.Lines = append(log.Lines, strings.TrimRight(line, "\r\n"))
	}
	return log
}

// Stories reads the evidence of the items, which must have their pods and forecasts.
func Stories(ctx context.Context, from source.Source, items []*plan.Item) []*Story {
	stories := make([]*Story, len(items))
	var workers errgroup.Group
	workers.SetLimit(storiesAtOnce)
	for i, item := range items {
		stories[i] = &Story{Item: item}
		workers.Go(func() error {
			stories[i].gather(ctx, from)
			return nil
		})
	}
	_ = workers.Wait() // What cannot be read is part of its story.
	return stories
}
