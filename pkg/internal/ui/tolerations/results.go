package tolerations

import (
	"cmp"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/toleration"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/markdown"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/outcome"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/output"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

func changeNote(o toleration.Outcome) (note string) {
	if o.Err != nil {
		return text.OneLine(o.Err.Error(), view.ErrorLength)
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
	case toleration.MarkedKeep:
		note = "it has " + podstate.KeepKey + ", and a change would restart its pods; use --in-place"
	case toleration.MarkedDoNotDisrupt:
		note = "it is annotated against disruption, and a change would restart its pods; use --in-place"
	case toleration.NamespaceKept:
		note = "its namespace has " + podstate.KeepKey + ", and a change would restart its pods; use --in-place"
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
		notes = append(notes, "this change cannot be undone, because "+text.OneLine(c.RecordErr.Error(), view.ErrorLength))
	}
	return strings.Join(notes, "; ")
}

func fullNote(c *toleration.Change, outcome toleration.Outcome) string {
	return strings.Trim(changeNote(outcome)+"; "+caveats(c), "; ")
}

// printResults ends the output of a change of tolerations.
func printResults(v view.View, report *toleration.Report) error {
	counts := map[plan.Result]int{}
	changes := api.TolerationChangeReport{TypeMeta: api.Type("TolerationChangeReport"), Items: []api.TolerationChange{}}
	var names []string
	for _, c := range report.Changes {
		result := report.Results.Of(c)
		counts[result.Result]++
		changes.Items = append(changes.Items, api.TolerationChange{
			Namespace: c.Namespace, Kind: c.Object.Kind, Name: c.Object.Name,
			Old: api.TolerationSeconds(c.Old), New: api.TolerationSeconds(c.New),
			Restarts: c.Restarts, RevertedBy: c.RevertedBy, Result: result.Result, Note: fullNote(c, result),
		})
		if result.Result == plan.Planned || result.Result == plan.Updated {
			names = append(names, command.Object(c.Object).String())
		}
	}
	if len(report.Changes) > 0 {
		outcome.Summary(v, report.Ending, counts)
	}
	switch {
	case v.NamesOnly:
		return v.PrintNames(names)
	case v.ForPrograms():
		return output.Print(v.Out, v.Format, changes)
	}
	return v.Out.Failure()
}

// PrintResults ends the output of a change. In Markdown that is the whole report.
func PrintResults(v view.View, report *toleration.Report) error {
	if err := printResults(v, report); err != nil || !v.Markdown {
		return err
	}
	return markdown.Print(v, markdown.Heading{Subcommand: "tolerations"}, func(md view.View) error {
		operator := Operator{md}
		err := operator.Show(report.Planned)
		for _, c := range report.Changes {
			if result, reached := report.Results[c]; reached {
				operator.Follow(report.Planned).Changed(c, result)
			}
		}
		return cmp.Or(err, printResults(md, report))
	})
}
