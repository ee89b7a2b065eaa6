package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/manifest"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/explain"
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

// checkDrain comes after check, and never makes its result milder.
func (f gateFlags) checkDrain(report *explain.Report, result error) error {
	var ending exitError
	if f.failOn == "" || errors.As(result, &ending) && ending.code != exitFailure {
		return result
	}
	switch verdict, why := report.WorstDrain(); verdict {
	case api.DrainBlocked, api.DrainDowntime:
		return exitError{code: exitProblem}
	case api.DrainUnknown:
		return cmp.Or[error](result, exitError{code: exitFailure, message: "--fail-on cannot pass, since " + why})
	default:
		return result
	}
}

// followFlags make explain go on looking.
type followFlags struct {
	wait, watch bool
	limits      rolloutwait.Limits
	// manifests takes over -f under --wait.
	manifests manifest.Input
}

func (f *followFlags) register(cmd *cobra.Command) {
	addFlags(cmd, repeating, func(flags *pflag.FlagSet) {
		flags.BoolVar(&f.wait, "wait", false, "wait until what is named, or is in -f or -k, is running; exit 3 if it is not, and 1 if podgc cannot tell")
		flags.StringVarP(&f.manifests.Kustomize, "kustomize", "k", "", "with --wait, the kustomization `DIR` that was applied")
		flags.BoolVarP(&f.manifests.Recursive, "recursive", "R", false, "with --wait, read the folders of -f recursively")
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
		return refuse(cmd, "does not go with --wait", append(ruleFlags(), "watch", "contexts", "node", "node-selector", "field-selector", "fail-on", "policy", "now")...)
	case f.watch && cmd.Flag("output").Value.String() == "markdown":
		return errors.New("-o markdown does not go with --watch")
	case f.watch:
		return refuse(cmd, "does not go with --watch", "filename", "fail-on", "patience", "timeout", "kustomize", "recursive")
	}
	return refuse(cmd, "needs --wait", "patience", "timeout", "kustomize", "recursive")
}

// takeManifests reads -f as kubectl wait does, and so keeps it from being read as a dump.
func (f *followFlags) takeManifests(cmd *cobra.Command, args []string, scope *scopeFlags) error {
	if !f.wait {
		return nil
	}
	f.manifests.Files = scope.files
	scope.files = nil
	switch {
	case !f.manifests.Given():
		return refuse(cmd, "needs -f", "recursive")
	case len(args) > 0:
		return errors.New("give either names or manifests to wait for, and not both")
	}
	return refuse(cmd, "does not go with manifests, which name all that is waited for", "selector", "all-namespaces", "exclude-namespace", "namespace-selector")
}

// readManifests is nil if none were given. It gives way to an interrupt, which a read of a pipe would not.
func (o *explainOptions) readManifests(ctx context.Context) (applied []manifest.Object, err error) {
	if !o.follow.manifests.Given() {
		return nil, nil
	}
	err = interruptibly(ctx, func() (err error) {
		applied, err = o.follow.manifests.Read(o.In)
		return err
	})
	if err != nil {
		return nil, err
	}
	return append([]manifest.Object{}, applied...), nil
}

func (o *explainOptions) runWait(ctx context.Context) error {
	applied, err := o.readManifests(ctx)
	if err != nil {
		return err
	}
	ending, err := rolloutwait.Wait(ctx, o.request, applied, o.follow.limits, explanation.WaitLog{View: o.View})
	if err != nil {
		return err
	}
	saved := o.save(ctx, ending.Report)
	if err := explanation.PrintEnding(o.View, ending); err != nil && !closedPipe(err) {
		return err
	}
	// A dump that could not be saved must not hide from a pipeline that it has to roll back.
	switch saveErr := saved(); {
	case ending.Outcome == rolloutwait.Unknown:
		return ending.Err
	case ending.Outcome == rolloutwait.Succeeded:
		return saveErr
	case saveErr != nil:
		return exitError{code: exitProblem, message: saveErr.Error()}
	}
	return exitError{code: exitProblem}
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
