package runner

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
)

// checkSparedNamespaces refuses a misspelt namespace, which would spare nothing. A name that any of the clusters has is no slip.
func checkSparedNamespaces(ctx context.Context, plans []*clusterplan.Planned) error {
	if len(plans) == 0 {
		return nil
	}
	known := sets.New[string]()
	for _, p := range plans {
		known.Insert(p.KnownNamespaces()...)
	}
	for _, name := range plans[0].Selection.SparedNamespaces() {
		meant, near := podfilter.LikelyMeant(name, known)
		mayHave := func(p *clusterplan.Planned) bool { return p.MayHaveUnseenNamespace(ctx, name) }
		if near && !slices.ContainsFunc(plans, mayHave) {
			return fmt.Errorf("no namespace is called %q, so it would spare nothing; did you mean %s? If it is right as it is, write the glob '%s'",
				name, meant, podfilter.AsGlob(name))
		}
	}
	return nil
}
