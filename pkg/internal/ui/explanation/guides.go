package explanation

import (
	"fmt"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// guidesOf has a guide to each reason that was named, or else to each that was found.
func guidesOf(report *explain.Report) (guides []api.Guide) {
	reasons := report.Guides
	for _, g := range group.By(report.Items(), group.Reason) {
		reasons = append(reasons, g.Items[0].Reason)
	}
	for _, reason := range reasons {
		row := catalog.ReasonRow(reason)
		guides = append(guides, api.Guide{Reason: reason, Meaning: row.Meaning, WhyLeft: row.WhyLeft, Prevention: row.Prevention})
	}
	return guides
}

func printGuides(v view.View, guides []api.Guide) {
	for i, guide := range guides {
		if i > 0 {
			v.Out.Blank()
		}
		v.Out.Line(console.Strong, string(guide.Reason))
		v.Out.Field("Means", guide.Meaning)
		v.Out.Field("Why left", guide.WhyLeft)
		v.Out.Field("To prevent", guide.Prevention)
	}
}

// printOverview prints a guide to each reason in the selection, with the pods' commonest causes.
func printOverview(v view.View, report *explain.Report) {
	coverage.EmptyNotes(v, report.Plans[0], len(report.Items()))
	for i, guide := range guidesOf(report) {
		if i > 0 {
			v.Out.Blank()
		}
		printGuides(v, []api.Guide{guide})
		items := plan.Where(report.Items(), func(item *plan.Item) bool { return item.Reason == guide.Reason })
		var causes []string
		for _, g := range group.By(items, group.Cause) {
			causes = append(causes, fmt.Sprintf("%s (%s)", g.Values[group.Cause], text.Number(len(g.Items))))
		}
		v.Out.Field("Here", text.Count(len(items), "pod")+": "+text.Some(causes, 3))
		v.Out.Line(console.Plain, "  To look into the latest:")
		v.Out.Command(v.Commands.Explain(items[len(items)-1]))
	}
}
