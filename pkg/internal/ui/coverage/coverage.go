// Package coverage says what a run looked at, what it left out and what it could not read.
package coverage

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/selection"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/policy"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/rejection"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// NamespacesOf is "all namespaces" or "namespace shop".
func NamespacesOf(scope podfilter.Scope) string {
	if scope.Namespace == "" {
		return "all namespaces"
	}
	return "namespace " + scope.Namespace
}

// Scanned is "212 finished pods scanned in namespace shop with app=web".
func Scanned(c scan.Coverage) string {
	var skipped, terms []string
	if labels := c.Applied.Labels; labels != nil && !labels.Empty() {
		terms = append(terms, labels.String())
	}
	if c.Applied.Fields != nil {
		for _, term := range c.Applied.Fields.Requirements() {
			if term.Field == "status.phase" && term.Operator == selection.NotEquals {
				skipped = append(skipped, term.Value)
			} else {
				terms = append(terms, term.Field+string(term.Operator)+term.Value)
			}
		}
	}
	noun, rest := "pod", ""
	switch skipped = slices.Compact(slices.Sorted(slices.Values(skipped))); strings.Join(skipped, " ") {
	case "":
	case "Pending Running":
		noun = "finished pod"
	case "Failed Succeeded":
		noun = "live pod"
	default:
		rest = ", not counting " + text.Or(skipped) + " ones"
	}
	if len(terms) > 0 {
		rest = " with " + strings.Join(terms, ",") + rest
	}
	return text.Count(c.Scanned, noun) + " scanned in " + NamespacesOf(c.Scope) + rest
}

// Notes says which named pods were not selected, why nothing was, and what else was seen.
func Notes(v view.View, pl *clusterplan.Planned) {
	for _, rejected := range pl.Rejected {
		v.Hint(fmt.Sprintf("%s is left alone: %s.", view.PodName(rejected), rejection.Why(v, rejected)))
	}
	EmptyNotes(v, pl, len(pl.Items()))
}

// EmptyNotes is Notes without the pods that were named.
func EmptyNotes(v view.View, pl *clusterplan.Planned, shown int) {
	if shown == 0 && len(pl.Missing) == 0 {
		v.About(pl.Context, Scanned(pl.Coverage)+"; "+whyEmpty(pl)+".")
	}
	if pl.Selection.IsPolicy() {
		v.About(pl.Context, policy.Tally(pl))
	}
	if len(pl.BadTTL) > 0 {
		v.Warn(view.In(pl.Context) + badTTL(pl))
	}
	// An outage that began before the window is still an outage.
	for why, n := range pl.Dropped {
		if why.Criterion == podfilter.ByTTL && shown > 0 && !pl.Selection.IsPolicy() {
			v.About(pl.Context, fmt.Sprintf("%s more %s until %s runs out.", text.Number(n), text.Pick(n, "stays", "stay"), podfilter.TTLKey))
		}
		if why.Criterion == podfilter.ByRecency && shown > 0 && !pl.Selection.IsPolicy() {
			v.About(pl.Context, fmt.Sprintf("%s more %s been so for over %s (--since).", text.Number(n), text.Pick(n, "has", "have"), text.Duration(*why.Rule.Since)))
		}
	}
	v.About(pl.Context, otherReasons(pl.Others))
	v.About(pl.Context, cmp.Or(inDoubt(pl), unreadEvidence(pl)))
	unselectedStuck(v, pl)
}

// whyEmpty says which filter dropped how many.
func whyEmpty(pl *clusterplan.Planned) string {
	switch {
	case pl.Narrowed:
		return "none of those listed is selected"
	case pl.Selection.IsPolicy():
		return "none is due under the policy"
	}
	var drops []string
	matched, only, reasons := 0, "", pl.Selection.Rules[0].Reasons
	for _, why := range slices.SortedFunc(maps.Keys(pl.Dropped), func(a, b podfilter.Rejection) int { return cmp.Compare(a.Criterion, b.Criterion) }) {
		c := rejection.Describe(why, pl.Scope)
		matched += pl.Dropped[why]
		drops = append(drops, fmt.Sprintf("%s dropped %s", c.Flag, text.Number(pl.Dropped[why])))
		only = fmt.Sprintf("none %s (%s)", c.Wanted, c.Flag)
	}
	switch {
	case pl.Scanned == 0 || matched == 0 && len(pl.Rejected) > 0:
		return "none is selected"
	case matched == 0 && len(reasons.Words) > 0:
		// kubectl may well show the word for a pod that has no reason.
		return "no dead or broken pod is " + rejection.ReasonsWanted(reasons)
	case matched == 0 && len(pl.Scope.Targets) > 0:
		return "none of those named is " + rejection.ReasonsWanted(reasons)
	case matched == 0:
		return "none is " + rejection.ReasonsWanted(reasons)
	case len(drops) == 1:
		drops = []string{only}
	}
	return fmt.Sprintf("%s %s %s, but %s", text.Number(matched), text.Pick(matched, "is", "are"), rejection.ReasonsWanted(reasons), text.Some(drops, len(drops)))
}

// otherReasons is a line about the pods seen with a reason that was not asked for, or empty.
func otherReasons(others map[selector.Reason]int) string {
	var counts []string
	var reasons []selector.Reason
	for _, reason := range catalog.AllReasons() {
		if n := others[reason]; n > 0 {
			counts = append(counts, fmt.Sprintf("%s more %s %s", text.Number(n), text.Pick(n, "is", "are"), reason))
			reasons = append(reasons, reason)
		}
	}
	if len(counts) == 0 {
		return ""
	}
	return strings.Join(counts, ", ") + " (--reason " + text.Join(reasons, ",") + ")."
}

// CountFound sums up the scan and its pods in one line.
func CountFound(v view.View, pl *clusterplan.Planned) {
	if items := pl.Items(); len(items) > 0 && !v.ForPrograms() {
		v.About(pl.Context, fmt.Sprintf("%s: %s.", Scanned(pl.Coverage), view.CountByReason(items)))
	}
}
