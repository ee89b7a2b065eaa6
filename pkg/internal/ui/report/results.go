package report

import (
	"cmp"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
)

// Ending is how a run that changes things came to its end.
type Ending string

// The endings, as the summary words them.
const (
	Done         Ending = "Done"
	ClientDryRun Ending = "Nothing was changed (dry run)"
	ServerDryRun Ending = "Nothing was changed (server dry run)"
	NothingToDo  Ending = "Nothing to do"
	PlanSaved    Ending = "Nothing was changed (plan saved)"
	Declined     Ending = "Nothing was changed"
	Interrupted  Ending = "Interrupted"
	StoppedEarly Ending = "Stopped"
)

func resultStyle(result plan.Result) (style console.Style) {
	switch result {
	case plan.Removed, plan.Updated:
		style = console.Good
	case plan.Failed, plan.Blocked:
		style = console.Bad
	case plan.Terminating, plan.Changed:
		style = console.Caution
	case plan.Held:
		style = console.Typed
	case plan.Unchanged, plan.Gone, plan.Skipped, plan.Planned:
	}
	return style
}

// note words the detail of an outcome. It is empty if there is none.
func (p *Printer) note(o plan.Outcome) (note string) {
	switch o.Why {
	case plan.Recovered:
		note = "it has recovered"
	case plan.Deselected:
		note = "it is no longer selected: " + cmp.Or(p.whyNotSelected(o.Latest.Match), "another rule owns it now")
	case plan.OtherOwner:
		note = "it no longer belongs to the workload named"
	case plan.RunningAgain:
		note = "it is running again and may be recovering"
	case plan.NowHeld:
		note = "it is held as " + text.Join(o.Latest.Held, ", ")
	case plan.WouldBeAccepted:
		note = "the server would accept it"
	case plan.NameTaken:
		note = "a new pod has taken its name"
	case plan.RemovedByOthers:
		note = "someone else removed it"
	case plan.DeletedByOthers:
		note = "someone else had already deleted it"
	case plan.AlreadyGone:
		note = "it is already gone"
	case plan.AlreadyDeleted:
		note = "it is already deleted"
	case plan.AwaitingFinalizers:
		note = "kept by finalizer " + strings.Join(o.Latest.Finalizers, ", ")
	case plan.AwaitingNode:
		note = "accepted; node " + o.Latest.Node + " has yet to stop it"
	case plan.RefusedByBudget:
		note = o.Err.Error()
		if cause, given := apierrors.StatusCause(o.Err, policyv1.DisruptionBudgetCause); given {
			note = cause.Message
		} else if forecast := o.Latest.Budget; forecast != nil && len(forecast.Budgets) > 1 {
			note = budgetWhy(forecast)
		}
	case plan.RequestFailed:
		note = text.OneLine(o.Err.Error(), errorLength)
		if apierrors.HasStatusCause(o.Err, corev1.NamespaceTerminatingCause) {
			note = "its namespace is being deleted, which refuses evictions; the pod will go with it, or use delete"
		}
	case plan.Unconfirmed:
		note = text.OneLine(o.Err.Error(), errorLength) + "; the request may still have taken effect"
	}
	return note
}

const errorLength = 500

// Results ends a removal's output: the summary, the ways past budgets, and the document. The
// results are nil if nothing was tried.
func (p *Printer) Results(run Run, method plan.Method, results plan.Results, ending Ending) error {
	out, items, tried := p.People(), run.Items(), results != nil
	if !tried {
		results = plan.Results{}
	}
	for _, pl := range run {
		for _, outcome := range pl.Lapsed {
			items, results[outcome.Latest] = append(items, outcome.Latest), outcome
		}
	}
	if len(items) > 0 {
		p.summary(ending, countResults(items, results))
		// Among thousands of lines, a failure has scrolled out of sight.
		if failed := results.Where(items, plan.Failed); len(failed) > 0 && len(items) > screenful && !p.onlyTrouble {
			out.Line(console.Bad, fmt.Sprintf("Failed: %s. The first: %s", p.somePods(failed, 3), p.note(results.Of(failed[0]))))
		}
		p.refusals(out, blockedPods(items, method, results, tried), results)
	}
	p.leftOutClusters()
	if p.markdown {
		return p.inMarkdown(string(method), run.Coverage(), func(md *Printer) error { return md.removalReport(run, method, items, results, tried, ending) })
	}
	if p.ForPrograms() {
		return p.printForPrograms(content{run: run, items: items, withResults: true, results: results})
	}
	return out.Failure()
}

func countResults(items []*plan.Item, results plan.Results) map[plan.Result]int {
	counts := map[plan.Result]int{}
	for _, item := range items {
		counts[results.Of(item).Result]++
	}
	return counts
}

// blockedPods lists those that a budget refused, or would refuse if nothing was tried.
func blockedPods(items []*plan.Item, method plan.Method, results plan.Results, tried bool) []*plan.Item {
	if !tried && method == plan.Evict {
		return plan.WithVerdict(plan.Eligible(items), budget.Blocked)
	}
	return results.Where(items, plan.Blocked)
}

func (p *Printer) summary(ending Ending, counts map[plan.Result]int) {
	out := p.People()
	if out.Failure() != nil {
		out = p.ui.Err // a closed pipe must not hide what was done
	}
	out.Line(console.Strong, fmt.Sprintf("%s: %s.", ending, tally(plan.AllResults(), counts)))
}
