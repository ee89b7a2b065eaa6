package cmd

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/remove"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/removal"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

// removalFlags are all that evict and delete have in common, which is all but the method.
type removalFlags struct {
	sweepFlags
	plan, savePlan string
	expires        time.Duration
	approval       approvalFlags
	admission      admissionFlags
	sweep          clusterplan.Options
}

func (a *app) removalCommand(method plan.Method, cmd *cobra.Command) *cobra.Command {
	f := removalFlags{sweep: clusterplan.Options{Method: method}}
	cmd.Use = string(method) + namesInUse
	cmd.RunE = runs(a, f.toOptions)
	f.register(cmd)
	f.readPolicy = userfile.ReadPolicyToRemove
	refuseSwallowedFlags(cmd)
	f.approval.register(cmd)
	f.admission.register(cmd)
	cmd.Flag("yes").Usage += "; needs --reason, names, a policy, a plan or a list of pods"
	addFlags(cmd, changing, func(flags *pflag.FlagSet) {
		flags.Var(maybe(&f.sweep.GracePeriod, "SECONDS", atLeast[int64](-1)).unambiguous(), "grace-period", "time for a live pod to stop; -1 is its own, and 0 counts as 1")
		flags.Var(one(&f.sweep.Timeout, "TIME", text.ParseDuration).unambiguous(), "timeout", "retry blocked and running pods for this long, and start no removal after it")
		flags.BoolVar(&f.sweep.Wait, "wait", false, "then wait until the pods are gone, for --timeout or else 5m")
		flags.Var(one(&f.sweep.Concurrency, "N", atLeast(1)).unambiguous(), "concurrency", fmt.Sprintf("at most N finished pods at once (default %d), fewer if the server slows; live ones go 4 at most", remove.DefaultConcurrency))
		flags.Var(one(&f.sweep.Archive, "DIR", asIs), "archive", "first save each pod's manifest, events and logs here")
		flags.Var(maybe(&f.sweep.ArchiveLogs, "N", atLeast(0)).unambiguous(), "archive-logs", "archive logs only for each owner's newest N pods that ran")
		flags.BoolVar(&f.sweep.RecordEvents, "record-events", false, "record an Event that says who removed each pod and why")
		flags.BoolVar(&f.sweep.Verify, "verify", false, "remove one live pod of each owner, and the others only if its replacement works")
		flags.Var(one(&f.sweep.VerifyTimeout, "TIME", parseInterval).unambiguous(), "verify-timeout", "how long a replacement has to prove itself (default 5m)")
		flags.Var(one(&f.savePlan, "FILE", asIs), "save-plan", "write the plan to this file for review, and change nothing")
		flags.Var(one(&f.expires, "TIME", parseInterval).unambiguous(), "expires", "with --save-plan, the plan can be applied for this long")
		flags.Var(one(&f.plan, "FILE", asIs), "plan", "apply what is left of a saved plan")
	})
	return cmd
}

func (f *removalFlags) validate(cmd *cobra.Command, args []string) error {
	switch err := f.approval.validate(cmd, args, &f.scopeFlags); {
	case err != nil:
		return err
	case f.approval.Yes && len(f.reasons) == 0 && len(args) == 0 && f.policy+f.plan+f.podsFrom == "":
		return errors.New("--yes needs --reason or names, so that an unattended run says what it removes; --reason all means the five defaults")
	case f.every > 0 && !f.approval.Yes && f.approval.DryRun == approve.Real:
		return errors.New("--every needs --yes or --dry-run, since nobody is there to answer each pass")
	case f.savePlan != "" && (len(f.files) > 0 || f.approval.DryRun == approve.ServerDryRun):
		return errors.New("--save-plan needs a cluster and sends it nothing, so it goes with neither -f nor --dry-run=server")
	case f.expires > 0 && f.savePlan == "":
		return errors.New("--expires needs --save-plan")
	case f.sweep.VerifyTimeout > 0 && !f.sweep.Verify && f.policy+f.plan == "":
		return errors.New("--verify-timeout needs --verify")
	case f.sweep.ArchiveLogs != nil && f.sweep.Archive == "" && f.plan == "":
		return errors.New("--archive-logs needs --archive")
	}
	return nil
}

type removalOptions struct {
	*planner
	removal runner.Removal
	// forReview falls back on the saved plan itself. noCluster is why it must, if that is known before the run.
	forReview bool
	noCluster error
}

func (f *removalFlags) toOptions(a *app, cmd *cobra.Command, args []string) (o *removalOptions, err error) {
	if err := f.validate(cmd, args); err != nil {
		return nil, err
	}
	o = &removalOptions{removal: runner.Removal{Options: f.sweep, Approval: f.approval.Options, SaveTo: f.savePlan, Lifetime: f.expires}}
	o.forReview = f.forReview()
	if f.plan != "" {
		if err := f.readPlan(cmd, args, &o.removal); err != nil {
			return nil, err
		}
	}
	o.planner, err = f.toPlanner(a, cmd, args)
	if err != nil && o.forReview && errors.As(err, new(configError)) {
		o.noCluster = err
		o.planner = &planner{}
		o.session, err = a.newSession(cmd, &f.scopeFlags)
		return o, err
	}
	if err != nil {
		return nil, err
	}
	o.request.PerCluster.Depth.Admission = !f.admission.off
	o.request.PerCluster.Scan.Problems = f.listen != ""
	o.request.PerCluster.Selection.Unattended = (f.approval.Yes || f.every > 0) && f.savePlan == ""
	if o.removal.Saved != nil {
		o.showAs(o.removal.Saved)
	}
	asks := !f.approval.Yes && f.approval.DryRun == approve.Real && f.savePlan == ""
	if f.podsFrom == "-" && len(*o.request.Picks) > 0 && asks {
		if err := o.ListenToTerminal(); err != nil {
			return nil, errors.New("the list of pods takes standard input, and there is no terminal to ask on; pass --yes")
		}
	}
	return o, nil
}

func (o *removalOptions) run(ctx context.Context) error {
	if o.noCluster != nil {
		return removal.PrintForReview(o.View, &o.removal.Saved.Plan, o.noCluster)
	}
	return o.repeat(ctx, o.pass)
}

func (o *removalOptions) pass(ctx context.Context, v view.View, request runner.Request) (*runner.Report, error) {
	report, err := runner.Remove(ctx, request, o.removal, o.observer(), removal.Operator{View: v})
	if why := unreachable(report, err); o.forReview && why != nil && ctx.Err() == nil {
		return nil, removal.PrintForReview(v, &o.removal.Saved.Plan, why)
	}
	if err != nil {
		return nil, err
	}
	return report, removal.PrintResults(v, report)
}
