// Package podtable lays pods out as a table, one by one or folded.
package podtable

import (
	"slices"
	"strconv"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// PodColumn is a column of a table of pods.
type PodColumn = console.Column[*plan.Item]

func reasonCell(reason selector.Reason) console.Cell {
	cell := console.Cell{Text: string(reason), Style: console.Bad}
	switch {
	case reason == selector.CompletedBare || reason == selector.CompletedOwned:
		cell.Style = console.Plain
	case reason == selector.Evicted || catalog.ReasonRow(reason).Class == catalog.Stuck:
		cell.Style = console.Caution
	}
	return cell
}

func removalCell(removal catalog.Removal) console.Cell {
	cell := console.Cell{Text: string(removal)}
	switch removal {
	case catalog.Helps:
		cell.Style = console.Good
	case catalog.NoHelp:
		cell.Style = console.Caution
	case catalog.MayHelp, catalog.Tidies:
	}
	return cell
}

// Pods is a table with a row for each pod.
func Pods(v view.View, items []*plan.Item, noHeaders bool, extra ...PodColumn) console.Table[*plan.Item] {
	column := console.TextColumn[*plan.Item]
	return console.Table[*plan.Item]{
		Rows: items, NoHeaders: noHeaders, Fit: !v.Wide,
		Columns: slices.Concat(
			view.Optional(v.ManyContexts, column("CONTEXT", func(i *plan.Item) string { return i.Context })),
			view.Optional(v.ManyNamespaces, column("NAMESPACE", func(i *plan.Item) string { return i.Namespace })),
			[]PodColumn{
				column("NAME", func(i *plan.Item) string { return i.Name }),
				{Header: "REASON", Cell: func(i *plan.Item) console.Cell { return reasonCell(i.Reason) }},
				column("SINCE", view.Age),
			},
			// Without headers a script counts columns, so they must not come and go.
			view.Optional(v.Wide || noHeaders || slices.ContainsFunc(items, (*plan.Item).IsHeld), PodColumn{Header: "HELD", Lead: "held: ", Cell: func(i *plan.Item) console.Cell {
				return console.Cell{Text: text.Join(i.Held, ","), Style: console.Typed}
			}}),
			extra,
			view.Optional(slices.ContainsFunc(items, func(i *plan.Item) bool { return ruleName(i) != "" }), column("RULE", ruleName).Led("rule: ")),
			view.Optional(v.Wide,
				column("DETAIL", func(i *plan.Item) string { return i.Detail }),
				column("RESTARTS", func(i *plan.Item) string { return strconv.Itoa(int(i.Restarts)) }).Led("restarts: "),
				column("NODE", func(i *plan.Item) string { return i.Node }).Led("node: "),
				column("OWNER", func(i *plan.Item) string { return i.Owner.String() }),
			),
			[]PodColumn{
				column("DIAGNOSIS", func(i *plan.Item) string { return string(i.Diagnosis.Code) }),
				{Header: "REMOVAL", Lead: "removal: ", Cell: func(i *plan.Item) console.Cell { return removalCell(i.Advice.Removal) }},
				column("CAUSE", func(i *plan.Item) string { return i.Cause }),
			},
		),
	}
}

// ruleName is empty outside a policy, and for a pod that is not selected.
func ruleName(item *plan.Item) string {
	if item.Rule == nil {
		return ""
	}
	return item.Rule.Name
}
