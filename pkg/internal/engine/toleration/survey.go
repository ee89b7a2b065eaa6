// Package toleration reports, and changes, how long pods stay on a failed node. Like a removal, a
// change is a Plan and then an Apply.
package toleration

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/judge"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/version"
)

// Selection is which pods or workloads to look at.
type Selection struct {
	podfilter.Scope
	// LongerThan is nil unless given.
	LongerThan *time.Duration
}

func (s Selection) slowEnough(seconds taint.PerTaint) bool {
	return s.LongerThan == nil || seconds.LongerThan(*s.LongerThan)
}

// LivePods are the pods of a scope that have not finished.
type LivePods struct {
	scan.Coverage
	Pods []*corev1.Pod
	// Rejected are the named pods that are left out. One without a Rejection has finished.
	Rejected []*podfilter.Match
}

// FindLivePods scans. It returns the pods sorted by namespace and name.
func FindLivePods(ctx context.Context, from source.Source, observer observe.Observer, scope podfilter.Scope) (*LivePods, error) {
	live := &LivePods{Coverage: scan.Coverage{Scope: scope}}
	var err error
	live.Coverage, err = scan.Walk(ctx, from, observer, scope, scan.Query(scope, corev1.PodSucceeded, corev1.PodFailed), live)
	slices.SortFunc(live.Pods, func(a, b *corev1.Pod) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	return live, err
}

// Add implements source.Sink.
func (l *LivePods) Add(pod *corev1.Pod, at time.Time) {
	switch unmet := l.Scope.Excludes(pod); {
	case unmet == 0 && !podstate.Finished(pod):
		l.Pods = append(l.Pods, tolerationFields(pod))
	case l.Scope.Names(pod.Name):
		l.Rejected = append(l.Rejected, &podfilter.Match{Candidate: podfilter.NewCandidate(pod, judge.Verdict{}, at), Rejection: podfilter.Rejection{Criterion: unmet}})
	}
}

// See implements scan.Sink.
func (l *LivePods) See(*corev1.Pod, time.Time) {}

// Reset implements source.Sink.
func (l *LivePods) Reset() { l.Pods, l.Rejected = nil, nil }

// tolerationFields copies only what tolerations need, since here every live pod is kept.
func tolerationFields(pod *corev1.Pod) *corev1.Pod {
	kept := &corev1.Pod{ObjectMeta: pod.ObjectMeta, Spec: corev1.PodSpec{NodeName: pod.Spec.NodeName, Tolerations: pod.Spec.Tolerations}}
	if !podstate.Mirror(pod) && pod.Annotations[api.UndoAnnotation] == "" {
		kept.Annotations = nil
	}
	return kept
}

// Survey is how long the selected pods would stay on a failed node.
type Survey struct {
	*LivePods
	// Context is set only in a run over several clusters.
	Context string
	// Shown are the live pods that stay long enough.
	Shown   []*corev1.Pod
	Default taint.Default
	// Detection is how long a silent node goes unnoticed. It is assumed: no API tells.
	Detection        time.Duration
	DeadFlagCarriers []string
	Nodes            []taint.NodeCountdown
	// NodesErr says why Nodes is empty, if they could not be read.
	NodesErr error
}

// takeSurvey reads all that the report shows of one cluster.
func takeSurvey(ctx context.Context, m fleet.Member, observer observe.Observer, selection Selection) (*Survey, error) {
	from := m.Source
	var err error
	if selection.Scope, err = scan.WithNamespaces(ctx, from, selection.Scope); err != nil {
		return nil, err
	}
	live, err := FindLivePods(ctx, from, observer, selection.Scope)
	if err != nil {
		return nil, err
	}
	s := &Survey{LivePods: live, Context: m.Context, Default: FindDefault(ctx, ProbeOf(m), live.Pods), Detection: 50 * time.Second}
	if version.ServerBefore(from.Version(ctx), 32) {
		s.Detection = 40 * time.Second
	}
	s.Shown = slices.DeleteFunc(slices.Clone(live.Pods), func(pod *corev1.Pod) bool { return !selection.slowEnough(taint.SecondsOf(pod.Spec.Tolerations)) })
	s.DeadFlagCarriers = DeadFlagCarriers(ctx, from)
	limited, cancel := context.WithTimeout(ctx, optionalTimeout)
	defer cancel()
	nodes, err := source.List[corev1.Node](limited, from, "", "")
	s.Nodes = taint.Countdowns(nodes, live.Pods, selection.Scope)
	if !errors.Is(err, source.ErrPartInFiles) {
		s.NodesErr = err
	}
	return s, ctx.Err()
}
