package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"
	"k8s.io/apimachinery/pkg/selection"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/suggest"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

func namespacesOf(scope rule.Scope) string {
	if scope.Namespace == "" {
		return "all namespaces"
	}
	return "namespace " + scope.Namespace
}

// coverage is "212 finished pods scanned in namespace shop with app=web".
func coverage(c scan.Coverage) string {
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
	return text.Count(c.Scanned, noun) + " scanned in " + namespacesOf(c.Scope) + rest
}

// scanNotes says which named pods were not selected, why nothing was, and what else was seen.
func (p *Printer) scanNotes(pl *sweep.Planned) {
	for _, rejected := range pl.Rejected {
		p.hint(fmt.Sprintf("%s is left alone: %s.", podName(rejected), p.whyNotSelected(rejected)))
	}
	p.emptyNotes(pl, len(pl.Items()))
}

func (p *Printer) emptyNotes(pl *sweep.Planned, shown int) {
	if shown == 0 && len(pl.Missing) == 0 {
		p.about(pl.Context, coverage(pl.Coverage)+"; "+whyEmpty(pl)+".")
	}
	if pl.Selection.IsPolicy() {
		p.about(pl.Context, policyTally(pl))
	}
	if len(pl.BadTTL) > 0 {
		p.ui.Warn(fmt.Sprintf("%sthe %s of the pod or its namespace is no duration such as 2h, so %s %s", in(pl.Context), rule.TTLAnnotation, text.Some(pl.BadTTL, 5), text.Pick(len(pl.BadTTL), "stays", "stay")))
	}
	// An outage that began before the window is still an outage.
	for rejection, n := range pl.Dropped {
		if rejection.Criterion == rule.ByRecency && shown > 0 && !pl.Selection.IsPolicy() {
			p.about(pl.Context, fmt.Sprintf("%s more %s been so for over %s (--since).", text.Number(n), text.Pick(n, "has", "have"), text.Duration(*rejection.Rule.Since)))
		}
	}
	p.about(pl.Context, otherReasons(pl.Others))
	p.about(pl.Context, unreadEvidence(pl.Unread))
	p.unselectedStuck(pl)
}

// whyEmpty says which filter dropped how many.
func whyEmpty(pl *sweep.Planned) string {
	switch {
	case pl.Narrowed:
		return "none of those listed is selected"
	case pl.Selection.IsPolicy():
		return "none is due under the policy"
	}
	var drops []string
	matched, only, reasons := 0, "", pl.Selection.Rules[0].Reasons
	for _, rejection := range slices.SortedFunc(maps.Keys(pl.Dropped), func(a, b rule.Rejection) int { return cmp.Compare(a.Criterion, b.Criterion) }) {
		c := describeCriterion(rejection, pl.Scope)
		matched += pl.Dropped[rejection]
		drops = append(drops, fmt.Sprintf("%s dropped %s", c.flag, text.Number(pl.Dropped[rejection])))
		only = fmt.Sprintf("none %s (%s)", c.wanted, c.flag)
	}
	switch {
	case pl.Scanned == 0 || matched == 0 && len(pl.Rejected) > 0:
		return "none is selected"
	case matched == 0 && len(reasons.Words) > 0:
		// kubectl may well show the word for a pod that has no reason.
		return "no dead or broken pod is " + reasonsWanted(reasons)
	case matched == 0 && len(pl.Scope.Targets) > 0:
		return "none of those named is " + reasonsWanted(reasons)
	case matched == 0:
		return "none is " + reasonsWanted(reasons)
	case len(drops) == 1:
		drops = []string{only}
	}
	return fmt.Sprintf("%s %s %s, but %s", text.Number(matched), text.Pick(matched, "is", "are"), reasonsWanted(reasons), text.Some(drops, len(drops)))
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

// Missing prints an error for each name that does not exist, and reports whether there was one.
func (p *Printer) Missing(c scan.Coverage) bool {
	for _, target := range c.Missing {
		p.Error(missing(target, c.Scope))
	}
	return len(c.Missing) > 0
}

func notFound(object podstate.Owner, scope rule.Scope) string {
	return fmt.Sprintf("%s %q not found in %s", text.Fold(object.Kind), object.Name, namespacesOf(scope))
}

func missing(target podstate.Owner, scope rule.Scope) string {
	if _, builtIn := podstate.LookUp(target.Kind); !builtIn {
		return fmt.Sprintf("no pod in %s is owned by %s; if %s is a namespace, write %s", namespacesOf(scope), target, target.Kind,
			shellescape.QuoteCommand([]string{"-n", string(target.Kind), suggest.Pod(target.Name)}))
	}
	message := notFound(target, scope)
	if resource, isKind := podstate.LookUp(target.Name); isKind && resource.Kind != podstate.Pod {
		message += "; name a workload as " + resource.ShortName + "/NAME"
	}
	if word, isReason := text.Find(target.Name, rule.ReasonWords()); isReason {
		message += "; to select by reason, pass --reason " + word
	} else if reason, near := text.Nearest(target.Name, catalog.AllReasons()); near {
		message += "; did you mean the reason " + string(reason) + "?"
	}
	return message
}
