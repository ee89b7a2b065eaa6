package explanation

import (
	"slices"
	"strings"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rollout"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/rolloutwait"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/document"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/markdown"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/problems"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// WaitLog prints a plain line for each change of a wait, as a rolloutwait.Listener.
type WaitLog struct{ view.View }

// Changed implements rolloutwait.Listener.
func (l WaitLog) Changed(state rollout.State) {
	why := state.Why
	if state.Stage == rollout.Ready {
		why += "; watching that this lasts"
	}
	if state.Stage == rollout.Ready && state.Proof.Why != "" {
		why += ", since " + state.Proof.Why
	}
	l.People().Verbatim(console.Plain, time.Now().UTC().Format(time.TimeOnly)+" "+describeState(state, why))
}

// LostContact implements rolloutwait.Listener.
func (l WaitLog) LostContact(err error) { l.Warn("lost contact, and trying again: " + kube.Brief(err)) }

func describeState(state rollout.State, why string) string {
	return state.Namespace + "/" + state.String() + ": " + strings.TrimPrefix(why, state.String()+": ")
}

// PrintEnding writes the final report of a wait in the view's format.
func PrintEnding(v view.View, ending *rolloutwait.Ending) error {
	v.Commands.Denied = ending.Denied
	switch {
	case v.Markdown:
		return markdown.Print(v, markdown.HeadingOf("explain --wait", ending.Report.Report), func(md view.View) error {
			return PrintEnding(md, ending)
		})
	case v.ForPrograms():
		content := contentOf(v, ending.Report)
		content.Ending = ending
		return document.Print(v, ending.Report.Report, content)
	}
	v.FitOnScreen(problems.MostSqueeze, func(fitted view.View) { printEnding(fitted, ending) })
	return v.Out.Failure()
}

func whyInTheEnd(ending *rolloutwait.Ending, state rollout.State) string {
	if ending.Outcome != rolloutwait.Succeeded && state.Stage == rollout.Ready && state.Proof.Why != "" {
		return state.Why + ", but " + state.Proof.Why
	}
	return state.Why
}

func printEnding(v view.View, ending *rolloutwait.Ending) {
	after := text.Duration(ending.After.Round(time.Second))
	v.Out.Blank()
	switch ending.Outcome {
	case rolloutwait.Succeeded:
		v.Out.Line(console.Good, "Succeeded after "+after+".")
	case rolloutwait.Failed:
		v.Out.Line(console.Bad, "Failed after "+after+".")
	case rolloutwait.Unknown:
		v.Out.Line(console.Caution, "No verdict after "+after+". The last that podgc knew:")
	case rolloutwait.TimedOut:
		v.Out.Line(console.Bad, "Timed out after "+after+", still waiting for:")
	}
	for _, state := range ending.States {
		told := slices.ContainsFunc(state.Problems, func(p *problem.Problem) bool { return p.Summary == state.Why })
		if !told {
			v.Out.Line(console.Plain, "  "+describeState(state, whyInTheEnd(ending, state)))
		}
	}
	for _, state := range ending.PassedOver {
		v.Out.Line(console.Faint, "  "+describeState(state, "not counted, since it finished long before the wait: "+state.Why))
	}
	problems.Print(v, ending.Problems(), ending.Report)
	if ending.Outcome != rolloutwait.Succeeded {
		coverage.LessExact(v, ending.Report.Report)
	}
}
