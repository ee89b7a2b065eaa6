package podfilter

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// CheckKeepRules fails for a keep rule that stands behind the remove rules that it was meant to restrain.
func CheckKeepRules(rules []*Rule) error {
	for i, keep := range rules {
		if keep.Action != Keep || keep.contradictsItself() {
			continue
		}
		earlier, later := rules[:i], rules[i+1:]
		taker := keep.takenBy(earlier)
		if taker != nil && !slices.ContainsFunc(later, func(r *Rule) bool { return keep.sparesFrom(r, earlier) }) {
			return fmt.Errorf("keep rule %q spares nothing, because the earlier rule %q removes its pods; the first rule "+
				"that matches a pod owns it, so move %[1]q above %[2]q", keep.Name, taker.Name)
		}
	}
	return nil
}

// takenBy finds an earlier rule that removes some of the keep rule's pods, or is nil. A narrower rule
// in front of a wider keep rule is an exception that its author meant.
func (r *Rule) takenBy(earlier []*Rule) *Rule {
	for i, other := range earlier {
		isException := r.covers(other) && !other.covers(r)
		if other.Action == Remove && !isException && len(untaken(r, other, earlier[:i])) > 0 {
			return other
		}
	}
	return nil
}

// sparesFrom reports whether some pod could reach the keep rule that the later rule would otherwise remove.
func (r *Rule) sparesFrom(later *Rule, earlier []*Rule) bool {
	return later.Action == Remove && len(untaken(r, later, earlier)) > 0
}

// untaken lists the reasons with which a pod could match both rules, and none of the earlier ones.
func untaken(a, b *Rule, earlier []*Rule) sets.Set[selector.Reason] {
	if a.excludesPodsOf(b) || b.excludesPodsOf(a) {
		return nil
	}
	left := sets.New(a.Reasons.reach()...).Intersection(sets.New(b.Reasons.reach()...))
	for _, first := range earlier {
		for _, r := range []*Rule{a, b} {
			if first.coversApartFromReasons(r) {
				left.Delete(first.Reasons.takenOf(r.Reasons)...)
			}
		}
	}
	return left
}

// covers reports whether the rule matches every pod that the other does.
func (r *Rule) covers(other *Rule) bool {
	return r.coversApartFromReasons(other) && includes(r.Reasons.takenOf(other.Reasons), other.Reasons.reach())
}

// excludesPodsOf is true only where it is plain that no pod of the other rule matches this one.
func (r *Rule) excludesPodsOf(other *Rule) bool {
	return globsApart(r.Namespaces, other.Namespaces) || globsApart(r.Nodes, other.Nodes) ||
		len(other.Namespaces) > 0 && globsInclude(r.ExcludedNamespaces, other.Namespaces) ||
		len(other.OwnerKinds) > 0 && includes(r.ExcludedOwnerKinds, other.OwnerKinds) ||
		apart(topKinds(r.OwnerKinds), topKinds(other.OwnerKinds)) || apart(r.ExitCodes, other.ExitCodes) ||
		apart(r.Diagnoses, other.Diagnoses) || apart(r.Removals, other.Removals) ||
		contradicts(r.Labels, other.Labels) || contradicts(r.NamespaceLabels, other.NamespaceLabels)
}

// apart compares two lists of choices, of which an empty one allows everything.
func apart[T comparable](a, b []T) bool {
	return len(a) > 0 && len(b) > 0 && !sets.New(a...).HasAny(b...)
}

// topKinds counts a ReplicaSet as a Deployment and a Job as a CronJob, since one pod has both.
func topKinds(kinds []podstate.Kind) (top []podstate.Kind) {
	parents := map[podstate.Kind]podstate.Kind{podstate.ReplicaSet: podstate.Deployment, podstate.Job: podstate.CronJob}
	for _, kind := range kinds {
		top = append(top, cmp.Or(parents[kind], kind))
	}
	return top
}

func globsApart(a, b []string) bool {
	for _, first := range a {
		if slices.ContainsFunc(b, func(second string) bool { return globsMayMeet(first, second) }) {
			return false
		}
	}
	return len(a) > 0 && len(b) > 0
}

// globsMayMeet goes by the fixed text at the two ends of each glob.
func globsMayMeet(a, b string) bool {
	if !IsGlob(a) || !IsGlob(b) {
		return matchesAny([]string{a}, b) || matchesAny([]string{b}, a)
	}
	first, second := wildcard.Split(a, -1), wildcard.Split(b, -1)
	firstEnd, secondEnd := first[len(first)-1], second[len(second)-1]
	return (strings.HasPrefix(first[0], second[0]) || strings.HasPrefix(second[0], first[0])) &&
		(strings.HasSuffix(firstEnd, secondEnd) || strings.HasSuffix(secondEnd, firstEnd))
}

// contradicts reports whether the second selector refuses every value that the first demands of some label.
func contradicts(demands, other labels.Selector) bool {
	if demands == nil || other == nil {
		return false
	}
	demanded, _ := demands.Requirements()
	tests, _ := other.Requirements()
	for _, demand := range demanded {
		values := demand.ValuesUnsorted()
		switch {
		case demand.Matches(labels.Set{}):
			continue
		case len(values) == 0:
			values = []string{"any value"}
		}
		for _, test := range tests {
			passes := func(value string) bool { return test.Matches(labels.Set{demand.Key(): value}) }
			anyValueWillDo := len(demand.ValuesUnsorted()) == 0 && len(test.ValuesUnsorted()) > 0
			if test.Key() == demand.Key() && !anyValueWillDo && !slices.ContainsFunc(values, passes) {
				return true
			}
		}
	}
	return false
}
