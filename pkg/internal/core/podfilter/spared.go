package podfilter

import (
	"slices"

	"github.com/agnivade/levenshtein"
	"k8s.io/apimachinery/pkg/util/sets"
)

// SparedNamespaces lists the names, but not the globs, of the namespaces that the selection is told to leave alone.
func (s *Selection) SparedNamespaces() []string {
	names := slices.Clone(s.Scope.ExcludedNamespaces)
	for _, r := range s.Rules {
		if r.Action == Keep {
			names = append(names, r.Namespaces...)
		} else {
			names = append(names, r.ExcludedNamespaces...)
		}
	}
	return slices.DeleteFunc(names, IsGlob)
}

// LikelyMeant finds the namespace of which a name that matches none is probably a misspelling.
func LikelyMeant(name string, namespaces sets.Set[string]) (meant string, found bool) {
	const mostEdits = 2
	least := mostEdits + 1
	for _, namespace := range sets.List(namespaces) {
		if edits := levenshtein.ComputeDistance(name, namespace); edits < least {
			meant, least = namespace, edits
		}
	}
	return meant, least > 0 && least <= mostEdits
}

// AsGlob is a glob that matches just that name.
func AsGlob(name string) string {
	last := len(name) - 1
	return name[:last] + "[" + name[last:] + "]"
}
