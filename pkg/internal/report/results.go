package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
)

// Ending is how a run that changes things came to its end.
type Ending string

// The endings, as the summary words them.
const (
	Done         Ending = "Done"
	ClientDryRun Ending = "Nothing was changed (dry run)"
	ServerDryRun Ending = "Nothing was changed (server dry run)"
	NothingToDo  Ending = "Nothing to do"
	Declined     Ending = "Nothing was changed"
	Interrupted  Ending = "Interrupted"
	StoppedEarly Ending = "Stopped"
)

func resultStyle(result plan.Result) console.Style {
	return map[plan.Result]console.Style{
		plan.Removed: console.Good, plan.Updated: console.Good, plan.Failed: console.Bad, plan.Blocked: console.Bad,
		plan.Terminating: console.Caution, plan.Changed: console.Caution, plan.Held: console.Typed,
	}[result]
}

// Result prints one pod's result as it comes. A pod that the run never reached is only counted.
func (p *Printer) Result(item *plan.Item) {
	if item.Result == plan.Planned && item.Note == "" {
		return
	}
	note := cmp.Or(item.Note, fmt.Sprintf("%s, %s", item.Reason, item.Cause))
	p.People().Labeled(resultStyle(item.Result), string(item.Result), podstate.Key(item.Pod)+": "+note)
}

// Results ends a removal's output: the ways past budgets, the summary, and the document.
func (p *Printer) Results(pl *plan.Plan, blocked []*plan.Item, ending Ending) error {
	out := p.People()
	if len(pl.Items) > 0 {
		counts := map[plan.Result]int{}
		for _, item := range pl.Items {
			counts[item.Result]++
		}
		p.summary(ending, counts)
		// Among thousands of lines, a failure has scrolled out of sight.
		if failed := plan.Where(pl.Items, func(item *plan.Item) bool { return item.Result == plan.Failed }); len(failed) > 0 && len(pl.Items) > screenful {
			out.Line(console.Bad, fmt.Sprintf("Failed: %s. The first: %s", p.somePods(failed, 3), failed[0].Note))
		}
		p.refusals(out, blocked, pl.Ledger)
	}
	if p.ForPrograms() {
		return p.printForPrograms(content{scanned: pl.Scan.Scanned, items: pl.Items, withResults: true})
	}
	return out.Failure()
}

func (p *Printer) summary(ending Ending, counts map[plan.Result]int) {
	out := p.People()
	if out.Failure() != nil {
		out = p.ui.Err // a closed pipe must not hide what was done
	}
	out.Line(console.Strong, fmt.Sprintf("%s: %s.", ending, tally(plan.Results(), counts)))
}

// refusals says, for each set of pods that are blocked alike, why and how to get through.
func (p *Printer) refusals(out *console.Stream, blocked []*plan.Item, ledger *budget.Ledger) {
	for _, items := range explain.Refusals(blocked) {
		why := items[0].Budget.Why()
		if items[0].Budget.Verdict() != budget.Blocked {
			why = items[0].Note // the server's word against the forecast
		}
		out.Blank()
		out.Line(console.Caution, fmt.Sprintf("%s: %s.", p.somePods(items, screenful), why))
		p.ways(out, explain.WaysThrough(items, ledger, p.Commands))
	}
}

func (p *Printer) ways(out *console.Stream, all []budget.Way) {
	if len(p.Commands.Files) > 0 && !p.warnedOfFiles && slices.ContainsFunc(all, func(way budget.Way) bool { return way.Command != "" }) {
		p.warnedOfFiles = true
		out.Line(console.Caution, "  A command without -f acts on a cluster. Check that your context is the one that the files came from.")
	}
	for _, way := range all {
		if way.Command == "" {
			out.Line(console.Plain, "  "+way.What+".")
			continue
		}
		out.Line(console.Plain, "  "+way.What+":")
		out.Command(way.Command)
	}
}
