package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	cmdutil "k8s.io/kubectl/pkg/cmd/util"

	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/report"
)

// approvalFlags are the steps that every change goes through: rights, plan, question, ending.
type approvalFlags struct {
	yes    bool
	dryRun cmdutil.DryRunStrategy
}

func (f *approvalFlags) register(cmd *cobra.Command) {
	addFlags(cmd, changing, func(flags *pflag.FlagSet) {
		flags.BoolVarP(&f.yes, "yes", "y", false, "do not ask")
		flags.String("dry-run", "", "`MODE` client stops at the plan; server has the server judge each change")
		flags.Lookup("dry-run").NoOptDefVal = "client"
	})
}

func (f *approvalFlags) validate(cmd *cobra.Command, args []string, scope *scopeFlags) (err error) {
	if err := refuseEmpty(cmd); err != nil {
		return err
	}
	if given := cmd.Flag("dry-run"); given.Changed {
		if f.dryRun, err = cmdutil.GetDryRunStrategy(cmd); err != nil {
			return fmt.Errorf("--dry-run %q: it must be client, server or none", given.Value)
		}
		for _, arg := range args {
			if arg == "server" || arg == "client" || arg == "none" {
				return fmt.Errorf("write --dry-run=%s with an equals sign, or pod/%s for a pod of that name", arg, arg)
			}
		}
	}
	if len(scope.files) > 0 && f.dryRun != cmdutil.DryRunClient {
		return errors.New("files cannot be changed; with -f, pass --dry-run=client")
	}
	return nil
}

// change is a plan that is ready to be shown, asked about and carried out.
type change struct {
	// eligible counts what a yes would change. With none there is nothing to do.
	eligible  func() int
	authorize func() error
	showPlan  func()
	question  func() string
	carryOut  func() error
}

// approve returns how the change ended, and why if that was early. With no ending, the plan was
// never shown.
func (f approvalFlags) approve(ctx context.Context, s *session, c change) (report.Ending, error) {
	// Authorizing may leave a cluster out, and with it all that there was to do.
	acts := func() bool { return c.eligible() > 0 && f.dryRun != cmdutil.DryRunClient }
	if acts() {
		if err := c.authorize(); err != nil {
			return "", err
		}
	}
	if err := ctx.Err(); err != nil {
		return "", err
	}
	c.showPlan()
	if err := s.printer.People().Failure(); err != nil {
		return "", exitError{code: exitFailure, message: "cannot print the plan, so nothing was changed: " + err.Error()}
	}
	var finished report.Ending
	switch f.dryRun {
	case cmdutil.DryRunClient:
		finished = report.ClientDryRun
	case cmdutil.DryRunServer:
		finished = report.ServerDryRun
	case cmdutil.DryRunNone:
	}
	if !acts() {
		return cmp.Or(finished, report.NothingToDo), nil
	}
	if !f.yes && f.dryRun == cmdutil.DryRunNone {
		switch yes, err := s.ui.Ask(ctx, c.question()); {
		case ctx.Err() != nil:
			return report.Interrupted, nil
		case !yes:
			return report.Declined, err
		}
	}
	defer context.AfterFunc(ctx, func() {
		s.ui.Err.Line(console.Caution, "Stopping once the requests on their way are answered; interrupt again to quit at once.")
	})()
	switch err := c.carryOut(); {
	case ctx.Err() != nil:
		return report.Interrupted, nil
	case err != nil:
		return report.StoppedEarly, err
	}
	return cmp.Or(finished, report.Done), nil
}

// conclude picks the exit code. A reader that has closed its pipe does not change what was done.
func conclude(ctx context.Context, ending report.Ending, runErr, printErr error, failed, leftAlone bool) error {
	if closedPipe(printErr) {
		printErr = nil
	}
	if err := cmp.Or(runErr, printErr); err != nil {
		return exitError{code: exitFailure, message: err.Error()}
	}
	return exitAfter(ctx.Err() != nil, failed, leftAlone && ending != report.Declined)
}
