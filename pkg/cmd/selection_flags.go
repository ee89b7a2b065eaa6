package cmd

import (
	"context"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/podgc/kubectl-podgc/pkg/internal/exit"
	"github.com/podgc/kubectl-podgc/pkg/internal/filter"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/report"
	"github.com/podgc/kubectl-podgc/pkg/internal/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const namesInUse = " [POD | KIND/NAME]..."

// selectionFlags are the same for list, explain, evict and delete, so that all select the same pods.
type selectionFlags struct {
	scopeFlags
	reasons []string
	order   flagOrder
	filter  filter.Filter
	policy  plan.Policy
}

func (f *selectionFlags) register(cmd *cobra.Command) {
	f.scopeFlags.register(cmd)
	addFlags(cmd, selecting, func(flags *pflag.FlagSet) {
		flags.Var(many(&f.reasons, "WORDS", asIs), "reason", text.Join(filter.DefaultReasons(), ", ")+
			" (default: all five); Completed-owned, Terminating-stuck; finished; or a STATUS or last exit, such as OOMKilled")
		flags.Var(maybe(&f.filter.OlderThan, "AGE", text.ParseDuration), "older-than", "in this state for longer than 90s, 1h30m, 7d, 2w...")
		flags.Var(many(&f.filter.OwnerKinds, "KINDS", filter.ParseKind), "owner-kind", "owned by these kinds, or by none")
		flags.Var(many(&f.filter.ExcludedOwnerKinds, "KINDS", filter.ParseKind), "exclude-owner-kind", "leave out pods owned by these kinds")
		flags.Var(many(&f.filter.ExitCodes, "CODES", parseExitCode), "container-exit-code", "a container last exited with one of these")
		flags.Var(one(&f.filter.MinRestarts, "N", atLeast[int32](0)), "min-restarts", "one container restarted N times or more")
	})
	f.order.watch(cmd.Flags(), "reason", "older-than")
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := f.order.refuseAgePerReason(cmd); err != nil {
			return failure(exit.Failure, err.Error())
		}
		return run(cmd, args)
	}
	addFlags(cmd, holding, func(flags *pflag.FlagSet) {
		flags.Var(many(&f.policy.Allow, "HOLDS", plan.ParseHold), "allow", "lift these holds: "+text.Join(plan.Liftable(), ", "))
		flags.Var(one(&f.policy.Keep, "N", atLeast(0)), "keep", "spare the newest N selected pods of each owner")
		flags.Var(one(&f.policy.Limit, "N", atLeast(1)), "limit", "at most N pods, oldest first")
		flags.Var(one(&f.policy.LimitPerNode, "N", atLeast(1)), "limit-per-node", "at most N pods of each node")
		flags.Var(one(&f.policy.LimitPerNamespace, "N", atLeast(1)), "limit-per-namespace", "at most N pods of each namespace")
	})
	addFlags(cmd, printing, func(flags *pflag.FlagSet) {
		flags.StringVar(&f.output.SortBy, "sort-by", "", "`KEY`: "+strings.Join(report.SortKeys(), ", "))
	})
}

// plan scans the session's source and applies the holds.
func (f *selectionFlags) plan(ctx context.Context, s *session, options scan.Options) (*plan.Plan, error) {
	f.filter.Scope, f.filter.Reasons = s.scope, filter.ParseReasons(f.reasons)
	found, err := scan.Run(ctx, s.source, s.ui, f.filter, options)
	if err != nil {
		return nil, err
	}
	return plan.New(found, f.policy), nil
}
