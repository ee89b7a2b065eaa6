// Package problems prints the problems of a run, worst first.
package problems

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/advice"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/story"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

const (
	// rowsShown bounds one problem's workloads, unless the output is wide.
	rowsShown = 4
	// inFull and inBrief bound the problems of one page, likewise.
	inFull  = 10
	inBrief = 30
	// headlineLength bounds a problem that gets one line.
	headlineLength = 160

	indent = "   "
)

// Print prints the problems, and returns the steps that it has shown.
func Print(v view.View, all []*problem.Problem, explained *explain.Report) []api.Step {
	return printList(v, all, explained, nil, func(int) bool { return false })
}

// NewFirst puts those that began within the last hour first, and keeps the order otherwise.
func NewFirst(all []*problem.Problem) []*problem.Problem {
	isOld := func(p *problem.Problem) bool { return !p.IsNew() }
	return slices.Concat(slices.DeleteFunc(slices.Clone(all), isOld), slices.DeleteFunc(slices.Clone(all), (*problem.Problem).IsNew))
}

// PrintByAge is Print with the new problems first, under a heading. Marks are words to put in front of some.
func PrintByAge(v view.View, all []*problem.Problem, explained *explain.Report, marks map[*problem.Problem]string) []api.Step {
	all = NewFirst(all)
	return printList(v, all, explained, marks, func(i int) bool {
		heading := ""
		switch {
		case i == 0 && all[i].IsNew():
			heading = "New in the last hour"
		case i > 0 && all[i-1].IsNew() && !all[i].IsNew():
			heading = "Older"
		default:
			return false
		}
		v.Out.Blank()
		v.Out.Line(console.Strong, heading)
		return true
	})
}

// SetAside counts the problems that are muted, or that the selection flags have left out.
func SetAside(out *console.Stream, report *runner.Report) {
	var parts []string
	if muted := len(report.Muted()); muted > 0 {
		parts = append(parts, text.Count(muted, "problem")+" "+text.Pick(muted, "is", "are")+" muted by "+podstate.MuteKey+".")
	}
	if leftOut := report.LeftOut(); leftOut > 0 {
		parts = append(parts, text.Count(leftOut, "problem")+" "+text.Pick(leftOut, "is", "are")+" left out by the selection flags.")
	}
	if len(parts) > 0 {
		out.Line(console.Faint, strings.Join(parts, " "))
	}
}

// printList calls heading before each problem, which reports whether it has printed one.
func printList(
	v view.View, all []*problem.Problem, explained *explain.Report, marks map[*problem.Problem]string, heading func(int) bool,
) (shown []api.Step) {
	out, full := v.Out, inFull
	if v.Wide || v.Markdown {
		full = len(all)
	}
	full, brief := shareOfPage(min(full, len(all)), len(all), max(0, v.Squeeze-1))
	for i, p := range all[:full] {
		if !heading(i) {
			out.Blank()
		}
		// The first thing that a short screen gives up is the commands of all but the worst problem.
		if v.Squeeze > 0 && i > 0 && p.IsLive() {
			describe(v, fmt.Sprintf("%d. %s", i+1, marks[p]), p)
			continue
		}
		shown = append(shown, One(v, fmt.Sprintf("%d. %s", i+1, marks[p]), p, explained)...)
	}
	rest := all[full:]
	if len(rest) == 0 {
		return shown
	}
	for i, p := range rest[:brief] {
		if !heading(full+i) && i == 0 {
			out.Blank()
		}
		out.Excerpt(text.Cut(fmt.Sprintf("%d. %s%s", full+i+1, marks[p], Headline(p)), headlineLength))
	}
	more := ""
	if len(rest) > brief {
		more = fmt.Sprintf("And %s more. ", text.Number(len(rest)-brief))
	}
	out.Line(console.Faint, more+"-o wide gives every problem in full.")
	return shown
}

// MostSqueeze leaves the worst problem in full, and one more in a line.
const MostSqueeze = 1 + inFull + inBrief

