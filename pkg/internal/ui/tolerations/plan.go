package tolerations

import (
	"fmt"
	"slices"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/toleration"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// veryShort is the stay under which a kubelet restart or a network blip empties a node.
const veryShort taint.Seconds = 30

// objects counts the planned changes as "3 workloads" or "3 running pods".
func objects(pl *toleration.Planned) string {
	if pl.InPlace {
		return text.Count(len(pl.Eligible()), "running pod")
	}
	return text.Count(len(pl.Eligible()), "workload")
}

// printPlan prints what --set or --undo would do.
func printPlan(v view.View, pl *toleration.Planned, place string) {
	leftOut(v, pl.LivePods)
	if pl.NamesLeftOut() {
		v.Hint("What was named is left alone: another flag excludes it, or it has no live pod.")
	}
	if pl.SetInPlace > 0 {
		v.Hint(fmt.Sprintf("%s changed in place; --undo --in-place takes that back.", text.Count(pl.SetInPlace, "running pod")+text.Pick(pl.SetInPlace, " was", " were")))
	}
	action, none := fmt.Sprintf("set %s to %s", text.Some(text.Strings(pl.Taints), 2), pl.Seconds), "nothing is selected to change"
	if pl.Undo {
		action, none = "restore the tolerations of "+text.Some(text.Strings(pl.Taints), 2), "nothing selected has a change by podgc to undo"
	}
	if len(pl.Changes) == 0 {
		v.Hint(fmt.Sprintf("%s; %s.", coverage.Scanned(pl.Coverage), none))
		return
	}
	out, planned := v.People(), pl.Eligible()

	out.Line(console.Strong, fmt.Sprintf("Plan: %s on %s in %s", action, objects(pl), place))
	out.Blank()
	if len(planned) > 0 {
		changeTable(v, out, planned, pl.InPlace)
		out.Blank()
	}
	changeNotes(v, out, pl.Changes, func(c *toleration.Change) string {
		switch result := c.Outcome.Result; {
		case result == plan.Planned:
			return text.Capital(caveats(c))
		case result == plan.Skipped:
			return "Skipped, because " + changeNote(c.Outcome)
		case result == plan.Unchanged && !pl.Undo:
			return "Already set"
		}
		return "Left alone, because " + fullNote(c, c.Outcome)
	})
	if len(planned) > 0 {
		changeWarnings(v, out, pl, planned)
		out.Blank()
	}
}

func changeTable(v view.View, out *console.Stream, planned []*toleration.Change, inPlace bool) {
	column := console.TextColumn[*toleration.Change]
	step := func(which taint.Taint) console.Column[*toleration.Change] {
		return column(strings.ToUpper(string(which)), func(c *toleration.Change) string {
			return text.Join(slices.Compact([]string{c.Old.For(which).String(), c.New.For(which).String()}), " → ")
		})
	}
	shown := planned
	if inPlace && !v.Wide {
		shown = planned[:min(len(planned), view.Screenful)]
	}
	console.Table[*toleration.Change]{Rows: shown, Fit: !inPlace, Columns: slices.Concat(
		view.Optional(v.ManyNamespaces, column("NAMESPACE", func(c *toleration.Change) string { return c.Namespace })),
		[]console.Column[*toleration.Change]{
			column("NAME", func(c *toleration.Change) string { return c.Object.String() }), step(taint.NotReady), step(taint.Unreachable),
		},
		view.Optional(!inPlace,
			column("RESTARTS", func(c *toleration.Change) string { return text.Number(c.Restarts) }),
			column("NOTE", func(c *toleration.Change) string { return changeNote(c.Outcome) })),
	)}.Print(out)
	if more := len(planned) - len(shown); more > 0 {
		out.Linef("And %s; -o wide lists every one.", text.Count(more, "more pod"))
	}
}

// changeNotes prints each distinct note once, with the objects that it is about.
func changeNotes(v view.View, out *console.Stream, changes []*toleration.Change, noteOf func(*toleration.Change) string) {
	var notes []string
	about := map[string][]string{}
	for _, c := range changes {
		if note := noteOf(c); note != "" {
			if about[note] == nil {
				notes = append(notes, note)
			}
			name := c.Object.String()
			if v.ManyNamespaces {
				name += " in " + c.Namespace
			}
			about[note] = append(about[note], name)
		}
	}
	for _, note := range notes {
		out.Linef("%s: %s.", note, text.Some(about[note], 5))
	}
}

func changeWarnings(v view.View, out *console.Stream, pl *toleration.Planned, planned []*toleration.Change) {
	changeNotes(v, out, planned, func(c *toleration.Change) string {
		if c.RevertedBy == "" {
			return ""
		}
		return "May be reverted by " + c.RevertedBy + ", so change it there too"
	})
	changeNotes(v, out, planned, func(c *toleration.Change) string {
		switch {
		case c.Restarts == 0 || c.Ready >= c.Desired:
			return ""
		case c.Ready == 0:
			return "Already down, with no pod Ready, so a rollout may never finish; find the cause first"
		}
		return "Already short of Ready pods, so a rollout may stall or take more down"
	})
	changeNotes(v, out, planned, func(c *toleration.Change) string {
		if !c.NeedsFencing || pl.Undo || pl.Seconds == taint.Forever {
			return ""
		}
		return "A StatefulSet's pod will still not be replaced until its failed node is deleted or tainted out-of-service"
	})
	if !pl.Undo {
		WarnIfShort(v, pl.Seconds)
	}
	if pl.InPlace {
		out.Line(console.Caution, "No pod restarts. Their replacements will not inherit this, and a countdown that already runs does not move.")
		return
	}
	if pl.NamespacesErr != nil {
		out.Line(console.Caution, "To see "+podstate.KeepKey+" on a namespace, podgc needs to read namespaces: "+kube.Brief(pl.NamespacesErr)+".")
	}
	restarts := 0
	for _, c := range planned {
		restarts += c.Restarts
	}
	out.Line(console.Caution, text.Count(restarts, "pod")+" will restart.")
	if v.ManyNamespaces && !pl.Undo {
		out.Linef("For a whole cluster, two ways restart nothing: --in-place changes the running pods, and --print-policy covers every new one.")
	}
}

// WarnIfShort warns of a stay that turns a hiccup into an outage.
func WarnIfShort(v view.View, stay taint.Seconds) {
	if stay < veryShort {
		v.Warn(stay.String() + " is very short: a kubelet restart or a network blip will delete all such pods on a node, whatever their budgets say.")
	}
}

// missingWorkloads prints an error for each name that does not exist.
func missingWorkloads(v view.View, pl *toleration.Planned) {
	for _, workload := range pl.MissingWorkloads {
		v.Error(coverage.NotFound(workload, pl.Scope) + "; --in-place changes its running pods")
	}
	coverage.Missing(v, pl.Coverage)
}
