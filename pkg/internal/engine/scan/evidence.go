package scan

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const (
	// evidenceTimeout keeps a slow server from holding up a scan. A large cluster gets longer.
	evidenceTimeout = 10 * time.Second
	timeoutPerPod   = time.Millisecond
	// fewNamespaces are read one by one, since a list of the whole cluster's events can be very long.
	fewNamespaces = 3
)

// Unread has the error of each kind of evidence that was needed and could not be read.
type Unread struct{ Nodes, Events, StatefulSets error }

// evidence is what lies outside some pods, read in bulk.
type evidence struct {
	Unread
	nodes map[string]diagnose.NodeState
	// allNodes says that a node which is not among the nodes is gone.
	allNodes     bool
	events       map[*podstate.Summary][]*corev1.Event
	statefulSets map[string]*podstate.Workload
	// eventErrs and ownerErrs are by namespace.
	eventErrs, ownerErrs map[string]error
}

// gather reads only what the candidates need, and never makes a request for each.
func gather(ctx context.Context, from source.Source, candidates []*rule.Candidate, moreNodes []string, scanned int) *evidence {
	ctx, cancel := context.WithTimeout(ctx, evidenceTimeout+time.Duration(scanned)*timeoutPerPod)
	defer cancel()
	nodes, wantEvents, wantOwner := sets.New(moreNodes...), []*podstate.Summary{}, sets.New[string]()
	for _, c := range candidates {
		if c.Node != "" && !c.Finished {
			nodes.Insert(c.Node)
		}
		// A shrunk pod is here for its events alone.
		if c.Pod == nil || diagnose.NeedsEvents(c.Pod, c.Finding) {
			wantEvents = append(wantEvents, &c.Summary)
		}
		if c.Pod != nil && c.Reason != "" && diagnose.NeedsOwner(c.Pod) {
			wantOwner.Insert(c.Namespace)
		}
	}
	e := &evidence{nodes: map[string]diagnose.NodeState{}, events: map[*podstate.Summary][]*corev1.Event{}, statefulSets: map[string]*podstate.Workload{}}
	var reads sync.WaitGroup
	reads.Go(func() { e.readNodes(ctx, from, sets.List(nodes)) })
	reads.Go(func() { e.readEvents(ctx, from, wantEvents) })
	reads.Go(func() { e.readOwners(ctx, from, sets.List(wantOwner)) })
	reads.Wait()
	return e
}

func (e *evidence) readNodes(ctx context.Context, from source.Source, names []string) {
	var nodes []corev1.Node
	if len(names) == 1 {
		nodes, e.Nodes = from.Nodes(ctx, names[0])
	}
	if len(names) > 0 && len(nodes) == 0 && e.Nodes == nil {
		nodes, e.Nodes = from.Nodes(ctx, "")
		// A cluster that shows no node at all does not tell which are gone.
		e.allNodes = e.Nodes == nil && len(nodes) > 0
	}
	for i := range nodes {
		e.nodes[nodes[i].Name] = diagnose.NodeReady
		if podstate.NodeNotReady(&nodes[i]) != nil {
			e.nodes[nodes[i].Name] = diagnose.NodeNotReady
		}
	}
}

func (e *evidence) readEvents(ctx context.Context, from source.Source, pods []*podstate.Summary) {
	byNamespace := map[string][]*podstate.Summary{}
	for _, pod := range pods {
		byNamespace[pod.Namespace] = append(byNamespace[pod.Namespace], pod)
	}
	namespaces := slices.Sorted(maps.Keys(byNamespace))
	byNamespace[""] = pods
	read := func(namespace string) error {
		return source.PodEvents(ctx, from, namespace, byNamespace[namespace], func(pod *podstate.Summary, event *corev1.Event) {
			event.ManagedFields = nil
			e.events[pod] = append(e.events[pod], event)
		})
	}
	if len(namespaces) > fewNamespaces {
		e.eventErrs = source.PerNamespace(namespaces, read)
	} else {
		e.eventErrs = map[string]error{}
		for _, namespace := range namespaces {
			e.eventErrs[namespace] = read(namespace)
		}
	}
	e.Events = cmp.Or(slices.Collect(maps.Values(e.eventErrs))...)
}

func (e *evidence) readOwners(ctx context.Context, from source.Source, namespaces []string) {
	resource, _ := podstate.LookUp(podstate.StatefulSet)
	e.ownerErrs = source.PerNamespace(namespaces, func(namespace string) error {
		found, err := from.Workloads(ctx, resource, namespace, "")
		for i := range found {
			e.statefulSets[found[i].Namespace+"/"+found[i].Name] = &found[i]
		}
		return err
	})
	e.StatefulSets = cmp.Or(slices.Collect(maps.Values(e.ownerErrs))...)
}

func (e *evidence) node(name string) diagnose.NodeState {
	if _, listed := e.nodes[name]; !listed && e.allNodes && name != "" {
		return diagnose.NodeGone
	}
	return e.nodes[name]
}

// of is the evidence of one candidate. What files lack is taken not to exist, since it cannot be had.
func (e *evidence) of(c *rule.Candidate) diagnose.Evidence {
	unread := func(err error) bool { return err != nil && !errors.Is(err, source.ErrNotInFiles) }
	own := diagnose.Evidence{
		Node: e.node(c.Node), Events: e.events[&c.Summary],
		NodeUnread: unread(e.Nodes), EventsUnread: unread(e.eventErrs[c.Namespace]), OwnerUnread: unread(e.ownerErrs[c.Namespace]),
	}
	podstate.SortEvents(own.Events)
	if set := e.statefulSets[c.Namespace+"/"+c.Owner.Name]; set != nil {
		own.NextRevision = set.NextRevision(c.Name)
	}
	return own
}

// Rejudge judges a fresh copy of a planned pod. The evidence is read again if the pod's selection
// rests on it, and what the siblings showed holds while the diagnosis is the same.
func Rejudge(ctx context.Context, from source.Source, selection *rule.Selection, planned *rule.Match, pod *corev1.Pod) *rule.Match {
	c := rule.NewCandidate(pod, selector.Finding{}, from.Now())
	c.Context = planned.Context
	c.Diagnose(diagnose.Evidence{})
	stuck := catalog.ReasonRow(planned.Reason).Class == catalog.Stuck
	switch {
	case stuck || slices.ContainsFunc(selection.Rules, (*rule.Rule).UsesDiagnosis):
		c.Diagnose(gather(ctx, from, []*rule.Candidate{&c}, nil, 0).of(&c))
		if c.Diagnosis.Code == planned.Diagnosis.Code && c.Diagnosis.Open() {
			c.Diagnosis = c.Diagnosis.Settled(planned.Diagnosis.Siblings)
		}
	case c.Reason == planned.Reason:
		c.Diagnosis, c.Cause = planned.Diagnosis, planned.Cause
	}
	return selection.Match(c)
}
