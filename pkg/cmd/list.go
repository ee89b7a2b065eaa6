package cmd

import (
	"context"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/kubectl/pkg/util/templates"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/listing"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/output"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/view"
)

type listFlags struct {
	sweepFlags
	groupBy  []group.Key
	gate     gateFlags
	validate bool
}

func (a *app) listCommand() *cobra.Command {
	var f listFlags
	cmd := &cobra.Command{
		Use:     "list" + namesInUse,
		Aliases: []string{"ls", "get"},
		Short:   "List dead, broken and stuck pods, with the cause of each",
		Long: `List dead and broken pods, with the cause of each and whether removal helps.
--reason stuck selects pods stuck Pending, Terminating or not Ready. The same
flags select the same pods in evict and delete, so this previews a removal.`,
		Example: templates.Examples(`
			# Everything dead or broken
			kubectl podgc list --all-namespaces

			# What broke tonight, stuck pods included?
			kubectl podgc list -A --reason all,stuck --since 8h --group-by cause

			# A report to paste into a ticket
			kubectl podgc list -A -o markdown

			# One workload's pods that ran out of memory
			kubectl podgc list deploy/web --reason OOMKilled -o wide

			# Check a policy in a pull request
			kubectl podgc list --policy policy.yaml --validate

			# From a dump, with no cluster
			kubectl podgc list -f pods.json`),
		RunE: func(cmd *cobra.Command, args []string) error {
			if f.validate {
				return runs(a, f.toPolicyCheck)(cmd, args)
			}
			return runs(a, f.toOptions)(cmd, args)
		},
	}
	f.register(cmd)
	f.gate.register(cmd)
	cmd.Flag("output").Usage += ", " + output.PrometheusFormat
	addFlags(cmd, printing, func(flags *pflag.FlagSet) {
		flags.Var(many(&f.groupBy, "KEYS", text.OneOf(group.Keys())), "group-by", "count pods by "+text.Join(group.Keys(), ", "))
		flags.BoolVar(&f.validate, "validate", false, "only check the file of --policy, with no cluster")
	})
	return cmd
}

type listOptions struct {
	*planner
	groupBy []group.Key
	gate    gateFlags
	// report is that of the last pass, or nil.
	report *runner.Report
}

func (f *listFlags) toOptions(a *app, cmd *cobra.Command, args []string) (*listOptions, error) {
	if f.gate.failOn != "" {
		if err := refuse(cmd, "does not go with --fail-on", "every"); err != nil {
			return nil, err
		}
	}
	f.narrowsProblems = f.gate.failOn != ""
	f.needsAllEvidence = f.narrowsProblems && len(f.rule.Diagnoses) > 0
	p, err := f.toPlanner(a, cmd, args)
	if err != nil {
		return nil, err
	}
	// A gate on a root cause would pass for want of the logs and Services that show it.
	if f.checkDiagnoses() != nil {
		p.request.PerCluster.Depth.Explain = true
		p.request.PerCluster.Scan.Examples = true
	}
	return &listOptions{planner: p, groupBy: f.groupBy, gate: f.gate}, nil
}

func (o *listOptions) run(ctx context.Context) error {
	o.request.PerCluster.Pressure = len(o.groupBy) > 0
	o.request.PerCluster.Narrow = o.gate.failOn != ""
	result := o.repeat(ctx, o.pass)
	return o.gate.check(o.report, result)
}

func (o *listOptions) pass(ctx context.Context, v view.View, request runner.Request) (*runner.Report, error) {
	report, err := runner.List(ctx, request, o.observer())
	if err != nil {
		return nil, err
	}
	if o.gate.failOn != "" {
		o.report = report
	}
	if len(o.groupBy) == 0 {
		err = listing.Print(v, report)
	} else {
		err = listing.PrintGroups(v, report, o.groupBy)
	}
	coverage.Missing(v, report.Missing())
	return report, err
}
