package coverage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/policy"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// Idle reports whether the pass has nothing to act on and nothing went wrong, so that one line can say it all.
func Idle(report *runner.Report) bool {
	named := func(pl *clusterplan.Planned) bool { return len(pl.Scope.Targets) > 0 || pl.Narrowed }
	items := report.Items()
	unread := plan.Where(items, func(item *plan.Item) bool { return item.HeldAs(catalog.HoldKeepUnread) })
	return len(plan.Eligible(items))+len(plan.Braked(items))+len(unread)+len(report.Failures) == 0 && !slices.ContainsFunc(report.Plans, named)
}

// IdleLine is all that an idle pass logs. It still names what is held, stuck, in doubt or unread.
func IdleLine(v view.View, report *runner.Report, verdict string) {
	parts := []string{text.Capital(verdict) + "."}
	if v.Pass != "" {
		parts[0] = v.Pass + ": " + verdict + "."
	}
	for _, pl := range report.Plans {
		parts = append(parts, view.In(pl.Context)+Scanned(pl.Coverage)+".", heldInBrief(v, pl.Items()))
		if pl.Selection.IsPolicy() {
			parts = append(parts, policy.Tally(pl))
		}
		if len(pl.Stuck) > 0 {
			parts = append(parts, view.CountIs(len(pl.Stuck))+" stuck, and not selected.")
		}
		parts = append(parts, cmp.Or(inDoubt(pl), unreadEvidence(pl)), text.Capital(badTTL(pl)))
	}
	if live := problem.Live(report.Problems()); len(live) > 0 {
		parts = append(parts, "explain shows "+text.Count(len(live), "problem")+".")
	}
	v.Hint(strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " "))
}

func heldInBrief(v view.View, items []*plan.Item) string {
	var parts []string
	for _, row := range catalog.Holds() {
		if held := plan.Where(items, func(item *plan.Item) bool { return item.HeldAs(row.Hold) }); len(held) > 0 {
			parts = append(parts, fmt.Sprintf("Held as %s: %s.", row.Hold, v.SomePods(held, 3)))
		}
	}
	return strings.Join(parts, " ")
}

// badTTL is a sentence, or empty.
func badTTL(pl *clusterplan.Planned) string {
	if len(pl.BadTTL) == 0 {
		return ""
	}
	return fmt.Sprintf("the %s of the pod or its namespace is no duration such as 2h, so %s %s.",
		podfilter.TTLKey, text.Some(pl.BadTTL, 5), text.Pick(len(pl.BadTTL), "stays", "stay"))
}
