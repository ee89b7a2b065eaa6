// Package explain gathers what someone needs to know about a pod or a node before acting on it.
package explain

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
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

// Topic is a word that has a guide. One of its fields is set.
type Topic struct {
	Reason  selector.Reason
	Code    cause.Code
	Removal catalog.Removal
}

// TopicsNamed is empty unless every word is a reason, a diagnosis, a root cause or a word of advice.
func TopicsNamed(words []string) (topics []Topic) {
	for _, word := range words {
		var topic Topic
		topic.Reason, _ = text.Find(word, catalog.AllReasons())
		if topic.Reason == "" {
			topic.Code, _ = text.Find(word, cause.Codes())
			topic.Removal, _ = text.Find(word, catalog.Removals())
		}
		if topic == (Topic{}) {
			return nil
		}
		topics = append(topics, topic)
	}
	return topics
}

// Request says what to explain.
type Request struct {
	runner.Request
	// Topics are what the arguments name, which may be pods' names too.
	Topics []Topic
	// ForPrograms asks for the stories and forecasts that only a document has room for.
	ForPrograms bool
	// Repeated is set for a request that is run again and again, which asks the server nothing twice.
	Repeated *Rights
	// Record keeps all that is read, for SaveDump. The fleet must have one member.
	Record bool
	// NodeSelector names the nodes of a drain by their labels. It may be nil.
	NodeSelector labels.Selector
}

// Report is all that explain has found out.
type Report struct {
	*runner.Report
	Mode   Mode
	Topics []Topic
	// Pods are all the pods asked about, and Stories has those whose evidence was read.
	Pods      []*plan.Item
	Stories   map[*plan.Item]*Story
	Workloads []*WorkloadReport
	// Drains has one for each plan.
	Drains []Drain
	// Troubles has the pods of each problem that fail alike, for its steps.
	Troubles map[*problem.Problem][]Trouble
	// Denied has, for each context, the rights that a step could need and the user lacks.
	Denied map[string]sets.Set[command.Right]
	// Meant has the workload of each name that no pod has.
	Meant map[string]cause.WorkloadRef
	// Removals come oldest first.
	Removals []Removal
	// Origins are the Services, custom resources and the like that were named.
	Origins []*Origin

	recorder *source.Recorder
}

// Join adds the report on another namespace of the same cluster. It may be called on nil. A saved dump has the one that matters.
func (r *Report) Join(other *Report, matters bool) *Report {
	if r == nil {
		return other
	}
	first, second := r, other
	if matters {
		first, second = other, r
	}
	first.Plans = append(first.Plans, second.Plans...)
	first.Pods = append(first.Pods, second.Pods...)
	first.Workloads = append(first.Workloads, second.Workloads...)
	maps.Copy(first.Stories, second.Stories)
	maps.Copy(first.Troubles, second.Troubles)
	for context, denied := range second.Denied {
		first.Denied[context] = first.Denied[context].Union(denied)
	}
	return first
}

