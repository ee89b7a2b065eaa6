package clusterplan

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nodestate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
)

func (p *Planned) namespaceRequest() evidence.Request {
	return evidence.Request{Kind: evidence.Namespaces, Name: p.Selection.Scope.Namespace}
}

// readNamespaces fails the plan where, without them, a protected pod could go.
func (p *Planned) readNamespaces(ctx context.Context, removes bool, observer observe.Observer) error {
	// Lists and single requests have a connection each, so these two reads open both at once.
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	wait := p.Evidence.Prefetch(ctx, p.namespaceRequest())
	// A cluster that does not answer at all is reported as such, and not for its namespaces.
	if p.Client != nil {
		if _, err := p.Client.Version(ctx); err != nil {
			stop()
			wait()
			return err
		}
	}
	listing := wait()
	p.Evidence.Put(evidence.Request{Kind: evidence.Namespaces}, listing)
	if !errors.Is(listing.Err, source.ErrPartInFiles) {
		p.NamespacesErr = listing.Err
	}
	needy := slices.IndexFunc(p.Selection.Rules, (*podfilter.Rule).NeedsNamespaces)
	switch {
	case p.NamespacesErr != nil && needy >= 0:
		return fmt.Errorf("rule %q needs the labels and annotations of namespaces, which cannot be read: %w",
			p.Selection.Rules[needy].Name, p.NamespacesErr)
	case removes && kube.Unsettled(p.NamespacesErr):
		return fmt.Errorf("%w; so podgc/keep on the namespaces cannot be looked for", p.NamespacesErr)
	}
	for _, r := range p.Selection.Rules {
		if r.NamespaceLabels != nil && !p.anyNamespaceMatches(r.NamespaceLabels) {
			observer.Notice(observe.Notice{Kind: observe.NoSuchNamespace, Name: r.Name})
		}
	}
	return nil
}

// anyNamespaceMatches is true in a run over one namespace, which says nothing of the others.
func (p *Planned) anyNamespaceMatches(wanted labels.Selector) bool {
	namespaces, _ := evidence.List[corev1.Namespace](p.Evidence.View(), "")
	matches := func(namespace *corev1.Namespace) bool { return wanted.Matches(labels.Set(namespace.Labels)) }
	return p.Selection.Scope.Namespace != "" || slices.ContainsFunc(namespaces, matches)
}

// KnownNamespaces lists those that were read, and those in which a pod was seen.
func (p *Planned) KnownNamespaces() []string {
	names := p.Namespaces.UnsortedList()
	namespaces, _ := evidence.List[corev1.Namespace](p.Evidence.Optional(), "")
	for _, namespace := range namespaces {
		names = append(names, namespace.Name)
	}
	return names
}

// MayHaveUnseenNamespace is for a run in one namespace, which has not looked at the others.
func (p *Planned) MayHaveUnseenNamespace(ctx context.Context, name string) bool {
	return p.Scope.Namespace != "" && p.Source.CheckNamespace(ctx, name) == nil
}

// lookUpBudgets cannot fail: what is unreadable gives the verdict Unknown.
func (p *Planned) lookUpBudgets(ctx context.Context) *budget.Ledger {
	namespaces := sets.New[string]()
	pods := slices.Concat(p.Selected, p.Rejected)
	for _, found := range problem.Live(p.Problems) {
		pods = append(pods, found.Pods()...)
	}
	for _, pod := range pods {
		if budget.Consulted(&pod.Summary) {
			namespaces.Insert(pod.Namespace)
		}
	}
	var budgets []*policyv1.PodDisruptionBudget
	view, unreadable := p.Evidence.View(), map[string]error{}
	for namespace := range namespaces {
		found, _ := evidence.List[policyv1.PodDisruptionBudget](view, namespace)
		budgets = append(budgets, found...)
		err := view.Err(evidence.Request{Kind: evidence.KindOf[policyv1.PodDisruptionBudget](), Namespace: namespace})
		if len(found) == 0 {
			unreadable[namespace] = err
		}
	}
	ledger := budget.NewLedger(p.Source.Version(ctx), budgets, unreadable)
	for _, pod := range pods {
		if ledger.HasBudgetsIn(pod.Namespace) && budget.Consulted(&pod.Summary) {
			if owner, _ := view.Optional().Workload(pod.Namespace, pod.Owner); owner != nil && owner.Manager() != "" {
				ledger.NoteManaged(owner)
			}
		}
	}
	return ledger
}

func (p *Planned) countNodes() {
	nodes, _ := evidence.List[corev1.Node](p.Evidence.Optional(), "")
	p.Nodes, p.NodesNotReady = len(nodes), 0
	for _, node := range nodes {
		if nodestate.NotReady(node) != nil {
			p.NodesNotReady++
		}
	}
}

// Pressure has the pressure conditions of each node.
type Pressure struct {
	ByNode map[string][]corev1.NodeConditionType
	Err    error
}

// lookUpPressure finds none in files without nodes.
func (p *Planned) lookUpPressure() Pressure {
	view, pressure := p.Evidence.Optional(), Pressure{ByNode: map[string][]corev1.NodeConditionType{}}
	nodes, _ := evidence.List[corev1.Node](view, "")
	for _, node := range nodes {
		pressure.ByNode[node.Name] = nodestate.Pressure(node)
	}
	if err := view.Err(evidence.Request{Kind: evidence.Nodes}); !errors.Is(err, source.ErrNotInFiles) {
		pressure.Err = err
	}
	return pressure
}
