package explain

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
)

// storiesPerWorkload bounds the evidence that is read. Further kinds of trouble get a line each.
const storiesPerWorkload = 4

// Workload is the one story of a workload's pods.
type Workload struct {
	Namespace string
	Owner     podstate.Owner
	// Object is nil if the workload could not be read.
	Object *podstate.Workload
	// Live counts the pods that have not finished and are not being deleted.
	Live, Ready int
	// Troubles come broken first, then stuck, then dead.
	Troubles []Trouble
	// Refusal is the controller's latest complaint that it cannot create pods, or empty.
	Refusal string
}

// Trouble is pods that fail alike, oldest first.
type Trouble struct {
	Items []*plan.Item
	// Example stands for them all. It is nil past storiesPerWorkload.
	Example *plan.Item
}

// findWorkloads sorts the pods of a scan that kept them all under the workloads named. A workload that
// the files have in several namespaces gets a story for each.
func findWorkloads(ctx context.Context, p *sweep.Planned, all []*plan.Item) []*Workload {
	var workloads []*Workload
	for _, target := range p.Scope.Targets {
		if target.Kind == podstate.Pod || slices.Contains(p.Missing, target) {
			continue
		}
		own := plan.Where(all, func(item *plan.Item) bool { return rule.Covers(target, item.Pod) })
		byNamespace := plan.Split(own, func(item *plan.Item) string { return item.Namespace })
		if len(own) == 0 {
			byNamespace = [][]*plan.Item{nil}
		}
		for _, items := range byNamespace {
			w := &Workload{Namespace: p.Scope.Namespace, Owner: target}
			w.count(items)
			p.Evidence.Settle(ctx, func() { w.lookUp(p.Evidence.View()) })
			workloads = append(workloads, w)
		}
	}
	return workloads
}

// worthTelling adds the stuck pods to those selected, unless the user chose the reasons.
func worthTelling(item *plan.Item) bool {
	unasked := item.Rejection.Criterion == rule.ByReason && !item.Rejection.Rule.Reasons.Given()
	return item.Selected() || item.Rule != nil && item.Rule.Name != "" || item.Rejection.Criterion == rule.NoRule || unasked && catalog.ReasonRow(item.Reason).Class == catalog.Stuck
}

func (w *Workload) count(items []*plan.Item) {
	for _, item := range items {
		w.Namespace = item.Namespace
		if !item.Finished && item.Pod.DeletionTimestamp == nil {
			w.Live++
			if item.Ready {
				w.Ready++
			}
		}
	}
	troubled := plan.Where(items, func(item *plan.Item) bool { return !item.Named && worthTelling(item) })
	slices.SortStableFunc(troubled, func(a, b *plan.Item) int { return a.Since.Compare(b.Since) })
	for _, alike := range plan.Split(troubled, func(item *plan.Item) string {
		return fmt.Sprint(item.Reason, " ", item.Diagnosis.Code, " ", item.Advice.Removal)
	}) {
		w.Troubles = append(w.Troubles, Trouble{Items: alike})
	}
	urgency := func(t Trouble) int {
		return slices.Index([]catalog.Class{catalog.Broken, catalog.Stuck, catalog.Dead}, catalog.ReasonRow(t.Items[0].Reason).Class)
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

func (w *Workload) lookUp(view *evidence.View) {
	w.Object = findWorkload(view, w.Namespace, w.Owner)
	if w.Object != nil {
		w.Namespace = w.Object.Namespace
		if failure := w.Object.Condition("ReplicaFailure", corev1.ConditionTrue); failure != nil {
			w.Refusal = failure.Message
			return
		}
	}
	if desired, known := w.Desired(); w.Live > 0 && !known || known && w.Live >= desired {
		return
	}
	events, _ := view.OtherEvents(w.Namespace)
	events = slices.DeleteFunc(events, func(e *corev1.Event) bool {
		// A Deployment's and a CronJob's pods are made by a child that is named after it.
		about := podstate.Owner{Kind: podstate.Kind(e.InvolvedObject.Kind), Name: e.InvolvedObject.Name}
		suffix, isChild := strings.CutPrefix(about.Name, w.Owner.Name+"-")
		ours := about == w.Owner || about.Kind != w.Owner.Kind && isChild && !strings.Contains(suffix, "-")
		return !ours || e.Reason != "FailedCreate"
	})
	if podstate.SortEvents(events); len(events) > 0 {
		w.Refusal = events[len(events)-1].Message
	}
}

// findWorkload takes an empty namespace for any. It is nil for a workload that was not found.
func findWorkload(view *evidence.View, namespace string, owner podstate.Owner) *podstate.Workload {
	if _, builtIn := podstate.LookUp(owner.Kind); namespace != "" || !builtIn {
		found, _ := view.Workload(namespace, owner)
		return found
	}
	all, _ := view.Workloads(owner.Kind, "")
	if i := slices.IndexFunc(all, func(w *podstate.Workload) bool { return w.Name == owner.Name }); i >= 0 {
		return all[i]
	}
	return nil
}

// Desired is how many pods the workload asks for, if its spec says.
func (w *Workload) Desired() (pods int, known bool) {
	if w.Object == nil || w.Object.Replicas == nil {
		return 0, false
	}
	return int(*w.Object.Replicas), true
}