func modeOf(scope podfilter.Scope) Mode {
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
	guides := &Report{Report: &runner.Report{}, Mode: Guides, Topics: request.Topics}
	if len(request.Fleet.Members) == 0 && len(request.Topics) > 0 {
		return guides, nil
	}
	report := &Report{
		Stories: map[*plan.Item]*Story{}, Troubles: map[*problem.Problem][]Trouble{},
		Denied: map[string]sets.Set[command.Right]{}, Meant: map[string]cause.WorkloadRef{},
	}
	if request.Record {
		request.Fleet, report.recorder = recordedFleet(request.Fleet)
	}
	if err := report.resolveNames(ctx, &request); err != nil {
		return nil, err
	}
	scope := request.PerCluster.Selection.Scope
	report.Mode = modeOf(scope)
	request.PerCluster.Narrow = !request.PerCluster.Waiting && (request.PerCluster.Narrow || report.Mode != Named)
	isWorkload := func(target podstate.Owner) bool { return target.Kind != podstate.Pod }
	request.PerCluster.Scan.Explain = request.PerCluster.Scan.Explain || report.Mode != Overview
	request.PerCluster.Scan.Examples = true
	request.PerCluster.Scan.KeepAll = request.PerCluster.Scan.KeepAll || report.Mode == Draining || slices.ContainsFunc(scope.Targets, isWorkload)
	request.PerCluster.Forecast = true
	request.PerCluster.Depth.Explain = true
	request.PerCluster.Depth.Load = request.Repeated == nil
	request.PerCluster.Depth.Admission = request.PerCluster.Depth.Admission && request.Repeated == nil
	rights := cmp.Or(request.Repeated, &Rights{})
	var err error
	report.Report, err = runner.List(ctx, request.Request, observer)
	switch {
	case len(request.Topics) > 0 && (err != nil || len(report.Missing().Missing) == len(scope.Targets)):
		return guides, nil
	case err != nil:
		return nil, err
	}
	for _, p := range report.Plans {
		switch report.Mode {
		case Draining:
			report.Drains = append(report.Drains, forecastDrain(ctx, p))
		case Named:
			report.explainNamed(ctx, p, request.ForPrograms || request.Record)
			p.Missing = slices.DeleteFunc(p.Missing, report.isOrigin)
			report.findMeant(ctx, p)
			report.findRemovals(ctx, p)
		case Overview, Guides:
		}
		report.sortTroubles(p)
		report.Denied[p.Context] = rights.denied(ctx, p, report.rightsNeeded(p))
	}
	return report, ctx.Err()
}

// resolveNames turns what the scan cannot look for into the names of pods, workloads and nodes.
func (r *Report) resolveNames(ctx context.Context, request *Request) error {
	scope := &request.PerCluster.Selection.Scope
	if request.NodeSelector != nil {
		nodes, err := nodesMatching(ctx, request.Fleet, request.NodeSelector)
		if scope.Nodes = slices.DeleteFunc(nodes, func(node string) bool { return !scope.CoversNode(node) }); err == nil && len(scope.Nodes) == 0 {
			err = errors.New("no node has both those names and those labels")
		}
		if err != nil {
			return err
		}
	}
	return r.followOrigins(ctx, request)
}

func (r *Report) isOrigin(target podstate.Owner) bool {
	return slices.ContainsFunc(r.Origins, func(origin *Origin) bool { return origin.target == target })
}

func (r *Report) explainNamed(ctx context.Context, p *clusterplan.Planned, forPrograms bool) {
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

// findMeant looks for a workload of each name that no pod has.
func (r *Report) findMeant(ctx context.Context, p *clusterplan.Planned) {
	p.Evidence.Settle(ctx, func() {
		view := p.Evidence.Optional()
		for _, target := range p.Missing {
			if target.Kind != podstate.Pod {
				continue
			}
			families, _ := view.Families(p.Scope.Namespace)
			for _, family := range families {
				if family.Owner.Name == target.Name {
					r.Meant[target.Name] = cause.WorkloadRef{Namespace: family.Namespace, Owner: family.Owner}
				}
			}
			for _, kind := range []podstate.Kind{podstate.Job, podstate.CronJob, podstate.DaemonSet, podstate.StatefulSet, podstate.Deployment} {
				if w := findWorkload(view, p.Scope.Namespace, podstate.Owner{Kind: kind, Name: target.Name}); w != nil {
					r.Meant[target.Name] = cause.WorkloadRef{Namespace: w.Namespace, Owner: w.AsOwner()}
				}
			}
		}
	})
}

// sortTroubles splits each problem's pods into those that one command can remove.
func (r *Report) sortTroubles(p *clusterplan.Planned) {
	planned := map[*podfilter.Match]*plan.Item{}
	for _, item := range p.Items() {
		planned[item.Match] = item
	}
	for _, found := range p.Problems {
		for _, w := range found.Workloads {
			items := make([]*plan.Item, len(w.Pods))
			for i, pod := range w.Pods {
				if items[i] = planned[pod]; items[i] == nil {
					items[i] = p.UnselectedItem(pod)
				}
			}
			for _, alike := range plan.Split(items, troubleOf) {
				node := diagnose.StateOfNode(p.Evidence.Optional(), alike[0].Node)
				r.Troubles[found] = append(r.Troubles[found], Trouble{Items: alike, Example: alike[0], Node: node})
			}
		}
	}
}
