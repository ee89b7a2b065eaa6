package listing

import (
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/document"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/markdown"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/podtable"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const (
	barWidth      = 8
	timelineSteps = 10
)

// PrintGroups prints counts in place of pods, and on standard error what will make more of them.
func PrintGroups(v view.View, report *runner.Report, keys []group.Key) error {
	v.StartPass()
	v.Pass = ""
	if v.Markdown {
		return markdown.Print(v, markdown.HeadingOf("list", report), func(md view.View) error {
			return PrintGroups(md, report, keys)
		})
	}
	keys = distinctKeys(v, keys)
	groups := group.By(report.Items(), keys...)
	if v.ForPrograms() {
		content := document.Content{Items: report.Items(), Groups: make([]api.GroupItem, len(groups))}
		for i, g := range groups {
			content.Groups[i] = api.GroupItem{
				Key: g.Values, Count: len(g.Items), Nodes: len(g.Nodes()), First: g.First.UTC(), Last: g.Last.UTC(),
			}
		}
		if err := document.Print(v, report, content); err != nil {
			return err
		}
	} else if len(groups) > 0 {
		groupTable(v, groups, keys)
	}
	summarize(v, report)
	for _, pl := range report.Plans {
		for _, line := range append(pressuredNodes(pl.Items(), pl.Pressure), producers(pl.Items())...) {
			v.Err.Line(console.Caution, view.In(pl.Context)+line)
		}
	}
	return v.Out.Failure()
}

// distinctKeys adds the keys that tell apart owners or nodes of one name, and puts all in the order of their columns.
func distinctKeys(v view.View, keys []group.Key) []group.Key {
	wanted := sets.New(keys...)
	if v.ManyNamespaces && wanted.Has(group.Owner) {
		wanted.Insert(group.Namespace)
	}
	if v.ManyContexts && wanted.HasAny(group.Owner, group.Node) {
		wanted.Insert(group.Context)
	}
	return slices.DeleteFunc(group.Keys(), func(key group.Key) bool { return !wanted.Has(key) })
}

func groupTable(v view.View, groups []*group.Group, keys []group.Key) {
	out, byCause, largest := v.Out, slices.Contains(keys, group.Cause), len(groups[0].Items)
	onScreen := out.Width() > 0
	if onScreen {
		groups = podtable.LiveFirst(groups)
	}
	column := console.TextColumn[*group.Group]
	table := console.Table[*group.Group]{
		Rows: groups, NoHeaders: v.NoHeaders, Fit: byCause && !v.Wide,
		Columns: slices.Concat(
			podtable.KeyColumns(slices.DeleteFunc(slices.Clone(keys), func(key group.Key) bool { return key == group.Cause })...),
			[]podtable.GroupColumn{column("PODS", func(g *group.Group) string { return text.Number(len(g.Items)) }).Led("pods: ")},
			// A bare count would hide three broken pods among a thousand dead ones.
			view.Optional(onScreen && !byCause && !slices.Contains(keys, group.Reason), column("REASONS", reasonsOf)),
			[]podtable.GroupColumn{column("SHARE", func(g *group.Group) string { return bar(len(g.Items), largest) })},
			view.Optional(slices.Contains(keys, group.Diagnosis), podtable.RemovalColumn()),
			view.Optional(!slices.Contains(keys, group.Node), column("NODES", func(g *group.Group) string { return text.Number(len(g.Nodes())) }).Led("nodes: ")),
			[]podtable.GroupColumn{column("WHEN (UTC)", when), column("TIMELINE", timeline).Led("timeline: ")},
			view.Optional(byCause, podtable.KeyColumns(group.Cause)...),
		),
	}
	if v.Wide || table.FitsIn(out, podtable.SummaryLines) {
		table.Print(out)
	} else if podtable.PrintSome(out, table, podtable.GroupsOnScreen) {
		out.Line(console.Faint, "-o wide lists every group.")
	}
}

func reasonsOf(g *group.Group) string {
	var reasons []string
	for _, alike := range podtable.LiveFirst(group.By(g.Items, group.Reason)) {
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
