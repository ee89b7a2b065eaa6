package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/problemwatch"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/rolloutwait"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/explanation"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/watching"
)

// gateFlags make a problem fail the command.
type gateFlags struct{ failOn problem.Severity }

func (f *gateFlags) register(cmd *cobra.Command) {
	addFlags(cmd, printing, func(flags *pflag.FlagSet) {
		flags.Var(one(&f.failOn, "SEVERITY", text.OneOf(problem.Severities())), "fail-on",
			"exit 3 if a problem is at least "+text.Or(problem.Severities())+", and 1 if a gap could hide one")
	})
}

// check turns the result of a run that has been reported into the gate's.
func (f gateFlags) check(report *runner.Report, result error) error {
	var ending exitError
	interrupted := errors.As(result, &ending) && (ending.code == exitInterrupted || ending.message != "")
	if f.failOn == "" || report == nil || interrupted {
		return result
	}
	switch found, hiding := report.FailsOn(f.failOn); {
	case found:
		return exitError{code: exitProblem}
	case !report.SoughtProblems():
		return cmp.Or(result, errors.New("--fail-on has nothing to check, since no cluster was read"))
	case report.MatchedNothing():
		return exitError{code: exitFailure, message: "--fail-on has nothing to check, since the selector matches no pod and no workload"}
	case len(hiding) > 0:
		return exitError{code: exitFailure, message: fmt.Sprintf("--fail-on cannot pass, since a problem could hide in %s (%s)", hiding[0].What, hiding[0].Why)}
	}
	return result
}

// followFlags make explain go on looking.
type followFlags struct {
	wait, watch bool
	limits      rolloutwait.Limits
}

func (f *followFlags) register(cmd *cobra.Command) {
	addFlags(cmd, repeating, func(flags *pflag.FlagSet) {
		flags.BoolVar(&f.wait, "wait", false, "wait until the rollouts succeed, or exit 3 as soon as waiting cannot help")
		flags.Var(one(&f.limits.Patience, "TIME", text.ParseDuration).unambiguous(), "patience", "with --wait, how long a fault may last that could yet be put right (default 1m)")
		flags.Var(one(&f.limits.Timeout, "TIME", parseInterval).unambiguous(), "timeout", "with --wait, give up after this long (default 10m)")
		flags.BoolVarP(&f.watch, "watch", "w", false, "keep showing the problems as they change, until stopped")
	})
}

func (f *followFlags) validate(cmd *cobra.Command) error {
	if !cmd.Flags().Changed("patience") {
		f.limits.Patience = rolloutwait.DefaultPatience
	}
	f.limits.Timeout = cmp.Or(f.limits.Timeout, rolloutwait.DefaultTimeout)
	switch {
	case f.wait:
		return refuse(cmd, "does not go with --wait", "watch", "filename", "contexts", "node", "field-selector", "fail-on", "reason", "policy")
	case f.watch && cmd.Flag("output").Value.String() == "markdown":
		return errors.New("-o markdown does not go with --watch")
	case f.watch:
		return refuse(cmd, "does not go with --watch", "filename", "fail-on", "patience", "timeout")
	}
	return refuse(cmd, "needs --wait", "patience", "timeout")
}

func (o *explainOptions) runWait(ctx context.Context) error {
	ending, err := rolloutwait.Wait(ctx, o.request, o.follow.limits, explanation.WaitLog{View: o.View})
	if err != nil {
		return err
	}
	saved := o.save(ctx, ending.Report)
	if err := explanation.PrintEnding(o.View, ending); err != nil && !closedPipe(err) {
		return err
	}
	if err := saved(); err != nil {
		return err
	}
	if ending.Outcome != rolloutwait.Succeeded {
		return exitError{code: exitProblem}
	}
	return nil
}

func (o *explainOptions) runWatch(ctx context.Context) error {
	screen, stop := watching.New(ctx, o.View)
	defer stop()
	err := problemwatch.Watch(ctx, o.request, screen.Show)
	if ctx.Err() != nil {
		return errStopped
	}
	return err
}
