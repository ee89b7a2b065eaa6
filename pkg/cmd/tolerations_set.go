package cmd

import (
	"context"
	"errors"
	"fmt"

	cmdutil "k8s.io/kubectl/pkg/cmd/util"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/toleration"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/report"
)

func (o *tolerationOptions) change(ctx context.Context) error {
	p, err := toleration.Plan(ctx, o.Source, o.printer, o.selection, *o.setting, o.probe)
	if err != nil {
		return err
	}
	missing := o.printer.MissingWorkloads(p)
	var results toleration.Results
	ending, runErr := o.approval.approve(ctx, o.session, change{
		eligible:  func() int { return len(p.Eligible()) },
		authorize: func() error { return toleration.Authorize(ctx, o.Client, p, o.printer) },
		showPlan:  func() { o.printer.ChangePlan(p, o.place(1)) },
		question:  func() string { return o.question("change "+report.Objects(p), 1) },
		carryOut: func() (err error) {
			results, err = toleration.Apply(ctx, o.Client, p, o.approval.dryRun == cmdutil.DryRunServer, o.printer)
			return err
		},
	})
	if ending == "" {
		return runErr
	}
	failed := missing || len(results.Where(p.Changes, plan.Failed)) > 0
	return conclude(ctx, ending, runErr, o.printer.ChangeResults(p, results, ending), failed, p.LeftAlone(results))
}

func (o *tolerationOptions) printPolicy(ctx context.Context) error {
	s, setting, probe := o.session, o.setting, o.probe
	apiVersion, err := toleration.PolicyAPIVersion(ctx, s.Client)
	if err != nil && !errors.Is(err, toleration.ErrNoPolicyAPI) {
		return err
	}
	s.printer.WarnIfShort(setting.Seconds)
	if err == nil {
		current := toleration.FindDefault(ctx, probe, nil)
		if current.Basis != taint.Measured {
			if live, err := toleration.FindLivePods(ctx, s.Source, s.printer, s.scope); err == nil {
				current = toleration.FindDefault(ctx, toleration.Probe{}, live.Pods)
			}
		}
		if err := setting.WritePolicy(s.ui.Out, apiVersion, current); err != nil {
			return fmt.Errorf("cannot print the policy: %w", err)
		}
		s.ui.Err.Linef("Nothing was applied. The policy rewrites only entries that match the cluster's default, and leaves DaemonSets and other values alone.")
	}
	s.ui.Err.Linef("These kube-apiserver flags make %s the default for every new pod:", setting.Seconds)
	for _, flag := range setting.ServerFlags() {
		s.ui.Err.Command(flag)
	}
	return err
}
