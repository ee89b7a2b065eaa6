// Package sweep is the whole removal for one cluster: Plan, then Apply. Every safety rule lives
// here or below, so that no caller can leave one out.
package sweep

import (
	"context"
	"fmt"
	"slices"
	"time"

	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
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
	// Backoff is the memory of earlier passes, or nil.
	Backoff *plan.Backoff
}

// Planned is a plan, with where and how it was made.
type Planned struct {
	Cluster
	scan.Report
	plan.Plan
	Selection *rule.Selection
	// Ledger is nil without a forecast.
	Ledger *budget.Ledger
	// Narrowed says that the plan is cut down to a list of pods.
	Narrowed bool
	// Lapsed says what became of each pod of a saved plan that is no longer selected.
	Lapsed []plan.Outcome

	backoff *plan.Backoff
}

// Plan scans the cluster and applies the holds and limits. It changes nothing.
func Plan(ctx context.Context, cluster Cluster, request Request, observer observe.Observer) (*Planned, error) {
	p := &Planned{Cluster: cluster, Selection: &request.Selection, backoff: request.Backoff}
	if err := readNamespaces(ctx, cluster.Source, p.Selection); err != nil {
		return nil, err
	}
	request.Scan.Context = cluster.Context
	selected, report, err := scan.Run(ctx, cluster.Source, observer, p.Selection, request.Scan)
	if err != nil {
		return nil, err
	}
	if request.Forecast {
		p.Ledger = readBudgets(ctx, cluster.Source, slices.Concat(selected, report.Rejected))
	}
	p.Report, p.Plan = report, plan.New(p.Selection, selected, p.Ledger, request.Backoff)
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

// LeftAlone reports whether a pod was blocked or braked, or a named one stays.
func (p *Planned) LeftAlone(results plan.Results) bool {
	isNamed := func(m *rule.Match) bool { return p.Scope.Names(m.Name) }
	return slices.ContainsFunc(p.Rejected, isNamed) || len(plan.Braked(p.Items())) > 0 || slices.ContainsFunc(p.Items(), func(item *plan.Item) bool {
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

// readNamespaces fails the plan if it must, since without them a pod could fall to the wrong rule.
func readNamespaces(ctx context.Context, from source.Source, selection *rule.Selection) error {
	i := slices.IndexFunc(selection.Rules, (*rule.Rule).NeedsNamespaces)
	if i < 0 {
		return nil
	}
	found, err := from.Namespaces(ctx, selection.Scope.Namespace)
	if err != nil {
		return fmt.Errorf("rule %q needs the labels and annotations of namespaces, which cannot be read: %w", selection.Rules[i].Name, err)
	}
	selection.Namespaces = map[string]*metav1.ObjectMeta{}
	for i := range found {
		selection.Namespaces[found[i].Name] = &found[i]
	}
	return nil
}
