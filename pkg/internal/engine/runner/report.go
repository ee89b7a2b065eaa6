package runner

import (
	"maps"
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
)

// Report is all that a pass found and did.
type Report struct {
	// Plans has one for each context that could be read.
	Plans    []*clusterplan.Planned
	Failures []fleet.Failure
	// UnseenPicks are the listed pods that no scan found.
	UnseenPicks []userfile.Pick

	// Removal is nil for a list, and then so is all the rest.
	Removal *Removal
	// Results are nil if nothing was tried.
	Results plan.Results
	Ending  approve.Ending
	// Err says why a removal ended early.
	Err error
	// Written is the plan that was saved, or nil. Replaced says that it took the place of another.
	Written  *api.Plan
	Replaced bool
	// LeftForLater are the clusters of a saved plan that this run was not pointed at.
	LeftForLater []api.PlanCluster
}

// SavedPlan is the plan that a removal has applied or written, or nil.
func (r *Report) SavedPlan() *api.Plan {
	if r.Removal.Saved != nil {
		return &r.Removal.Saved.Plan
	}
	return r.Written
}

// Items lists the pods of all the plans.
func (r *Report) Items() (items []*plan.Item) {
	for _, p := range r.Plans {
		items = append(items, p.Items()...)
	}
	return items
}

// Outcomes is the items and results, with the pods of a saved plan that are no longer in it.
func (r *Report) Outcomes() ([]*plan.Item, plan.Results) {
	items, lapsed := r.Items(), plan.Results{}
	for _, p := range r.Plans {
		for _, outcome := range p.Lapsed {
			items = append(items, outcome.Latest)
			lapsed[outcome.Latest] = outcome
		}
	}
	if len(lapsed) == 0 {
		return items, r.Results
	}
	maps.Copy(lapsed, r.Results)
	return items, lapsed
}

// Missing is the first scan's coverage, with only the names that no cluster has.
func (r *Report) Missing() scan.Coverage {
	var covered []scan.Coverage
	for _, p := range r.Plans {
		covered = append(covered, p.Coverage)
	}
	return scan.MissingEverywhere(covered)
}

// Status sums the pass up.
func (r *Report) Status() approve.Status {
	failed := r.Err != nil || len(r.Failures) > 0 || len(r.Missing().Missing) > 0 ||
		len(r.Results.Where(r.Items(), plan.Failed)) > 0
	leftAlone := r.Removal != nil && slices.ContainsFunc(r.Plans, func(p *clusterplan.Planned) bool { return p.LeftAlone(r.Results) })
	return approve.StatusOf(r.Ending, failed, leftAlone)
}

// Problems lists those of all the plans, worst first.
func (r *Report) Problems() (problems []*problem.Problem) {
	for _, p := range r.Plans {
		problems = append(problems, p.Problems...)
	}
	problem.Sort(problems)
	return problems
}

// Muted lists the problems that podgc/mute keeps out of the others.
func (r *Report) Muted() (muted []*problem.Problem) {
	for _, p := range r.Plans {
		muted = append(muted, p.Muted...)
	}
	return muted
}

// LeftOut counts the problems that the selection flags have left out.
func (r *Report) LeftOut() (count int) {
	for _, p := range r.Plans {
		count += p.LeftOut
	}
	return count
}

// SoughtProblems is false for a removal that serves no metrics, and for a guide.
func (r *Report) SoughtProblems() bool { return len(r.Plans) > 0 && r.Plans[0].SoughtProblems }

// Blind lists the gaps that could hide a problem.
func (r *Report) Blind() []Gap {
	return slices.DeleteFunc(r.Gaps(), func(gap Gap) bool { return !gap.Hides })
}

// MatchedNothing reports whether the selectors match nothing in any cluster, as after a misspelling.
func (r *Report) MatchedNothing() bool {
	return len(r.Plans) > 0 && !slices.ContainsFunc(r.Plans, func(p *clusterplan.Planned) bool { return !p.MatchedNothing })
}

// AllClear is true only if nothing is down or degraded, and no gap could hide that.
func (r *Report) AllClear() bool {
	sawAll := r.SoughtProblems() && len(r.Blind()) == 0 && len(r.Missing().Missing) == 0 && !r.MatchedNothing()
	return sawAll && len(problem.Live(r.Problems())) == 0
}

// FailsOn reports whether a problem is at least that severe. If none is, it names a gap that could hide one.
func (r *Report) FailsOn(severity problem.Severity) (found bool, hiding []Gap) {
	if slices.ContainsFunc(r.Problems(), func(p *problem.Problem) bool { return p.Severity.AtLeast(severity) }) {
		return true, nil
	}
	return false, slices.DeleteFunc(r.Gaps(), func(gap Gap) bool {
		return !gap.Hides && (severity != problem.Leftover || gap.Why != NotFetched)
	})
}
