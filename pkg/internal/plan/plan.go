// Package plan decides which of the selected pods may go, and what budgets will say to that.
package plan

import (
	"cmp"
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/filter"
	"github.com/podgc/kubectl-podgc/pkg/internal/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/source"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Policy is how the user loosened or tightened the holds.
type Policy struct {
	Allow []selector.Hold
	// AwaitCrash approves pods held only as running, for when they crash again.
	AwaitCrash bool
	// Keep and the limits are off at 0.
	Keep                                   int
	Limit, LimitPerNode, LimitPerNamespace int
}

// Item is one selected pod on its way through a plan.
type Item struct {
	filter.Candidate
	// Named is a pod that the user named itself.
	Named bool
	// Held are the holds in force, and Lifted those that the user set aside.
	Held, Lifted []selector.Hold
	// Approved says that the pod is among those that the prompt asks about.
	Approved bool
	// Budget is nil until Forecast.
	Budget *budget.Forecast
	Outcome
}

// Plan is the selected pods, oldest first.
type Plan struct {
	Scan   *scan.Result
	Items  []*Item
	Ledger *budget.Ledger

	policy Policy
	rules  filter.Rules
}

// New applies the holds and limits to a scan.
func New(found *scan.Result, policy Policy) *Plan {
	p := &Plan{Scan: found, policy: policy, rules: found.Filter.Rules()}
	for _, candidate := range found.Selected {
		p.Items = append(p.Items, p.Item(candidate))
	}
	found.Selected = nil // the items have taken its place
	slices.SortFunc(p.Items, func(a, b *Item) int {
		return cmp.Or(a.Since.Compare(b.Since), cmp.Compare(a.Pod.Namespace, b.Pod.Namespace), cmp.Compare(a.Pod.Name, b.Pod.Name))
	})
	p.spareNewest()
	p.applyLimits()
	for _, item := range p.Items {
		item.Result = Planned
		if len(item.Held) > 0 {
			item.Result = Held
		}
	}
	return p
}

// Item applies the policy's holds to any pod.
func (p *Plan) Item(candidate filter.Candidate) *Item {
	item := &Item{Candidate: candidate, Named: p.Scan.Filter.Names(candidate.Pod)}
	for _, hold := range candidate.Holds {
		lifted := slices.Contains(p.policy.Allow, hold) ||
			hold == selector.HoldRecent && p.Scan.Filter.OlderThan != nil ||
			item.Named && slices.Contains(liftedByName(), hold)
		if lifted {
			item.Lifted = append(item.Lifted, hold)
		} else {
			item.Held = append(item.Held, hold)
		}
	}
	item.Approved = len(item.Held) == 0 || p.policy.AwaitCrash && item.OnlyRunning()
	return item
}

// OnlyRunning reports whether the pod's next crash would free it.
func (item *Item) OnlyRunning() bool {
	return slices.Equal(item.Held, []selector.Hold{selector.HoldRunning})
}

func (item *Item) hold(hold selector.Hold) {
	item.Held, item.Approved = append(item.Held, hold), false
	slices.Sort(item.Held)
}

// Approved lists the pods that a yes would remove.
func (p *Plan) Approved() []*Item {
	return Where(p.Items, func(item *Item) bool { return item.Approved })
}

// Forecast reads the budgets and counts them down in the order of removal. The bystanders get a
// forecast too, and spend nothing.
func (p *Plan) Forecast(ctx context.Context, from source.Source, bystanders ...*Item) {
	bystanders = slices.Concat(bystanders, Where(p.Items, func(item *Item) bool { return !item.Approved }))
	p.Ledger = budget.Load(ctx, from, Pods(slices.Concat(p.Items, bystanders)))
	for _, item := range bystanders {
		item.Budget = new(p.Ledger.Peek(item.Pod))
	}
	for _, item := range p.Approved() {
		item.Budget = new(p.Ledger.Spend(item.Pod))
	}
}

// Where lists the items that pass the test.
func Where(items []*Item, test func(*Item) bool) []*Item {
	return slices.DeleteFunc(slices.Clone(items), func(item *Item) bool { return !test(item) })
}

// Pods lists the items' pods.
func Pods(items []*Item) []*corev1.Pod {
	pods := make([]*corev1.Pod, len(items))
	for i, item := range items {
		pods[i] = item.Pod
	}
	return pods
}
