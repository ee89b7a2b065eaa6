package markdown

import (
	"fmt"
	"slices"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/podtable"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// HasReason is false of a pod that is only named.
func HasReason(item *plan.Item) bool { return item.Reason != "" }

// Findings says what was found, with the evidence for each group of like pods, and then what else was seen.
func Findings(v view.View, report *runner.Report, items []*plan.Item) {
	out, groups := v.Out, podtable.Fold(plan.Where(items, HasReason))
	for _, pl := range report.Plans {
		coverage.CountFound(v, pl)
	}
	if len(items) > view.Screenful {
		podtable.Folded(v, groups).Print(out)
	}
	for _, pl := range report.Plans {
		coverage.Notes(v, pl)
	}
	coverage.LeftOutClusters(v, report.Failures)
	if len(groups) > 0 {
		out.Heading("Evidence")
	}
	for _, g := range groups {
		latest := slices.MaxFunc(g.Items, func(a, b *plan.Item) int { return a.Since.Compare(b.Since) })
		row, cause := cause.RuleOf(latest.Diagnosis.Code), podtable.CommonestCause(g)
		out.Line(console.Strong, fmt.Sprintf("%s%s in %s: %s %s", view.In(latest.Context), podtable.OwnerOrPod(g), latest.Namespace, text.Number(len(g.Items)), latest.Reason))
		out.Field("Diagnosis", fmt.Sprintf("%s (%s): %s", latest.Diagnosis.Code, text.Join(g.Removals(), ", "), row.Meaning))
		out.Field("Cause", cause)
		if quote := text.OneLine(latest.Diagnosis.Quote, view.QuoteLength); !strings.Contains(cause, quote) {
			out.Field("Message", quote)
		}
		out.Field("Decided by", latest.Evidence)
		out.Field("Nodes", text.Some(g.Nodes(), 5))
		out.Field("Fix", row.Fix)
	}
}

// EveryPod comes last in a report, since there may be thousands.
func EveryPod(v view.View, items []*plan.Item, extra ...podtable.PodColumn) {
	if len(items) > 0 {
		v.Out.Heading("Pods")
		podtable.Pods(v, v.Sorted(items), false, extra...).Print(v.Out)
	}
}
