package report

import (
	"slices"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/metrics"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/suggest"
)

// Run is the plans of a run, one for each cluster that could be read.
type Run []*sweep.Planned

// Items lists the pods of all the plans.
func (run Run) Items() (items []*plan.Item) {
	for _, pl := range run {
		items = append(items, pl.Items()...)
	}
	return items
}

// content is what a command puts in its document.
type content struct {
	run         Run
	items       []*plan.Item
	withResults bool
	results     plan.Results
	groups      []api.GroupItem
	guides      []api.Guide
	workloads   []api.Workload
	stories     map[*plan.Item]*explain.Story
}

func (p *Printer) printForPrograms(c content) error {
	items := p.sorted(c.items)
	if p.namesOnly {
		return p.printPodNames(items, c.results)
	}
	if p.prometheus {
		gauges := metrics.New(p.ManyContexts)
		gauges.Found(c.run)
		return gauges.Write(p.ui.Out)
	}
	document := api.PodReport{Errors: p.failures, TypeMeta: api.Type("PodReport"), Items: []api.PodItem{}, Groups: c.groups, Guides: c.guides, Workloads: c.workloads}
	for _, pl := range c.run {
		document.Scanned += pl.Scanned
		if c.stories == nil {
			document.UnselectedStuck += len(pl.Stuck)
		}
	}
	if p.itemByItem != "" && len(items) > 0 {
		return p.streamDocument(document, func(yield func(api.PodItem) bool) {
			for _, item := range items {
				if !yield(p.podItem(item, c)) {
					return
				}
			}
		})
	}
	for _, item := range items {
		document.Items = append(document.Items, p.podItem(item, c))
	}
	return printDocument(p, document)
}

func (p *Printer) podItem(planned *plan.Item, c content) api.PodItem {
	item, outcome := planned, c.results.Of(planned)
	// A pod that has changed is reported as what was approved.
	if outcome.Result != plan.Changed {
		item = outcome.Latest
	}
	row := api.PodItem{
		Context:   item.Context,
		Namespace: item.Namespace, Name: item.Name, UID: item.UID, Node: item.Node, Owner: item.Owner.String(),
		Reason: item.Reason, Detail: item.Detail, Cause: item.Cause, Since: item.Since.UTC().Truncate(time.Second), SinceSource: item.SinceSource,
		Restarts: item.Restarts, Held: notNil(item.Held), Diagnosis: item.Diagnosis.Code, Removal: item.Diagnosis.Removal,
	}
	if item.Rule != nil && item.Rule.Name != "" {
		row.Rule, row.Due = item.Rule.Name, item.Due().UTC().Truncate(time.Second)
	}
	if story := c.stories[planned]; story != nil {
		row.Diagnosis, row.Explanation = story.Diagnosis.Code, p.explain(story, []*plan.Item{planned})
	}
	if item.Budget != nil {
		row.Budget = &api.Budget{Verdict: item.Budget.Verdict(), Names: item.Budget.Names(), Why: budgetWhy(item.Budget)}
	}
	if c.withResults {
		row.Result, row.Note = outcome.Result, p.note(outcome)
	}
	return row
}

// printPodNames prints only pods that may go, or went, because people pipe names into a delete.
func (p *Printer) printPodNames(items []*plan.Item, results plan.Results) error {
	var names []string
	for _, item := range items {
		if item.Selected() && slices.Contains([]plan.Result{plan.Planned, plan.Removed, plan.Terminating}, results.Of(item).Result) {
			names = append(names, suggest.Pod(item.Name))
		}
	}
	if p.ManyNamespaces && len(names) > 0 {
		p.ui.Warn("-o name shows no namespace, and these pods may be in any; do not pipe them into a delete")
	}
	return p.printNames(names)
}

// Coverage says what each plan's scan looked at.
func (run Run) Coverage() (covered []scan.Coverage) {
	for _, pl := range run {
		covered = append(covered, pl.Coverage)
	}
	return covered
}
