package podfilter

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Unreachable is a rule that can never select a pod.
type Unreachable struct {
	Rule *Rule
	// Behind are the earlier rules that own all its pods. With none, its own tests contradict each other.
	Behind []*Rule
}

// FindUnreachable errs on the side of silence: a rule that it does not name may still never match.
func FindUnreachable(rules []*Rule) (found []Unreachable) {
	// Each pair of patterns is compared, which would take minutes for a generated policy.
	const mostPatterns = 2_000
	patterns := 0
	for i, r := range rules {
		if patterns += r.patternCount(); patterns > mostPatterns {
			break
		}
		if r.contradictsItself() {
			found = append(found, Unreachable{Rule: r})
			continue
		}
		left, behind := sets.New(r.Reasons.reach()...), []*Rule(nil)
		for _, earlier := range rules[:i] {
			taken := earlier.Reasons.takenOf(r.Reasons)
			if earlier.coversApartFromReasons(r) && left.HasAny(taken...) {
				left, behind = left.Delete(taken...), append(behind, earlier)
			}
		}
		if len(left) == 0 {
			found = append(found, Unreachable{r, behind})
		}
	}
	return found
}

// reach lists the reasons that a selected pod can have.
func (r Reasons) reach() []selector.Reason {
	if !r.Given() || len(r.Words) > 0 {
		return slices.Concat(r.Named, catalog.DefaultReasons())
	}
	return r.Named
}

// takenOf lists the reasons with which these select every pod that the other reasons do.
func (r Reasons) takenOf(other Reasons) []selector.Reason {
	sameWords := len(other.Named) == 0 && len(other.Words) > 0 && includes(r.Words, other.Words)
	if sameWords || !r.Given() {
		return r.reach()
	}
	return r.Named
}

func (r *Rule) contradictsItself() bool {
	live, finished := r.Reasons.phases()
	possible := func(removal catalog.Removal) bool {
		return removal == catalog.MayHelp || removal == catalog.Tidies && finished || removal != catalog.Tidies && live
	}
	return len(r.Namespaces) > 0 && globsInclude(r.ExcludedNamespaces, r.Namespaces) ||
		len(r.OwnerKinds) > 0 && includes(r.ExcludedOwnerKinds, r.OwnerKinds) ||
		len(r.Removals) > 0 && !slices.ContainsFunc(r.Removals, possible) ||
		r.TTL == nil && r.Since != nil && r.OlderThan != nil && *r.Since <= *r.OlderThan
}

func (r *Rule) coversApartFromReasons(other *Rule) bool {
	return allows(r.Namespaces, other.Namespaces, globsInclude) && allows(r.Nodes, other.Nodes, globsInclude) &&
		allows(r.OwnerKinds, other.OwnerKinds, includes) && allows(r.ExitCodes, other.ExitCodes, includes) &&
		allows(r.Diagnoses, other.Diagnoses, includes) && allows(r.Removals, other.Removals, includes) &&
		globsInclude(other.ExcludedNamespaces, r.ExcludedNamespaces) && includes(other.ExcludedOwnerKinds, r.ExcludedOwnerKinds) &&
		includes(terms(other.Labels), terms(r.Labels)) && includes(terms(other.Fields), terms(r.Fields)) &&
		includes(terms(other.NamespaceLabels), terms(r.NamespaceLabels)) && r.MinRestarts <= other.MinRestarts
}

// allows compares two lists of choices, of which an empty one allows everything.
func allows[T comparable](wide, narrow []T, include func(wide, narrow []T) bool) bool {
	return len(wide) == 0 || len(narrow) > 0 && include(wide, narrow)
}

func includes[T comparable](wide, narrow []T) bool { return sets.New(wide...).HasAll(narrow...) }

// globsInclude matches each narrow glob as if it were a name, which is sound for a star.
func globsInclude(wide, narrow []string) bool {
	starsOnly := slices.DeleteFunc(slices.Clone(wide), func(glob string) bool { return strings.ContainsAny(glob, "?[") })
	return !slices.ContainsFunc(narrow, func(glob string) bool { return !slices.Contains(wide, glob) && !matchesAny(starsOnly, glob) })
}

func terms(s fmt.Stringer) []string {
	if s == nil {
		return nil
	}
	return []string{s.String()}
}

func (r *Rule) patternCount() int {
	return 1 + len(r.Namespaces) + len(r.ExcludedNamespaces) + len(r.Nodes) + len(r.OwnerKinds) +
		len(r.ExcludedOwnerKinds) + len(r.ExitCodes) + len(r.Reasons.Words)
}
