package report

import (
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/toleration"
)

// veryShort is the stay under which a kubelet restart or a network blip empties a node.
const veryShort toleration.Stay = 30

type changeReport struct {
	metav1.TypeMeta `json:",inline"`
	Items           []changeItem `json:"items"`
}

type changeItem struct {
	Namespace  string           `json:"namespace"`
	Kind       podstate.Kind    `json:"kind"`
	Name       string           `json:"name"`
	Old        toleration.Stays `json:"old"`
	New        toleration.Stays `json:"new"`
	Restarts   int              `json:"restarts"`
	RevertedBy string           `json:"revertedBy,omitempty"`
	Result     plan.Result      `json:"result"`
	Note       string           `json:"note,omitempty"`
}

// Objects counts the planned changes as "3 workloads" or "3 running pods".
func Objects(pl *toleration.ChangePlan) string {
	if pl.InPlace {
		return text.Count(len(pl.Where(plan.Planned)), "running pod")
	}
	return text.Count(len(pl.Where(plan.Planned)), "workload")
}

// ChangePlan prints what --set would do.
func (p *Printer) ChangePlan(pl *toleration.ChangePlan, place string) {
	for _, passed := range pl.Passed {
		p.hint(passed + ".")
	}
	if len(pl.Changes) == 0 {
		p.hint(fmt.Sprintf("%s; nothing is selected to change.", pl.Coverage))
		return
	}
	out, planned := p.People(), pl.Where(plan.Planned)
	out.Line(console.Strong, fmt.Sprintf("Plan: set %s to %s on %s in %s", text.Some(text.Strings(pl.Taints), 2), pl.Stay, Objects(pl), place))
	out.Blank()
	if len(planned) > 0 {
		p.changeTable(out, planned, pl.InPlace)
		out.Blank()
	}
	p.changeNotes(out, pl.Changes, func(c *toleration.Change) string {
		return map[plan.Result]string{plan.Skipped: "Skipped, because " + c.Note, plan.Unchanged: "Already set"}[c.Result]
	})
	if len(planned) > 0 {
		p.changeWarnings(out, pl, planned)
		out.Blank()
	}
}

func (p *Printer) changeTable(out *console.Stream, planned []*toleration.Change, inPlace bool) {
	column := console.TextColumn[*toleration.Change]
	step := func(taint toleration.Taint) console.Column[*toleration.Change] {
		return column(strings.ToUpper(string(taint)), func(c *toleration.Change) string {
			return text.Join(slices.Compact([]string{c.Old.For(taint).String(), c.New.For(taint).String()}), " → ")
		})
	}
	shown := planned
	if inPlace && !p.wide {
		shown = planned[:min(len(planned), screenful)]
	}
	console.Table[*toleration.Change]{Rows: shown, Fit: !inPlace, Columns: slices.Concat(
		optional(p.ManyNamespaces, column("NAMESPACE", func(c *toleration.Change) string { return c.Namespace })),
		[]console.Column[*toleration.Change]{
			column("NAME", func(c *toleration.Change) string { return c.Object.String() }), step(toleration.NotReady), step(toleration.Unreachable),
		},
		optional(!inPlace,
			column("RESTARTS", func(c *toleration.Change) string { return text.Number(c.Restarts) }),
			column("NOTE", func(c *toleration.Change) string { return c.Note })),
	)}.Print(out)
	if more := len(planned) - len(shown); more > 0 {
		out.Linef("And %s; -o wide lists every one.", text.Count(more, "more pod"))
	}
}

// changeNotes prints each distinct note once, with the objects that it is about.
func (p *Printer) changeNotes(out *console.Stream, changes []*toleration.Change, noteOf func(*toleration.Change) string) {
	var notes []string
	about := map[string][]string{}
	for _, c := range changes {
		if note := noteOf(c); note != "" {
			if about[note] == nil {
				notes = append(notes, note)
			}
			about[note] = append(about[note], c.Object.String())
		}
	}
	for _, note := range notes {
		out.Linef("%s: %s.", note, text.Some(about[note], 5))
	}
}

func (p *Printer) changeWarnings(out *console.Stream, pl *toleration.ChangePlan, planned []*toleration.Change) {
	p.changeNotes(out, planned, func(c *toleration.Change) string {
		if c.RevertedBy == "" {
			return ""
		}
		return "May be reverted by " + c.RevertedBy + ", so change it there too"
	})
	p.WarnIfShort(pl.Stay)
	if pl.InPlace {
		out.Line(console.Caution, "No pod restarts. Their replacements will not inherit this, and a countdown that already runs does not move.")
		return
	}
	restarts := 0
	for _, c := range planned {
		restarts += c.Restarts
	}
	out.Line(console.Caution, text.Count(restarts, "pod")+" will restart.")
	if p.ManyNamespaces {
		out.Linef("For a whole cluster, two ways restart nothing: --in-place changes the running pods, and --print-policy covers every new one.")
	}
}

// WarnIfShort warns of a stay that turns a hiccup into an outage.
func (p *Printer) WarnIfShort(stay toleration.Stay) {
	if stay < veryShort {
		p.ui.Warn(stay.String() + " is very short: a kubelet restart or a network blip will delete all such pods on a node, whatever their budgets say.")
	}
}

// ChangeResult prints one change's result as it comes.
func (p *Printer) ChangeResult(c *toleration.Change) {
	line := c.Object.String() + " in " + c.Namespace
	if c.Note != "" {
		line += ": " + c.Note
	}
	p.People().Labeled(resultStyle(c.Result), string(c.Result), line)
}

// ChangeResults ends the output of --set.
func (p *Printer) ChangeResults(pl *toleration.ChangePlan, ending Ending) error {
	counts := map[plan.Result]int{}
	document := changeReport{TypeMeta: typed("TolerationChangeReport"), Items: []changeItem{}}
	var names []string
	for _, c := range pl.Changes {
		counts[c.Result]++
		document.Items = append(document.Items, changeItem{c.Namespace, c.Object.Kind, c.Object.Name, c.Old, c.New, c.Restarts, c.RevertedBy, c.Result, c.Note})
		if c.Result == plan.Planned || c.Result == plan.Updated {
			names = append(names, strings.ToLower(c.Object.String()))
		}
	}
	if len(pl.Changes) > 0 {
		p.summary(ending, counts)
	}
	switch {
	case p.namesOnly:
		return p.printNames(names)
	case p.ForPrograms():
		return printDocument(p, document)
	}
	return p.ui.Out.Failure()
}
