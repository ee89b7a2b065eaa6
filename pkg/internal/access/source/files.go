package source

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	utilversion "k8s.io/apimachinery/pkg/util/version"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Files answers from dumps and archives that ReadFiles has loaded.
type Files struct {
	clock      *time.Time
	pods       collection[*corev1.Pod]
	budgets    collection[*policyv1.PodDisruptionBudget]
	namespaces collection[*corev1.Namespace]
	nodes      collection[*corev1.Node]
	events     collection[*corev1.Event]
	workloads  collection[*podstate.Workload]
	// folders has the folder of each pod's file, and archivedAt the folders that are archives.
	folders    map[types.UID]string
	archivedAt map[string]time.Time
}

// Now is --now, else the wall clock.
func (f *Files) Now() time.Time {
	if f.clock != nil {
		return *f.clock
	}
	return time.Now()
}

// Archived reports whether some pods are judged as of when they were archived.
func (f *Files) Archived() bool { return f.clock == nil && len(f.archivedAt) > 0 }

// Version is unknown.
func (f *Files) Version(context.Context) *utilversion.Version { return nil }

// Budgets implements Source. Files without any budget do not show that the cluster has none.
func (f *Files) Budgets(_ context.Context, namespace string) ([]policyv1.PodDisruptionBudget, error) {
	if len(f.budgets.items) == 0 {
		return nil, ErrNotInFiles
	}
	return values(f.budgets.matching(namespace, "")), nil
}

// Nodes implements Source.
func (f *Files) Nodes(_ context.Context, name string) ([]corev1.Node, error) {
	if len(f.nodes.items) == 0 {
		return nil, ErrNotInFiles
	}
	return values(f.nodes.matching("", name)), nil
}

// Workloads implements Source.
func (f *Files) Workloads(_ context.Context, resource podstate.Resource, namespace, name string) ([]podstate.Workload, error) {
	otherKind := func(w *podstate.Workload) bool { return w.AsOwner().Kind != resource.Kind }
	if len(slices.DeleteFunc(f.workloads.matching("", ""), otherKind)) == 0 {
		return nil, ErrNotInFiles
	}
	return values(slices.DeleteFunc(f.workloads.matching(namespace, name), otherKind)), nil
}

// Pods implements Source. An archived pod is judged as of its archiving, unless the clock is set:
// its status stopped moving then.
func (f *Files) Pods(_ context.Context, query Query, sink Sink) ([]string, error) {
	now := f.Now()
	for _, whole := range f.pods.matching(query.Namespace, "") {
		pod, err := podstate.Project(whole, query.Detail)
		if err != nil {
			return nil, err
		}
		if at, archived := f.archivedAt[f.folders[pod.UID]]; archived && f.clock == nil {
			sink.Add(pod, at)
		} else {
			sink.Add(pod, now)
		}
	}
	return nil, nil
}

// Events implements Source.
func (f *Files) Events(_ context.Context, query EventQuery, visit func(*corev1.Event)) error {
	if len(f.events.items) == 0 {
		return ErrNotInFiles
	}
	for _, event := range f.events.matching(query.Namespace, "") {
		if about := &event.InvolvedObject; (query.Kind == "" || about.Kind == string(query.Kind)) && (query.Name == "" || about.Name == query.Name) {
			visit(event)
		}
	}
	return nil
}

// CheckNamespace implements Source.
func (f *Files) CheckNamespace(_ context.Context, namespace string) error {
	if len(f.pods.matching(namespace, "")) == 0 && len(f.workloads.matching(namespace, "")) == 0 {
		return fmt.Errorf("the files hold no pod of namespace %q", namespace)
	}
	return nil
}

func values[T any](pointers []*T) []T {
	out := make([]T, len(pointers))
	for i, pointer := range pointers {
		out[i] = *pointer
	}
	return out
}

// Namespaces implements Source.
func (f *Files) Namespaces(_ context.Context, name string) (all []metav1.ObjectMeta, err error) {
	if len(f.namespaces.items) == 0 {
		return nil, ErrNotInFiles
	}
	for _, namespace := range f.namespaces.matching("", name) {
		all = append(all, namespace.ObjectMeta)
	}
	return all, nil
}
