// Package document builds the PodReport, for every format that programs read.
package document

import (
	"slices"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/rolloutwait"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/budgets"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/metrics"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/outcome"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/output"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/story"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Content is what a command puts in its document, beside what every pass has.
type Content struct {
	Items     []*plan.Item
	Results   plan.Results
	Groups    []api.GroupItem
	Guides    []api.Guide
	Workloads []api.WorkloadStatus
	Removed   []api.RemovedPod
	// StartingPoints are the Services, custom resources and the like that were named.
	StartingPoints []api.StartingPoint
	// Stories is nil unless pods or workloads were named to explain.
	Stories map[*plan.Item]*explain.Story
	// Explained is nil but for explain.
	Explained *explain.Report
	// Ending is nil but for a wait.
	Ending *rolloutwait.Ending
}

// Print writes the report in the view's machine format.
func Print(v view.View, report *runner.Report, c Content) error {
	items := v.Sorted(c.Items)
	switch {
	case v.NamesOnly:
		return printNames(v, items, c.Results)
	case v.Prometheus:
		gauges := metrics.New(v.ManyContexts)
		gauges.Found(report)
		return gauges.Write(v.Out)
	}
	head := api.PodReport{
		TypeMeta: api.Type("PodReport"), Items: []api.PodItem{}, Gaps: []api.Gap{},
		Groups: c.Groups, Guides: c.Guides, Workloads: c.Workloads, Removed: c.Removed, StartingPoints: c.StartingPoints,
	}
	if report.SoughtProblems() && report.Removal == nil {
		head.AllClear = new(report.AllClear())
		all := slices.Concat(report.Problems(), report.Muted())
		problem.Sort(all)
		head.Problems = Problems(v, all, c.Explained)
		head.ProblemsLeftOut = report.LeftOut()
	}
	if c.Explained != nil && c.Explained.Mode == explain.Draining {
		verdict, why := c.Explained.WorstDrain()
		head.Drain = &api.Drain{Verdict: verdict, Why: why, Nodes: []string{}}
		for _, d := range c.Explained.Drains {
			head.Drain.Nodes = append(head.Drain.Nodes, d.Nodes...)
		}
	}
	if c.Ending != nil {
		head.Outcome = string(c.Ending.Outcome)
		head.AllClear = new(c.Ending.Outcome == rolloutwait.Succeeded && len(report.Blind()) == 0)
		for _, state := range c.Ending.States {
			head.Rollouts = append(head.Rollouts, api.Rollout{Namespace: state.Namespace, Name: state.String(), State: state.Why})
		}
	}
	for _, gap := range report.Gaps() {
		head.Gaps = append(head.Gaps, gap.Row())
	}
	for _, pl := range report.Plans {
		head.Scanned += pl.Scanned
		if c.Stories == nil {
			head.UnselectedStuck += len(pl.Stuck)
		}
	}
	return output.PrintPods(v.Out, v.Format, head, len(items), func(i int) api.PodItem {
		return podItem(v, items[i], c, report.Removal != nil)
	})
}

func podItem(v view.View, planned *plan.Item, c Content, withResult bool) api.PodItem {
	item, result := planned, c.Results.Of(planned)
	// A pod that has changed is reported as what was approved.
	if result.Result != plan.Changed {
		item = result.Latest
	}
	row := api.PodItem{
		Context: item.Context, Namespace: item.Namespace, Name: item.Name, UID: item.UID,
		Node: item.Node, Owner: item.Owner.String(), Restarts: item.Restarts,
		Reason: item.Reason, Detail: item.Detail, Cause: item.Cause,
		RootCause: item.RootCause(),
		Since:     item.Since.UTC().Truncate(time.Second), SinceSource: item.SinceSource,
		Held: append([]selector.Hold{}, item.Held...),
	}
	if item.Reason != "" {
		row.Diagnosis = item.Diagnosis.Code
		row.Removal = item.Advice.Removal
	}
	if item.Rule != nil && item.Rule.Name != "" {
		row.Rule = item.Rule.Name
		row.Due = item.Due().UTC().Truncate(time.Second)
	}
	if told := c.Stories[planned]; told != nil {
		row.Explanation = story.Tell(v, told, []*plan.Item{planned})
	}
	if item.Budget != nil {
		row.Budget = &api.Budget{Verdict: item.Budget.Verdict(), Names: item.Budget.Names(), Why: budgets.Why(item.Budget)}
	}
	if withResult {
		row.Result = result.Result
		row.Note = outcome.Note(v, result)
	}
	if r := result.Replacement; r != nil {
		row.Replacement = &api.Replacement{Name: r.Name, Node: r.Node, Outcome: r.Fate, Why: r.Why}
	}
	return row
}

// printNames prints only pods that may go, or went, because people pipe names into a delete.
func printNames(v view.View, items []*plan.Item, results plan.Results) error {
	var names []string
	going := []plan.Result{plan.Planned, plan.Removed, plan.Terminating}
	for _, item := range items {
		if item.Selected() && slices.Contains(going, results.Of(item).Result) {
			names = append(names, item.Name)
		}
	}
	if v.ManyNamespaces && len(names) > 0 {
		v.Warn("-o name shows no namespace, and these pods may be in any; do not pipe them into a delete")
	}
	return v.PrintPodNames(names)
}
