package cmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

func completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:   "completion SHELL",
		Short: "Print a shell completion script",
		Long: `Print a script that completes kubectl-podgc in bash, zsh, fish or powershell.

"kubectl podgc" is completed by kubectl's own completion, once this link is on
your PATH (make install creates it):

  ln -s kubectl-podgc "$(dirname "$(command -v kubectl-podgc)")/kubectl_complete-podgc"`,
		Example:   "  source <(kubectl podgc completion bash)",
		ValidArgs: shells,
		RunE: finishing(func(cmd *cobra.Command, args []string) error {
			root, out := cmd.Root(), cmd.OutOrStdout()
			switch text.Join(args, " ") {
			case "bash":
				return root.GenBashCompletionV2(out, true)
			case "zsh":
				return root.GenZshCompletion(out)
			case "fish":
				return root.GenFishCompletion(out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(out)
			}
			return fmt.Errorf("name one shell: %s", text.Or(shells))
		}),
	}
}

// CompletionRequest is the hidden subcommand that completes the words after it.
const CompletionRequest = cobra.ShellCompRequestCmd
