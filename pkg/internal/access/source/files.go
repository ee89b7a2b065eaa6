package source

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilversion "k8s.io/apimachinery/pkg/util/version"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/dump"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// staleAfter is the age from which a dump's ages and stuck reasons mislead.
const staleAfter = time.Hour

// Files answers from a dump.
type Files struct {
	*dump.Dump
	// Clock is the time of the files, or nil for the wall clock.
	Clock *time.Time
}

// Now implements Source.
func (f *Files) Now() time.Time {
	if f.Clock != nil {
		return *f.Clock
	}
	return time.Now()
}

// AsArchived reports whether some pods are judged as of when they were archived.
func (f *Files) AsArchived() bool { return f.Clock == nil && f.Archived() }

// Stale reports whether the pods are judged long after the dump was made.
func (f *Files) Stale() bool {
	return f.Clock == nil && !f.Archived() && !f.Newest.IsZero() && time.Since(f.Newest) > staleAfter
}

// Version is unknown.
func (f *Files) Version(context.Context) *utilversion.Version { return nil }

// Pods implements Source. An archived pod is judged as of its archiving, unless the clock is set:
// its status stopped moving then.
func (f *Files) Pods(_ context.Context, query Query, sink Sink) (bool, error) {
	now, projection := f.Now(), podstate.NewProjection(query.Detail)
	for _, saved := range f.Dump.Pods.Matching(query.Namespace, "") {
		pod, err := projection.Decode(saved.Encoded)
		if err != nil {
			return false, err
		}
		if at := f.ArchivedAt(saved); !at.IsZero() && f.Clock == nil {
			sink.Add(pod, at)
		} else {
			sink.Add(pod, now)
		}
	}
	return false, nil
}

// known fails for a kind that was never saved, since that does not show that the cluster has none.
func known[T any](f *Files, kind string, found []*T) ([]T, error) {
	if !f.Listed.Has(kind) {
		return nil, ErrNotInFiles
	}
	values := make([]T, len(found))
	for i, pointer := range found {
		values[i] = *pointer
	}
	return values, nil
}

// Budgets implements Source.
func (f *Files) Budgets(_ context.Context, namespace string) ([]policyv1.PodDisruptionBudget, error) {
	return known(f, "PodDisruptionBudget", f.Dump.Budgets.Matching(namespace, ""))
}

// Nodes implements Source.
func (f *Files) Nodes(_ context.Context, name string) ([]corev1.Node, error) {
	return known(f, "Node", f.Dump.Nodes.Matching("", name))
}

// Workloads implements Source.
func (f *Files) Workloads(_ context.Context, resource podstate.Resource, namespace, name string) ([]podstate.Workload, error) {
	otherKind := func(w *podstate.Workload) bool { return w.AsOwner().Kind != resource.Kind }
	return known(f, string(resource.Kind), slices.DeleteFunc(f.Dump.Workloads.Matching(namespace, name), otherKind))
}

// Namespaces implements Source.
func (f *Files) Namespaces(_ context.Context, name string) (all []metav1.ObjectMeta, err error) {
	found, err := known(f, "Namespace", f.Dump.Namespaces.Matching("", name))
	for i := range found {
		all = append(all, found[i].ObjectMeta)
	}
	return all, err
}

// Events implements Source.
func (f *Files) Events(_ context.Context, query EventQuery, visit func(*corev1.Event)) error {
	if !f.Listed.Has("Event") {
		return ErrNotInFiles
	}
	for _, event := range f.Dump.Events.Matching(query.Namespace, "") {
		if about := &event.InvolvedObject; (query.Kind == "" || about.Kind == string(query.Kind)) && (query.Name == "" || about.Name == query.Name) {
			visit(new(*event))
		}
	}
	return nil
}

// Log implements Source.
func (f *Files) Log(_ context.Context, pod *corev1.Pod, container string, previous bool, lines int) ([]byte, error) {
	log, err := f.Dump.Log(pod, container, previous)
	if err != nil {
		return nil, ErrNotInFiles
	}
	all := bytes.SplitAfter(bytes.TrimSuffix(log, []byte("\n")), []byte("\n"))
	return realLog(bytes.Join(all[max(0, len(all)-lines):], nil))
}

// CheckNamespace implements Source. Files without any pod say nothing of a misspelling.
func (f *Files) CheckNamespace(_ context.Context, namespace string) error {
	if len(f.Dump.Pods.Matching(namespace, ""))+len(f.Dump.Workloads.Matching(namespace, ""))+len(f.Dump.Namespaces.Matching("", namespace)) == 0 &&
		len(f.Dump.Pods.Matching("", "")) > 0 {
		return fmt.Errorf("the files hold no pod of namespace %q", namespace)
	}
	return nil
}