// shareOfPage says how many problems are told in full, and how many in a line. Each step of the
// squeeze tells one less in full, until only the worst is, and then takes one line away.
func shareOfPage(most, all, squeeze int) (full, brief int) {
	const linesFirst = 5
	full = max(min(1, most), most-squeeze)
	brief = min(all-full, inBrief)
	switch {
	case squeeze > 0 && full > 1:
		brief = min(brief, linesFirst)
	case squeeze >= most:
		brief = max(min(1, brief), brief-(squeeze-most))
	}
	return full, brief
}

// Headline is "DOWN for 1m: claim data/pg asks for ...".
func Headline(p *problem.Problem) string {
	severity := strings.ToUpper(string(p.Severity))
	if p.IsLive() && !p.Since.IsZero() {
		severity += " for " + text.Age(p.Since, p.At)
	}
	return view.In(p.Context) + severity + ": " + p.Summary
}

func styleOf(p *problem.Problem) console.Style {
	return map[problem.Severity]console.Style{problem.Down: console.Bad, problem.Degraded: console.Caution, problem.Leftover: console.Strong}[p.Severity]
}

// describe prints a problem without its steps.
func describe(v view.View, number string, p *problem.Problem) {
	out := v.Out
	out.Hanging(styleOf(p), number, Headline(p))
	if p.IsLive() {
		workloads(v, p)
	}
	for _, line := range slices.Concat(p.Notes, story.DescribeRollout(p.Rollout, p.At, v.Wide), story.DescribeEdits(p.Edits, p.At, v.Wide)) {
		out.Line(console.Plain, indent+line)
	}
	if v.Wide || v.Markdown {
		out.Line(console.Plain, indent+"Root cause: "+string(p.Code))
		for _, e := range p.Evidence {
			out.Line(console.Plain, fmt.Sprintf("%sThe %s of %s/%s: %s", indent, e.Source, e.Object.Kind, e.Object.Name, text.KeepEnd(e.Text, view.QuoteLength)))
		}
	}
	if line := fixAndOutlook(p, v.Wide); line != "" {
		out.Line(console.Plain, indent+line)
	}
}

// One prints a problem, and returns the steps that it has shown.
func One(v view.View, number string, p *problem.Problem, explained *explain.Report) []api.Step {
	describe(v, number, p)
	out, steps := v.Out, v.Commands.ForProblem(p, explained)
	if v.Wide || v.Markdown {
		v.Steps(out, steps)
		return steps
	}
	// A step that only looks is worth its line only where there is no fix to name.
	steps = slices.DeleteFunc(steps, func(next api.Step) bool { return next.Effect == command.Reads && !p.Is(cause.LastWords) })
	steps = steps[:min(len(steps), 2)]
	for _, next := range steps {
		if !p.IsLive() && next.Effect == command.Removes && next.Command != "" {
			out.Command(next.Command)
		} else {
			v.Steps(out, []api.Step{{What: " " + next.What, Command: next.Command}})
		}
	}
	return steps
}

func fixAndOutlook(p *problem.Problem, wide bool) string {
	fix := ""
	if p.Fix != "" && !p.SpeaksForItself() {
		fix = "Fix: " + p.Fix + " "
	}
	switch a := p.Advice; {
	case wide:
	case !p.IsLive() && a.Removal == catalog.Tidies:
		return ""
	case len(p.Pods()) == 0:
		return strings.TrimSpace(fix)
	case a.Removal == catalog.NoHelp && a.Basis == advice.ByCause, a.Removal == catalog.Tidies:
		return fix + story.DescribeRemoval(a.Removal) + "."
	}
	return fix + story.Outlook(p.Advice)
}

