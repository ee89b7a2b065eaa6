package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/suggest"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/toleration"
)

type tolerationReport struct {
	metav1.TypeMeta         `json:",inline"`
	Scanned                 int                        `json:"scanned"`
	Default                 toleration.Default         `json:"default"`
	AssumedDetectionSeconds int                        `json:"assumedDetectionSeconds"`
	Items                   []tolerationItem           `json:"items"`
	Nodes                   []toleration.NodeCountdown `json:"nodes"`
}

type tolerationItem struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	Node      string `json:"node"`
	Owner     string `json:"owner"`
	toleration.Stays
	Warnings []string `json:"warnings"`
}

// workloadRow is the pods of one workload that agree.
type workloadRow struct {
	first    *corev1.Pod
	workload string
	stays    toleration.Stays
	traps    []string
	pods     int
}

// Tolerations prints how long pods stay on a failed node.
func (p *Printer) Tolerations(s *toleration.Survey) error {
	rows := workloadRows(s.Shown)
	if p.ForPrograms() {
		if err := p.tolerationsForPrograms(s); err != nil {
			return err
		}
	} else {
		p.workloadTable(s, rows)
		p.countdowns(s)
	}
	if p.ui.Out.Failure() == nil {
		p.surveyNotes(s, rows)
	}
	return p.ui.Out.Failure()
}

func (p *Printer) tolerationsForPrograms(s *toleration.Survey) error {
	document := tolerationReport{
		TypeMeta: typed("TolerationReport"), Scanned: s.Scanned, Default: s.Default,
		AssumedDetectionSeconds: int(s.Detection.Seconds()), Items: []tolerationItem{}, Nodes: notNil(s.Nodes),
	}
	var names []string
	for _, pod := range s.Shown {
		names = append(names, suggest.Pod(pod))
		document.Items = append(document.Items, tolerationItem{
			pod.Namespace, pod.Name, pod.Spec.NodeName, podstate.OwnerOf(pod).String(), toleration.StaysOf(pod.Spec.Tolerations), toleration.Traps(pod),
		})
	}
	if p.namesOnly {
		return p.printNames(names)
	}
	return printDocument(p, document)
}

