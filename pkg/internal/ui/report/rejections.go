package report

import (
	"cmp"
	"fmt"
	"strconv"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// criterion is the wording of one test of a selection.
type criterion struct {
	flag string
	// wanted completes "pods ...", as in "for over 1h".
	wanted string
	// actual says how a pod fails the test.
	actual func(*rule.Match) string
}

func describeCriterion(rejection rule.Rejection, scope rule.Scope) (c criterion) {
	r := cmp.Or(rejection.Rule, &rule.Rule{Where: scope.Where})
	owner := func(m *rule.Match) string { return "its owner is " + cmp.Or(m.Owner.String(), string(rule.NoOwner)) }
	switch rejection.Criterion {
	case rule.ByReason:
		wanted := reasonsWanted(r.Reasons)
		if !r.Reasons.Given() {
			wanted = text.Or(catalog.DefaultReasons())
		}
		c = criterion{"--reason", "that are " + wanted, func(m *rule.Match) string { return "it is " + string(m.Reason) }}
	case rule.ByLabels:
		c = criterion{"--selector", "with labels " + r.Labels.String(), func(m *rule.Match) string { return "its labels are " + labels.FormatLabels(m.Pod.Labels) }}
	case rule.ByFields:
		c = criterion{"--field-selector", "with " + r.Fields.String(), func(*rule.Match) string { return "its fields differ" }}
	case rule.ByNode:
		c = criterion{"--node", "on node " + text.Or(r.Nodes), func(m *rule.Match) string { return "it is on " + cmp.Or(m.Node, "no node") }}
	case rule.ByExcludedNamespace:
		c = criterion{"--exclude-namespace", "outside " + text.Or(r.ExcludedNamespaces), func(m *rule.Match) string { return "it is in " + m.Namespace }}
	case rule.ByOwnerKind:
		c = criterion{"--owner-kind", "owned by " + text.Or(r.OwnerKinds), owner}
	case rule.ByExcludedOwnerKind:
		c = criterion{"--exclude-owner-kind", "owned by other than " + text.Or(r.ExcludedOwnerKinds), owner}
	case rule.ByExitCode:
		c = criterion{"--container-exit-code", "with exit code " + text.Or(numerals(r.ExitCodes)),
			func(m *rule.Match) string { return "it has " + cmp.Or(text.Some(numerals(m.ExitCodes()), 5), "none") }}
	case rule.ByRestarts:
		c = criterion{"--min-restarts", "with " + text.Count(int(r.MinRestarts), "restart") + " of one container",
			func(m *rule.Match) string { return fmt.Sprintf("its highest count is %d", m.Restarts) }}
	case rule.InDoubt:
		c = criterion{"a filter by diagnosis", "whose evidence can be read", func(*rule.Match) string { return "its diagnosis would be a guess" }}
	case rule.ByDiagnosis:
		c = criterion{"--diagnosis", "diagnosed as " + text.Or(r.Diagnoses), func(m *rule.Match) string { return "it is " + string(m.Diagnosis.Code) }}
	case rule.ByRemoval:
		c = criterion{"--removal", "whose removal is " + text.Or(r.Removals), func(m *rule.Match) string { return "its is " + string(m.Diagnosis.Removal) }}
	case rule.ByAge:
		c = criterion{"--older-than", "for over " + text.Duration(*r.OlderThan), timeInState}
	case rule.ByRecency:
		c = criterion{"--since", "that became so in the last " + text.Duration(*r.Since), timeInState}
	case rule.ByNamespace, rule.UnknownNamespace, rule.BadTTL, rule.Kept, rule.NoRule:
		c = criterion{"the policy", "that it may remove", policyVerdict}
	}
	return c
}

func timeInState(m *rule.Match) string {
	return "its time as " + string(m.Reason) + " is " + text.Age(m.Since, m.At)
}

func numerals(codes []int32) []string {
	var words []string
	for _, code := range codes {
		words = append(words, strconv.Itoa(int(code)))
	}
	return words
}

// reasonsWanted completes "14 are ...".
func reasonsWanted(r rule.Reasons) string {
	is := func(words ...string) bool {
		return len(r.Words) == 0 && sets.New(r.Named...).Equal(sets.New(rule.ParseReasons(words).Named...))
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

// whyNotSelected is empty for a pod that is selected.
func (p *Printer) whyNotSelected(m *rule.Match) string {
	switch {
	case m.Selected():
		return ""
	case policyVerdict(m) != "":
		return policyVerdict(m)
	case m.Reason != "" || m.Rejection.Criterion != rule.ByReason:
		c := describeCriterion(m.Rejection, p.Scope)
		return fmt.Sprintf("%s wants pods %s, and %s", c.flag, c.wanted, c.actual(m))
	case m.Pod.DeletionTimestamp != nil:
		return "it is already being deleted"
	}
	return "it is neither dead nor broken"
}
