package sweep

import (
	"context"
	"fmt"
	"maps"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/judge"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/gather"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/remove"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// recheck judges one pod of a plan afresh, as a new scan would.
type recheck struct {
	*Planned
	item *plan.Item
	// oldItem is the pod under the old rules of a policy that has just changed, or nil.
	oldItem *plan.Item
	reader  *gather.Reader
}

// rechecks makes a recheck for each try at a removal. They share what they read for a moment.
func (p *Planned) rechecks() func(*plan.Item) remove.Recheck {
	const few = 3
	live := plan.Where(plan.Eligible(p.Items()), func(item *plan.Item) bool { return !item.Finished })
	shared, oldItems := &gather.Shared{WholeLists: len(live) > few}, map[types.UID]*plan.Item{}
	if p.underOldRules != nil {
		for _, item := range p.underOldRules.Items() {
			oldItems[item.UID] = item
		}
	}
	return func(item *plan.Item) remove.Recheck {
		reader := gather.New(p.Source)
		reader.Shared = shared
		return &recheck{Planned: p, item: item, oldItem: oldItems[item.UID], reader: reader}
	}
}

// restsOnEvidence goes by the pod as it is now, since its reason may have changed since the plan.
func (r *recheck) restsOnEvidence(pod *corev1.Pod, now time.Time) bool {
	byDiagnosis := r.Selection.UsesDiagnosis() || r.oldItem != nil && r.underOldRules.Selection.UsesDiagnosis()
	return byDiagnosis || selector.Classify(pod, now).Reason == ""
}

// Gather implements remove.Recheck. The namespace comes last, since the other reads can be slow.
func (r *recheck) Gather(ctx context.Context, pod *corev1.Pod) error {
	if now := r.Source.Now(); pod != nil && r.restsOnEvidence(pod, now) {
		r.reader.Settle(ctx, func() { judge.New(r.reader.Store).Pod(pod, now) })
	}
	if r.NamespacesErr != nil {
		return ctx.Err()
	}
	listing := r.reader.ReadShared(ctx, r.namespaceRequest())
	if listing.Err != nil {
		return fmt.Errorf("left alone, because its namespace could not be read again: %w", listing.Err)
	}
	r.reader.Put(evidence.Request{Kind: evidence.Namespaces}, listing)
	return ctx.Err()
}

// NamespaceChanged implements remove.Recheck.
func (r *recheck) NamespaceChanged() bool {
	before, now := r.item.NamespaceMeta, r.reader.Namespace(r.item.Namespace)
	if before == nil || now == nil {
		return (before == nil) != (now == nil)
	}
	return !maps.Equal(before.Labels, now.Labels) || !maps.Equal(before.Annotations, now.Annotations)
}

// Judge implements remove.Recheck.
func (r *recheck) Judge(pod *corev1.Pod) (plan.Outcome, bool) {
	now := r.Source.Now()
	var verdict judge.Verdict
	final := r.reader.Final(func() { verdict = judge.New(r.reader.Store).Pod(pod, now) })
	if !final && r.restsOnEvidence(pod, now) {
		return plan.Outcome{}, false
	}
	// No rule asks for the diagnosis, so the plan's own words for it still serve.
	if !final && verdict.Reason == r.item.Reason {
		finding := verdict.Finding
		finding.Cause = r.item.Cause
		verdict = r.item.Verdict
		verdict.Finding = finding
	}
	candidate := scan.NewCandidate(r.reader.Store, pod, verdict, now, r.Context)
	if r.oldItem != nil {
		old := r.underOldRules.Selection
		if outcome := plan.Recheck(old, r.oldItem, old.Match(candidate)); outcome.Result != plan.Planned {
			return outcome, true
		}
	}
	return plan.Recheck(r.Selection, r.item, r.Selection.Match(candidate)), true
}
