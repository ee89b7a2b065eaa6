package diagnose

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// subject is a pod with the way to its evidence.
type subject struct {
	pod  *corev1.Pod
	now  time.Time
	view *evidence.View
}

// aside is the subject for lookups that put the diagnosis in no doubt.
func (s subject) aside() subject { return subject{s.pod, s.now, s.view.Aside()} }

// NodeState is what is known of a pod's node.
type NodeState int

// The states. A pod that is not scheduled has NodeUnknown.
const (
	NodeUnknown NodeState = iota
	NodeReady
	NodeNotReady
	NodeGone
)

// Lost reports whether the node is known to have failed or gone.
func (s NodeState) Lost() bool { return s == NodeNotReady || s == NodeGone }

// StateOfNode looks the node up.
func StateOfNode(view *evidence.View, name string) NodeState {
	switch node, presence := view.Node(name); {
	case name == "" || presence == evidence.Unknown:
		return NodeUnknown
	case presence == evidence.Absent:
		return NodeGone
	case podstate.NodeNotReady(node) != nil:
		return NodeNotReady
	}
	return NodeReady
}

func (s subject) node() NodeState { return StateOfNode(s.view, s.pod.Spec.NodeName) }

// events come oldest first.
func (s subject) events() []*corev1.Event {
	events, _ := s.view.Events(podstate.Pod, s.pod)
	return events
}

// nextRevision is what the pod's StatefulSet would make a new one from, or empty.
func (s subject) nextRevision() string {
	controller := podstate.Controller(s.pod)
	if controller.Kind != podstate.StatefulSet || podstate.Revision(s.pod) == "" || podstate.Ready(s.pod) {
		return ""
	}
	if set, presence := s.view.Workload(s.pod.Namespace, controller); presence == evidence.Found {
		return set.NextRevision(s.pod.Name)
	}
	return ""
}

// Classify finds the pod's reason and holds. Its node and events count only for a pod that may be stuck.
func Classify(pod *corev1.Pod, now time.Time, view *evidence.View) selector.Finding {
	finding := selector.Classify(pod, now)
	if finding.Reason != "" || pod.DeletionTimestamp != nil || !podstate.Unsettled(pod) {
		return finding
	}
	s := subject{pod, now, view}
	around := selector.Surroundings{NodeLost: !podstate.Ready(pod) && s.node().Lost()}
	around.Pulling = !around.NodeLost && mayBePulling(s)
	return selector.ClassifyWith(pod, now, around)
}
