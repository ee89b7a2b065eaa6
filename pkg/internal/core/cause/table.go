package cause

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Rules is the one table of diagnoses and root causes. Its order changes no answer, only the docs.
func Rules() []Rule {
	return slices.Concat(
		creationRules(), schedulingRules(), claimRules(), nodeRules(), imageRules(), startRules(), exitRules(), probeRules(),
		dependencyRules(), serviceRules(), serverRules(), pathRules(), userRules(), dataRules(), settingRules(), limitRules(), staleRules(), endRules(),
	)
}

// table is the rules, indexed.
type table struct {
	all    []*Rule
	byCode map[Code]*Rule
	// under has the rules to try under each diagnosis.
	under map[Code][]*Rule
}

func newTable(rules []Rule) *table {
	t := &table{byCode: map[Code]*Rule{"": {}}, under: map[Code][]*Rule{}}
	for i := range rules {
		rule := &rules[i]
		t.all = append(t.all, rule)
		t.byCode[rule.Code] = rule
		t.under[rule.Code] = append(t.under[rule.Code], rule)
		for _, diagnosis := range rule.deepens {
			t.under[diagnosis] = append(t.under[diagnosis], rule)
		}
	}
	return t
}

// Rules are looked up for each pod, so the table is built once.
var standardTable = sync.OnceValue(func() *table { return newTable(Rules()) })

// RuleOf is the rule of a code. That of the empty code has no traits.
func RuleOf(code Code) *Rule { return standardTable().byCode[code] }

// Codes lists the diagnoses and the root causes.
func Codes() (all []Code) {
	for _, rule := range standardTable().all {
		all = append(all, rule.Code)
	}
	return all
}

// Diagnoses lists the codes that a diagnosis can have.
func Diagnoses() []Code {
	return slices.DeleteFunc(Codes(), func(code Code) bool { return !RuleOf(code).IsDiagnosis() })
}

// ParseCode is ParseDiagnosis that takes a root cause too.
func ParseCode(word string) (Code, error) {
	if code, known := text.Find(word, Codes()); known {
		return code, nil
	}
	return ParseDiagnosis(word)
}

// ParseDiagnosis reads a code in any letter case, with or without its hyphens.
func ParseDiagnosis(word string) (Code, error) {
	if code, known := text.Find(word, Diagnoses()); known {
		return code, nil
	}
	if code, known := text.Find(word, Codes()); known {
		return "", fmt.Errorf("%s is a root cause and no diagnosis, so it selects problems and no pods", code)
	}
	if nearest, found := text.Nearest(word, Diagnoses()); found {
		return "", fmt.Errorf("no such diagnosis; did you mean %s?", nearest)
	}
	return "", fmt.Errorf("no such diagnosis; there are %s", text.Join(Diagnoses(), ", "))
}

// strongest tries the rules, and gives the best finding, or nil. It gives the hints apart.
func strongest(rules []*Rule, try func(*Rule) *Cause) (best *Cause, hints []*Cause) {
	for _, rule := range rules {
		switch c := try(rule).by(rule); {
		case c == nil:
		case c.Strength == Hinted:
			hints = append(hints, c)
		case best == nil || compare(c, best) > 0:
			best = c
		}
	}
	slices.SortFunc(hints, compare)
	return best, hints
}

// compare ends with the code, so that the order of the rules cannot decide.
func compare(a, b *Cause) int {
	return cmp.Or(
		cmp.Compare(a.Strength, b.Strength), cmp.Compare(a.rank, b.rank), cmp.Compare(b.distance, a.distance), cmp.Compare(b.Code, a.Code))
}
