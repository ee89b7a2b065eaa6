package explain

import (
	"context"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/gather"
)

// Story is a pod with the evidence that lies outside it. Each part has an error if it was not read.
type Story struct {
	*plan.Item

	// Problem is the one that the pod is part of, or nil.
	Problem *problem.Problem
	// HostNode is nil if the pod has no node, or its node was not found.
	HostNode  *corev1.Node
	NodeState diagnose.NodeState
	NodeErr   error

	Events    []*podstate.Event
	EventsErr error
	// Log is nil if no container has a run to show.
	Log *evidence.Log
	// Workload is the owner that people manage, if it is built in and could be read.
	Workload *workloadstate.Workload
	// OwnerGone says that this owner is known not to exist.
	OwnerGone bool
	// Masker is for what is quoted from its spec.
	Masker mask.Masker
}

// stories reads the evidence of the items, which must have their pods and forecasts.
func stories(ctx context.Context, p *clusterplan.Planned, items []*plan.Item) []*Story {
	all := make([]*Story, len(items))
	problemOf := map[*podfilter.Match]*problem.Problem{}
	for _, found := range p.Problems {
		for _, pod := range found.Pods() {
			problemOf[pod] = found
		}
	}
	for i, item := range items {
		all[i] = &Story{Item: item, Problem: problemOf[item.Match], Masker: p.Evidence.Masker}
	}
	gather.SettleEach(ctx, p.Evidence, all, func(s *Story) {
		s.lookUp(p.Evidence.View())
		s.Log = s.lookUpLog(p.Evidence.View())
	})
	return all
}

func (s *Story) lookUp(view *evidence.View) {
	s.Events, _ = view.Events(podstate.Pod, s.Pod())
	if len(s.Events) == 0 {
		s.EventsErr = view.Err(evidence.Request{Kind: evidence.PodEvents, Namespace: s.Namespace, Name: s.Name})
	}
	var owner evidence.Presence
	s.Workload, owner = view.Workload(s.Namespace, s.Owner)
	s.OwnerGone = owner == evidence.Absent
	s.NodeState = diagnose.StateOfNode(view, s.Node)
	if s.HostNode, _ = view.Node(s.Node); s.HostNode == nil {
		s.NodeErr = view.Err(evidence.Request{Kind: evidence.Nodes, Name: s.Node})
	}
}

// lookUpLog takes the log that the cause was traced with. A pod that reads Ready has its own read too.
func (s *Story) lookUpLog(view *evidence.View) (log *evidence.Log) {
	if s.Root != nil && s.Root.Log != nil {
		return view.Log(s.Pod(), s.Root.Log.Container, s.Root.Log.AskedPrevious)
	}
	if s.NodeState.Lost() {
		return nil
	}
	if c, found := podstate.FindContainer(s.Pod(), s.Seen().Container); found && c.LastRun() != nil {
		return view.Log(s.Pod(), c.Name, c.State.Terminated == nil)
	}
	for _, c := range podstate.Containers(s.Pod()) {
		if c.Role != podstate.RoleApp || c.State.Running == nil || s.Diagnosis.Code != "" {
			continue
		}
		own := view.Log(s.Pod(), c.Name, false)
		if log == nil || own != nil && cause.ReadLog(log.Lines()).Telling() == "" && cause.ReadLog(own.Lines()).Telling() != "" {
			log = own
		}
	}
	return log
}
