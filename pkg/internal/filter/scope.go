package filter

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Scope is where to look, whatever state the pods are in.
type Scope struct {
	// Namespace is empty for all of them.
	Namespace string
	Targets   []podstate.Owner
	// Labels and Fields may be nil.
	Labels labels.Selector
	Fields fields.Selector
	// Nodes and ExcludedNamespaces are globs.
	Nodes, ExcludedNamespaces []string
}

// Where names the namespaces in a sentence.
func (s Scope) Where() string {
	if s.Namespace == "" {
		return "all namespaces"
	}
	return "namespace " + s.Namespace
}

// NotFound says that the object is not in the scope's namespaces.
func (s Scope) NotFound(object podstate.Owner) string {
	return fmt.Sprintf("%s %q not found in %s", text.Fold(object.Kind), object.Name, s.Where())
}

// BeyondNodes completes "pods ..." with all that narrows the scope but --node. It may be empty.
func (s Scope) BeyondNodes() string {
	var parts []string
	if s.Namespace != "" {
		parts = append(parts, "in "+s.Where())
	}
	s.Nodes = nil
	for _, rule := range s.Rules() {
		parts = append(parts, rule.Wanted)
	}
	return strings.Join(parts, " ")
}

// Names reports whether the pod is named itself, not through its workload.
func (s Scope) Names(pod *corev1.Pod) bool {
	return slices.Contains(s.Targets, podstate.Owner{Kind: podstate.Pod, Name: pod.Name})
}

// NamesPods reports whether any pod is named itself.
func (s Scope) NamesPods() bool {
	return slices.ContainsFunc(s.Targets, func(t podstate.Owner) bool { return t.Kind == podstate.Pod })
}

// ExcludesNamespace applies --exclude-namespace.
func (s Scope) ExcludesNamespace(namespace string) bool {
	return matchesAny(s.ExcludedNamespaces, namespace)
}

// CoversLabels applies --selector to the pod's own labels.
func (s Scope) CoversLabels(pod *corev1.Pod) bool {
	return s.Labels == nil || s.Labels.Matches(labels.Set(pod.Labels))
}

// CoversNode applies --node.
func (s Scope) CoversNode(node string) bool {
	return len(s.Nodes) == 0 || node != "" && matchesAny(s.Nodes, node)
}

// SingleNode is the node's name if --node gives just one, and no glob.
func (s Scope) SingleNode() string {
	if len(s.Nodes) != 1 || strings.ContainsAny(s.Nodes[0], `*?[\`) {
		return ""
	}
	return s.Nodes[0]
}

// Validate refuses what could match nothing by mistake.
func (s Scope) Validate() error {
	for _, glob := range s.Nodes {
		if err := checkGlob(glob); err != nil {
			return err
		}
	}
	for _, glob := range s.ExcludedNamespaces {
		if err := CheckNamespaceGlob(glob); err != nil {
			return err
		}
	}
	if s.Fields == nil {
		return nil
	}
	known := fieldsOf(&corev1.Pod{})
	for _, term := range s.Fields.Requirements() {
		if !known.Has(term.Field) {
			return fmt.Errorf("--field-selector: pods cannot be selected by %s, only by %s", term.Field, text.Or(slices.Sorted(maps.Keys(known))))
		}
	}
	return nil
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

// Query is as much of the scope as a server can apply. Named pods are fetched whatever else is
// asked, so that one which a flag excludes is not taken for missing.
func (s Scope) Query(extra ...fields.Selector) source.Query {
	query := source.Query{Namespace: s.Namespace, Fresh: s.NamesPods()}
	if len(s.Targets) == 1 && s.NamesPods() {
		query.Fields = fields.OneTermEqualSelector("metadata.name", s.Targets[0].Name)
	}
	if len(s.Targets) > 0 {
		return query
	}
	if s.Fields != nil && !s.Fields.Empty() {
		extra = append(extra, s.Fields)
	}
	if node := s.SingleNode(); node != "" {
		extra = append(extra, fields.OneTermEqualSelector("spec.nodeName", node))
	}
	query.Labels, query.Fields = s.Labels, fields.AndSelectors(extra...)
	return query
}

// Rules are the scope's flags. Names are not among them: other pods are simply not looked at.
func (s Scope) Rules() Rules {
	var rules Rules
	if s.Labels != nil {
		rules = append(rules, &Rule{
			Flag: "--selector", Wanted: "with labels " + s.Labels.String(),
			passes: func(c Candidate) bool { return s.CoversLabels(c.Pod) },
			actual: func(c Candidate) string { return "its labels are " + labels.FormatLabels(c.Pod.Labels) },
		})
	}
	if s.Fields != nil {
		rules = append(rules, &Rule{
			Flag: "--field-selector", Wanted: "with " + s.Fields.String(),
			passes: func(c Candidate) bool { return s.Fields.Matches(fieldsOf(c.Pod)) },
			actual: func(Candidate) string { return "its fields differ" },
		})
	}
	if len(s.Nodes) > 0 {
		rules = append(rules, &Rule{
			Flag: "--node", Wanted: "on node " + text.Or(s.Nodes),
			passes: func(c Candidate) bool { return s.CoversNode(c.Pod.Spec.NodeName) },
			actual: func(c Candidate) string { return "it is on " + cmp.Or(c.Pod.Spec.NodeName, "no node") },
		})
	}
	if len(s.ExcludedNamespaces) > 0 {
		rules = append(rules, &Rule{
			Flag: "--exclude-namespace", Wanted: "outside " + text.Or(s.ExcludedNamespaces),
			passes: func(c Candidate) bool { return !s.ExcludesNamespace(c.Pod.Namespace) },
			actual: func(c Candidate) string { return "it is in " + c.Pod.Namespace },
		})
	}
	return rules
}
