package report

import (
	"fmt"

	"github.com/podgc/kubectl-podgc/pkg/internal/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/suggest"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Drain prints why a drain of the plan's nodes would be stuck.
func (p *Printer) Drain(pl *plan.Plan, d explain.Drain) error {
	if p.ForPrograms() {
		return p.printForPrograms(content{scanned: pl.Scan.Scanned, items: d.Items})
	}
	out, narrowed := p.ui.Out, pl.Scan.Filter.BeyondNodes()
	out.Line(console.Strong, drainVerdict(d, text.Some(pl.Scan.Filter.Nodes, 3), narrowed))
	if narrowed != "" {
		out.Line(console.Caution, "The other pods there were not checked, and may hold up a drain.")
	}
	p.refusals(out, d.Refused, d.Ledger)
	for _, item := range d.Stuck {
		out.Blank()
		out.Line(console.Caution, fmt.Sprintf("%s is deleted but does not go: %s.", p.somePods([]*plan.Item{item}, 1), item.Cause))
		out.Command(p.Commands.Look(item.Pod.Namespace, "explain", suggest.Pod(item.Pod)))
	}
	if len(d.Unknown) > 0 {
		out.Blank()
		out.Line(console.Caution, fmt.Sprintf("No forecast for %s, because %s.", text.Count(len(d.Unknown), "pod"), d.Unknown[0].Budget.Why()))
	}
	if len(d.Bystanders) > 0 {
		out.Blank()
		out.Linef("Also there: %s.", countByReason(d.Bystanders))
		out.Command(p.Commands.OnSelection("list"))
	}
	p.hint(pl.Scan.String() + ".")
	return out.Failure()
}

// drainVerdict must not read as an all-clear for the node when only some of its pods were seen.
func drainVerdict(d explain.Drain, nodes, narrowed string) string {
	verdict := fmt.Sprintf("No budget holds up a drain of %s (%s to evict)", nodes, text.Count(d.Pods, "pod"))
	switch obstacles := len(d.Refused) + len(d.Stuck); {
	case obstacles > 0:
		verdict = fmt.Sprintf("A drain of %s is held up by %s of its %s", nodes, text.Number(obstacles), text.Count(d.Pods, "pod"))
	case d.Pods == 0:
		verdict = "No pod that a drain would evict was found on " + nodes
	case len(d.Unknown) > 0:
		verdict = "podgc cannot tell whether a budget holds up a drain of " + nodes
	}
	if narrowed != "" {
		verdict += ", counting only pods " + narrowed
	}
	return verdict + "."
}
