// Package tolerations prints how long pods stay on a failed node, and changes to that.
package tolerations

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/toleration"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/markdown"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/output"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// workloadRow is the pods of one workload that agree.
type workloadRow struct {
	survey   *toleration.Survey
	first    *corev1.Pod
	workload string
	seconds  taint.PerTaint
	traps    []string
	pods     int
}

// Print prints how long pods stay on a failed node. There is a survey for each cluster.
func Print(v view.View, report toleration.Surveys) error {
	if v.Markdown {
		heading := markdown.Heading{Subcommand: "tolerations", Failures: report.Failures, Missing: report.Missing()}
		return markdown.Print(v, heading, func(md view.View) error { return Print(md, report) })
	}
	surveys := report.All
	var all []*workloadRow
	rows := map[*toleration.Survey][]*workloadRow{}
	for _, s := range surveys {
		rows[s] = workloadRows(s)
		all = append(all, rows[s]...)
	}
	if v.ForPrograms() {
		if err := tolerationsForPrograms(v, surveys, report.Failures); err != nil {
			return err
		}
	} else {
		workloadTable(v, all)
	}
	for _, s := range surveys {
		if s.Context != "" {
			v.Err.Blank()
			v.Err.Line(console.Strong, "Context "+s.Context)
		}
		if !v.ForPrograms() {
			countdowns(v, s)
		}
		if v.Out.Failure() == nil {
			surveyNotes(v, s, rows[s])
		}
	}
	coverage.LeftOutClusters(v, report.Failures)
	return v.Out.Failure()
}

func tolerationsForPrograms(v view.View, surveys []*toleration.Survey, failures []fleet.Failure) error {
	document := api.TolerationReport{
		TypeMeta: api.Type("TolerationReport"), Items: []api.TolerationItem{}, Nodes: []api.TaintedNode{},
		Defaults: map[string]api.TolerationDefault{},
	}
	for _, failure := range failures {
		document.Gaps = append(document.Gaps, runner.GapOf(failure).Row())
	}
	var names []string
	for i, s := range surveys {
		document.Scanned += s.Scanned
		own := api.TolerationDefault{TolerationSeconds: api.TolerationSeconds(s.Default.PerTaint), Basis: s.Default.Basis}
		if s.Context != "" {
			document.Defaults[s.Context] = own
		}
		if i == 0 {
			document.Default, document.AssumedDetectionSeconds = own, int(s.Detection.Seconds())
		}
		for _, pod := range s.Shown {
			names = append(names, pod.Name)
			document.Items = append(document.Items, api.TolerationItem{
				Context: s.Context, Namespace: pod.Namespace, Name: pod.Name, Node: pod.Spec.NodeName, Owner: podstate.OwnerOf(pod).String(),
				TolerationSeconds: api.TolerationSeconds(taint.SecondsOf(pod.Spec.Tolerations)), Warnings: describeTraps(pod),
			})
		}
		for _, node := range s.Nodes {
			row := api.TaintedNode{Context: s.Context, Name: node.Name, Taints: node.Taints, NoCountdown: whyNoCountdown(node), Leaving: []api.Departure{}, Staying: node.Staying}
			for _, d := range node.Leaving {
				row.Leaving = append(row.Leaving, api.Departure(d))
			}
			document.Nodes = append(document.Nodes, row)
		}
	}
	if v.NamesOnly {
		return v.PrintPodNames(names)
	}
	return output.Print(v.Out, v.Format, document)
}

func workloadRows(s *toleration.Survey) []*workloadRow {
	var rows []*workloadRow
	index := map[string]*workloadRow{}
	for _, pod := range s.Shown {
		row := &workloadRow{survey: s, first: pod, workload: podstate.OwnerOf(pod).String(), seconds: taint.SecondsOf(pod.Spec.Tolerations), traps: describeTraps(pod)}
		if row.workload == "" || podstate.Mirror(pod) {
			row.workload = "Pod/" + pod.Name
		}
		key := fmt.Sprint(pod.Namespace, " ", row.workload, row.seconds, row.traps)
		if index[key] == nil {
			index[key], rows = row, append(rows, row)
		}
		index[key].pods++
	}
	slices.SortStableFunc(rows, func(a, b *workloadRow) int {
		return cmp.Or(cmp.Compare(a.first.Namespace, b.first.Namespace), cmp.Compare(a.workload, b.workload))
	})
	return rows
}

func workloadTable(v view.View, rows []*workloadRow) {
	if len(rows) == 0 {
		return
	}
	column := console.TextColumn[*workloadRow]
	console.Table[*workloadRow]{Rows: rows, NoHeaders: v.NoHeaders, Fit: !v.Wide, Columns: slices.Concat(
		view.Optional(v.ManyContexts, column("CONTEXT", func(r *workloadRow) string { return r.survey.Context })),
		view.Optional(v.ManyNamespaces, column("NAMESPACE", func(r *workloadRow) string { return r.first.Namespace })),
		[]console.Column[*workloadRow]{
			column("WORKLOAD", func(r *workloadRow) string { return r.workload }),
			column("PODS", func(r *workloadRow) string { return text.Number(r.pods) }),
			secondsColumn(taint.NotReady), secondsColumn(taint.Unreachable),
			column("REPLACED", replacement).Led("replaced: "),
		},
		view.Optional(v.Wide, column("FOR EXAMPLE", func(r *workloadRow) string { return r.first.Name })),
	)}.Print(v.Out)
}

// secondsColumn compares with the default, since a pod does not record who wrote its tolerations.
func secondsColumn(which taint.Taint) console.Column[*workloadRow] {
	return console.Column[*workloadRow]{Header: strings.ToUpper(string(which)), Lead: string(which) + ": ", Cell: func(r *workloadRow) console.Cell {
		switch seconds := r.seconds.For(which); {
		case seconds == taint.Forever && podstate.BoundToNode(r.first):
			return console.Cell{Text: seconds.String()}
		case seconds == taint.Forever:
			return console.Cell{Text: seconds.String(), Style: console.Caution}
		case seconds == r.survey.Default.For(which):
			return console.Cell{Text: seconds.String() + " default"}
		default:
			return console.Cell{Text: seconds.String() + " custom"}
		}
	}}
}

// replacement is the expected time from a node falling silent to a new pod being created.
func replacement(r *workloadRow) string {
	switch {
	case podstate.BoundToNode(r.first):
		return "never (node's own)"
	case !podstate.Managed(r.first):
		return "never (no owner)"
	case r.seconds.Unreachable == taint.Forever:
		return "never"
	case podstate.OwnerOf(r.first).Kind == podstate.StatefulSet:
		return "once fenced"
	}
	return "~" + text.Duration(r.survey.Detection+r.seconds.Unreachable.Duration())
}
