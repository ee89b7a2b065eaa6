package report

import (
	"slices"
	"strings"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const (
	barWidth      = 8
	timelineSteps = 10
	// groupsOnScreen is how many groups a terminal gets when it has no room for all.
	groupsOnScreen = 12
)

type groupColumn = console.Column[*group.Group]

// Groups prints counts in place of pods, and on standard error what will make more of them.
func (p *Printer) Groups(run Run, keys []group.Key, pressure map[*sweep.Planned]explain.Pressure) error {
	if p.markdown {
		return p.inMarkdown("list", run.Coverage(), func(md *Printer) error { return md.Groups(run, keys, pressure) })
	}
	// Workloads of one name in two namespaces are two owners.
	if slices.Contains(keys, group.Owner) && p.ManyNamespaces {
		keys = append(slices.Clone(keys), group.Namespace)
	}
	// Likewise owners and nodes of one name in two clusters.
	if p.ManyContexts && (slices.Contains(keys, group.Owner) || slices.Contains(keys, group.Node)) {
		keys = append(slices.Clone(keys), group.Context)
	}
	keys = slices.DeleteFunc(group.Keys(), func(key group.Key) bool { return !slices.Contains(keys, key) })
	groups := group.By(run.Items(), keys...)
	if p.ForPrograms() {
		items := make([]api.GroupItem, len(groups))
		for i, g := range groups {
			items[i] = api.GroupItem{Key: g.Values, Count: len(g.Items), Nodes: len(g.Nodes()), First: g.First.UTC(), Last: g.Last.UTC()}
		}
		if err := p.printForPrograms(content{run: run, items: run.Items(), groups: items}); err != nil {
			return err
		}
	} else if len(groups) > 0 {
		p.groupTable(groups, keys)
	}
	p.summarize(run)
	for _, pl := range run {
		for _, line := range append(pressuredNodes(pl.Items(), pressure[pl]), producers(pl.Items())...) {
			p.ui.Err.Line(console.Caution, in(pl.Context)+line)
		}
	}
	return p.ui.Out.Failure()
}

func keyColumns(keys ...group.Key) (columns []groupColumn) {
	for _, key := range keys {
		columns = append(columns, groupColumn{Header: strings.ToUpper(string(key)), Cell: func(g *group.Group) console.Cell {
			if key == group.Reason {
				return reasonCell(selector.Reason(g.Values[key]))
			}
			return console.Cell{Text: g.Values[key]}
		}})
	}
	return columns
}

func (p *Printer) groupTable(groups []*group.Group, keys []group.Key) {
	out, byCause, largest := p.ui.Out, slices.Contains(keys, group.Cause), len(groups[0].Items)
	onScreen := out.Width() > 0
	if onScreen {
		groups = liveFirst(groups)
	}
	column := console.TextColumn[*group.Group]
	table := console.Table[*group.Group]{
		Rows: groups, NoHeaders: p.noHeaders, Fit: byCause && !p.wide,
		Columns: slices.Concat(
			keyColumns(slices.DeleteFunc(slices.Clone(keys), func(key group.Key) bool { return key == group.Cause })...),
			[]groupColumn{column("PODS", func(g *group.Group) string { return text.Number(len(g.Items)) }).Led("pods: ")},
			// A bare count would hide three broken pods among a thousand dead ones.
			optional(onScreen && !byCause && !slices.Contains(keys, group.Reason), column("REASONS", reasonsOf)),
			[]groupColumn{column("SHARE", func(g *group.Group) string { return bar(len(g.Items), largest) })},
			optional(slices.Contains(keys, group.Diagnosis), removalColumn()),
			optional(!slices.Contains(keys, group.Node), column("NODES", func(g *group.Group) string { return text.Number(len(g.Nodes())) }).Led("nodes: ")),
			[]groupColumn{column("WHEN (UTC)", when), column("TIMELINE", timeline).Led("timeline: ")},
			optional(byCause, keyColumns(group.Cause)...),
		),
	}
	if p.wide || table.FitsIn(out, summaryLines) {
		table.Print(out)
	} else if printSome(out, table, groupsOnScreen) {
		out.Line(console.Faint, "-o wide lists every group.")
	}
}

func reasonsOf(g *group.Group) string {
	var reasons []string
	for _, alike := range liveFirst(group.By(g.Items, group.Reason)) {
		reasons = append(reasons, alike.Values[group.Reason])
	}
	return strings.Join(reasons, ",")
}

func bar(count, largest int) string {
	eighths := max(1, count*barWidth*8/largest)
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

// timeline draws the deaths across the group's own WHEN.
func timeline(g *group.Group) string {
	if g.Last.Sub(g.First) < time.Minute {
		return ""
	}
	levels := []rune("·▁▂▃▄▅▆▇█")
	counts := g.Timeline(timelineSteps)
	peak := slices.Max(counts)
	var line strings.Builder
	for _, count := range counts {
		line.WriteRune(levels[(count*(len(levels)-1)+peak-1)/peak])
	}
	return line.String()
}

func when(g *group.Group) string {
	isEstimatedEnd := func(item *plan.Item) bool {
		return item.SinceSource == selector.FromRestartCount && (item.Since.Equal(g.First) || item.Since.Equal(g.Last))
	}
	if slices.ContainsFunc(g.Items, isEstimatedEnd) {
		return "~" + span(g)
	}
	return span(g)
}

func span(g *group.Group) string {
	if g.First.IsZero() {
		return ""
	}
	const day, clock = "Jan 2", "15:04"
	first, last := g.First.UTC(), g.Last.UTC()
	sameDay := func(a, b time.Time) bool { return a.Format(time.DateOnly) == b.Format(time.DateOnly) }
	if !sameDay(first, last) {
		return first.Format(day) + " to " + last.Format(day)
	}
	hours := text.Join(slices.Compact([]string{first.Format(clock), last.Format(clock)}), " to ")
	if sameDay(first, g.Items[0].At.UTC()) {
		return hours
	}
	return first.Format(day) + " " + hours
}
