package cmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/toleration"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/tolerations"
)

// probe has no client under --dry-run=client, since it would send a dry-run creation.
func (o *tolerationOptions) probe() toleration.Probe {
	if o.approval.DryRun == approve.ClientDryRun {
		return toleration.Probe{}
	}
	return toleration.ProbeOf(o.only())
}

func (o *tolerationOptions) change(ctx context.Context) error {
	cluster := o.only()
	p, err := toleration.Plan(ctx, cluster.Source, o.observer(), o.selection, *o.setting, o.probe())
	if err != nil {
		return err
	}
	report, err := toleration.CarryOut(ctx, cluster.Client, p, o.approval, tolerations.Operator{View: o.View})
	if err != nil {
		return err
	}
	return conclude(ctx, report.Status(), report.Err, tolerations.PrintResults(o.View, report))
}

func (o *tolerationOptions) writePolicy(ctx context.Context) error {
	cluster, setting := o.only(), o.setting
	probe := o.probe()
	probe.BeforePolicy = true
	apiVersion, err := toleration.PolicyAPIVersion(ctx, cluster.Client)
	if err != nil && !errors.Is(err, toleration.ErrNoPolicyAPI) {
		return err
	}
	tolerations.WarnIfShort(o.View, setting.Seconds)
	if err == nil {
		current := toleration.FindDefault(ctx, probe, nil)
		if current.Basis != taint.Measured {
			if live, err := toleration.FindLivePods(ctx, cluster.Source, o.observer(), o.Scope); err == nil {
				current = toleration.FindDefault(ctx, toleration.Probe{}, live.Pods)
			}
		}
		if err := setting.WritePolicy(o.Out, apiVersion, current); err != nil {
			return fmt.Errorf("cannot print the policy: %w", err)
		}
		o.Err.Linef("Nothing was applied. The policy rewrites only entries that match the cluster's default, and leaves DaemonSets and other values alone.")
	}
	o.Err.Linef("These kube-apiserver flags make %s the default for every new pod:", setting.Seconds)
	for _, flag := range setting.ServerFlags() {
		o.Err.Command(flag)
	}
	return err
}
