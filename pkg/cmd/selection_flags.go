package cmd

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/output"
)

const namesInUse = " [POD | KIND/NAME]..."

// selectionFlags are the same for list, explain, evict and delete, so that all select the same pods.
type selectionFlags struct {
	scopeFlags
	reasons []string
	policy  string
	rule    podfilter.Rule
	// readPolicy is stricter for a command that removes pods.
	readPolicy userfile.PolicyReader
	// narrowsProblems lets --diagnosis take root causes too.
	narrowsProblems bool
}

func (f *selectionFlags) register(cmd *cobra.Command) {
	f.readPolicy = userfile.ReadPolicy
	f.scopeFlags.register(cmd)
	addFlags(cmd, selecting, func(flags *pflag.FlagSet) {
		flags.Var(many(&f.reasons, "WORDS", asIs), "reason", text.Join(catalog.DefaultReasons(), ", ")+
			" (default: all five); "+text.Join(catalog.ReasonsWhere(func(row catalog.Reason) bool { return !row.Default }), ", ")+
			"; finished; stuck; or a STATUS or last exit, such as OOMKilled")
		flags.Var(many(&f.rule.Diagnoses, "CODES", cause.ParseCode), "diagnosis",
			"with one of these diagnoses, such as out-of-memory; problems can be narrowed by a root cause too")
		flags.Var(many(&f.rule.Removals, "WORDS", text.OneOf(catalog.Removals())), "removal", "where removal "+text.Or(catalog.Removals()))
		flags.Var(maybe(&f.rule.OlderThan, "AGE", text.ParseDuration).unambiguous(), "older-than", "in this state for longer than 90s, 1h30m, 7d, 2w...")
		flags.Var(maybe(&f.rule.Since, "AGE", text.ParseDuration).unambiguous(), "since", "entered this state within the last 30m, 2h...")
		flags.Var(many(&f.rule.OwnerKinds, "KINDS", podfilter.ParseKind), "owner-kind", "owned by these kinds, or by none")
		flags.Var(many(&f.rule.ExcludedOwnerKinds, "KINDS", podfilter.ParseKind), "exclude-owner-kind", "leave out pods owned by these kinds")
		flags.Var(many(&f.rule.ExitCodes, "CODES", parseExitCode), "container-exit-code", "a container last exited with one of these")
		flags.Var(one(&f.rule.MinRestarts, "N", atLeast[int32](0)).unambiguous(), "min-restarts", "one container restarted N times or more")
		flags.Var(one(&f.policy, "FILE", asIs), "policy", "take the rules from a policy file")
	})
	addFlags(cmd, holding, func(flags *pflag.FlagSet) {
		flags.Var(many(&f.rule.Allow, "HOLDS", catalog.ParseLiftable), "allow", "lift these holds: "+text.Join(catalog.Liftable(), ", "))
		flags.Var(one(&f.rule.Keep, "N", atLeast(0)).unambiguous(), "keep", "spare the newest N selected pods of each owner")
		flags.Var(one(&f.rule.Limit, "N", atLeast(1)).unambiguous(), "limit", "at most N pods, oldest first")
		flags.Var(one(&f.rule.LimitPerNode, "N", atLeast(1)).unambiguous(), "limit-per-node", "at most N pods of each node")
		flags.Var(one(&f.rule.LimitPerNamespace, "N", atLeast(1)).unambiguous(), "limit-per-namespace", "at most N pods of each namespace")
		flags.Var(maybe(&f.rule.MaxLive, "N", atLeast(0)).unambiguous(), "max-live", "a brake: if more than N live pods would go, none does")
		flags.Var(one(&f.rule.MaxMatching, "N|N%", podfilter.ParseShare).unambiguous(), "max-matching",
			"a brake on the live pods that match; with --yes or --every it is the larger of 10 and 10%, and 100% turns it off")
	})
	addFlags(cmd, printing, func(flags *pflag.FlagSet) {
		flags.StringVar(&f.output.SortBy, "sort-by", "", "`KEY`: "+strings.Join(output.SortKeys(), ", "))
	})
}

// ruleFlags are those that build the one rule, and so compete with a policy's or a saved plan's rules.
func ruleFlags() []string {
	return append([]string{
		"reason", "diagnosis", "removal", "older-than", "since", "owner-kind", "exclude-owner-kind", "container-exit-code", "min-restarts",
	}, holdFlags()...)
}

// holdFlags say which of the selected pods may go.
func holdFlags() []string {
	return []string{"allow", "keep", "limit", "limit-per-node", "limit-per-namespace", "max-live", "max-matching"}
}

// checkDiagnoses fails for a code that only a root cause can have.
func (f *selectionFlags) checkDiagnoses() error {
	for _, code := range f.rule.Diagnoses {
		if _, err := cause.ParseDiagnosis(string(code)); err != nil {
			return fmt.Errorf("--diagnosis: %w", err)
		}
	}
	return nil
}

// rules are the policy's, or the list of one that the flags build.
func (f *selectionFlags) rules(cmd *cobra.Command) ([]*podfilter.Rule, error) {
	if f.policy == "" {
		only := f.rule
		if only.Since != nil && only.OlderThan != nil && *only.Since <= *only.OlderThan {
			return nil, errors.New("--since must be longer than --older-than, or no pod can match")
		}
		if err := f.checkDiagnoses(); err != nil && !f.narrowsProblems {
			return nil, err
		}
		only.Reasons = podfilter.ParseReasons(f.reasons)
		return []*podfilter.Rule{&only}, nil
	}
	if err := refuse(cmd, "would compete with the rules of --policy; put it in a rule", ruleFlags()...); err != nil {
		return nil, err
	}
	return f.readPolicy(f.policy)
}
