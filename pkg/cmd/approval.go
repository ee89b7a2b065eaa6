package cmd

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	cmdutil "k8s.io/kubectl/pkg/cmd/util"

	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
)

// approvalFlags are --yes and --dry-run.
type approvalFlags struct{ approve.Options }

func (f *approvalFlags) register(cmd *cobra.Command) {
	addFlags(cmd, changing, func(flags *pflag.FlagSet) {
		flags.BoolVarP(&f.Yes, "yes", "y", false, "do not ask")
		flags.String("dry-run", "", "`MODE` client stops at the plan; server has the server judge each change")
		flags.Lookup("dry-run").NoOptDefVal = "client"
	})
}

func (f *approvalFlags) validate(cmd *cobra.Command, args []string, scope *scopeFlags) error {
	if err := refuseEmpty(cmd); err != nil {
		return err
	}
	if given := cmd.Flag("dry-run"); given.Changed {
		strategy, err := cmdutil.GetDryRunStrategy(cmd)
		if err != nil {
			return fmt.Errorf("--dry-run %q: it must be client, server or none", given.Value)
		}
		switch strategy {
		case cmdutil.DryRunClient:
			f.DryRun = approve.ClientDryRun
		case cmdutil.DryRunServer:
			f.DryRun = approve.ServerDryRun
		case cmdutil.DryRunNone:
		}
		for _, arg := range args {
			if arg == "server" || arg == "client" || arg == "none" {
				return fmt.Errorf("write --dry-run=%s with an equals sign, or pod/%s for a pod of that name", arg, arg)
			}
		}
	}
	if len(scope.files) > 0 && f.DryRun != approve.ClientDryRun {
		return errors.New("files cannot be changed; with -f, pass --dry-run=client")
	}
	return nil
}
