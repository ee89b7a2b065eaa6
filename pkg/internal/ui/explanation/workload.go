package explanation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/problems"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/story"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

func workloadVerdict(w *explain.WorkloadReport) string {
	name := view.In(w.Context) + w.Owner.String() + " in " + w.Namespace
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
func printWorkload(v view.View, w *explain.WorkloadReport, report *explain.Report) (steps []api.Step) {
	out := v.Out
	out.Line(console.Strong, workloadVerdict(w))
	for _, p := range w.Problems {
		if !p.Is(cause.Waiting) {
			steps = append(steps, problems.One(v, "", p, report)...)
		}
	}
	if w.Refusal != "" {
		out.Line(console.Plain, "Its controller cannot create pods: "+text.KeepEnd(w.Refusal, view.QuoteLength))
	}
	for _, standstill := range w.Standstills {
		own := v.Commands.In(w.Context).Spell(standstill.Step)
		out.Line(console.Caution, standstill.Why)
		v.Steps(out, own)
		steps = append(steps, own...)
	}
	if len(w.Troubles)+len(w.Standstills) == 0 && w.Ready < w.Live {
		out.Linef("%s not Ready yet, or not selected.", view.CountIs(w.Live-w.Ready))
	}
	for i, trouble := range w.Troubles {
		out.Blank()
		headline := troubleVerdict(trouble.Items)
		if trouble.Example == nil {
			out.Linef("%s Removal: %s.", headline, trouble.Items[0].Advice.Removal)
			continue
		}
		x := story.Tell(v, report.Stories[trouble.Example], trouble.Items)
		// The workload has said what holds its pods still.
		x.Notes = slices.DeleteFunc(x.Notes, func(note string) bool {
			return slices.ContainsFunc(w.Standstills, func(s cause.Standstill) bool { return s.Why == note })
		})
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
	first, pods := items[0], text.Count(len(items), "pod")
	if nodes := group.By(items)[0].Nodes(); len(nodes) > 0 {
		pods += " on " + text.Count(len(nodes), "node")
	}
	if first.Reason == "" {
		what := strings.TrimSuffix(cmp.Or(first.Symptom.Fault, first.Symptom.Cause), ".")
		return fmt.Sprintf("%s %s for %s: %s.", pods, story.EarlyState(first, len(items)), text.Age(first.Symptom.Since, first.At), what)
	}
	what := strings.TrimSuffix(group.By(items, group.Cause)[0].Values[group.Cause], ".")
	if first.Recovered {
		return fmt.Sprintf("%s %s recovered. Before that: %s.", pods, text.Pick(len(items), "has", "have"), what)
	}
	return fmt.Sprintf("%s %s %s (for %s): %s.", pods, text.Pick(len(items), "is", "are"), first.Reason, view.Age(first), what)
}
