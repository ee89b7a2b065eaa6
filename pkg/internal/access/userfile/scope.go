package userfile

import (
	"cmp"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
)

// ParseScope reads the scope of a saved plan or dump, all but its namespace.
func ParseScope(saved api.PlanScope) (podfilter.Scope, error) {
	p := &parser{}
	targets, err := podfilter.ParseTargets(saved.Names)
	scope := podfilter.Scope{Targets: targets, Where: p.where(saved.Where)}
	scope.NamespaceSelector = optional(p, "namespaceSelector", saved.NamespaceSelector, parseLabels)
	return scope, cmp.Or(err, p.err)
}

// SpellScope is the inverse of ParseScope.
func SpellScope(scope podfilter.Scope) api.PlanScope {
	saved := api.PlanScope{Where: spellWhere(scope.Where), NamespaceSelector: spellSelector(scope.NamespaceSelector)}
	for _, target := range scope.Targets {
		saved.Names = append(saved.Names, target.String())
	}
	return saved
}
