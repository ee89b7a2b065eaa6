// Package removal prints the plan and the results of evict and delete.
package removal

import (
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/budgets"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/podtable"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/policy"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// printPlan prints what a removal would do.
func printPlan(v view.View, report *runner.Report) {
	out, items, method := v.People(), report.Items(), report.Removal.Options.Method
	if report.Removal.Saved != nil {
		savedPlan(v, report)
	}
	if eligible := plan.Eligible(items); len(items) > 0 {
		where := v.Where(len(report.Plans))
		out.Line(console.Strong, fmt.Sprintf("Plan: %s %s in %s", method, text.Count(len(eligible), "pod"), where))
		for _, pl := range report.Plans {
			line := view.In(pl.Context) + coverage.Scanned(pl.Coverage)
			if own := plan.Eligible(pl.Items()); len(own) > 0 {
				line += "; to go: " + view.CountByReason(own)
			}
			out.Linef("%s.", line)
		}
		if len(eligible) > 0 {
			out.Blank()
			planPods(v, out, eligible, method)
		}
		cautions(v, out, report)
		out.Blank()
	}
	lapsed(v, out, report)
	for _, pl := range report.Plans {
		coverage.Notes(v, pl)
	}
	coverage.UnseenPicks(v, report.UnseenPicks)
}

// cautions are all that someone should know before saying yes.
func cautions(v view.View, out *console.Stream, report *runner.Report) {
	items := report.Items()
	planHolds(v, out, items)
	planWarnings(v, out, plan.Eligible(items), report.Removal.Options.Method)
	if slices.ContainsFunc(plan.Eligible(items), report.Removal.Options.Verifies) {
		out.Line(console.Plain, "One live pod of each owner goes first, and the others only once its replacement works.")
	}
	for _, warning := range policy.BrakeWarnings(items) {
		out.Line(console.Bad, warning)
	}
	for _, pl := range report.Plans {
		if 2*pl.NodesNotReady > pl.Nodes {
			out.Line(console.Bad, fmt.Sprintf("%s%s of %s not Ready, so something larger is wrong, and new pods may find no node.",
				view.In(pl.Context), text.Number(pl.NodesNotReady), text.Count(pl.Nodes, "node")+text.Pick(pl.NodesNotReady, " is", " are")))
		}
		if line := unreadMarks(pl); line != "" {
			out.Line(console.Caution, view.In(pl.Context)+line)
		}
	}
}

// unreadMarks names the rights without which podgc/keep could not be looked for. It may be empty.
func unreadMarks(pl *clusterplan.Planned) string {
	atStake := plan.Where(pl.Items(), func(item *plan.Item) bool { return item.Eligible || item.HeldAs(catalog.HoldKeepUnread) })
	needs := sets.New[string]()
	for _, gap := range clusterplan.UnreadMarks(atStake) {
		switch resource := evidence.RowOf(gap.Kind).Resource; {
		case !apierrors.IsForbidden(gap.Err):
			needs.Insert("a list of " + resource + " (" + kube.Brief(gap.Err) + ")")
		case gap.Kind == evidence.Namespaces && pl.Scope.Namespace != "":
			needs.Insert("the right to get " + resource)
		default:
			needs.Insert("the right to list " + resource)
		}
	}
	if len(needs) == 0 {
		return ""
	}
	return "To see " + podstate.KeepKey + " on workloads and namespaces, podgc needs " + text.Some(sets.List(needs), len(needs)) + "."
}

// onlyTrouble reports whether a terminal is watching a removal too large for a line each.
func onlyTrouble(v view.View, eligible []*plan.Item) bool {
	return v.People().Width() > 0 && !v.Wide && len(eligible) > view.Screenful
}

func planPods(v view.View, out *console.Stream, items []*plan.Item, method plan.Method) {
	if len(items) <= view.Screenful || v.Wide {
		doubtful := slices.ContainsFunc(items, func(i *plan.Item) bool { return i.Budget.Verdict() != budget.Allowed })
		verdicts := podtable.PodColumn{Header: "BUDGET", Lead: "budget: ", Cell: verdictCell}
		podtable.Pods(v, v.Sorted(items), false, view.Optional(doubtful && method == plan.Evict, verdicts)...).Print(out)
		return
	}
	limit := view.Screenful
	if onlyTrouble(v, items) {
		limit = podtable.GroupsOnScreen
	}
	podtable.PrintSome(out, podtable.Folded(v, podtable.Fold(items)), limit)
	out.Line(console.Faint, "-o wide lists every pod.")
}

func verdictCell(item *plan.Item) console.Cell {
	cell := console.Cell{Text: string(item.Budget.Verdict())}
	switch item.Budget.Verdict() {
	case budget.Blocked:
		cell.Style = console.Bad
	case budget.Unknown:
		cell.Style = console.Caution
	case budget.Allowed:
	}
	return cell
}

func planHolds(v view.View, out *console.Stream, all []*plan.Item) {
	held := plan.Where(all, func(item *plan.Item) bool { return !item.Eligible })
	if len(held) == 0 {
		return
	}
	out.Blank()
	out.Line(console.Strong, view.CountIs(len(held))+" held and will stay:")
	limit := 3
	if v.Wide || len(held) <= view.Screenful {
		limit = len(held)
	}
	for _, row := range catalog.Holds() {
		hold := row.Hold
		if items := plan.Where(held, func(item *plan.Item) bool { return slices.Contains(item.Held, hold) }); len(items) > 0 {
			out.Labeled(console.Typed, "  "+string(hold), fmt.Sprintf("%s (%s)", v.SomePods(items, limit), catalog.HoldRow(hold).Risk))
		}
	}
	policy.OfferAllow(v, out, held)
}

func planWarnings(v view.View, out *console.Stream, eligible []*plan.Item, method plan.Method) {
	var warnings []string
	for _, hold := range catalog.Liftable() {
		if items := plan.Where(eligible, func(item *plan.Item) bool { return slices.Contains(item.Lifted, hold) }); len(items) > 0 {
			warnings = append(warnings, fmt.Sprintf("The hold %s is lifted for %s: %s.", hold, v.SomePods(items, 3), catalog.HoldRow(hold).Risk))
		}
	}
	if items := plan.Where(eligible, (*plan.Item).IsHeld); len(items) > 0 {
		warnings = append(warnings, fmt.Sprintf("Held as %s, and removed only after another crash: %s.", selector.HoldRunning, v.SomePods(items, 3)))
	}
	unreplaced := plan.Where(eligible, func(item *plan.Item) bool { return !item.Finished && item.Advice.Unreplaced() })
	for _, alike := range plan.Split(unreplaced, func(item *plan.Item) string { return item.Advice.Why }) {
		warnings = append(warnings, fmt.Sprintf("Nothing would replace %s: %s.", v.SomePods(alike, view.Screenful), alike[0].Advice.Why))
	}
	if items := plan.WithVerdict(eligible, budget.Unknown); len(items) > 0 {
		warnings = append(warnings, fmt.Sprintf("No forecast for %s, because %s.", text.Count(len(items), "pod"), budgets.Why(items[0].Budget)))
	}
	if method == plan.Evict {
		for _, items := range budgets.BlockedAlike(plan.WithVerdict(eligible, budget.Blocked)) {
			warnings = append(warnings, fmt.Sprintf("Forecast as blocked: %s, because %s.", v.SomePods(items, 3), budgets.Why(items[0].Budget)))
		}
	} else {
		for _, items := range budgets.BlockedAlike(plan.Where(eligible, func(item *plan.Item) bool { return len(item.Budget.Budgets) > 0 })) {
			warnings = append(warnings, fmt.Sprintf("Deleting %s bypasses a budget: %s.", v.SomePods(items, 3), budgets.Why(items[0].Budget)))
		}
	}
	if len(warnings) > 0 {
		out.Blank()
	}
	for _, warning := range warnings {
		out.Line(console.Caution, warning)
	}
}
