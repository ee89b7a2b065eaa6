package report

import (
	"slices"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
)

// fold groups like pods: those of one owner, reason and diagnosis.
func fold(items []*plan.Item) []*group.Group {
	return group.By(items, group.Context, group.Namespace, group.Owner, group.Reason, group.Diagnosis)
}

func removalColumn() groupColumn {
	return groupColumn{Header: "REMOVAL", Cell: func(g *group.Group) console.Cell {
		removals := g.Removals()
		cell := removalCell(removals[0])
		cell.Text = text.Join(removals, ",")
		return cell
	}}
}

// ownerOrPod names a lone pod that has no owner, since that is all there is to know it by.
func ownerOrPod(g *group.Group) string {
	if g.Values[group.Owner] == "" && len(g.Items) == 1 {
		return "Pod/" + g.Items[0].Name
	}
	return g.Values[group.Owner]
}

// ages is the time span of a group, as how long its pods have been in their state.
func ages(g *group.Group) string {
	bySince := func(a, b *plan.Item) int { return a.Since.Compare(b.Since) }
	return strings.Join(slices.Compact([]string{age(slices.MaxFunc(g.Items, bySince)), age(slices.MinFunc(g.Items, bySince))}), "-")
}

// foldedTable shows the largest groups, and counts the rest.
func (p *Printer) foldedTable(out *console.Stream, groups []*group.Group, limit int, noHeaders bool) {
	shown := groups[:min(len(groups), limit)]
	console.Table[*group.Group]{Rows: shown, NoHeaders: noHeaders, Columns: slices.Concat(
		[]groupColumn{countColumn()},
		optional(p.ManyContexts, keyColumns(group.Context)...),
		optional(p.ManyNamespaces, keyColumns(group.Namespace)...),
		[]groupColumn{console.TextColumn("OWNER", ownerOrPod)},
		keyColumns(group.Reason),
		[]groupColumn{console.TextColumn("SINCE", ages)},
		keyColumns(group.Diagnosis),
		[]groupColumn{removalColumn()},
	)}.Print(out)
	if rest := groups[len(shown):]; len(rest) > 0 {
		var others []*plan.Item
		for _, g := range rest {
			others = append(others, g.Items...)
		}
		out.Linef("And %s in %s: %s.", text.Count(len(others), "pod"), text.Count(len(rest), "smaller group"), countByReason(others))
	}
}
