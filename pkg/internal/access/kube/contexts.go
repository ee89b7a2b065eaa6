package kube

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// MatchContexts lists by name the kubeconfig's contexts that the globs match. Each glob must match one.
func MatchContexts(flags *genericclioptions.ConfigFlags, globs []string) ([]string, error) {
	kubeconfig, err := flags.ToRawKubeConfigLoader().RawConfig()
	if err != nil {
		return nil, fmt.Errorf("cannot use the kubeconfig: %w", err)
	}
	// A star must pass the slash in a name such as arn:aws:eks:region:1:cluster/prod.
	unslashed := strings.NewReplacer("/", "\x00").Replace
	names, matched := slices.Sorted(maps.Keys(kubeconfig.Contexts)), sets.New[string]()
	for _, glob := range globs {
		found := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
			matches, _ := path.Match(unslashed(glob), unslashed(name))
			return !matches && name != glob
		})
		if len(found) == 0 {
			return nil, fmt.Errorf("no context matches %q; the kubeconfig has %s", glob, cmp.Or(text.Some(names, 10), "none"))
		}
		matched.Insert(found...)
	}
	return sets.List(matched), nil
}
