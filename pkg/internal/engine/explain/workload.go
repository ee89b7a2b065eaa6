package explain

import (
	"cmp"
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// storiesPerWorkload bounds the evidence that is read. Further kinds of trouble get a line each.
const storiesPerWorkload = 4

// WorkloadReport is the one story of a workload's pods.
type WorkloadReport struct {
	Context, Namespace string
	Owner              podstate.Owner
	// Object is nil if the workload could not be read.
	Object *workloadstate.Workload
	// Live counts the pods that have not finished and are not being deleted.
	Live, Ready int
	// Troubles come broken first, then stuck, then dead.
	Troubles []Trouble
	// Refusal is the controller's latest complaint that it cannot create pods, or empty.
	Refusal string
	// Standstills say why it makes no progress.
	Standstills []cause.Standstill
	// Problems are those of its problems that none of its pods shows.
	Problems []*problem.Problem
}

// Trouble is pods that fail alike, oldest first.
type Trouble struct {
	Items []*plan.Item
	// Example stands for them all. It is nil past storiesPerWorkload.
	Example *plan.Item
	Node    diagnose.NodeState
}

// troubleKey is equal for pods that fail alike.
type troubleKey struct {
	reason     selector.Reason
	code, root cause.Code
	removal    catalog.Removal
}

func troubleOf(item *plan.Item) troubleKey {
	return troubleKey{item.Reason, item.Diagnosis.Code, item.RootCause(), item.Advice.Removal}
}

// findWorkloads sorts the pods of a scan that kept them all under the workloads named. A workload that
// the files have in several namespaces gets a story for each.
func findWorkloads(ctx context.Context, p *clusterplan.Planned, all []*plan.Item) []*WorkloadReport {
	var workloads []*WorkloadReport
	for _, target := range p.Scope.Targets {
		if target.Kind == podstate.Pod || slices.Contains(p.Missing, target) {
			continue
		}
		own := plan.Where(all, func(item *plan.Item) bool { return podfilter.Covers(target, item.Pod()) })
		byNamespace := plan.Split(own, func(item *plan.Item) string { return item.Namespace })
		if len(own) == 0 {
			byNamespace = [][]*plan.Item{nil}
		}
		for _, items := range byNamespace {
			w := &WorkloadReport{Context: p.Context, Namespace: p.Scope.Namespace, Owner: target}
			w.count(items)
			p.Evidence.Settle(ctx, func() { w.lookUp(items, p.Source.Now(), p.Evidence.View()) })
			w.Problems = slices.DeleteFunc(slices.Clone(p.Problems), func(found *problem.Problem) bool {
				return !slices.ContainsFunc(found.Workloads, func(hit *problem.Affected) bool {
					return hit.Namespace == w.Namespace && (hit.Owner == target || w.Object != nil && hit.WorkloadRef == problem.ManagedAs(w.Object)) && len(hit.Pods) == 0
				})
			})
			workloads = append(workloads, w)
		}
	}
	return workloads
}

// worthTelling adds the stuck pods and those with no reason yet to those selected, unless the user chose the reasons.
func worthTelling(item *plan.Item) bool {
	if item.Reason == "" {
		return item.IsProblem
	}
	unasked := item.Rejection.Criterion == podfilter.ByReason && !item.Rejection.Rule.Reasons.Given()
	return item.Selected() || item.Rule != nil && item.Rule.Name != "" || item.Rejection.Criterion == podfilter.NoRule || unasked && catalog.ReasonRow(item.Reason).Class == catalog.Stuck
}

func (w *WorkloadReport) count(items []*plan.Item) {
	for _, item := range items {
		w.Namespace = item.Namespace
		if !item.Finished && item.Pod().DeletionTimestamp == nil {
			w.Live++
			if item.Ready {
				w.Ready++
			}
		}
	}
	troubled := plan.Where(items, func(item *plan.Item) bool { return !item.Named && worthTelling(item) })
	slices.SortStableFunc(troubled, func(a, b *plan.Item) int { return a.Since.Compare(b.Since) })
	for _, alike := range plan.Split(troubled, troubleOf) {
		w.Troubles = append(w.Troubles, Trouble{Items: alike})
	}
	urgency := func(t Trouble) int {
		classes := []catalog.Class{catalog.Broken, catalog.Stuck, catalog.Dead}
		if t.Items[0].Recovered {
			return len(classes)
		}
		return slices.Index(classes, catalog.ReasonRow(t.Items[0].Seen().Reason).Class)
	}
	slices.SortStableFunc(w.Troubles, func(a, b Trouble) int { return cmp.Or(urgency(a)-urgency(b), len(b.Items)-len(a.Items)) })
	for i := range w.Troubles[:min(len(w.Troubles), storiesPerWorkload)] {
		// A pod that ran has a log, and one that was refused has nothing to add.
		pool := w.Troubles[i].Items
		if ran := plan.Where(pool, func(item *plan.Item) bool { return item.Ran }); len(ran) > 0 {
			pool = ran
		}
		w.Troubles[i].Example = pool[len(pool)-1]
	}
}

func (w *WorkloadReport) lookUp(items []*plan.Item, now time.Time, view *evidence.View) {
	if w.Object = findWorkload(view, w.Namespace, w.Owner); w.Object == nil {
		w.Refusal = refusalWithoutObject(w, view)
		return
	}
	w.Namespace = w.Object.Namespace
	w.Refusal, _ = cause.Refused(w.Object, view)
	var pods []*corev1.Pod
	for _, item := range items {
		pods = append(pods, item.Pod())
	}
	w.Standstills = cause.Standstills(w.Object, pods, now, view)
}

// refusalWithoutObject goes by events alone, for a workload that could not be read.
func refusalWithoutObject(w *WorkloadReport, view *evidence.View) string {
	if w.Live > 0 {
		return ""
	}
	object := &workloadstate.Workload{ObjectMeta: &metav1.ObjectMeta{Namespace: w.Namespace, Name: w.Owner.Name}, Kind: w.Owner.Kind}
	refusal, _ := cause.Refused(object, view)
	return refusal
}

// findWorkload takes an empty namespace for any. It is nil for a workload that was not found.
func findWorkload(view *evidence.View, namespace string, owner podstate.Owner) *workloadstate.Workload {
	if _, builtIn := podstate.LookUp(owner.Kind); namespace != "" || !builtIn {
		found, _ := view.Workload(namespace, owner)
		return found
	}
	all, _ := view.Workloads(owner.Kind, "")
	if i := slices.IndexFunc(all, func(w *workloadstate.Workload) bool { return w.Name == owner.Name }); i >= 0 {
		return all[i]
	}
	return nil
}

// Desired is how many pods the workload asks for, if its spec says.
func (w *WorkloadReport) Desired() (pods int, known bool) {
	if w.Object == nil || w.Object.Replicas == nil {
		return 0, false
	}
	return int(*w.Object.Replicas), true
}
