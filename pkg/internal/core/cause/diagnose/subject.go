package diagnose

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/change"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nextpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nodestate"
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
	case nodestate.NotReady(node) != nil:
		return NodeNotReady
	}
	return NodeReady
}

func (s subject) node() NodeState { return StateOfNode(s.view, s.pod.Spec.NodeName) }

// events come oldest first.
func (s subject) events() []*podstate.Event {
	events, _ := s.view.Events(podstate.Pod, s.pod)
	return events
}

// failsOnLiveNode reports whether the pod has a fault of its own on a node whose kubelet still
// reports. Such a pod may be what keeps the node from being Ready.
func (s subject) failsOnLiveNode(finding selector.Finding) bool {
	node, _ := s.view.Node(s.pod.Spec.NodeName)
	if node == nil || nodestate.NotReady(node).Status != corev1.ConditionFalse || nodestate.RuntimeDown(node) {
		return false
	}
	broken := catalog.ReasonRow(finding.Reason).Default
	return nodestate.NetworkDown(node) && (broken || s.pod.Spec.HostNetwork) || broken && podstate.BoundToNode(s.pod)
}

// correction finds the field that failed, if the pod's StatefulSet or DaemonSet has changed it since.
func (s subject) correction(d Diagnosis, fields []string, container string) (change.Field, bool) {
	kind := podstate.Controller(s.pod).Kind
	if kind != podstate.StatefulSet && kind != podstate.DaemonSet || podstate.Revision(s.pod) == "" || podstate.Ready(s.pod) {
		return change.Field{}, false
	}
	source := nextpod.SourceOf(s.pod, s.view)
	for _, field := range source.Differences(s.pod, s.view.Masker()) {
		if field.Corrects(fields, container, d.Quote) {
			return field, source.Trial(s.pod, s.now, s.view).Broken == ""
		}
	}
	return change.Field{}, false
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
