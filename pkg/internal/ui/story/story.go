// Package story tells one pod with its evidence.
package story

import (
	"fmt"
	"slices"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/budgets"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/policy"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/rejection"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// Tell words a story. Its steps act on all the pods that are alike.
func Tell(v view.View, s *explain.Story, alike []*plan.Item) *api.Explanation {
	x := &api.Explanation{
		Verdict:     Verdict(s),
		LogSays:     logSays(s),
		Fix:         cause.RuleOf(s.Diagnosis.Code).Fix,
		Notes:       cause.PodStandstills(s.Pod(), s.At),
		Outlook:     Outlook(s.Advice),
		Diagnosis:   describeDiagnosis(s),
		DecidedBy:   decidedBy(s.Item),
		Since:       since(s.Item),
		NotSelected: rejection.Why(v, s.Match),
		Containers:  describeContainers(s.Pod(), s.At),
		Holds:       holdNotes(s.Item),
		IfRemoved:   ifRemoved(s),
		Budget:      fmt.Sprintf("eviction %s: %s", s.Budget.Verdict(), budgets.Why(s.Budget)),
		Node:        describeNode(s),
		Events:      describeEvents(s),
		Next:        v.Commands.In(s.Context).Next(s, alike),
	}
	if root := s.Root; root != nil && !s.Recovered {
		if x.Fix = root.Fix; root.SpeaksForItself() {
			x.Fix = ""
		}
		x.Notes = slices.Concat(root.Notes, x.Notes)
		x.Change = DescribeRollout(root.Rollout, s.At, v.Wide)
		if s.Problem != nil {
			x.Notes = slices.Concat(s.Problem.OwnerNotes(), x.Notes)
			x.Change = append(x.Change, DescribeEdits(s.Problem.Edits, s.At, v.Wide)...)
		}
		if !root.Plain {
			x.RootCause = root.Summary
		}
	}
	if s.Recovered {
		x.Fix = ""
	}
	if x.Policy = policy.Verdict(s.Match); x.Policy != "" {
		x.NotSelected = ""
	}
	x.LogTitle, x.Log = describeLog(s)
	x.BudgetMatters = s.Budget.Basis != budget.Exempt && s.Budget.Basis != budget.Uncovered
	return x
}

// Print leads with the cause, the fix and whether removal helps. A brief one stops there.
func Print(v view.View, x *api.Explanation, brief bool) {
	out := v.Out
	if x.RootCause != "" {
		out.Line(console.Strong, "Root cause: "+text.Sentence(x.RootCause))
		out.Line(console.Plain, x.Verdict)
	} else {
		out.Line(console.Strong, x.Verdict)
	}
	if x.LogSays != "" && !strings.Contains(x.RootCause, strings.TrimSuffix(x.LogSays, ".")) {
		out.Linef("Its log says: %s", x.LogSays)
	}
	for _, line := range slices.Concat(x.Notes, x.Change) {
		out.Line(console.Plain, line)
	}
	if x.Fix != "" {
		out.Linef("Fix: %s", x.Fix)
	}
	if x.Outlook != "" {
		out.Line(console.Caution, x.Outlook)
	}
	if !brief {
		out.Blank()
	}
	out.Field("For example", x.Example)
	out.Field("Policy", x.Policy)
	if v.Squeeze < withoutDetails {
		out.Field("Diagnosis", x.Diagnosis...)
	} else if len(x.Diagnosis) > 1 {
		out.Field("Diagnosis", x.Diagnosis[1:]...)
	}
	if !brief {
		evidence(v, x)
	}
	if len(x.Next) > 0 && !brief {
		out.Blank()
		out.Line(console.Strong, "Next")
	}
	if steps := x.Next; v.Squeeze < withoutRepeats {
		v.Steps(out, steps)
	} else {
		v.Steps(out, steps[:min(len(steps), stepsWhenSqueezed)])
	}
}

// A story that does not fit a terminal loses these, in this order.
const (
	withoutOrigins = iota + 1
	withoutRepeats
	withoutDetails
	// MostSqueeze is the tightest that a story gets.
	MostSqueeze = withoutDetails

	stepsWhenSqueezed = 2
)

func evidence(v view.View, x *api.Explanation) {
	out := v.Out
	if v.Squeeze < withoutOrigins {
		out.Field("Decided by", x.DecidedBy)
		out.Field("Since", x.Since)
	}
	out.Field("Left out", x.NotSelected)
	if v.Squeeze < withoutDetails {
		out.Field("Containers", x.Containers...)
	}
	out.Field("Holds", x.Holds...)
	if v.Squeeze < withoutRepeats {
		out.Field("If removed", strings.Join(x.IfRemoved, " "))
	}
	if x.BudgetMatters {
		out.Field("Budget", x.Budget)
	}
	if v.Squeeze < withoutOrigins {
		out.Field("Node", x.Node...)
	} else {
		out.Field("Node", x.Node[0])
	}
	if !slices.Equal(x.Events, []string{noEvents}) && v.Squeeze < withoutDetails {
		out.Field("Events", x.Events...)
	}
	// The line that tells most has been quoted.
	if x.LogSays != "" && v.Squeeze >= withoutRepeats {
		return
	}
	out.Field("Log", x.LogTitle)
	lines := x.Log
	if out.Width() > 0 && !v.Wide {
		lines = lines[max(0, len(lines)-logLinesOnScreen):]
	}
	for _, line := range lines {
		out.Excerpt("    │ " + line)
	}
}

const logLinesOnScreen = 6
