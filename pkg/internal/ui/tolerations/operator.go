package tolerations

import (
	"context"

	"github.com/podgc/kubectl-podgc/pkg/internal/engine/toleration"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/notices"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/outcome"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// Operator is the person at the terminal, as a toleration.Operator.
type Operator struct{ view.View }

// Show implements toleration.Operator.
func (o Operator) Show(pl *toleration.Planned) error {
	missingWorkloads(o.View, pl)
	printPlan(o.View, pl, o.Where(1))
	return o.People().Failure()
}

// Confirm implements toleration.Operator.
func (o Operator) Confirm(ctx context.Context, pl *toleration.Planned) (bool, error) {
	return o.Ask(ctx, outcome.Question(o.View, "change "+objects(pl), 1))
}

// Follow implements toleration.Operator.
func (o Operator) Follow(pl *toleration.Planned) toleration.Observer {
	tooMany := o.People().Width() > 0 && !o.Wide && len(pl.Eligible()) > view.Screenful
	return follower{notices.Observer{View: o.View, OnlyTrouble: tooMany}}
}

type follower struct{ notices.Observer }

func (f follower) Changed(c *toleration.Change, result toleration.Outcome) {
	line := c.Object.String() + " in " + c.Namespace
	if note := changeNote(result); note != "" {
		line += ": " + note
	}
	f.Result(result.Result, line)
}
