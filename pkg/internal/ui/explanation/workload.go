package explanation

import (
	"fmt"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/story"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

func WorkloadVerdict(w *explain.Workload) string {
	name := w.Owner.String() + " in " + w.Namespace
	desired, known := w.Desired()
	switch {
	case w.Live == 0 && known && desired == 0:
		return name + " is scaled to 0."
	case w.Live == 0 && known:
		return fmt.Sprintf("%s has no live pod, and wants %s.", name, text.Number(desired))
	case w.Live == 0:
		return name + " has no live pod."
	}
	return fmt.Sprintf("%s: %s of %s Ready.", name, text.Number(w.Ready), text.Count(max(w.Live, desired), "pod"))
}

// printWorkload tells like pods once, and returns the steps that it suggests. Only the most urgent
// trouble gets all its evidence.
func printWorkload(v view.View, w *explain.Workload, stories map[*plan.Item]*explain.Story) (steps []api.Step) {
	out := v.Out
	out.Line(console.Strong, WorkloadVerdict(w))
	if w.Refusal != "" {
		out.Line(console.Bad, "Its controller cannot create pods: "+text.OneLine(w.Refusal, view.QuoteLength))
	}
	if len(w.Troubles) == 0 && w.Ready < w.Live {
		out.Linef("%s not Ready, and not selected or not stuck yet.", view.CountIs(w.Live-w.Ready))
	}
	for i, trouble := range w.Troubles {
		out.Blank()
		headline := troubleVerdict(trouble.Items)
		if trouble.Example == nil {
			out.Linef("%s Removal: %s.", headline, trouble.Items[0].Advice.Removal)
			continue
		}
		x := story.Tell(v, stories[trouble.Example], trouble.Items)
		if len(trouble.Items) > 1 {
			x.Verdict, x.Example = headline, trouble.Example.Name
		}
		// Nobody asked for a selection here, so the pod is not left out of one.
		x.NotSelected = ""
		story.Print(v, x, i > 0)
		steps = append(steps, x.Next...)
	}
	return steps
}

func troubleVerdict(items []*plan.Item) string {
	g := group.By(items, group.Cause)[0]
	where := ""
	if nodes := group.By(items)[0].Nodes(); len(nodes) > 0 {
		where = " on " + text.Count(len(nodes), "node")
	}
	return fmt.Sprintf("%s%s %s %s (for up to %s): %s.", text.Count(len(items), "pod"), where, text.Pick(len(items), "is", "are"),
		items[0].Reason, view.Age(items[0]), strings.TrimSuffix(g.Values[group.Cause], "."))
}
