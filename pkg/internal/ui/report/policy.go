package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// PolicyWarnings names the rules that do not do what they seem to.
func (p *Printer) PolicyWarnings(rules []*rule.Rule) {
	for _, unreachable := range rule.FindUnreachable(rules) {
		var names []string
		for _, earlier := range unreachable.Behind {
			names = append(names, strconv.Quote(earlier.Name))
		}
		why := "its own keys rule each other out"
		if len(names) > 0 {
			why = "all its pods belong to the earlier " + text.Pick(len(names), "rule ", "rules ") + text.Some(names, 5) + ", whatever their age"
		}
		p.ui.Warn(fmt.Sprintf("rule %q can never match: %s", unreachable.Rule.Name, why))
	}
	for _, r := range rules {
		if r.Action == rule.Keep && (r.OlderThan != nil || r.Since != nil || r.TTL != nil) {
			p.ui.Warn(fmt.Sprintf("rule %q keeps its pods at any age, so its olderThan, since or ttl does nothing", r.Name))
		}
	}
}

// policyVerdict names the rule that owns the pod, and when the pod is due. It is empty without a policy.
func policyVerdict(m *rule.Match) string {
	r := cmp.Or(m.Rule, m.Rejection.Rule, &rule.Rule{})
	switch criterion, due := m.Rejection.Criterion, m.Due(); {
	case criterion == rule.NoRule:
		return "no rule matches it, so it stays"
	case r.Name == "" || m.Reason == "":
		return ""
	case criterion == rule.Kept:
		return "rule " + r.Name + " keeps it"
	case criterion == rule.BadTTL:
		return "rule " + r.Name + " owns it, but its " + rule.TTLAnnotation + " is no duration, so it stays"
	case criterion == rule.InDoubt || criterion == rule.UnknownNamespace:
		return "rule " + r.Name + " may own it, but what that needs could not be read, so it stays"
	case criterion == rule.ByAge && !due.IsZero():
		return fmt.Sprintf("rule %s (%s) owns it, and it is due in %s, at %s", r.Name, r.Action, text.Age(m.At, due), text.Timestamp(due))
	case criterion != 0:
		return fmt.Sprintf("rule %s (%s) owns it, but %s", r.Name, r.Action, timeInState(m))
	}
	return fmt.Sprintf("rule %s (%s) owns it, and it is due now", r.Name, r.Action)
}

// policyTally counts the pods that a policy leaves, by rule. It may be empty.
func policyTally(pl *sweep.Planned) string {
	var parts []string
	add := func(words string, r *rule.Rule, criteria ...rule.Criterion) {
		n := 0
		for _, criterion := range criteria {
			n += pl.Dropped[rule.Rejection{Criterion: criterion, Rule: r}]
		}
		if n > 0 {
			parts = append(parts, text.Number(n)+" "+words)
		}
	}
	for _, r := range pl.Selection.Rules {
		add("kept by rule "+r.Name, r, rule.Kept)
		add("not due under rule "+r.Name, r, rule.ByAge, rule.ByRecency, rule.BadTTL)
		add("in doubt under rule "+r.Name, r, rule.InDoubt, rule.UnknownNamespace)
	}
	add("matched by no rule", nil, rule.NoRule)
	if len(parts) == 0 {
		return ""
	}
	return "Left by the policy: " + strings.Join(parts, ", ") + "."
}

func brakeWarnings(items []*plan.Item) (warnings []string) {
	for _, braked := range plan.Split(plan.Braked(items), func(item *plan.Item) string { return item.Context + "/" + item.Rule.Name }) {
		r, subject := braked[0].Rule, "This run"
		limit := fmt.Sprint("--max-live ", *r.MaxLive)
		if r.Name != "" {
			subject, limit = "Rule "+r.Name, fmt.Sprint("its maxLive of ", *r.MaxLive)
		}
		warnings = append(warnings, fmt.Sprintf("%s%s would remove %s, over %s, so the brake holds them all.", in(braked[0].Context), subject, text.Count(len(braked), "live pod"), limit))
	}
	return warnings
}
