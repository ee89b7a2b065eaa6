// Package source reads pods, and what explains them, from a cluster or from files.
package source

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	utilversion "k8s.io/apimachinery/pkg/util/version"

	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstream"
)

// ErrNotInFiles is the answer of files to a question that only a cluster could answer.
var ErrNotInFiles = errors.New("the files hold none")

// Source is a cluster or a set of files. An empty namespace or name means all of them.
type Source interface {
	// Pods passes the pods to sink. It returns the selectors of the query that it applied.
	Pods(ctx context.Context, query Query, sink Sink) (applied []string, err error)
	Budgets(ctx context.Context, namespace string) ([]policyv1.PodDisruptionBudget, error)
	Nodes(ctx context.Context, name string) ([]corev1.Node, error)
	Workloads(ctx context.Context, resource podstate.Resource, namespace, name string) ([]Workload, error)
	// Events returns the events of pods, which are all in one namespace, by pod name.
	Events(ctx context.Context, pods []*corev1.Pod) (map[string][]corev1.Event, error)
	// Log returns the last lines of a container's current or previous run.
	Log(ctx context.Context, pod *corev1.Pod, container string, previous bool, lines int) ([]byte, error)
	// CheckNamespace fails only for a namespace that is known not to exist.
	CheckNamespace(ctx context.Context, namespace string) error
	// Version is the server's version, or nil if unknown.
	Version(ctx context.Context) *utilversion.Version
	Now() time.Time
}

// Query narrows what is fetched. A source may ignore the selectors, so callers apply them too.
type Query struct {
	Namespace string
	Labels    labels.Selector
	Fields    fields.Selector
	// Fresh asks for a read that no cache delays.
	Fresh  bool
	Detail podstream.Detail
}

// Sink receives pods as they are read.
type Sink interface {
	// Add takes a pod and the time as of which to judge it.
	Add(pod *corev1.Pod, at time.Time)
	// Reset forgets all pods so far, because the list starts over.
	Reset()
}

// eventIndex sorts events by the pod that they are about.
type eventIndex struct {
	pods   map[string]*corev1.Pod
	byName map[string][]corev1.Event
}

func newEventIndex(pods []*corev1.Pod) eventIndex {
	index := eventIndex{map[string]*corev1.Pod{}, map[string][]corev1.Event{}}
	for _, pod := range pods {
		index.pods[pod.Name] = pod
	}
	return index
}

func (x eventIndex) add(events []corev1.Event) {
	for i := range events {
		about := &events[i].InvolvedObject
		pod := x.pods[about.Name]
		// The UID keeps out the events of an earlier pod of the same name.
		if pod != nil && about.Kind == string(podstate.Pod) && about.Namespace == pod.Namespace && (about.UID == "" || about.UID == pod.UID) {
			x.byName[pod.Name] = append(x.byName[pod.Name], events[i])
		}
	}
}

var excuseForLog = regexp.MustCompile(`(?i)\A(unable to retrieve container logs for |failed to try resolving symlinks in path |Request log error: )[^\n]*\s*\z`)

// realLog turns the one line that a kubelet or kubectl gives in place of a missing log into an error.
func realLog(log []byte) ([]byte, error) {
	if excuseForLog.Match(log) {
		return nil, fmt.Errorf("the log is missing (%s)", bytes.TrimSpace(log))
	}
	return log, nil
}
