package cmd

import (
	"context"
	"errors"
	"fmt"
	"slices"

	cmdutil "k8s.io/kubectl/pkg/cmd/util"

	"github.com/podgc/kubectl-podgc/pkg/internal/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/report"
	"github.com/podgc/kubectl-podgc/pkg/internal/toleration"
)

func (f *tolerationFlags) setting() toleration.Setting {
	unwanted := func(taint toleration.Taint) bool { return len(f.taints) > 0 && !slices.Contains(f.taints, taint) }
	return toleration.Setting{Stay: *f.set, Taints: slices.DeleteFunc(toleration.Taints(), unwanted), InPlace: f.inPlace}
}

func (f *tolerationFlags) change(ctx context.Context, s *session, selection toleration.Selection, probe toleration.Probe) error {
	p, err := toleration.PlanChanges(ctx, s.source, s.ui, selection, f.setting(), probe)
	if err != nil {
		return err
	}
	missing := s.reportMissing(p.Coverage)
	var calls []kube.Call
	for _, c := range p.Where(plan.Planned) {
		calls = append(calls, c.Call(kube.Patch))
	}
	ending, runErr := f.approval.approve(ctx, s, change{
		calls:    calls,
		showPlan: func() { s.printer.ChangePlan(p, s.place) },
		question: "Change " + report.Objects(p),
		carryOut: func() error {
			progress := s.ui.StartProgress("changing", len(calls))
			defer progress.Stop()
			return p.Apply(ctx, s.client, f.approval.dryRun == cmdutil.DryRunServer, func(c *toleration.Change) {
				progress.Add(1)
				s.printer.ChangeResult(c)
			})
		},
	})
	if ending == "" {
		return runErr
	}
	return conclude(ctx, ending, runErr, s.printer.ChangeResults(p, ending), missing || len(p.Where(plan.Failed)) > 0, p.LeftAlone())
}

func printPolicy(ctx context.Context, s *session, setting toleration.Setting, probe toleration.Probe) error {
	apiVersion, err := toleration.PolicyAPIVersion(ctx, s.client)
	if err != nil && !errors.Is(err, toleration.ErrNoPolicyAPI) {
		return err
	}
	s.printer.WarnIfShort(setting.Stay)
	if err == nil {
		current := toleration.FindDefault(ctx, probe, nil)
		if current.Basis != toleration.Measured {
			if live, err := toleration.FindLivePods(ctx, s.source, s.ui, s.scope); err == nil {
				current = toleration.FindDefault(ctx, toleration.Probe{}, live.Pods)
			}
		}
		if err := setting.WritePolicy(s.ui.Out, apiVersion, current); err != nil {
			return fmt.Errorf("cannot print the policy: %w", err)
		}
		s.ui.Err.Linef("Nothing was applied. The policy rewrites only entries that equal the cluster's default, and leaves DaemonSets and other values alone.")
	}
	s.ui.Err.Linef("These kube-apiserver flags make %s the default for every new pod:", setting.Stay)
	for _, flag := range setting.ServerFlags() {
		s.ui.Err.Command(flag)
	}
	return err
}
