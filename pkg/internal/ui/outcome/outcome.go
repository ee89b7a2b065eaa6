// Package outcome words what became of pods, and how a run ended.
package outcome

import (
	"cmp"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/budgets"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/rejection"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// Style is the colour of a result.
func Style(result plan.Result) (style console.Style) {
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

// Note words the detail of an outcome. It is empty if there is none.
func Note(v view.View, o plan.Outcome) (note string) {
	switch o.Why {
	case plan.Recovered:
		note = "it has recovered"
	case plan.Deselected:
		note = "it is no longer selected: " + cmp.Or(rejection.Why(v, o.Latest.Match), "another rule owns it now")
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
			note = budgets.Why(forecast)
		}
	case plan.RequestFailed:
		note = text.OneLine(o.Err.Error(), view.ErrorLength)
		if apierrors.HasStatusCause(o.Err, corev1.NamespaceTerminatingCause) {
			note = "its namespace is being deleted, which refuses evictions; the pod will go with it, or use delete"
		}
	case plan.Unconfirmed:
		note = text.OneLine(o.Err.Error(), view.ErrorLength) + "; the request may still have taken effect"
	}
	return note
}

// CountResults counts the pods of each result.
func CountResults(items []*plan.Item, results plan.Results) map[plan.Result]int {
	counts := map[plan.Result]int{}
	for _, item := range items {
		counts[results.Of(item).Result]++
	}
	return counts
}

// Summary prints how the run ended, with a count of each result.
func Summary(v view.View, ending approve.Ending, counts map[plan.Result]int) {
	out := v.People()
	if out.Failure() != nil {
		out = v.Err // A closed pipe must not hide what was done.
	}
	out.Line(console.Strong, fmt.Sprintf("%s: %s.", describeEnding(ending), view.Tally(plan.AllResults(), counts)))
}

func describeEnding(ending approve.Ending) (words string) {
	switch ending {
	case approve.Done:
		words = "Done"
	case approve.PlanOnly:
		words = "Nothing was changed (dry run)"
	case approve.JudgedByServer:
		words = "Nothing was changed (server dry run)"
	case approve.NothingToDo:
		words = "Nothing to do"
	case approve.PlanSaved:
		words = "Nothing was changed (plan saved)"
	case approve.Declined, approve.NotShown:
		words = "Nothing was changed"
	case approve.Interrupted:
		words = "Interrupted"
	case approve.StoppedEarly:
		words = "Stopped"
	}
	return words
}

// Question asks about doing something in that many clusters.
func Question(v view.View, what string, clusters int) string {
	place := v.Place
	if v.ManyContexts {
		place = text.Count(clusters, "context")
	}
	return text.Capital(what) + " in " + place + "?"
}
