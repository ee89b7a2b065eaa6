// Package runner carries out one run of list, evict or delete over a fleet. It returns one Report, of which
// the text, the JSON, the metrics and the exit code are functions.
package runner

import (
	"cmp"
	"context"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
)

// Request says where to look, and for what.
type Request struct {
	Fleet      fleet.Fleet
	PerCluster clusterplan.Request
	// Picks narrow the plans to a list of pods. It is nil for no list, since an empty one picks nothing.
	Picks *[]userfile.Pick
}

// Removal says how to remove.
type Removal struct {
	Options  clusterplan.Options
	Approval approve.Options
	// Saved is the plan to apply, or nil. SaveTo is where to save this one, or empty.
	Saved  *userfile.SavedPlan
	SaveTo string
	// Lifetime is how long a plan that is saved can be applied, or 0 for ever.
	Lifetime time.Duration
}

// checkSaved lets a plan be looked at, and no more, if it has expired or has a misplaced keep rule.
func (r Removal) checkSaved() error {
	if r.Saved == nil || r.Approval.DryRun == approve.ClientDryRun {
		return nil
	}
	return cmp.Or(r.Saved.CheckExpiry(time.Now()), podfilter.CheckKeepRules(r.Saved.Selection.Rules))
}

// Operator is whoever reads the plan and answers the question.
type Operator interface {
	Show(report *Report) error
	Confirm(ctx context.Context, report *Report) (bool, error)
	// Follow gives the observer of the removals.
	Follow(report *Report) observe.Observer
}

// List plans, and changes nothing.
func List(ctx context.Context, request Request, observer observe.Observer) (*Report, error) {
	report := &Report{}
	request.PerCluster.Scan.Problems = true
	_, err := report.plan(ctx, request, nil, observer)
	return report, err
}

// Remove plans, asks and removes. With an error there is no report. A failure after the plan was
// shown is in the report, with all that was done until then.
func Remove(
	ctx context.Context, request Request, removal Removal, observer observe.Observer, operator Operator,
) (*Report, error) {
	if removal.SaveTo != "" {
		removal.Approval.DryRun = approve.ClientDryRun
		if _, err := userfile.CheckPlanPath(removal.SaveTo); err != nil {
			return nil, err
		}
	}
	if err := removal.checkSaved(); err != nil {
		return nil, err
	}
	options := removal.Options
	options.DryRun = removal.Approval.DryRun == approve.ServerDryRun
	request.PerCluster.Forecast = true
	request.PerCluster.Removes = true
	// A plan shows the advice that explain gives, so it reads the same logs.
	request.PerCluster.Depth.Explain = true
	request.PerCluster.Depth.Load = true
	// Even a dry-run creation reaches webhooks and the audit log.
	request.PerCluster.Depth.Admission = request.PerCluster.Depth.Admission && removal.Approval.DryRun != approve.ClientDryRun
	request.PerCluster.Selection.Picked = request.Picks != nil || removal.Saved != nil
	request.PerCluster.Selection.AwaitCrash = options.Timeout > 0

	report := &Report{Removal: &removal}
	visit, err := report.plan(ctx, request, &removal, observer)
	// The pods of a saved plan have been named one by one.
	if err == nil && removal.Saved == nil {
		err = checkSparedNamespaces(ctx, report.Plans)
	}
	if err != nil {
		return nil, err
	}
	report.Ending, report.Err = removal.Approval.Run(ctx, observer, approve.Change{
		Eligible: func() int { return len(plan.Eligible(report.Items())) },
		Authorize: func() (err error) {
			report.Plans, err = visit.Authorize(ctx, report.Plans, options)
			return err
		},
		Show: func() error { return operator.Show(report) },
		Ask:  func() (bool, error) { return operator.Confirm(ctx, report) },
		CarryOut: func() (err error) {
			// The question may have waited for long.
			if err := removal.checkSaved(); err != nil {
				return err
			}
			report.Results, err = visit.Apply(ctx, report.Plans, options, operator.Follow(report))
			return err
		},
	})
	report.Failures = visit.Failures
	switch {
	case report.Ending == approve.NotShown:
		return nil, report.Err
	case removal.SaveTo != "":
		report.Ending = approve.PlanSaved
		// The scan may have taken long, so the path is checked again.
		if report.Replaced, err = userfile.CheckPlanPath(removal.SaveTo); err != nil {
			return nil, err
		}
		report.Written, err = visit.Save(ctx, removal.SaveTo, removal.Lifetime, report.Plans, options)
	}
	return report, err
}

// plan fills in the plans. The removal is nil for a list.
func (r *Report) plan(ctx context.Context, request Request, removal *Removal, observer observe.Observer) (*fleet.Visit, error) {
	removal = cmp.Or(removal, &Removal{})
	visit, err := request.Fleet.Reach(ctx, observer, removal.Saved != nil || removal.SaveTo != "")
	if err != nil {
		return nil, err
	}
	if request.Picks != nil {
		request.PerCluster.Scan.Watch = sets.New[string]()
		for _, pick := range *request.Picks {
			request.PerCluster.Scan.Watch.Insert(pick.Name)
		}
	}
	if removal.Saved != nil {
		r.Plans, err = visit.Resume(ctx, removal.Saved, request.PerCluster)
	} else {
		r.Plans, err = visit.Plan(ctx, request.PerCluster)
	}
	if err == nil && request.Picks != nil {
		r.Plans, r.UnseenPicks, err = fleet.Pick(r.Plans, *request.Picks)
	}
	r.Failures = visit.Failures
	r.LeftForLater = visit.LeftForLater
	return visit, err
}
