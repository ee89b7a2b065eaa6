package cmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	cmdutil "k8s.io/kubectl/pkg/cmd/util"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/remove"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/sweep"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/report"
)

// removalFlags are all that evict and delete have in common, which is all but the method.
type removalFlags struct {
	selectionFlags
	approval approvalFlags
	sweep    sweep.Options
}

func (a *app) removalCommand(method plan.Method, cmd *cobra.Command) *cobra.Command {
	f := removalFlags{sweep: sweep.Options{Method: method}}
	cmd.Use = string(method) + namesInUse
	cmd.RunE = runs(a, f.toOptions)
	f.register(cmd)
	refuseSwallowedFlags(cmd)
	f.approval.register(cmd)
	cmd.Flag("yes").Usage += "; needs --reason or names"
	addFlags(cmd, changing, func(flags *pflag.FlagSet) {
		flags.Var(maybe(&f.sweep.GracePeriod, "SECONDS", atLeast[int64](-1)), "grace-period", "time for a live pod to stop; -1 is its own, and 0 counts as 1")
		flags.Var(one(&f.sweep.Timeout, "TIME", text.ParseDuration), "timeout", "retry blocked and running pods for this long, and start no removal after it")
		flags.BoolVar(&f.sweep.Wait, "wait", false, "then wait until the pods are gone, for --timeout or else 5m")
		flags.Var(one(&f.sweep.Concurrency, "N", atLeast(1)), "concurrency", fmt.Sprintf("finished pods at once (default %d); live ones go 4 at most", remove.DefaultConcurrency))
		flags.Var(one(&f.sweep.Archive, "DIR", asIs), "archive", "first save each pod's manifest, events and logs here")
		flags.Var(maybe(&f.sweep.ArchiveLogs, "N", atLeast(0)), "archive-logs", "archive logs only for each owner's newest N pods that ran")
		flags.BoolVar(&f.sweep.RecordEvents, "record-events", false, "record an Event that says who removed each pod and why")
	})
	return cmd
}

func (f *removalFlags) validate(cmd *cobra.Command, args []string) error {
	switch err := f.approval.validate(cmd, args, &f.scopeFlags); {
	case err != nil:
		return err
	case f.approval.yes && len(f.reasons) == 0 && len(args) == 0:
		return errors.New("--yes needs --reason or names, so that an unattended run says what it removes; --reason all means the five defaults")
	case f.sweep.ArchiveLogs != nil && f.sweep.Archive == "":
		return errors.New("--archive-logs needs --archive")
	}
	return nil
}

type removalOptions struct {
	*session
	approval approvalFlags
	request  sweep.Request
	sweep    sweep.Options
}

func (f *removalFlags) toOptions(a *app, cmd *cobra.Command, args []string) (*removalOptions, error) {
	if err := f.validate(cmd, args); err != nil {
		return nil, err
	}
	s, err := a.open(cmd, args, &f.scopeFlags)
	if err != nil {
		return nil, err
	}
	o := &removalOptions{s, f.approval, sweep.Request{Selection: f.selection(s.scope), Forecast: true}, f.sweep}
	o.request.Selection.AwaitCrash = f.sweep.Timeout > 0
	o.sweep.DryRun = f.approval.dryRun == cmdutil.DryRunServer
	return o, nil
}

func (o *removalOptions) run(ctx context.Context) error {
	p, err := sweep.Plan(ctx, o.Cluster, o.request, o.printer)
	if err != nil {
		return err
	}
	missing, eligible, run := o.printer.Missing(p.Coverage), len(plan.Eligible(p.Items())), report.Run{p}
	var results plan.Results
	ending, runErr := o.approval.approve(ctx, o.session, change{
		eligible:  eligible,
		authorize: func() error { return sweep.Authorize(ctx, p, o.sweep, o.printer) },
		showPlan:  func() { o.printer.Plan(run, o.sweep.Method, o.place) },
		question:  o.question(string(o.sweep.Method) + " " + text.Count(eligible, "pod")),
		carryOut: func() (err error) {
			results, err = sweep.Apply(ctx, p, o.sweep, o.printer)
			return err
		},
	})
	if ending == "" {
		return runErr
	}
	failed := missing || len(results.Where(p.Items(), plan.Failed)) > 0
	return conclude(ctx, ending, runErr, o.printer.Results(run, o.sweep.Method, results, ending), failed, p.LeftAlone(results))
}
