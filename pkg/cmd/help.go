package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
)

// section is a group of flags. It is their heading in help, and decides which suggested
// commands repeat them.
type section string

const (
	selecting  section = "Selecting"
	holding    section = "Holds and limits"
	changing   section = "Changing"
	repeating  section = "Repeating"
	reading    section = "Reading"
	printing   section = "Output"
	connecting section = "Connection"

	sectionKey = "podgc/section"
	// commonFlagsKey marks a command whose help shows only the flags that it lists.
	commonFlagsKey = "podgc/common-flags"
)

// addFlags declares flags under a section, in the order in which help shows them.
func addFlags(cmd *cobra.Command, under section, declare func(*pflag.FlagSet)) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SortFlags, cmd.Flags().SortFlags = false, false
	declare(flags)
	flags.VisitAll(func(flag *pflag.Flag) { fileUnder(flag, under) })
	cmd.Flags().AddFlagSet(flags)
}

func fileUnder(flag *pflag.Flag, under section) {
	flag.Annotations = map[string][]string{sectionKey: {string(under)}}
}

func sectionOf(flag *pflag.Flag) section {
	return section(strings.Join(flag.Annotations[sectionKey], ""))
}

func fileGlobalFlags(flags *pflag.FlagSet) {
	flags.VisitAll(func(flag *pflag.Flag) { fileUnder(flag, connecting) })
	fileUnder(flags.Lookup("color"), printing)
	fileUnder(flags.Lookup("namespace"), selecting)
	flags.Lookup("namespace").Usage = "the namespace, if not the context's own"
	flags.Lookup("request-timeout").Usage = "how long one request may go unanswered; 0 is 20s, and 60s for a list"
}

func (a *app) usage(cmd *cobra.Command) error {
	var help strings.Builder
	if cmd.HasParent() {
		help.WriteString("Usage:\n  " + cmd.UseLine() + "\n")
	} else {
		help.WriteString("Usage:\n  " + cmd.CommandPath() + " COMMAND [flags]\n\nCommands:\n")
		for _, sub := range slices.Backward(commandsByUse(cmd)) {
			fmt.Fprintf(&help, "  %-12s %s\n", sub.Name(), sub.Short)
		}
	}
	if cmd.HasExample() {
		help.WriteString("\nExamples:\n" + strings.ReplaceAll(cmd.Example, "\n  \n", "\n\n") + "\n")
	}
	if !cmd.HasParent() {
		help.WriteString("\nSee \"kubectl podgc COMMAND --help\" for a command's flags.\n")
	} else if common := strings.Fields(cmd.Annotations[commonFlagsKey]); len(common) > 0 {
		help.WriteString(a.flagHelp(cmd, "Common flags", func(flag *pflag.Flag) bool { return slices.Contains(common, flag.Name) }))
		help.WriteString("\nThe other flags are in the manual, at docs/commands.md.\n")
		help.WriteString("See \"kubectl podgc options\" for --context, --kubeconfig and the like.\n")
	} else if cmd.Flags().Lookup("output") != nil {
		for _, under := range []section{selecting, holding, changing, repeating, reading, printing} {
			help.WriteString(a.sectionHelp(cmd, under))
		}
		help.WriteString("\nSee \"kubectl podgc options\" for --context, --kubeconfig and the like.\n")
	}
	_, err := fmt.Fprint(cmd.OutOrStderr(), help.String())
	return err
}

// commandsByUse sorts the commands that people come for last, and the rest backwards by name.
func commandsByUse(root *cobra.Command) []*cobra.Command {
	rank := []string{"tolerations", "delete", "evict", "list", "explain"}
	commands := slices.DeleteFunc(slices.Clone(root.Commands()), func(sub *cobra.Command) bool { return !sub.IsAvailableCommand() })
	slices.SortFunc(commands, func(a, b *cobra.Command) int {
		return cmp.Or(slices.Index(rank, a.Name())-slices.Index(rank, b.Name()), cmp.Compare(b.Name(), a.Name()))
	})
	return commands
}

func (a *app) sectionHelp(cmd *cobra.Command, under section) string {
	return a.flagHelp(cmd, string(under), func(flag *pflag.Flag) bool { return sectionOf(flag) == under })
}

func (a *app) flagHelp(cmd *cobra.Command, heading string, wanted func(*pflag.Flag) bool) string {
	const widthOffTerminal = 100
	shown := pflag.NewFlagSet("", pflag.ContinueOnError)
	shown.SortFlags = false
	show := func(flag *pflag.Flag) {
		if wanted(flag) && shown.Lookup(flag.Name) == nil {
			shown.AddFlag(flag)
		}
	}
	show(cmd.Flag("namespace"))
	cmd.Flags().VisitAll(show)
	if !shown.HasFlags() {
		return ""
	}
	width := cmp.Or(console.New(a.streams, a.color).Out.Width(), widthOffTerminal)
	return "\n" + heading + ":\n" + shown.FlagUsagesWrapped(width)
}

func (a *app) optionsCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "options",
		Short:   "List the connection flags, which are kubectl's",
		Example: "  kubectl podgc options",
		Args:    cobra.NoArgs,
		RunE: finishing(func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprint(cmd.OutOrStdout(), strings.TrimPrefix(a.sectionHelp(cmd, connecting), "\n"))
			return err
		}),
	}
}

func flagError(cmd *cobra.Command, err error) error {
	var invalid *pflag.InvalidValueError
	var unknown *pflag.NotExistError
	switch {
	case errors.As(err, &invalid):
		return failure(exitFailure, fmt.Sprintf("--%s %q: %v", invalid.GetFlag().Name, invalid.GetValue(), invalid.Unwrap()))
	case errors.As(err, &unknown) && !cmd.HasParent() && cmd.Flags().NArg() > 0:
		return failure(exitFailure, helpOrUnknownCommand(cmd, cmd.Flags().Args()).Error())
	case errors.As(err, &unknown) && unknown.GetSpecifiedShortnames() == "":
		var names []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
		if nearest, found := text.Nearest(unknown.GetSpecifiedName(), names); found && len(unknown.GetSpecifiedName()) > 3 {
			return failure(exitFailure, fmt.Sprintf("%v; did you mean --%s?", err, nearest))
		}
	}
	return failure(exitFailure, fmt.Sprintf("%v; see %s --help", err, cmd.CommandPath()))
}
