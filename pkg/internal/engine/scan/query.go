package scan

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
)

// Query is as much of the scope as a server can apply, without the pods in those phases. Named pods
// are fetched whatever else is asked, so that one which a filter excludes is not taken for missing.
func Query(scope podfilter.Scope, unwanted ...corev1.PodPhase) source.Query {
	query := source.Query{Namespace: scope.Namespace, Fresh: scope.NamesPods()}
	if len(scope.Targets) == 1 && scope.NamesPods() {
		query.Fields = fields.OneTermEqualSelector("metadata.name", scope.Targets[0].Name)
	}
	if len(scope.Targets) > 0 {
		return query
	}
	// The server ANDs its terms, so only != can name several phases.
	var terms []fields.Selector
	for _, phase := range unwanted {
		terms = append(terms, fields.OneTermNotEqualSelector("status.phase", string(phase)))
	}
	if scope.Fields != nil && !scope.Fields.Empty() {
		terms = append(terms, scope.Fields)
	}
	if node := scope.SingleNode(); node != "" {
		terms = append(terms, fields.OneTermEqualSelector("spec.nodeName", node))
	}
	query.Labels, query.Fields = scope.Labels, fields.AndSelectors(terms...)
	return query
}