func workloadRows(pods []*corev1.Pod) []*workloadRow {
	var rows []*workloadRow
	index := map[string]*workloadRow{}
	for _, pod := range pods {
		row := &workloadRow{first: pod, workload: podstate.OwnerOf(pod).String(), stays: toleration.StaysOf(pod.Spec.Tolerations), traps: toleration.Traps(pod)}
		if row.workload == "" || podstate.Mirror(pod) {
			row.workload = "Pod/" + pod.Name
		}
		key := fmt.Sprint(pod.Namespace, " ", row.workload, row.stays, row.traps)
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

func (p *Printer) workloadTable(s *toleration.Survey, rows []*workloadRow) {
	if len(rows) == 0 {
		return
	}
	column := console.TextColumn[*workloadRow]
	stay := func(taint toleration.Taint) console.Column[*workloadRow] {
		return console.Column[*workloadRow]{Header: strings.ToUpper(string(taint)), Cell: func(r *workloadRow) console.Cell {
			origin := s.Default.OriginOf(r.stays, taint)
			switch {
			case origin != toleration.Never:
				return console.Cell{Text: fmt.Sprintf("%s %s", r.stays.For(taint), origin)}
			case podstate.BoundToNode(r.first):
				return console.Cell{Text: string(origin)}
			}
			return console.Cell{Text: string(origin), Style: console.Caution}
		}}
	}
	console.Table[*workloadRow]{Rows: rows, NoHeaders: p.noHeaders, Fit: !p.wide, Lead: "replaced: ", Columns: slices.Concat(
		optional(p.ManyNamespaces, column("NAMESPACE", func(r *workloadRow) string { return r.first.Namespace })),
		[]console.Column[*workloadRow]{
			column("WORKLOAD", func(r *workloadRow) string { return r.workload }),
			column("PODS", func(r *workloadRow) string { return text.Number(r.pods) }),
			stay(toleration.NotReady), stay(toleration.Unreachable),
			column("REPLACED", func(r *workloadRow) string { return s.Replacement(r.first) }),
		},
		optional(p.wide, column("FOR EXAMPLE", func(r *workloadRow) string { return r.first.Name })),
	)}.Print(p.ui.Out)
}

func (p *Printer) countdowns(s *toleration.Survey) {
	out := p.ui.Out
	if p.noHeaders {
		out = p.ui.Err
	}
	var quiet []string
	for _, node := range s.Nodes {
		if node.NoCountdown == "" && len(node.Leaving) == 0 {
			quiet = append(quiet, node.Name)
			continue
		}
		out.Blank()
		if node.NoCountdown != "" {
			out.Line(console.Caution, fmt.Sprintf("Node %s is not Ready but has no NoExecute taint, so no countdown runs: %s.", node.Name, node.NoCountdown))
			continue
		}
		out.Line(console.Caution, fmt.Sprintf("Node %s is tainted %s: %s to leave, %s to stay.",
			node.Name, text.Some(node.Taints, 3), text.Count(len(node.Leaving), "pod"), text.Number(node.Staying)))
		var names []string
		for i, d := range node.Leaving {
			names = append(names, d.Namespace+"/"+d.Name)
			if i+1 == len(node.Leaving) || node.Leaving[i+1].When() != d.When() {
				out.Line(console.Plain, "  "+d.When()+": "+text.Some(names, screenful))
				names = nil
			}
		}
	}
	if len(quiet) > 0 {
		out.Blank()
		out.Linef("NoExecute taints, but no pod here is due to leave: %s.", text.Some(quiet, 5))
	}
}

func describeDefault(d toleration.Default) string {
	how := map[toleration.Basis]string{
		toleration.Measured: "measured with a dry run",
		toleration.Inferred: "inferred from what most pods have",
		toleration.Assumed:  "assumed, since no pod shows it",
	}[d.Basis]
	return fmt.Sprintf("The cluster's default is %s for not-ready and %s for unreachable (%s).", d.NotReady, d.Unreachable, how)
}

func (p *Printer) surveyNotes(s *toleration.Survey, rows []*workloadRow) {
	if !p.ForPrograms() && len(rows)+len(s.Nodes) > 0 {
		p.ui.Err.Blank()
	}
	for _, passed := range s.Passed {
		p.hint(passed + ".")
	}
	switch {
	case len(s.Missing) > 0 && len(rows) == 0:
		return
	case len(s.Pods) == 0:
		p.hint(fmt.Sprintf("%s; no live pod is selected.", s.Coverage))
	case len(rows) == 0:
		p.hint(fmt.Sprintf("%s; --longer-than dropped all %s selected.", s.Coverage, text.Number(len(s.Pods))))
	case !p.ForPrograms():
		p.hint(fmt.Sprintf("REPLACED counts from a node falling silent, and assumes %s to detect that.", text.Duration(s.Detection)))
	}
	p.hint(describeDefault(s.Default))
	if s.NodesUnread != "" {
		p.hint("Nodes were not checked for running countdowns: " + s.NodesUnread + ".")
	}
	if len(s.DeadFlagCarriers) > 0 {
		p.ui.Warn("--pod-eviction-timeout on " + text.Some(s.DeadFlagCarriers, 3) + " does nothing. Set kube-apiserver's " +
			"--default-not-ready-toleration-seconds and --default-unreachable-toleration-seconds instead, or use --set.")
	}
	p.traps(rows)
}

func (p *Printer) traps(rows []*workloadRow) {
	var traps []string
	victims := map[string][]string{}
	for _, row := range rows {
		for _, trap := range row.traps {
			if victims[trap] == nil {
				traps = append(traps, trap)
			}
			victims[trap] = append(victims[trap], row.workload+" in "+row.first.Namespace)
		}
	}
	for _, trap := range traps {
		p.ui.Warn(text.Some(slices.Compact(victims[trap]), 5) + ": " + trap + ".")
	}
}
