// Package clusterplan makes and applies the plan for one cluster: Scan, Join, then Apply. Every safety rule
// lives here or below, so that no caller can leave one out.
package clusterplan

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/gather"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
)

// Cluster is where a plan is made.
type Cluster struct {
	Source source.Source
	// Client is nil when the source is files, which cannot be changed.
	Client *kube.Client
	// Context is set only in a run over several clusters.
	Context string
}

// Request says what to plan.
type Request struct {
	Selection podfilter.Selection
	Scan      scan.Options
	// Depth is what is asked beyond a list's evidence.
	Depth evidence.Depth
	// Forecast reads the disruption budgets.
	Forecast bool
	// Pressure reads which nodes will evict more pods.
	Pressure bool
	// Removes says that the plan is for a removal, which takes more care than a list.
	Removes bool
	// Narrow has the selection flags narrow the problems too. Waiting is for a wait, which mutes none.
	Narrow, Waiting bool
	// OldRules are the rules of a policy that has only just changed. A pod goes only if they agree.
	OldRules []*podfilter.Rule
	// Backoff is the memory of earlier passes, or nil.
	Backoff *plan.Backoff
}

// Planned is one context's part of a plan, with where and how it was made.
type Planned struct {
	Cluster
	scan.Report
	plan.Plan
	Selection *podfilter.Selection
	// Evidence has all that the scan read, and reads more for whoever asks.
	Evidence *gather.Reader
	// Ledger is nil without a forecast.
	Ledger *budget.Ledger
	// NamespacesErr says why podgc/keep on a namespace could not be looked for.
	NamespacesErr error
	// Nodes are counted for a removal that has pods, if they can be read.
	Nodes, NodesNotReady int
	Pressure             Pressure
	// Problems come worst first. They are nil unless SoughtProblems.
	Problems       []*problem.Problem
	Undecided      problem.Undecided
	SoughtProblems bool
	// Muted are not among the Problems, and LeftOut counts those that the selection flags have left out.
	Muted   []*problem.Problem
	LeftOut int
	// MatchedNothing says that the scope's selectors match no pod and no workload. It is known only with the problems.
	MatchedNothing bool
	// Narrowed says that the plan is cut down to a list of pods.
	Narrowed bool
	// Lapsed says what became of each pod of a saved plan that is no longer selected.
	Lapsed []plan.Outcome

	// underOldRules is the same under Request.OldRules, or nil.
	underOldRules *Planned
	backoff       *plan.Backoff
	keepsAll      bool
	// tellsOfEach says that any pod may get a story.
	tellsOfEach bool
}

// Plan is Scan and Join for a cluster that only one context reaches. It changes nothing.
func Plan(ctx context.Context, cluster Cluster, request Request, observer observe.Observer) (*Planned, error) {
	p, err := Scan(ctx, cluster, request, observer)
	if err == nil {
		Join([]*Planned{p})
	}
	return p, err
}

// Scan reads all that a plan needs through one context. The result has no items until Join.
func Scan(ctx context.Context, cluster Cluster, request Request, observer observe.Observer) (*Planned, error) {
	p := &Planned{Cluster: cluster, Selection: &request.Selection, backoff: request.Backoff}
	p.Evidence = gather.New(cluster.Source)
	p.Selection.HoldDoubtful = source.IsFiles(cluster.Source)
	if err := p.readNamespaces(ctx, request.Removes, observer); err != nil {
		return nil, err
	}
	request.Scan.Context = cluster.Context
	request.Scan.Removes = request.Removes
	narrows := request.Narrow && problem.Narrows(p.Selection)
	request.Scan.AllPhases = narrows
	var err error
	if p.Selection.Scope, err = scan.WithNamespaces(ctx, cluster.Source, p.Selection.Scope); err != nil {
		return nil, err
	}
	if p.Report, err = scan.Run(ctx, p.Evidence, observer, p.Selection, request.Scan); err != nil {
		return nil, err
	}
	p.keepsAll = request.Scan.KeepAll
	p.tellsOfEach = request.Scan.Explain
	p.protect(ctx)
	if request.Depth != (evidence.Depth{}) {
		p.deepen(ctx, request.Depth, request.Removes)
	}
	if request.Scan.Problems {
		p.findProblems(ctx, len(p.Scope.Targets)+len(p.Scope.Nodes) == 0 && !request.Removes && !request.Waiting)
		p.setAside(narrows)
	}
	p.Evidence.Settle(ctx, func() {
		if request.Forecast {
			p.Ledger = p.lookUpBudgets(ctx)
		}
		if request.Pressure && len(p.Selected) > 0 {
			p.Pressure = p.lookUpPressure()
		}
		if request.Removes && len(p.Selected) > 0 {
			p.countNodes()
		}
	})
	if request.OldRules != nil {
		old := Request{Selection: request.Selection, Scan: request.Scan, Removes: request.Removes}
		old.Selection.Rules = request.OldRules
		old.Scan.Problems = false
		p.underOldRules, err = Scan(ctx, cluster, old, observe.Silent{})
	}
	return p, cmp.Or(err, ctx.Err())
}

