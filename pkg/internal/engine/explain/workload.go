package explain

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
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

// Workloads sorts the pods of a scan that kept them all under the workloads named. A workload that
// the files have in several namespaces gets a story for each.
func Workloads(ctx context.Context, p *sweep.Planned, all []*plan.Item) []*Workload {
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
			w.read(ctx, p.Source)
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
		return fmt.Sprint(item.Reason, " ", item.Diagnosis.Code, " ", item.Diagnosis.Removal)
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

func (w *Workload) read(ctx context.Context, from source.Source) {
	ctx, cancel := context.WithTimeout(ctx, evidenceTimeout)
	defer cancel()
	w.Object, _ = readWorkload(ctx, from, w.Namespace, w.Owner)
	if w.Object != nil {
		w.Namespace = w.Object.Namespace
		for _, c := range w.Object.Status.Conditions {
			if c.Type == "ReplicaFailure" && c.Status == "True" {
				w.Refusal = c.Message
			}
		}
	}
	if desired, known := w.Desired(); w.Refusal != "" || w.Live > 0 && !known || known && w.Live >= desired {
		return
	}
	// A Deployment's and a CronJob's pods are made by a child that is named after it.
	kinds := []podstate.Kind{w.Owner.Kind}
	switch w.Owner.Kind {
	case podstate.Deployment:
		kinds = append(kinds, podstate.ReplicaSet)
	case podstate.CronJob:
		kinds = append(kinds, podstate.Job)
	default:
	}
	var refusals []*corev1.Event
	for _, kind := range kinds {
		// Without events the story only lacks this line.
		_ = from.Events(ctx, source.EventQuery{Namespace: w.Namespace, Kind: kind}, func(e *corev1.Event) {
			suffix, isChild := strings.CutPrefix(e.InvolvedObject.Name, w.Owner.Name+"-")
			ours := kind == w.Owner.Kind && e.InvolvedObject.Name == w.Owner.Name || kind != w.Owner.Kind && isChild && !strings.Contains(suffix, "-")
			if ours && e.Reason == "FailedCreate" {
				refusals = append(refusals, e)
			}
		})
	}
	podstate.SortEvents(refusals)
	if len(refusals) > 0 {
		w.Refusal = refusals[len(refusals)-1].Message
	}
}

// Desired is how many pods the workload asks for, if its spec says.
func (w *Workload) Desired() (pods int, known bool) {
	if w.Object == nil || w.Object.Spec.Replicas == nil {
		return 0, false
	}
	return int(*w.Object.Spec.Replicas), true
}
