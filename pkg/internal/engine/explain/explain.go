// Package explain gathers what someone needs to know about a pod or a node before acting on it.
package explain

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

const (
	evidenceTimeout = 5 * time.Second
	logLines        = 200
	storiesAtOnce   = 8
)

// Story is a pod with the evidence that lies outside it. Each part has an error if it was not read.
type Story struct {
	*plan.Item
	// HostNode is nil if the pod has no node, or its node is gone.
	HostNode  *corev1.Node
	NodeErr   error
	Events    []*corev1.Event
	EventsErr error
	// Log is nil if no container has a run to show.
	Log *Log
}

// Log is the end of one run of a container.
type Log struct {
	Container string
	Lines     []string
	Err       error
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

func (s *Story) gather(ctx context.Context, from source.Source) {
	ctx, cancel := context.WithTimeout(ctx, evidenceTimeout)
	defer cancel()
	var reads sync.WaitGroup
	reads.Go(func() {
		s.EventsErr = source.PodEvents(ctx, from, s.Namespace, []*podstate.Summary{&s.Summary}, func(_ *podstate.Summary, e *corev1.Event) { s.Events = append(s.Events, e) })
		podstate.SortEvents(s.Events)
	})
	reads.Go(func() { s.Log = readLog(ctx, from, s.Item) })
	if s.Node != "" {
		var nodes []corev1.Node
		if nodes, s.NodeErr = from.Nodes(ctx, s.Node); len(nodes) > 0 {
			s.HostNode = &nodes[0]
		}
	}
	reads.Wait()
}

func readLog(ctx context.Context, from source.Source, item *plan.Item) *Log {
	containers := podstate.Containers(item.Pod)
	i := slices.IndexFunc(containers, func(c podstate.Container) bool { return c.Name == item.Container && c.LastRun() != nil })
	if i < 0 {
		return nil
	}
	content, err := from.Log(ctx, item.Pod, item.Container, containers[i].State.Terminated == nil, logLines)
	log := &Log{Container: item.Container, Err: err}
	for line := range strings.Lines(strings.TrimRight(string(content), " \t\r\n")) {
		log.Lines = append(log.Lines, strings.TrimRight(line, "\r\n"))
	}
	return log
}
