// Package rejection says why a pod is not selected.
package rejection

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/policy"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// Criterion is the wording of one test of a selection.
type Criterion struct {
	Flag string
	// Wanted completes "pods ...", as in "for over 1h".
	Wanted string
	// actual says how a pod fails the test.
	actual func(*podfilter.Match) string
}

// Describe gives the flag behind a rejection, and what it asks for.
func Describe(rejection podfilter.Rejection, scope podfilter.Scope) (c Criterion) {
	r := cmp.Or(rejection.Rule, &podfilter.Rule{Where: scope.Where})
	owner := func(m *podfilter.Match) string {
		return "its owner is " + cmp.Or(m.Owner.String(), string(podfilter.NoOwner))
	}
	switch rejection.Criterion {
	case podfilter.ByReason:
		wanted := ReasonsWanted(r.Reasons)
		if !r.Reasons.Given() {
			wanted = text.Or(catalog.DefaultReasons())
		}
		c = Criterion{"--reason", "that are " + wanted, func(m *podfilter.Match) string { return "it is " + string(m.Reason) }}
	case podfilter.ByLabels:
		c = Criterion{"--selector", "with labels " + r.Labels.String(), func(m *podfilter.Match) string { return "its labels are " + labels.FormatLabels(m.Pod().Labels) }}
	case podfilter.ByFields:
		c = Criterion{"--field-selector", "with " + r.Fields.String(), func(*podfilter.Match) string { return "its fields differ" }}
	case podfilter.ByNode:
		c = Criterion{"--node", "on node " + text.Or(r.Nodes), func(m *podfilter.Match) string { return "it is on " + cmp.Or(m.Node, "no node") }}
	case podfilter.ByExcludedNamespace:
		c = Criterion{"--exclude-namespace", "outside " + text.Or(r.ExcludedNamespaces), func(m *podfilter.Match) string { return "it is in " + m.Namespace }}
		if r.NamespaceSelector != nil {
			c.Flag = "--namespace-selector"
			c.Wanted = strings.TrimSuffix("in namespaces with labels "+r.NamespaceSelector.String()+" and "+c.Wanted, " and outside ")
		}
	case podfilter.ByOwnerKind:
		c = Criterion{"--owner-kind", "owned by " + text.Or(r.OwnerKinds), owner}
	case podfilter.ByExcludedOwnerKind:
		c = Criterion{"--exclude-owner-kind", "owned by other than " + text.Or(r.ExcludedOwnerKinds), owner}
	case podfilter.ByExitCode:
		c = Criterion{"--container-exit-code", "with exit code " + text.Or(numerals(r.ExitCodes)),
			func(m *podfilter.Match) string {
				return "it has " + cmp.Or(text.Some(numerals(m.ExitCodes()), 5), "none")
			}}
	case podfilter.ByRestarts:
		c = Criterion{"--min-restarts", "with " + text.Count(int(r.MinRestarts), "restart") + " of one container",
			func(m *podfilter.Match) string { return fmt.Sprintf("its highest count is %d", m.Restarts) }}
	case podfilter.InDoubt:
		c = Criterion{"a filter by diagnosis", "whose evidence can be read", func(*podfilter.Match) string { return "its diagnosis would be a guess" }}
	case podfilter.ByDiagnosis:
		c = Criterion{"--diagnosis", "diagnosed as " + text.Or(r.Diagnoses), func(m *podfilter.Match) string { return "it is " + string(m.Diagnosis.Code) }}
	case podfilter.ByRemoval:
		c = Criterion{"--removal", "whose removal is " + text.Or(r.Removals), func(m *podfilter.Match) string { return "its is " + string(m.Advice.Removal) }}
	case podfilter.ByAge:
		c = Criterion{"--older-than", "for over " + text.Duration(ptr.Deref(r.OlderThan, 0)), policy.TimeInState}
	case podfilter.ByRecency:
		c = Criterion{"--since", "that became so in the last " + text.Duration(*r.Since), policy.TimeInState}
	case podfilter.ByTTL:
		c = Criterion{podfilter.TTLKey, "whose time has run out", func(m *podfilter.Match) string {
			return "it asks for " + text.Duration(*m.MinAge) + ", where " + policy.TimeInState(m)
		}}
	case podfilter.BadTTL:
		c = Criterion{podfilter.TTLKey, "whose value is a duration such as 2h", func(*podfilter.Match) string { return "its is not" }}
	case podfilter.ByNamespace, podfilter.UnknownNamespace, podfilter.Kept, podfilter.NoRule:
		c = Criterion{"the policy", "that it may remove", policy.Verdict}
	}
	return c
}

func numerals(codes []int32) []string {
	var words []string
	for _, code := range codes {
		words = append(words, strconv.Itoa(int(code)))
	}
	return words
}

// ReasonsWanted completes "14 are ...".
func ReasonsWanted(r podfilter.Reasons) string {
	is := func(words ...string) bool {
		return len(r.Words) == 0 && sets.New(r.Named...).Equal(sets.New(podfilter.ParseReasons(words).Named...))
	}
	switch {
	case !r.Given() || is("all"):
		return "dead or broken"
	case is("stuck"):
		return "stuck"
	case is("all", "stuck"):
		return "dead, broken or stuck"
	}
	return text.Or(append(text.Strings(r.Named), r.Words...))
}

// Why is empty for a pod that is selected.
func Why(v view.View, m *podfilter.Match) string {
	switch {
	case m.Selected():
		return ""
	case policy.Verdict(m) != "":
		return policy.Verdict(m)
	case m.Reason != "" || m.Rejection.Criterion != podfilter.ByReason:
		c := Describe(m.Rejection, v.Scope)
		return fmt.Sprintf("%s wants pods %s, and %s", c.Flag, c.Wanted, c.actual(m))
	case m.Pod().DeletionTimestamp != nil:
		return "it is already being deleted"
	}
	return "it is neither dead nor broken"
}
