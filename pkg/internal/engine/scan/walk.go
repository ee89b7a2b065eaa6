package scan

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
)

// Coverage says what a walk looked at.
type Coverage struct {
	Scope   rule.Scope
	Scanned int
	// Applied has the selectors that the server applied, so that podgc saw only what passed them.
	Applied source.Query
	// Missing are the named pods and workloads that do not exist.
	Missing []podstate.Owner
}

// AllNamespacesError is a refusal that a scan of one namespace may not meet.
type AllNamespacesError struct{ error }

// Walk passes sink the pods of the query that the scope's names cover. It looks into why a scan
// or a name came up empty.
func Walk(ctx context.Context, from source.Source, observer observe.Observer, scope rule.Scope, query source.Query, sink source.Sink) (Coverage, error) {
	w := &walk{Sink: sink, Coverage: Coverage{Scope: scope}, progress: observer.Start(observe.Scanning, 0), found: map[podstate.Owner]bool{}}
	for _, target := range scope.Targets {
		w.found[target] = false
		if target.Kind != podstate.Pod {
			w.workloads = append(w.workloads, target)
		}
	}
	filtered, err := from.Pods(ctx, query, w)
	if filtered {
		w.Applied = query
	}
	w.progress.Stop()
	if apierrors.IsForbidden(err) && scope.Namespace == "" {
		return w.Coverage, &AllNamespacesError{err}
	}
	if err != nil {
		return w.Coverage, err
	}
	if w.Scanned == 0 && scope.Namespace != "" {
		if err := from.CheckNamespace(ctx, scope.Namespace); err != nil {
			return w.Coverage, err
		}
	}
	if node := scope.SingleNode(); node != "" && !w.nodeSeen {
		if nodes, err := from.Nodes(ctx, node); err == nil && len(nodes) == 0 {
			observer.Notice(observe.Notice{Kind: observe.NoSuchNode, Name: node})
		}
	}
	for _, target := range scope.Targets {
		if !w.found[target] && !exists(ctx, from, scope.Namespace, target) {
			w.Missing = append(w.Missing, target)
		}
	}
	return w.Coverage, ctx.Err()
}

// exists gives a workload that cannot be read the benefit of the doubt.
func exists(ctx context.Context, from source.Source, namespace string, target podstate.Owner) bool {
	resource, builtIn := podstate.LookUp(target.Kind)
	if !builtIn || target.Kind == podstate.Pod {
		return false
	}
	found, err := from.Workloads(ctx, resource, namespace, target.Name)
	return err != nil && !errors.Is(err, source.ErrNotInFiles) || len(found) > 0
}

type walk struct {
	source.Sink
	Coverage
	progress observe.Progress
	// found has every target. Pods are looked up in it, since xargs can pass thousands of names.
	found     map[podstate.Owner]bool
	workloads []podstate.Owner
	nodeSeen  bool
}

func (w *walk) Add(pod *corev1.Pod, at time.Time) {
	w.Scanned++
	w.progress.Add(1)
	w.nodeSeen = w.nodeSeen || w.Scope.CoversNode(pod.Spec.NodeName)
	itself := podstate.Owner{Kind: podstate.Pod, Name: pod.Name}
	_, covered := w.found[itself]
	if covered {
		w.found[itself] = true
	}
	for _, workload := range w.workloads {
		if rule.Covers(workload, pod) {
			covered, w.found[workload] = true, true
		}
	}
	if covered || len(w.found) == 0 {
		w.Sink.Add(pod, at)
	}
}

func (w *walk) Reset() {
	w.progress.Add(-w.Scanned)
	w.Scanned = 0
	for target := range w.found {
		w.found[target] = false
	}
	w.Sink.Reset()
}
