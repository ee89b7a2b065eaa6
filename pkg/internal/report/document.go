package report

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/suggest"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// The JSON names below are a contract: add to them, and never change one.

type podReport struct {
	metav1.TypeMeta `json:",inline"`
	Scanned         int             `json:"scanned"`
	Items           []podItem       `json:"items"`
	Groups          []groupItem     `json:"groups,omitzero"`
	Guides          []explain.Guide `json:"guides,omitzero"`
}

type podItem struct {
	Namespace   string               `json:"namespace"`
	Name        string               `json:"name"`
	UID         types.UID            `json:"uid"`
	Node        string               `json:"node"`
	Owner       string               `json:"owner"`
	Reason      selector.Reason      `json:"reason"`
	Detail      string               `json:"detail"`
	Cause       string               `json:"cause"`
	Since       time.Time            `json:"since,omitzero"`
	SinceSource selector.TimeSource  `json:"sinceSource,omitempty"`
	Restarts    int32                `json:"restarts"`
	Held        []selector.Hold      `json:"held"`
	Budget      *budgetItem          `json:"budget,omitempty"`
	Result      plan.Result          `json:"result,omitempty"`
	Note        string               `json:"note,omitempty"`
	Explanation *explain.Explanation `json:"explanation,omitempty"`
}

type budgetItem struct {
	Verdict budget.Verdict `json:"verdict"`
	Names   []string       `json:"names"`
	Why     string         `json:"why"`
}

// content is what a command puts in its document.
type content struct {
	scanned      int
	items        []*plan.Item
	withResults  bool
	groups       []groupItem
	guides       []explain.Guide
	explanations []explain.Explanation
}

func (p *Printer) printForPrograms(c content) error {
	items := p.sorted(c.items)
	if p.namesOnly {
		return p.printPodNames(items)
	}
	explained := map[*plan.Item]*explain.Explanation{}
	for i := range c.explanations {
		explained[c.explanations[i].Item] = &c.explanations[i]
	}
	document := podReport{TypeMeta: typed("PodReport"), Scanned: c.scanned, Items: make([]podItem, len(items)), Groups: c.groups, Guides: c.guides}
	for i, item := range items {
		pod := item.Pod
		row := podItem{
			Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID, Node: pod.Spec.NodeName, Owner: podstate.OwnerOf(pod).String(),
			Reason: item.Reason, Detail: item.Detail, Cause: item.Cause, Since: item.Since.UTC().Truncate(time.Second), SinceSource: item.SinceSource,
			Restarts: podstate.MostRestarts(pod), Held: notNil(item.Held), Explanation: explained[item],
		}
		if item.Budget != nil {
			row.Budget = &budgetItem{item.Budget.Verdict(), item.Budget.Names(), item.Budget.Why()}
		}
		if c.withResults {
			row.Result, row.Note = item.Result, item.Note
		}
		document.Items[i] = row
	}
	return printDocument(p, document)
}

// printPodNames prints only pods that may go, or went, because people pipe names into a delete.
func (p *Printer) printPodNames(items []*plan.Item) error {
	var names []string
	for _, item := range items {
		if slices.Contains([]plan.Result{plan.Planned, plan.Removed, plan.Terminating}, item.Result) {
			names = append(names, suggest.Pod(item.Pod))
		}
	}
	if p.ManyNamespaces && len(names) > 0 {
		p.ui.Warn("-o name shows no namespace, and these pods may be in any; do not pipe them into a delete")
	}
	return p.printNames(names)
}
