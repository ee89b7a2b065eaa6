package cmd

import (
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/podgc/kubectl-podgc/pkg/internal/version"
)

func versionLine() string {
	return fmt.Sprintf("kubectl-podgc %s (%s, %s/%s)", version.String(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print podgc's version",
		Example: "  kubectl podgc version",
		Args:    cobra.NoArgs,
		RunE: finishing(func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), versionLine())
			return err
		}),
	}
}
