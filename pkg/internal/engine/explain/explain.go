// Package explain gathers what someone needs to know about a pod or a node before acting on it.
package explain

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/pass"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// podsPerWorkload is how many of a workload's newest pods have a story in a document.
const podsPerWorkload = 3

// Mode is what explain was asked about.
type Mode int

// The modes.
const (
	// Overview is everything in scope.
	Overview Mode = iota
	// Named is pods and workloads.
	Named
	// Draining is what holds up a drain of some nodes.
	Draining
	// Guides is what some words mean, with no cluster at hand.
	Guides
)

// Request says what to explain.
type Request struct {
	pass.Request
	// Guides are the reasons that the arguments name, which may be pods' names too.
	Guides []selector.Reason
	// ForPrograms asks for the stories and forecasts that only a document has room for.
	ForPrograms bool
}

// Report is all that explain has found out.
type Report struct {
	*pass.Report
	Mode   Mode
	Guides []selector.Reason
	// Pods are all the pods asked about, and Stories has those whose evidence was read.
	Pods      []*plan.Item
	Stories   map[*plan.Item]*Story
	Workloads []*Workload
	Drain     Drain
}

func modeOf(scope rule.Scope) Mode {
	switch {
	case len(scope.Targets) > 0:
		return Named
	case len(scope.Nodes) > 0:
		return Draining
	}
	return Overview
}

// Run explains. A request with no fleet gets its guides.
func Run(ctx context.Context, request Request, observer observe.Observer) (*Report, error) {
	guides := &Report{Report: &pass.Report{}, Mode: Guides, Guides: request.Guides}
	if len(request.Fleet.Members) == 0 && len(request.Guides) > 0 {
		return guides, nil
	}
	scope := request.Sweep.Selection.Scope
	report := &Report{Mode: modeOf(scope), Stories: map[*plan.Item]*Story{}}
	isWorkload := func(target podstate.Owner) bool { return target.Kind != podstate.Pod }
	request.Sweep.Scan.Explain = report.Mode != Overview
	request.Sweep.Scan.KeepAll = report.Mode == Draining || slices.ContainsFunc(scope.Targets, isWorkload)
	request.Sweep.Forecast = report.Mode != Overview || request.ForPrograms
	var err error
	report.Report, err = pass.List(ctx, request.Request, observer)
	switch {
	case len(request.Guides) > 0 && (err != nil || len(report.Missing().Missing) == len(scope.Targets)):
		return guides, nil
	case err != nil:
		return nil, err
	}
	for _, p := range report.Plans {
		switch report.Mode {
		case Draining:
			report.Drain = forecastDrain(p)
		case Named:
			report.explainNamed(ctx, p, request.ForPrograms)
		case Overview, Guides:
		}
	}
	return report, ctx.Err()
}

func (r *Report) explainNamed(ctx context.Context, p *sweep.Planned, forPrograms bool) {
	all := slices.Concat(p.Items(), p.RejectedItems())
	named := plan.Where(all, func(item *plan.Item) bool { return item.Named })
	workloads := findWorkloads(ctx, p, all)
	subjects, told := sets.New(named...), sets.New[*plan.Item]()
	for _, w := range workloads {
		for _, trouble := range w.Troubles {
			told.Insert(trouble.Items...)
			subjects.Insert(trouble.Example)
		}
	}
	ofWorkloads := plan.Where(all, told.Has)
	if forPrograms {
		subjects.Insert(plan.Newest(ofWorkloads, podsPerWorkload)...)
	}
	r.Pods = slices.Concat(r.Pods, named, ofWorkloads)
	r.Workloads = append(r.Workloads, workloads...)
	for _, story := range stories(ctx, p, plan.Where(all, subjects.Has)) {
		r.Stories[story.Item] = story
	}
}
