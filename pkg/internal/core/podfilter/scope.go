package podfilter

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Scope is where to look, whatever state the pods are in.
type Scope struct {
	// Namespace is empty for all of them.
	Namespace string
	Targets   []podstate.Owner
	Where
}

// Where narrows a scope or a rule to some pods.
type Where struct {
	// Labels and Fields may be nil.
	Labels labels.Selector
	Fields fields.Selector
	// Nodes and ExcludedNamespaces are globs.
	Nodes, ExcludedNamespaces []string
	// NamespaceSelector may be nil. It lets no namespace through until InNamespaces has applied it.
	NamespaceSelector labels.Selector
	chosenNamespaces  sets.Set[string]
}

// InNamespaces applies the NamespaceSelector to the namespaces that there are.
func (w *Where) InNamespaces(all []*corev1.Namespace) {
	w.chosenNamespaces = sets.New[string]()
	for _, namespace := range all {
		if w.NamespaceSelector.Matches(labels.Set(namespace.Labels)) {
			w.chosenNamespaces.Insert(namespace.Name)
		}
	}
}

// ChoseNoNamespace reports whether the NamespaceSelector matches none, as after a misspelling.
func (w Where) ChoseNoNamespace() bool {
	return w.NamespaceSelector != nil && len(w.chosenNamespaces) == 0
}

// Excludes returns the first criterion that the pod fails, or 0.
func (w Where) Excludes(pod *corev1.Pod) Criterion {
	switch {
	case !w.CoversLabels(pod):
		return ByLabels
	case w.Fields != nil && !w.Fields.Matches(fieldsOf(pod)):
		return ByFields
	case !w.CoversNode(pod.Spec.NodeName):
		return ByNode
	case w.ExcludesNamespace(pod.Namespace):
		return ByExcludedNamespace
	}
	return 0
}

// Names reports whether the pod is named itself, not through its workload.
func (s Scope) Names(pod string) bool {
	return slices.Contains(s.Targets, podstate.Owner{Kind: podstate.Pod, Name: pod})
}

// NamesPods reports whether any pod is named itself.
func (s Scope) NamesPods() bool {
	return slices.ContainsFunc(s.Targets, func(t podstate.Owner) bool { return t.Kind == podstate.Pod })
}

// ExcludesNamespace reports whether the namespace is left out.
func (w Where) ExcludesNamespace(namespace string) bool {
	return matchesAny(w.ExcludedNamespaces, namespace) || w.NamespaceSelector != nil && !w.chosenNamespaces.Has(namespace)
}

// CoversLabels reports whether the pod's own labels match.
func (w Where) CoversLabels(pod *corev1.Pod) bool {
	return w.Labels == nil || w.Labels.Matches(labels.Set(pod.Labels))
}

// CoversNode reports whether pods on that node are looked at.
func (w Where) CoversNode(node string) bool {
	return len(w.Nodes) == 0 || node != "" && matchesAny(w.Nodes, node)
}

// SingleNode is the node's name if there is just one, and no glob.
func (w Where) SingleNode() string {
	if len(w.Nodes) != 1 || IsGlob(w.Nodes[0]) {
		return ""
	}
	return w.Nodes[0]
}

// Validate refuses what could match nothing by mistake.
func (w Where) Validate() error {
	for _, glob := range w.Nodes {
		if err := CheckGlob(glob); err != nil {
			return err
		}
	}
	for _, glob := range w.ExcludedNamespaces {
		if err := CheckNamespaceGlob(glob); err != nil {
			return err
		}
	}
	return nil
}

// ParseFields refuses a selector that is empty, or has a field that no API server selects pods by.
func ParseFields(spelling string) (fields.Selector, error) {
	wanted, err := fields.ParseSelector(spelling)
	if err != nil {
		return nil, err
	}
	if wanted.Empty() {
		return nil, errors.New("it has no term")
	}
	known := fieldsOf(&corev1.Pod{})
	for _, term := range wanted.Requirements() {
		if !known.Has(term.Field) {
			return nil, fmt.Errorf("pods cannot be selected by %s, only by %s", term.Field, text.Or(slices.Sorted(maps.Keys(known))))
		}
	}
	return wanted, nil
}

// fieldsOf are the fields that an API server selects pods by.
func fieldsOf(pod *corev1.Pod) fields.Set {
	return fields.Set{
		"metadata.name":            pod.Name,
		"metadata.namespace":       pod.Namespace,
		"spec.nodeName":            pod.Spec.NodeName,
		"spec.restartPolicy":       string(podstate.RestartPolicy(pod)),
		"spec.schedulerName":       pod.Spec.SchedulerName,
		"spec.serviceAccountName":  pod.Spec.ServiceAccountName,
		"spec.hostNetwork":         strconv.FormatBool(pod.Spec.HostNetwork),
		"status.phase":             string(pod.Status.Phase),
		"status.podIP":             pod.Status.PodIP,
		"status.nominatedNodeName": pod.Status.NominatedNodeName,
	}
}
