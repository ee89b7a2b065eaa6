// Package policy says what rules, holds and brakes do to pods.
package policy

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// Warnings names the rules that do not do what they seem to.
func Warnings(v view.View, rules []*podfilter.Rule) {
	if err := podfilter.CheckKeepRules(rules); err != nil {
		v.Warn(err.Error() + ". Until then evict and delete refuse this policy")
	}
	for _, unreachable := range podfilter.FindUnreachable(rules) {
		if unreachable.Rule.Name == "" {
			continue
		}
		var names []string
		for _, earlier := range unreachable.Behind {
			names = append(names, strconv.Quote(earlier.Name))
		}
		why := "its own keys rule each other out"
		if len(names) > 0 {
			why = "all its pods belong to the earlier " + text.Pick(len(names), "rule ", "rules ") + text.Some(names, 5) + ", whatever their age"
		}
		v.Warn(fmt.Sprintf("rule %q can never match: %s", unreachable.Rule.Name, why))
	}
	for _, r := range rules {
		if r.Action == podfilter.Keep && (r.OlderThan != nil || r.Since != nil || r.TTL != nil) {
			v.Warn(fmt.Sprintf("rule %q keeps its pods at any age, so its olderThan, since or ttl does nothing", r.Name))
		}
	}
}

// Verdict names the rule that owns the pod, and when the pod is due. It is empty without a policy.
func Verdict(m *podfilter.Match) string {
	r := cmp.Or(m.Rule, m.Rejection.Rule, &podfilter.Rule{})
	switch criterion, due := m.Rejection.Criterion, m.Due(); {
	case criterion == podfilter.NoRule:
		return "no rule matches it, so it stays"
	case r.Name == "" || m.Reason == "":
		return ""
	case criterion == podfilter.Kept:
		return "rule " + r.Name + " keeps it"
	case criterion == podfilter.BadTTL:
		return "rule " + r.Name + " owns it, but its " + podfilter.TTLKey + " is no duration, so it stays"
	case criterion == podfilter.InDoubt || criterion == podfilter.UnknownNamespace:
		return "rule " + r.Name + " may own it, but what that needs could not be read, so it stays"
	case m.WaitsForAge() && !due.IsZero():
		return fmt.Sprintf("rule %s (%s) owns it, and it is due in %s, at %s", r.Name, r.Action, text.Age(m.At, due), text.Timestamp(due))
	case criterion != 0:
		return fmt.Sprintf("rule %s (%s) owns it, but %s", r.Name, r.Action, TimeInState(m))
	}
	return fmt.Sprintf("rule %s (%s) owns it, and it is due now", r.Name, r.Action)
}

// Tally counts the pods that a policy leaves, by rule. It may be empty.
func Tally(pl *clusterplan.Planned) string {
	var parts []string
	add := func(words string, r *podfilter.Rule, criteria ...podfilter.Criterion) {
		n := 0
		for _, criterion := range criteria {
			n += pl.Dropped[podfilter.Rejection{Criterion: criterion, Rule: r}]
		}
		if n > 0 {
			parts = append(parts, text.Number(n)+" "+words)
		}
	}
	for _, r := range pl.Selection.Rules {
		add("kept by rule "+r.Name, r, podfilter.Kept)
		add("not due under rule "+r.Name, r, podfilter.ByAge, podfilter.ByRecency, podfilter.ByTTL, podfilter.BadTTL)
		add("in doubt under rule "+r.Name, r, podfilter.InDoubt, podfilter.UnknownNamespace)
	}
	add("matched by no rule", nil, podfilter.NoRule)
	if len(parts) == 0 {
		return ""
	}
	return "Left by the policy: " + strings.Join(parts, ", ") + "."
}

// TimeInState says how long the pod has been as it is.
func TimeInState(m *podfilter.Match) string {
	return "its time as " + string(m.Reason) + " is " + text.Age(m.Since, m.At)
}

// BrakeWarnings has a line for each brake that holds some of the items.
func BrakeWarnings(items []*plan.Item) (warnings []string) {
	for _, braked := range plan.Split(plan.Braked(items), func(item *plan.Item) *plan.Brake { return item.Brake }) {
		r, brake := braked[0].Rule, braked[0].Brake
		count := "would remove " + text.Count(brake.Pods, "live pod")
		flag, key, value := "--max-live", "maxLive", strconv.Itoa(ptr.Deref(r.MaxLive, 0))
		if brake.Matching {
			count = fmt.Sprintf("matches %s, where nodes run %s", text.Count(brake.Pods, "live pod"), text.Number(brake.Live))
			flag, key = "--max-matching", "maxMatching"
			value = strconv.Itoa(brake.Allowed) + " (the default when nobody is asked; 100% turns it off)"
			if r.MaxMatching != nil {
				value = r.MaxMatching.String()
			}
		}
		if brake.InDoubt > 0 {
			count += ", counting " + text.Number(brake.InDoubt) + " in doubt"
		}
		line := fmt.Sprintf("Rule %s %s, over its %s of %s", r.Name, count, key, value)
		if r.Name == "" {
			line = fmt.Sprintf("This run %s, over %s %s", count, flag, value)
		}
		warnings = append(warnings, view.In(braked[0].Context)+line+", so the brake holds them all.")
	}
	return warnings
}
