package rolloutwait

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rollout"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
)

// keepProblemsOf drops the problems of old revisions and of other workloads. It adds those of pods that have gone since.
func keepProblemsOf(plans []*clusterplan.Planned, states []rollout.State) {
	var wanted []*problem.Problem
	for _, state := range states {
		wanted = append(wanted, state.Problems...)
	}
	kept := sets.New[*problem.Problem]()
	for _, p := range plans {
		p.Problems = slices.DeleteFunc(slices.Clone(p.Problems), func(found *problem.Problem) bool { return !slices.Contains(wanted, found) })
		kept.Insert(p.Problems...)
	}
	for _, found := range wanted {
		if !kept.Has(found) {
			kept.Insert(found)
			plans[0].Problems = append(plans[0].Problems, found)
		}
	}
}

// withEvidence reads the logs, so that a rollback in the next step destroys none. If that fails, the verdict still stands.
func (w *waiter) withEvidence(ctx context.Context, ending *Ending) *Ending {
	var whole *explain.Report
	states := slices.Clone(ending.States)
	for _, one := range w.parts {
		report, err := explain.Run(ctx, one.request, observe.Silent{})
		if err != nil {
			return ending
		}
		seen, _ := w.sight(ctx, report.Plans[0], one.targets)
		decided := false
		for _, now := range seen.states {
			if i := slices.IndexFunc(states, func(s rollout.State) bool { return s.WorkloadRef == now.WorkloadRef }); i >= 0 {
				states[i] = withProblemsOf(states[i], now)
				decided = true
			}
		}
		whole = whole.Join(report, decided)
	}
	keepProblemsOf(whole.Plans, states)
	ending.Report = whole
	ending.States = states
	return ending
}

// withProblemsOf keeps the earlier problems of a workload that shows none at this moment.
func withProblemsOf(decided, now rollout.State) rollout.State {
	if len(now.Problems) == 0 || decided.Stage == rollout.Ready || decided.Stage == rollout.Complete {
		return decided
	}
	if len(decided.Problems) > 0 && decided.Why == decided.Problems[0].Summary {
		decided.Why = now.Problems[0].Summary
	}
	decided.Problems = now.Problems
	return decided
}
