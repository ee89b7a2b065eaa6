package cmd

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	cmdutil "k8s.io/kubectl/pkg/cmd/util"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/remove"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/report"
)

// removalFlags are all that evict and delete have in common, which is all but the method.
type removalFlags struct {
	sweepFlags
	plan, savePlan string
	approval       approvalFlags
	sweep          sweep.Options
}

func (a *app) removalCommand(method plan.Method, cmd *cobra.Command) *cobra.Command {
	f := removalFlags{sweep: sweep.Options{Method: method}}
	cmd.Use = string(method) + namesInUse
	cmd.RunE = runs(a, f.toOptions)
	f.register(cmd)
	refuseSwallowedFlags(cmd)
	f.approval.register(cmd)
	cmd.Flag("yes").Usage += "; needs --reason, names, a policy, a plan or a list of pods"
	addFlags(cmd, changing, func(flags *pflag.FlagSet) {
		flags.Var(maybe(&f.sweep.GracePeriod, "SECONDS", atLeast[int64](-1)), "grace-period", "time for a live pod to stop; -1 is its own, and 0 counts as 1")
		flags.Var(one(&f.sweep.Timeout, "TIME", text.ParseDuration), "timeout", "retry blocked and running pods for this long, and start no removal after it")
		flags.BoolVar(&f.sweep.Wait, "wait", false, "then wait until the pods are gone, for --timeout or else 5m")
		flags.Var(one(&f.sweep.Concurrency, "N", atLeast(1)), "concurrency", fmt.Sprintf("at most N finished pods at once (default %d), fewer if the server slows; live ones go 4 at most", remove.DefaultConcurrency))
		flags.Var(one(&f.sweep.Archive, "DIR", asIs), "archive", "first save each pod's manifest, events and logs here")
		flags.Var(maybe(&f.sweep.ArchiveLogs, "N", atLeast(0)), "archive-logs", "archive logs only for each owner's newest N pods that ran")
		flags.BoolVar(&f.sweep.RecordEvents, "record-events", false, "record an Event that says who removed each pod and why")
		flags.Var(one(&f.savePlan, "FILE", asIs), "save-plan", "write the plan to this file for review, and change nothing")
		flags.Var(one(&f.plan, "FILE", asIs), "plan", "apply what is left of a saved plan")
	})
	return cmd
}

func (f *removalFlags) validate(cmd *cobra.Command, args []string) error {
	switch err := f.approval.validate(cmd, args, &f.scopeFlags); {
	case err != nil:
		return err
	case f.approval.yes && len(f.reasons) == 0 && len(args) == 0 && f.policy+f.plan+f.podsFrom == "":
		return errors.New("--yes needs --reason or names, so that an unattended run says what it removes; --reason all means the five defaults")
	case f.every > 0 && !f.approval.yes && f.approval.dryRun == cmdutil.DryRunNone:
		return errors.New("--every needs --yes or --dry-run, since nobody is there to answer each pass")
	case f.savePlan != "" && (len(f.files) > 0 || f.approval.dryRun == cmdutil.DryRunServer):
		return errors.New("--save-plan needs a cluster and sends it nothing, so it goes with neither -f nor --dry-run=server")
	case f.sweep.ArchiveLogs != nil && f.sweep.Archive == "" && f.plan == "":
		return errors.New("--archive-logs needs --archive")
	}
	return nil
}

type removalOptions struct {
	*planner
	approval approvalFlags
	sweep    sweep.Options
	// saved is the plan to apply, or nil. saveTo is where to save this one, or empty.
	saved  *userfile.SavedPlan
	saveTo string
}

func (f *removalFlags) toOptions(a *app, cmd *cobra.Command, args []string) (o *removalOptions, err error) {
	if err := f.validate(cmd, args); err != nil {
		return nil, err
	}
	o = &removalOptions{approval: f.approval, saveTo: f.savePlan}
	if f.plan != "" {
		if o.saved, err = f.readPlan(cmd, args); err != nil {
			return nil, err
		}
	}
	if o.planner, err = f.toPlanner(a, cmd, args); err != nil {
		return nil, err
	}
	if o.saved != nil {
		o.adopt(o.saved)
	}
	if o.saveTo != "" {
		o.approval.dryRun = cmdutil.DryRunClient
	}
	if f.podsFrom == "-" && len(o.picks) > 0 && !o.approval.yes && o.approval.dryRun == cmdutil.DryRunNone {
		if err := o.ui.ListenToTerminal(); err != nil {
			return nil, errors.New("the list of pods takes standard input, and there is no terminal to ask on; pass --yes")
		}
	}
	if f.every > 0 {
		o.request.Backoff = plan.NewBackoff(f.every)
	}
	o.sweep, o.request.Forecast, o.request.Selection.AwaitCrash = f.sweep, true, f.sweep.Timeout > 0
	o.sweep.DryRun = f.approval.dryRun == cmdutil.DryRunServer
	return o, nil
}

func (o *removalOptions) run(ctx context.Context) error { return o.repeat(ctx, o.pass) }

func (o *removalOptions) pass(ctx context.Context) error {
	members, down, err := o.reach(ctx, o.saved != nil || o.saveTo != "")
	if err != nil {
		return err
	}
	var run report.Run
	if o.saved != nil {
		run, err = o.resume(ctx, members, down)
	} else {
		run, err = o.plan(ctx, members)
	}
	if err != nil {
		return err
	}

	missing := o.reportMissing(run.Coverage()...)
	eligible := func() int { return len(plan.Eligible(run.Items())) }
	var results plan.Results
	var failures []fleet.Failure
	ending, runErr := o.approval.approve(ctx, o.session, change{
		eligible: eligible,
		authorize: func() error {
			run, failures = fleet.Authorize(ctx, run, o.sweep, o.printer)
			return o.tolerate(failures)
		},
		showPlan: func() { o.printer.Plan(run, o.sweep.Method, o.place(len(run))) },
		question: func() string { return o.question(string(o.sweep.Method)+" "+text.Count(eligible(), "pod"), len(run)) },
		carryOut: func() error {
			results, failures = fleet.Apply(ctx, run, o.sweep, observe.Tee{Observer: o.printer, Also: o.metrics})
			return o.tolerate(failures)
		},
	})
	if ending == "" {
		return runErr
	}
	if o.saveTo != "" {
		if err := fleet.Save(ctx, o.saveTo, members, run, o.sweep); err != nil {
			return err
		}
		ending = report.PlanSaved
		defer o.printer.PlanSaved(o.sweep.Method, o.saveTo)
	}
	failed := missing || o.printer.AnyFailed() || len(results.Where(run.Items(), plan.Failed)) > 0
	leftAlone := slices.ContainsFunc(run, func(p *sweep.Planned) bool { return p.LeftAlone(results) })
	return conclude(ctx, ending, runErr, o.printer.Results(run, o.sweep.Method, results, ending), failed, leftAlone)
}
