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
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	utilversion "k8s.io/apimachinery/pkg/util/version"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// ErrNotInFiles is the answer of files to a question that only a cluster could answer.
var ErrNotInFiles = errors.New("the files hold none")

// Source is a cluster or a set of files. An empty namespace or name means all of them.
type Source interface {
	// Pods passes the pods to sink. It reports whether it applied the query's selectors.
	Pods(ctx context.Context, query Query, sink Sink) (filtered bool, err error)
	Budgets(ctx context.Context, namespace string) ([]policyv1.PodDisruptionBudget, error)
	Nodes(ctx context.Context, name string) ([]corev1.Node, error)
	Workloads(ctx context.Context, resource podstate.Resource, namespace, name string) ([]podstate.Workload, error)
	// Events passes each event to visit, which may keep it.
	Events(ctx context.Context, query EventQuery, visit func(*corev1.Event)) error
	// Log returns the last lines of a container's current or previous run.
	Log(ctx context.Context, pod *corev1.Pod, container string, previous bool, lines int) ([]byte, error)
	// Namespaces returns the metadata of one namespace, or of all.
	Namespaces(ctx context.Context, name string) ([]metav1.ObjectMeta, error)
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
	Detail podstate.Detail
}

// Sink receives pods as they are read.
type Sink interface {
	// Add takes a pod and the time as of which to judge it.
	Add(pod *corev1.Pod, at time.Time)
	// Reset forgets all pods so far, because the list starts over.
	Reset()
}

// EventQuery names the objects whose events are wanted. An empty field means any.
type EventQuery struct {
	Namespace string
	Kind      podstate.Kind
	Name      string
}

// PerNamespace reads what the namespaces hold, in one request where the user may. It returns the
// error of each namespace that could not be read.
func PerNamespace(namespaces []string, read func(namespace string) error) map[string]error {
	failed := map[string]error{}
	var wideErr error
	if len(namespaces) > 1 {
		wideErr = read("")
	}
	for _, namespace := range namespaces {
		err := wideErr
		if len(namespaces) == 1 || apierrors.IsForbidden(wideErr) {
			err = read(namespace)
		}
		if err != nil {
			failed[namespace] = err
		}
	}
	return failed
}

var excuseForLog = regexp.MustCompile(`(?i)\A(unable to retrieve container logs for |failed to try resolving symlinks in path |Request log error: )[^\n]*\s*\z`)

// realLog turns the one line that a kubelet or kubectl gives in place of a missing log into an error.
func realLog(log []byte) ([]byte, error) {
	if excuseForLog.Match(log) {
		return nil, fmt.Errorf("the log is missing (%s)", bytes.TrimSpace(log))
	}
	return log, nil
}

// PodEvents lists the events of a namespace, or of all, and passes on those of the pods.
func PodEvents(ctx context.Context, from Source, namespace string, pods []*podstate.Summary, visit func(*podstate.Summary, *corev1.Event)) error {
	query := EventQuery{Namespace: namespace, Kind: podstate.Pod}
	if len(pods) == 1 {
		query.Name = pods[0].Name
	}
	byKey := map[string][]*podstate.Summary{}
	for _, pod := range pods {
		byKey[pod.Key()] = append(byKey[pod.Key()], pod)
	}
	return from.Events(ctx, query, func(event *corev1.Event) {
		for _, pod := range byKey[event.InvolvedObject.Namespace+"/"+event.InvolvedObject.Name] {
			if pod.IsAbout(event) {
				visit(pod, event)
			}
		}
	})
}
