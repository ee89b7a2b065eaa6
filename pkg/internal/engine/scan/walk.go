package scan

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/selection"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
)

// Coverage says what a walk looked at.
type Coverage struct {
	Scope   podfilter.Scope
	Scanned int
	// Namespaces are those of the pods that were scanned.
	Namespaces sets.Set[string]
	// Applied has the selectors that the server applied, so that podgc saw only what passed them.
	Applied source.Query
	// Missing are the named pods and workloads that do not exist.
	Missing []podstate.Owner
	// uids has a hash of each pod's UID, in a run over several contexts.
	uids sets.Set[uint64]
}

func hashOf(uid types.UID) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(uid)) // A hash takes any bytes.
	return hash.Sum64()
}

// SharesPods reports whether two walks saw the same pod, which proves that they are of one cluster.
func (c Coverage) SharesPods(other Coverage) bool {
	for uid := range c.uids {
		if other.uids.Has(uid) {
			return true
		}
	}
	return false
}

// SkippedPhase reports whether the server was asked to leave out the pods in that phase.
func (c Coverage) SkippedPhase(phase corev1.PodPhase) bool {
	return slices.ContainsFunc(c.fieldTerms(), func(term fields.Requirement) bool {
		return term.Field == phaseField && (term.Value == string(phase)) == (term.Operator == selection.NotEquals)
	})
}

const phaseField = "status.phase"

func (c Coverage) fieldTerms() fields.Requirements {
	if c.Applied.Fields == nil {
		return nil
	}
	return c.Applied.Fields.Requirements()
}

// SawAllLivePods reports whether every live pod of the namespace was fetched.
func (c Coverage) SawAllLivePods() bool {
	byOtherField := slices.ContainsFunc(c.fieldTerms(), func(term fields.Requirement) bool { return term.Field != phaseField })
	byLabels := c.Applied.Labels != nil && !c.Applied.Labels.Empty()
	return !byLabels && !byOtherField && !c.SkippedPhase(corev1.PodPending) && !c.SkippedPhase(corev1.PodRunning)
}

// Sink takes the pods of a walk.
type Sink interface {
	source.Sink
	// See takes every pod that was fetched, whether or not Add then gets it.
	See(pod *corev1.Pod, at time.Time)
}

// AllNamespacesError is a refusal that a scan of one namespace may not meet.
type AllNamespacesError struct{ error }

// Walk passes sink the pods of the query that the scope's names cover. It looks into why a scan
// or a name came up empty.
func Walk(ctx context.Context, from source.Source, observer observe.Observer, scope podfilter.Scope, query source.Query, sink Sink) (Coverage, error) {
	w := &walk{Sink: sink, Coverage: Coverage{Scope: scope, Namespaces: sets.New[string]()}, progress: observer.Start(observe.Scanning, 0), found: map[podstate.Owner]bool{}}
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
		if nodes, err := source.List[corev1.Node](ctx, from, "", node); err == nil && len(nodes) == 0 {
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

// WithNamespaces applies the scope's namespace selector, if it has one. It fails if namespaces cannot be read.
func WithNamespaces(ctx context.Context, from source.Source, scope podfilter.Scope) (podfilter.Scope, error) {
	if scope.NamespaceSelector == nil {
		return scope, nil
	}
	namespaces, err := source.List[corev1.Namespace](ctx, from, "", scope.Namespace)
	if err != nil {
		return scope, fmt.Errorf("the namespace selector needs the labels of namespaces, which cannot be read: %w", err)
	}
	scope.InNamespaces(namespaces)
	return scope, nil
}

// exists gives a workload that cannot be read the benefit of the doubt.
func exists(ctx context.Context, from source.Source, namespace string, target podstate.Owner) bool {
	resource, builtIn := podstate.LookUp(target.Kind)
	if !builtIn || target.Kind == podstate.Pod {
		return false
	}
	found, err := source.Workloads(ctx, from, resource.Kind, namespace, target.Name)
	return err != nil && !errors.Is(err, source.ErrNotInFiles) || len(found) > 0
}

type walk struct {
	Sink
	Coverage
	progress observe.Progress
	// found has every target. Pods are looked up in it, since xargs can pass thousands of names.
	found     map[podstate.Owner]bool
	workloads []podstate.Owner
	nodeSeen  bool
}

func (w *walk) Add(pod *corev1.Pod, at time.Time) {
	w.See(pod, at)
	w.Scanned++
	w.Namespaces.Insert(pod.Namespace)
	w.progress.Add(1)
	w.nodeSeen = w.nodeSeen || w.Scope.CoversNode(pod.Spec.NodeName)
	itself := podstate.Owner{Kind: podstate.Pod, Name: pod.Name}
	_, covered := w.found[itself]
	if covered {
		w.found[itself] = true
	}
	for _, workload := range w.workloads {
		if podfilter.Covers(workload, pod) {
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

// MissingEverywhere is the first coverage, with only the names that no cluster has.
func MissingEverywhere(covered []Coverage) Coverage {
	if len(covered) == 0 {
		return Coverage{}
	}
	everywhere := covered[0]
	everywhere.Missing = slices.DeleteFunc(slices.Clone(everywhere.Missing), func(target podstate.Owner) bool {
		return slices.ContainsFunc(covered, func(c Coverage) bool { return !slices.Contains(c.Missing, target) })
	})
	return everywhere
}
