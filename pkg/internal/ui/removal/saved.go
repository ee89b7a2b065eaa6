package removal

import (
	"fmt"
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/outcome"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// planSaved gives the command that applies the plan.
func planSaved(v view.View, report *runner.Report) {
	path := report.Removal.SaveTo
	if report.Replaced {
		v.Warn(path + " existed, and this plan has replaced it; a review of the old one does not cover the new")
	}
	v.Hint("The plan is saved. To apply it:")
	v.Err.Command(v.Commands.Podgc("", command.Name(string(report.Removal.Options.Method)), command.Option("--plan=", path)))
}

// savedPlan says whose plan is being applied, and how old it is.
func savedPlan(v view.View, report *runner.Report) {
	saved, out := &report.Removal.Saved.Plan, v.People()
	out.Linef("The saved plan has %s. %s made it %s ago, at %s.", text.Count(len(saved.Items), "pod"),
		saved.CreatedBy, text.Age(saved.CreatedAt.Time, v.Now()), text.Timestamp(saved.CreatedAt.Time))
	if saved.ExpiresAt != nil {
		out.Linef("It expires %s.", describeExpiry(saved, v.Now()))
	}
	if saved.Safeguards.Archive != "" {
		out.Linef("It archives each pod first.")
	}
	for _, cluster := range report.LeftForLater {
		pods := slices.DeleteFunc(slices.Clone(saved.Items), func(item api.PlanItem) bool { return item.Context != cluster.Context })
		out.Line(console.Caution, fmt.Sprintf("It also has %s of context %s (%s), which this run leaves for another.",
			text.Count(len(pods), "pod"), cluster.Context, cluster.Server))
	}
}

// lapsed names the pods of a saved plan that are no longer in it, those that are alike together.
func lapsed(v view.View, out *console.Stream, report *runner.Report) {
	for _, pl := range report.Plans {
		notes := map[*plan.Item]string{}
		var items []*plan.Item
		for _, left := range pl.Lapsed {
			notes[left.Latest] = outcome.Note(v, left)
			items = append(items, left.Latest)
		}
		for _, alike := range plan.Split(items, func(item *plan.Item) string { return notes[item] }) {
			out.Linef("No longer in the plan: %s (%s).", v.SomePods(alike, view.Screenful), notes[alike[0]])
		}
	}
}
