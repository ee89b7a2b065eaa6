package fleet

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Pick shrinks the plans to the pods listed, whose names their scans must have watched. It also
// returns the picks that no scan saw. A pick that fits several pods is an error.
func Pick(plans []*clusterplan.Planned, picks []userfile.Pick) (narrowed []*clusterplan.Planned, unseen []userfile.Pick, err error) {
	type pod struct {
		*podfilter.Match
		context string
	}
	byName := map[string][]pod{}
	for _, p := range plans {
		context := p.Context
		if p.Client != nil {
			context = p.Client.Context
		}
		for _, m := range p.Found() {
			if !slices.ContainsFunc(byName[m.Name], func(other pod) bool { return other.UID == m.UID && other.Namespace == m.Namespace }) {
				byName[m.Name] = append(byName[m.Name], pod{m, context})
			}
		}
	}
	wanted := sets.New[*podfilter.Match]()
	for _, pick := range picks {
		fits := slices.DeleteFunc(slices.Clone(byName[pick.Name]), func(p pod) bool {
			return pick.Namespace != "" && pick.Namespace != p.Namespace || pick.Context != "" && pick.Context != p.context
		})
		switch len(fits) {
		case 0:
			unseen = append(unseen, pick)
		case 1:
			wanted.Insert(fits[0].Match)
		default:
			var places []string
			for _, p := range fits {
				places = append(places, strings.TrimSpace(p.Context+" "+p.Key()))
			}
			return nil, nil, fmt.Errorf("line %d of the list of pods is ambiguous: it fits %s", pick.Line, text.Some(places, 3))
		}
	}
	for _, p := range plans {
		narrowed = append(narrowed, p.Narrow(wanted.Has))
	}
	return narrowed, unseen, nil
}
