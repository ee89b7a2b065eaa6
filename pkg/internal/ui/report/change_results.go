package report

import (
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/toleration"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/suggest"
)

func changeNote(o toleration.Outcome) (note string) {
	if o.Err != nil {
		return text.OneLine(o.Err.Error(), errorLength)
	}
	switch o.Note {
	case toleration.OfDaemonSet:
		note = "a DaemonSet's pods belong to their node, and its controller resets these tolerations"
	case toleration.StaticPod:
		note = "a static pod belongs to its node, and comes from a file there"
	case toleration.BeingDeleted:
		note = "it is being deleted"
	case toleration.NoTemplate:
		note = "it has no template that podgc can change; use --in-place"
	case toleration.OwnerMissing:
		note = o.Owner.String() + " was not found; use --in-place"
	case toleration.NameItsOwner:
		note = o.Owner.String() + " owns it; name that instead"
	case toleration.NotRecorded:
		note = "podgc has no record of a change to it"
	case toleration.FromNextJob:
		note = "from its next Job on"
	case toleration.OnlyLaterPods:
		note = "only pods created later get it"
	case toleration.Paused:
		note = "paused, so it rolls when resumed"
	case toleration.Recreate:
		note = "strategy Recreate stops all pods at once"
	case toleration.WouldBeAccepted:
		note = "the server would accept it"
	case toleration.RemovedByOthers:
		note = "someone removed it"
	case toleration.NameTaken:
		note = "a new one has taken its name"
	case toleration.SetByOthers:
		note = "someone else set the same value"
	case toleration.EditedByOthers:
		note = "someone else changed these tolerations after the plan was made"
	}
	return note
}

// caveats words what a change leaves undone. It is empty if there is nothing.
func caveats(c *toleration.Change) string {
	var notes []string
	if len(c.Edited) > 0 {
		notes = append(notes, "someone has edited the toleration of "+text.Join(c.Edited, " and ")+" since podgc set it, so it stays as it is")
	}
	if len(c.Kept) > 0 {
		notes = append(notes, "a running pod cannot drop a toleration, so the one added for "+text.Join(c.Kept, " and ")+" stays, with the seconds that applied before")
	}
	if c.RecordErr != nil && c.Outcome.Result == plan.Planned {
		notes = append(notes, "this change cannot be undone, because "+text.OneLine(c.RecordErr.Error(), errorLength))
	}
	return strings.Join(notes, "; ")
}

func fullNote(c *toleration.Change, outcome toleration.Outcome) string {
	return strings.Trim(changeNote(outcome)+"; "+caveats(c), "; ")
}

// Changed implements toleration.Observer.
func (p *Printer) Changed(c *toleration.Change, outcome toleration.Outcome) {
	if p.onlyCounted(outcome.Result) {
		return
	}
	line := c.Object.String() + " in " + c.Namespace
	if note := changeNote(outcome); note != "" {
		line += ": " + note
	}
	p.People().Labeled(resultStyle(outcome.Result), string(outcome.Result), line)
}

// ChangeResults ends the output of a change of tolerations.
func (p *Printer) ChangeResults(pl *toleration.Planned, results toleration.Results, ending Ending) error {
	counts := map[plan.Result]int{}
	document := api.TolerationChangeReport{TypeMeta: api.Type("TolerationChangeReport"), Items: []api.TolerationChange{}}
	var names []string
	for _, c := range pl.Changes {
		outcome := results.Of(c)
		counts[outcome.Result]++
		document.Items = append(document.Items, api.TolerationChange{
			Namespace: c.Namespace, Kind: c.Object.Kind, Name: c.Object.Name, Old: api.TolerationSeconds(c.Old), New: api.TolerationSeconds(c.New),
			Restarts: c.Restarts, RevertedBy: c.RevertedBy, Result: outcome.Result, Note: fullNote(c, outcome),
		})
		if outcome.Result == plan.Planned || outcome.Result == plan.Updated {
			names = append(names, suggest.Target(c.Object))
		}
	}
	if len(pl.Changes) > 0 {
		p.summary(ending, counts)
	}
	switch {
	case p.markdown:
		return p.inMarkdown("tolerations", nil, func(md *Printer) error { return md.changeReport(pl, results, ending) })
	case p.namesOnly:
		return p.printNames(names)
	case p.ForPrograms():
		return printDocument(p, document)
	}
	return p.ui.Out.Failure()
}