// workloads has a row for each workload that the problem takes down.
func workloads(v view.View, p *problem.Problem) {
	rows := p.Workloads
	if !v.Wide && !v.Markdown && len(rows) > rowsShown {
		rows = rows[:rowsShown-1]
	}
	var namespaces, names int
	for _, w := range rows {
		namespaces, names = max(namespaces, len(w.Namespace)), max(names, len(w.String()))
	}
	for _, w := range rows {
		v.Out.Line(console.Plain, fmt.Sprintf("%s%-*s  %-*s  %d/%d Ready  %s", indent, namespaces, w.Namespace, names, w, w.Ready, w.Desired, symptomOf(w)))
	}
	if more := len(p.Workloads) - len(rows); more > 0 {
		v.Out.Line(console.Plain, indent+"and "+text.Count(more, "more workload"))
	}
}

func symptomOf(w *problem.Affected) string {
	if w.ManagedBy.Kind == "" {
		return w.Symptom
	}
	return w.Symptom + ", managed by " + w.ManagedBy.String()
}

// Verdict is the first line of an overview. It reads as an all-clear only if it is one.
func Verdict(report *runner.Report) string {
	scanned, where := 0, ""
	for _, p := range report.Plans {
		scanned += p.Scanned
	}
	if len(report.Plans) == 1 && report.Plans[0].Scope.Namespace != "" {
		where = " of namespace " + report.Plans[0].Scope.Namespace
	}
	pods := text.Count(scanned, "pod") + where
	switch all := report.Problems(); {
	case len(all) > 0:
		return text.Count(len(all), "problem") + " in " + pods + "."
	case report.MatchedNothing():
		return "The selector matches no pod and no workload" + where + "."
	case report.AllClear():
		return "No problem in " + pods + ". Latency, network policy and programs' own logic are not checked."
	}
	return "No problem seen in " + pods + ", but that is no all-clear."
}

// Blind says what could hide a problem. It is empty if nothing could.
func Blind(report *runner.Report) string {
	var gaps []string
	byWhy := map[runner.Why][]string{}
	for _, gap := range report.Blind() {
		what, _, _ := strings.Cut(gap.What, " in namespace ")
		if byWhy[gap.Why] == nil {
			gaps = append(gaps, string(gap.Why))
		}
		if !slices.Contains(byWhy[gap.Why], what) {
			byWhy[gap.Why] = append(byWhy[gap.Why], what)
		}
	}
	for i, why := range gaps {
		gaps[i] = text.Some(byWhy[runner.Why(why)], 3) + " (" + why + ")"
	}
	if len(gaps) == 0 {
		return ""
	}
	return "A problem could hide in what podgc could not check: " + strings.Join(gaps, "; ") + "."
}

// NotAmongRows names, in a line or two, the live problems that a list's rows do not show.
func NotAmongRows(v view.View, report *runner.Report) {
	const named = 2
	defer SetAside(v.Err, report)
	hidden := slices.DeleteFunc(problem.Live(report.Problems()), func(p *problem.Problem) bool {
		return !slices.ContainsFunc(p.Workloads, func(w *problem.Affected) bool {
			shown := func(pod *podfilter.Match) bool {
				return pod.Selected() && !pod.Finished || catalog.ReasonRow(pod.Reason).Class == catalog.Stuck && pod.Reason != ""
			}
			return !slices.ContainsFunc(w.Pods, shown) && len(w.Stale) == 0
		})
	})
	for _, p := range hidden[:min(len(hidden), named)] {
		v.Err.Line(styleOf(p), "Not among the rows: "+text.Cut(Headline(p), 2*headlineLength)+".")
	}
	if len(hidden) > 0 {
		more := "For the fix:"
		if len(hidden) > named {
			more = "For the fix, and " + text.Count(len(hidden)-named, "more problem") + ":"
		}
		v.Err.Line(console.Plain, more+" "+v.Commands.Overview())
	}
	if len(report.Items())+len(hidden) == 0 && len(report.Plans) > 0 && !report.Plans[0].SkippedPhase(corev1.PodRunning) {
		v.Hint(Blind(report))
	}
}
