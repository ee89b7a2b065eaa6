package toleration

import (
	"cmp"
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/filter"
	"github.com/podgc/kubectl-podgc/pkg/internal/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Selection is which pods or workloads to look at.
type Selection struct {
	filter.Scope
	// LongerThan is nil unless given.
	LongerThan *time.Duration
}

func (s Selection) slowEnough(stays Stays) bool {
	return s.LongerThan == nil || stays.LongerThan(*s.LongerThan)
}

// LivePods are the pods of a scope that have not finished.
type LivePods struct {
	scan.Coverage
	Pods []*corev1.Pod
	// Passed says of each named pod that is left out why.
	Passed []string

	scope filter.Scope
	rules filter.Rules
}

// FindLivePods scans. It returns the pods sorted by namespace and name.
func FindLivePods(ctx context.Context, from source.Source, ui *console.Console, scope filter.Scope) (*LivePods, error) {
	live := &LivePods{scope: scope, rules: scope.Rules()}
	var err error
	live.Coverage, err = scan.Walk(ctx, from, ui, scope, scope.Query(filter.WithoutPhases(corev1.PodSucceeded, corev1.PodFailed)...), live)
	slices.SortFunc(live.Pods, func(a, b *corev1.Pod) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	return live, err
}

// Add implements source.Sink.
func (l *LivePods) Add(pod *corev1.Pod, _ time.Time) {
	candidate := filter.Candidate{Pod: pod}
	switch rule := l.rules.Rejecting(candidate); {
	case rule == nil && !podstate.Finished(pod):
		l.Pods = append(l.Pods, slim(pod))
	case !l.scope.Names(pod):
	case rule == nil:
		l.Passed = append(l.Passed, podstate.Key(pod)+" is left out: it has finished")
	default:
		l.Passed = append(l.Passed, podstate.Key(pod)+" is left out: "+rule.Why(candidate))
	}
}

// Reset implements source.Sink.
func (l *LivePods) Reset() { l.Pods, l.Passed = nil, nil }

// slim drops what tolerations have no use for, since here every live pod is kept.
func slim(pod *corev1.Pod) *corev1.Pod {
	kept := &corev1.Pod{ObjectMeta: pod.ObjectMeta, Spec: corev1.PodSpec{NodeName: pod.Spec.NodeName, Tolerations: pod.Spec.Tolerations}}
	if !podstate.Mirror(pod) {
		kept.Annotations = nil
	}
	return kept
}

// Survey is how long the selected pods would stay on a failed node.
type Survey struct {
	*LivePods
	// Shown are the live pods that pass --longer-than.
	Shown   []*corev1.Pod
	Default Default
	// Detection is how long a silent node goes unnoticed. It is assumed: no API tells.
	Detection        time.Duration
	DeadFlagCarriers []string
	Nodes            []NodeCountdown
	// NodesUnread says why Nodes is empty, if they could not be read.
	NodesUnread string
	Now         time.Time
}

// TakeSurvey reads all that the report shows.
func TakeSurvey(ctx context.Context, from source.Source, ui *console.Console, selection Selection, probe Probe) (*Survey, error) {
	live, err := FindLivePods(ctx, from, ui, selection.Scope)
	if err != nil {
		return nil, err
	}
	s := &Survey{LivePods: live, Default: FindDefault(ctx, probe, live.Pods), Detection: 50 * time.Second, Now: from.Now()}
	if kube.Before(from.Version(ctx), 32) {
		s.Detection = 40 * time.Second
	}
	s.Shown = slices.DeleteFunc(slices.Clone(live.Pods), func(pod *corev1.Pod) bool { return !selection.slowEnough(StaysOf(pod.Spec.Tolerations)) })
	s.DeadFlagCarriers = DeadFlagCarriers(ctx, from)

	limited, cancel := context.WithTimeout(ctx, optionalTimeout)
	defer cancel()
	if nodes, err := from.Nodes(limited, ""); err != nil {
		s.NodesUnread = kube.Brief(err)
	} else {
		s.Nodes = countdowns(nodes, live.Pods, selection.Scope)
	}
	return s, ctx.Err()
}

// Origin says where a stay comes from.
type Origin string

// The origins.
const (
	FromDefault Origin = "default"
	Custom      Origin = "custom"
	Never       Origin = "never"
)

// OriginOf compares the stay with the default. A pod does not record who wrote its tolerations.
func (d Default) OriginOf(stays Stays, taint Taint) Origin {
	switch stays.For(taint) {
	case Forever:
		return Never
	case d.For(taint):
		return FromDefault
	}
	return Custom
}

// Replacement is the expected time from a node falling silent to a new pod being created.
func (s *Survey) Replacement(pod *corev1.Pod) string {
	stay := StaysOf(pod.Spec.Tolerations).Unreachable
	switch {
	case podstate.BoundToNode(pod):
		return "never (node's own)"
	case !podstate.Managed(pod):
		return "never (no owner)"
	case stay == Forever:
		return "never"
	case podstate.OwnerOf(pod).Kind == podstate.StatefulSet:
		return "once fenced"
	}
	return "~" + text.Duration(s.Detection+stay.Duration())
}
