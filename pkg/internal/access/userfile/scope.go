package userfile

import (
	"cmp"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
)

// ParseScope reads the scope of a saved plan or dump, all but its namespace.
func ParseScope(saved api.PlanScope) (rule.Scope, error) {
	p := &parser{}
	targets, err := rule.ParseTargets(saved.Names)
	scope := rule.Scope{Targets: targets, Where: p.where(saved.Where)}
	return scope, cmp.Or(err, p.err)
}

// SpellScope is the inverse of ParseScope.
func SpellScope(scope rule.Scope) api.PlanScope {
	saved := api.PlanScope{Where: spellWhere(scope.Where)}
	for _, target := range scope.Targets {
		saved.Names = append(saved.Names, target.String())
	}
	return saved
}
