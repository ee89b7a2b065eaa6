package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/toleration"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/suggest"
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

// Tolerations prints how long pods stay on a failed node. There is a survey for each cluster.
func (p *Printer) Tolerations(surveys []*toleration.Survey) error {
	if p.markdown {
		var covered []scan.Coverage
		for _, s := range surveys {
			covered = append(covered, s.Coverage)
		}
		return p.inMarkdown("tolerations", covered, func(md *Printer) error { return md.Tolerations(surveys) })
	}
	var all []*workloadRow
	rows := map[*toleration.Survey][]*workloadRow{}
	for _, s := range surveys {
		rows[s] = workloadRows(s)
		all = append(all, rows[s]...)
	}
	if p.ForPrograms() {
		if err := p.tolerationsForPrograms(surveys); err != nil {
			return err
		}
	} else {
		p.workloadTable(all)
	}
	for _, s := range surveys {
		if s.Context != "" {
			p.ui.Err.Blank()
			p.ui.Err.Line(console.Strong, "Context "+s.Context)
		}
		if !p.ForPrograms() {
			p.countdowns(s)
		}
		if p.ui.Out.Failure() == nil {
			p.surveyNotes(s, rows[s])
		}
	}
	p.leftOutClusters()
	return p.ui.Out.Failure()
}

func (p *Printer) tolerationsForPrograms(surveys []*toleration.Survey) error {
	document := api.TolerationReport{TypeMeta: api.Type("TolerationReport"), Items: []api.TolerationItem{}, Nodes: []api.TaintedNode{}, Errors: p.failures, Defaults: map[string]api.TolerationDefault{}}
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
			names = append(names, suggest.Pod(pod.Name))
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
	if p.namesOnly {
		return p.printNames(names)
	}
	return printDocument(p, document)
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

func (p *Printer) workloadTable(rows []*workloadRow) {
	if len(rows) == 0 {
		return
	}
	column := console.TextColumn[*workloadRow]
	console.Table[*workloadRow]{Rows: rows, NoHeaders: p.noHeaders, Fit: !p.wide, Columns: slices.Concat(
		optional(p.ManyContexts, column("CONTEXT", func(r *workloadRow) string { return r.survey.Context })),
		optional(p.ManyNamespaces, column("NAMESPACE", func(r *workloadRow) string { return r.first.Namespace })),
		[]console.Column[*workloadRow]{
			column("WORKLOAD", func(r *workloadRow) string { return r.workload }),
			column("PODS", func(r *workloadRow) string { return text.Number(r.pods) }),
			secondsColumn(taint.NotReady), secondsColumn(taint.Unreachable),
			column("REPLACED", replacement).Led("replaced: "),
		},
		optional(p.wide, column("FOR EXAMPLE", func(r *workloadRow) string { return r.first.Name })),
	)}.Print(p.ui.Out)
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
