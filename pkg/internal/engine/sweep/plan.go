// Package sweep is the whole removal for one cluster: Plan, then Apply. Every safety rule lives
// here or below, so that no caller can leave one out.
package sweep

import (
	"context"
	"slices"
	"time"

	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
)

// budgetTimeout keeps a slow server from holding up a plan for what is only a forecast.
const budgetTimeout = 10 * time.Second

// Cluster is where a sweep runs.
type Cluster struct {
	Source source.Source
	// Client is nil when the source is files, which cannot be changed.
	Client *kube.Client
	// Context is set only in a run over several clusters.
	Context string
}

// Request says what to plan.
type Request struct {
	Selection rule.Selection
	Scan      scan.Options
	// Forecast reads the disruption budgets.
	Forecast bool
}

// Planned is a plan, with where and how it was made.
type Planned struct {
	Cluster
	scan.Report
	plan.Plan
	Selection *rule.Selection
	// Ledger is nil without a forecast.
	Ledger *budget.Ledger
}

// Plan scans the cluster and applies the holds and limits. It changes nothing.
func Plan(ctx context.Context, cluster Cluster, request Request, observer observe.Observer) (*Planned, error) {
	p := &Planned{Cluster: cluster, Selection: &request.Selection}
	request.Scan.Context = cluster.Context
	selected, report, err := scan.Run(ctx, cluster.Source, observer, p.Selection, request.Scan)
	if err != nil {
		return nil, err
	}
	if request.Forecast {
		p.Ledger = readBudgets(ctx, cluster.Source, slices.Concat(selected, report.Rejected))
	}
	p.Report, p.Plan = report, plan.New(p.Selection, selected, p.Ledger)
	return p, nil
}

// RejectedItems are the pods that were asked about but are not selected. They spend no budget.
func (p *Planned) RejectedItems() []*plan.Item {
	items := make([]*plan.Item, len(p.Rejected))
	for i, match := range p.Rejected {
		items[i] = plan.NewItem(p.Selection, match)
		if p.Ledger != nil {
			items[i].Budget = new(p.Ledger.Peek(match.Pod))
		}
	}
	return items
}

// LeftAlone reports whether a pod was blocked, or a named one stays.
func (p *Planned) LeftAlone(results plan.Results) bool {
	return len(p.Rejected) > 0 || slices.ContainsFunc(p.Items(), func(item *plan.Item) bool {
		result := results.Of(item).Result
		return result == plan.Blocked || item.Named && (result == plan.Held || result == plan.Changed)
	})
}

// readBudgets cannot fail: what is unreadable gives the verdict Unknown.
func readBudgets(ctx context.Context, from source.Source, pods []*rule.Match) *budget.Ledger {
	ctx, cancel := context.WithTimeout(ctx, budgetTimeout)
	defer cancel()
	namespaces := sets.New[string]()
	for _, pod := range pods {
		if !pod.Finished && budget.Consulted(pod.Pod) {
			namespaces.Insert(pod.Namespace)
		}
	}
	var budgets []policyv1.PodDisruptionBudget
	unreadable := source.PerNamespace(sets.List(namespaces), func(namespace string) error {
		found, err := from.Budgets(ctx, namespace)
		budgets = append(budgets, found...)
		return err
	})
	return budget.NewLedger(from.Version(ctx), budgets, unreadable)
}
