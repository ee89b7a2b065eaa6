package report

import (
	"fmt"
	"strings"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
)

// SavedPlan says whose plan is being applied, and how old it is.
func (p *Printer) SavedPlan(saved api.Plan, now time.Time) {
	p.People().Linef("The saved plan has %s. %s made it %s ago, at %s.",
		text.Count(len(saved.Items), "pod"), saved.CreatedBy, text.Age(saved.CreatedAt.Time, now), text.Timestamp(saved.CreatedAt.Time))
	if saved.Safeguards.Archive != "" {
		p.People().Linef("It archives each pod first.")
	}
}

// PlanSaved gives the command that applies the plan.
func (p *Printer) PlanSaved(method plan.Method, path string) {
	p.hint("The plan is saved. To apply it:")
	p.ui.Err.Command(p.Commands.Podgc("", string(method), "--plan="+path))
}

// UnseenPicks names the listed pods that the scan did not find.
func (p *Printer) UnseenPicks(picks []userfile.Pick) {
	for _, pick := range picks {
		p.hint(fmt.Sprintf("%s is left alone: it was not found in %s.", strings.TrimSpace(pick.Context+" "+strings.TrimPrefix(pick.Namespace+"/"+pick.Name, "/")), namespacesOf(p.Scope)))
	}
}

// lapsed names the pods of a saved plan that are no longer in it, those that are alike together.
func (p *Printer) lapsed(out *console.Stream, run Run) {
	for _, pl := range run {
		notes := map[*plan.Item]string{}
		var items []*plan.Item
		for _, outcome := range pl.Lapsed {
			notes[outcome.Latest], items = p.note(outcome), append(items, outcome.Latest)
		}
		for _, alike := range plan.Split(items, func(item *plan.Item) string { return notes[item] }) {
			out.Linef("No longer in the plan: %s (%s).", p.somePods(alike, screenful), notes[alike[0]])
		}
	}
}
