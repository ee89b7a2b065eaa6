package clusterplan

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/judge"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/keep"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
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
	// marks reads the namespace and the owners, which every pod needs.
	marks *gather.Reader
}

// rechecks makes a recheck for each try at a removal. They share what they read for a moment.
func (p *Planned) rechecks(sharedMarks *gather.Shared) func(*plan.Item) remove.Recheck {
	const few = 3
	live := plan.Where(plan.Eligible(p.Items()), func(item *plan.Item) bool { return !item.Finished })
	shared, oldItems := &gather.Shared{WholeLists: len(live) > few}, map[types.UID]*plan.Item{}
	if p.underOldRules != nil {
		for _, item := range p.underOldRules.Items() {
			oldItems[item.UID] = item
		}
	}
	return func(item *plan.Item) remove.Recheck {
		r := &recheck{Planned: p, item: item, oldItem: oldItems[item.UID], reader: gather.New(p.Source), marks: gather.New(p.Source)}
		r.reader.Shared = shared
		r.marks.Shared = sharedMarks
		return r
	}
}

// sharedMarks reads a few owners by name, and many in one list, so that a backlog costs no request for each pod.
func (p *Planned) sharedMarks() *gather.Shared {
	const few = 8
	owners := plan.Split(plan.Eligible(p.Items()), func(item *plan.Item) string { return item.Namespace + "/" + item.Owner.String() })
	many := len(owners) > few
	return &gather.Shared{WholeLists: many, AllNamespaces: many && p.Scope.Namespace == "", Sparing: true}
}

// readOwners fills the shared lists of a backlog while its first re-checks wait for the namespaces.
func (p *Planned) readOwners(ctx context.Context, sharedMarks *gather.Shared, item *plan.Item) {
	reader := gather.New(p.Source)
	reader.Shared = sharedMarks
	reader.Put(evidence.Request{Kind: evidence.Namespaces}, new(evidence.Listing).Finish(nil))
	reader.Settle(ctx, func() { p.marksAround(&item.Candidate, reader) })
}

// restsOnEvidence goes by the pod as it is now, since its reason may have changed since the plan.
func (r *recheck) restsOnEvidence(pod *corev1.Pod, now time.Time) bool {
	byDiagnosis := r.Selection.UsesDiagnosis() || r.oldItem != nil && r.underOldRules.Selection.UsesDiagnosis()
	return byDiagnosis || selector.Classify(pod, now).Reason == ""
}

// Gather implements remove.Recheck. The marks come last, since the other reads can be slow.
func (r *recheck) Gather(ctx context.Context, pod *corev1.Pod) error {
	if now := r.Source.Now(); pod != nil && r.restsOnEvidence(pod, now) {
		r.reader.Settle(ctx, func() { judge.New(r.reader.Store).Pod(pod, now) })
	}
	namespaces := new(evidence.Listing).Finish(r.NamespacesErr)
	if r.NamespacesErr == nil {
		namespaces = r.reader.ReadShared(ctx, r.namespaceRequest())
	}
	r.reader.Put(evidence.Request{Kind: evidence.Namespaces}, namespaces)
	r.marks.Put(evidence.Request{Kind: evidence.Namespaces}, namespaces)
	var around keep.Status
	r.marks.Settle(ctx, func() {
		around, _ = r.marksAround(&r.item.Candidate, r.marks)
		if pod != nil {
			keep.Around(pod.Namespace, podstate.Owners(pod), r.marks.Optional())
		}
	})
	if unread, found := r.newlyUnread(around); found {
		resource := evidence.RowOf(unread.Kind).Resource
		return fmt.Errorf("left alone, because %s could not be read again to look for %s: %w", resource, podstate.KeepKey, unread.Err)
	}
	return ctx.Err()
}

// newlyUnread finds a place for a mark of which the plan did not say that it could not be read.
func (r *recheck) newlyUnread(around keep.Status) (keep.Unread, bool) {
	for _, unread := range around.Unread {
		if !slices.ContainsFunc(r.item.Keep().Unread, func(planned keep.Unread) bool { return planned.Kind == unread.Kind }) {
			return unread, true
		}
	}
	return keep.Unread{}, false
}

// MarksChanged implements remove.Recheck.
func (r *recheck) MarksChanged() bool {
	if around, _ := r.marksAround(&r.item.Candidate, r.marks); len(around.Marks) > 0 {
		return true
	}
	before, now := r.item.NamespaceMeta, r.marks.Namespace(r.item.Namespace)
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
	candidate := scan.NewCandidate(r.marks.Store, pod, verdict, now, r.Context)
	around, final := r.marksAround(&candidate, r.marks)
	if !final {
		return plan.Outcome{}, false
	}
	recheckUnder := func(selection *podfilter.Selection, item *plan.Item) plan.Outcome {
		match := selection.Match(candidate)
		selection.Protect(match, around)
		return plan.Recheck(selection, item, match)
	}
	if r.oldItem != nil {
		if outcome := recheckUnder(r.underOldRules.Selection, r.oldItem); outcome.Result != plan.Planned {
			return outcome, true
		}
	}
	outcome := recheckUnder(r.Selection, r.item)
	if _, found := r.newlyUnread(around); found && outcome.Result == plan.Planned {
		outcome.Result, outcome.Why = plan.Changed, plan.OtherOwner
	}
	return outcome, true
}
