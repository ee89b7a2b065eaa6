package clusterplan

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Found lists the pods that the scan kept, selected or not.
func (p *Planned) Found() []*podfilter.Match {
	found := slices.Clone(p.Rejected)
	for _, item := range p.Items() {
		found = append(found, item.Match)
	}
	return found
}

// allKept lists once each pod that the scan kept. A named pod that is not selected can be in two of its lists.
func (p *Planned) allKept() []*podfilter.Match {
	rejected := sets.New(p.Rejected...)
	return slices.Concat(p.Selected, slices.DeleteFunc(slices.Clone(p.Unselected), rejected.Has), p.Rejected)
}

// Narrow shrinks the plan to the pods that pass the test, and forgets what the scan saw of others.
func (p *Planned) Narrow(wanted func(*podfilter.Match) bool) *Planned {
	unwanted := func(m *podfilter.Match) bool { return !wanted(m) }
	narrow := *p
	narrow.Narrowed = true
	narrow.Plan = p.Only(func(item *plan.Item) bool { return wanted(item.Match) })
	narrow.Rejected = slices.DeleteFunc(slices.Clone(p.Rejected), unwanted)
	narrow.Stuck = slices.DeleteFunc(slices.Clone(p.Stuck), unwanted)
	narrow.Unselected = slices.DeleteFunc(slices.Clone(p.Unselected), unwanted)
	narrow.Dropped, narrow.Others, narrow.StaleOn = nil, nil, nil
	return &narrow
}

// OnlySaved shrinks the plan to the very pods of a saved one. Its scan must have watched their names.
func (p *Planned) OnlySaved(saved []api.PlanItem) *Planned {
	present := map[string]*podfilter.Match{}
	for _, m := range p.Found() {
		present[m.Key()] = m
	}
	wanted, seen := sets.New[*podfilter.Match](), sets.New[types.UID]()
	var lapsed []plan.Outcome
	for _, item := range saved {
		switch m := present[item.Namespace+"/"+item.Name]; {
		case m != nil && m.UID == item.UID && m.Selected():
			wanted.Insert(m)
		case !seen.Has(item.UID):
			lapsed = append(lapsed, p.lapse(item, m))
		}
		seen.Insert(item.UID)
	}
	narrow := p.Narrow(wanted.Has)
	// A named pod that is gone is what an earlier run of this plan leaves.
	narrow.Lapsed, narrow.Missing = lapsed, nil
	return narrow
}

// lapse says why a saved item is not selected. The match is of the pod that has its name now, or nil.
func (p *Planned) lapse(saved api.PlanItem, m *podfilter.Match) plan.Outcome {
	asSaved := &plan.Item{Match: &podfilter.Match{}}
	asSaved.Summary = podstate.Summary{Namespace: saved.Namespace, Name: saved.Name, UID: saved.UID}
	asSaved.Context = p.Context
	asSaved.Reason = saved.Reason
	asSaved.Diagnosis.Code = saved.Diagnosis
	asSaved.Advice.Removal = saved.Removal
	switch {
	case m == nil:
		return plan.Outcome{Result: plan.Gone, Why: plan.AlreadyGone, Latest: asSaved}
	case m.UID != saved.UID:
		return plan.Outcome{Result: plan.Changed, Why: plan.NameTaken, Latest: asSaved}
	case m.Pod().DeletionTimestamp != nil:
		return plan.Outcome{Result: plan.Terminating, Why: plan.AlreadyDeleted, Latest: asSaved}
	}
	return plan.Outcome{Result: plan.Changed, Why: plan.Deselected, Latest: plan.NewItem(p.Selection, m)}
}
