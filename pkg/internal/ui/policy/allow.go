package policy

import (
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// OfferAllow suggests the command under which this run would free all that it can.
func OfferAllow(v view.View, out *console.Stream, held []*plan.Item) {
	freeable := plan.Where(held, (*plan.Item).Freeable)
	if len(freeable) == 0 || v.Commands.FixedRules {
		return
	}
	allow := sets.New(freeable[0].Rule.Allow...)
	for _, item := range freeable {
		allow.Insert(item.Held...)
	}
	out.Linef("To lift the holds on %s:", text.Count(len(freeable), "pod"))
	out.Command(v.Commands.Again(command.Option("--allow", text.Join(sets.List(allow), ","))))
}
