package cmd

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/report"
)

const namesInUse = " [POD | KIND/NAME]..."

// selectionFlags are the same for list, explain, evict and delete, so that all select the same pods.
type selectionFlags struct {
	scopeFlags
	reasons []string
	order   flagOrder
	rule    rule.Rule
}

func (f *selectionFlags) register(cmd *cobra.Command) {
	f.scopeFlags.register(cmd)
	addFlags(cmd, selecting, func(flags *pflag.FlagSet) {
		flags.Var(many(&f.reasons, "WORDS", asIs), "reason", text.Join(catalog.DefaultReasons(), ", ")+
			" (default: all five); "+text.Join(catalog.ReasonsWhere(func(row catalog.Reason) bool { return !row.Default }), ", ")+
			"; finished; stuck; or a STATUS or last exit, such as OOMKilled")
		flags.Var(many(&f.rule.Diagnoses, "CODES", catalog.ParseCode), "diagnosis", "with one of these diagnoses, such as out-of-memory or node-lost")
		flags.Var(many(&f.rule.Removals, "WORDS", oneOf(catalog.Removals())), "removal", "where removal "+text.Or(catalog.Removals()))
		flags.Var(maybe(&f.rule.OlderThan, "AGE", text.ParseDuration), "older-than", "in this state for longer than 90s, 1h30m, 7d, 2w...")
		flags.Var(many(&f.rule.OwnerKinds, "KINDS", rule.ParseKind), "owner-kind", "owned by these kinds, or by none")
		flags.Var(many(&f.rule.ExcludedOwnerKinds, "KINDS", rule.ParseKind), "exclude-owner-kind", "leave out pods owned by these kinds")
		flags.Var(many(&f.rule.ExitCodes, "CODES", parseExitCode), "container-exit-code", "a container last exited with one of these")
		flags.Var(one(&f.rule.MinRestarts, "N", atLeast[int32](0)), "min-restarts", "one container restarted N times or more")
	})
	f.order.watch(cmd.Flags(), "reason", "older-than")
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := f.order.refuseAgePerReason(cmd); err != nil {
			return failure(exitFailure, err.Error())
		}
		return run(cmd, args)
	}
	addFlags(cmd, holding, func(flags *pflag.FlagSet) {
		flags.Var(many(&f.rule.Allow, "HOLDS", catalog.ParseLiftable), "allow", "lift these holds: "+text.Join(catalog.Liftable(), ", "))
		flags.Var(one(&f.rule.Keep, "N", atLeast(0)), "keep", "spare the newest N selected pods of each owner")
		flags.Var(one(&f.rule.Limit, "N", atLeast(1)), "limit", "at most N pods, oldest first")
		flags.Var(one(&f.rule.LimitPerNode, "N", atLeast(1)), "limit-per-node", "at most N pods of each node")
		flags.Var(one(&f.rule.LimitPerNamespace, "N", atLeast(1)), "limit-per-namespace", "at most N pods of each namespace")
	})
	addFlags(cmd, printing, func(flags *pflag.FlagSet) {
		flags.StringVar(&f.output.SortBy, "sort-by", "", "`KEY`: "+strings.Join(report.SortKeys(), ", "))
	})
}

// selection is the list of one rule that the flags build.
func (f *selectionFlags) selection(scope rule.Scope) rule.Selection {
	only := f.rule
	only.Reasons = rule.ParseReasons(f.reasons)
	return rule.Selection{Scope: scope, Rules: []*rule.Rule{&only}}
}
