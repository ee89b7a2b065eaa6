package cmd

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"syscall"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
)

// exitCode is the program's exit status.
type exitCode int

const (
	exitFailure     exitCode = 1
	exitLeftAlone   exitCode = 2
	exitProblem     exitCode = 3
	exitInterrupted exitCode = 130
)

// exitError ends the program with its code. Its message is empty when the output has said it all.
type exitError struct {
	code    exitCode
	message string
}

func (e exitError) Error() string { return e.message }

// ExitCode is how main reads the code.
func (e exitError) ExitCode() int { return int(e.code) }

// errStopped ends a timer. A signal is its normal end, so the exit code is 0.
var errStopped = errors.New("stopped")

// conclude turns a reported run into its exit code. A reader that has closed its pipe does not
// change what was done.
func conclude(ctx context.Context, status approve.Status, runErr, printErr error) error {
	if closedPipe(printErr) {
		printErr = nil
	}
	switch err := cmp.Or(runErr, printErr); {
	case err != nil:
		return exitError{code: exitFailure, message: err.Error()}
	case status == approve.Aborted, ctx.Err() != nil:
		return exitError{code: exitInterrupted}
	case status == approve.Failed:
		return exitError{code: exitFailure}
	case status == approve.LeftAlone:
		return exitError{code: exitLeftAlone}
	}
	return nil
}

// finishing turns whatever goes wrong into one clean line and an exit code.
func finishing(run func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		err := parallel.Recover(func() error { return run(cmd, args) })
		var ending exitError
		var panicked *parallel.PanicError
		switch {
		case errors.As(err, &panicked):
			cmd.PrintErrln(panicked.Stack)
			return failure(exitFailure, panicked.Error())
		case errors.Is(err, errStopped):
			return nil
		case errors.As(err, &ending):
			return failure(ending.code, ending.message)
		case cmd.Context().Err() != nil:
			return failure(exitInterrupted, "interrupted; nothing was changed")
		case err == nil, closedPipe(err):
			return nil
		}
		return failure(exitFailure, withHint(err))
	}
}

// closedPipe tells a reader such as head, which has seen enough, from a broken connection.
func closedPipe(err error) bool {
	return errors.Is(err, syscall.EPIPE) && errors.As(err, new(*os.PathError))
}

func failure(code exitCode, message string) error {
	const longest = 1000
	return exitError{code: code, message: text.OneLine(message, longest)}
}

// withHint adds the flag that would help, which no code below this package knows.
func withHint(err error) string {
	if errors.As(err, new(*scan.AllNamespacesError)) {
		return err.Error() + "; try one namespace with -n"
	}
	return err.Error()
}

// PrintError writes the message of an error from the root command, wrapped if w is a terminal.
func PrintError(w io.Writer, message string) {
	console.New(genericiooptions.IOStreams{ErrOut: w}, console.ColorNever).Err.Line(console.Plain, "error: "+message)
}