// Join plans once for the scans of one cluster, so that limits and brakes count all its pods. Each
// pod goes to the first scan that has it.
func Join(scans []*Planned) {
	var cluster plan.Cluster
	seen, live := sets.New[types.UID](), map[string]int{}
	unseen := func(matches []*podfilter.Match) []*podfilter.Match {
		return slices.DeleteFunc(slices.Clone(matches), func(m *podfilter.Match) bool { return seen.Has(m.UID) })
	}
	type problemKey struct {
		cause.Key
		live bool
	}
	keyOf := func(found *problem.Problem) problemKey { return problemKey{found.Key(), found.IsLive()} }
	told := sets.New[problemKey]()
	for i, p := range scans {
		p.Problems = slices.DeleteFunc(p.Problems, func(found *problem.Problem) bool { return told.Has(keyOf(found)) })
		for _, found := range p.Problems {
			told.Insert(keyOf(found))
		}
		cluster.Selected = append(cluster.Selected, unseen(p.Selected)...)
		cluster.Unselected = append(cluster.Unselected, unseen(p.Unselected)...)
		for namespace, pods := range p.Live {
			cluster.Live += max(0, pods-live[namespace])
			live[namespace] = max(live[namespace], pods)
		}
		if i+1 < len(scans) {
			for _, m := range slices.Concat(p.Selected, p.Unselected) {
				seen.Insert(m.UID)
			}
		}
	}
	whole := agreeWithOldRules(plan.New(scans[0].Selection, cluster, scans[0].backoff), scans)
	for _, p := range scans {
		own := whole
		if len(scans) > 1 {
			own = whole.Only(func(item *plan.Item) bool { return item.Context == p.Context })
		}
		p.Plan = own.WithBudgets(p.Ledger)
	}
}

func agreeWithOldRules(whole plan.Plan, scans []*Planned) plan.Plan {
	if scans[0].underOldRules == nil {
		return whole
	}
	var old []*Planned
	for _, p := range scans {
		old = append(old, p.underOldRules)
	}
	Join(old)
	agreed := sets.New[types.UID]()
	for _, p := range old {
		for _, item := range plan.Eligible(p.Items()) {
			agreed.Insert(item.UID)
		}
	}
	return whole.Hold(catalog.HoldNewPolicy, func(item *plan.Item) bool { return !agreed.Has(item.UID) })
}

// RejectedItems are the pods that were asked about but are not selected.
func (p *Planned) RejectedItems() []*plan.Item {
	items := make([]*plan.Item, len(p.Rejected))
	for i, match := range p.Rejected {
		items[i] = p.UnselectedItem(match)
	}
	return items
}

// UnselectedItem makes an item of a pod that is not in the plan. It spends no budget.
func (p *Planned) UnselectedItem(match *podfilter.Match) *plan.Item {
	item := plan.NewItem(p.Selection, match)
	if p.Ledger != nil && match.Ref != nil {
		item.Budget = new(p.Ledger.Peek(&match.Candidate))
	}
	return item
}

// LeftAlone reports whether a pod was blocked, braked or held as keep-unread, a replacement did not work, or a named pod stays.
func (p *Planned) LeftAlone(results plan.Results) bool {
	isNamed := func(m *podfilter.Match) bool { return p.Scope.Names(m.Name) }
	stays := func(item *plan.Item) bool {
		result := results.Of(item).Result
		if results.Of(item).Replacement.Disproves() || results.Of(item).Latest.HeldAs(catalog.HoldKeepUnread) {
			return true
		}
		return item.Brake != nil || result == plan.Blocked || item.Named && (result == plan.Held || result == plan.Changed)
	}
	return slices.ContainsFunc(p.Rejected, isNamed) || slices.ContainsFunc(p.Items(), stays)
}

// InDoubt lists the pods that stay because evidence could not be read.
func (p *Planned) InDoubt() []*podfilter.Match {
	return slices.DeleteFunc(slices.Clone(p.Unselected), func(m *podfilter.Match) bool {
		return m.Rejection.Criterion != podfilter.InDoubt
	})
}
