// Package cmd is the command line of kubectl podgc.
package cmd

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/kubectl/pkg/util/templates"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/version"
)

// app is what all subcommands share.
type app struct {
	streams    genericiooptions.IOStreams
	connection *genericclioptions.ConfigFlags
	color      console.ColorMode
}

// NewRootCommand builds the whole command line. An error from running it may have a method
// ExitCode() int, and has an empty message if the output has said all there is to say.
func NewRootCommand(streams genericiooptions.IOStreams) *cobra.Command {
	a := &app{streams: streams, connection: genericclioptions.NewConfigFlags(false), color: console.ColorAuto}
	root := &cobra.Command{
		Use:         "kubectl-podgc",
		Annotations: map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl podgc"},
		Long: `Start with: kubectl podgc explain -A

It shows every problem with your pods, its root cause, the fix, and whether
removing the pods helps.

podgc shows its plan and asks first. It removes only the pods that you approved,
and only if they are still broken when their turn comes.`,
		Example: templates.Examples(`
			# What is wrong, and what do I fix?
			kubectl podgc explain -A

			# Which pods are dead or broken?
			kubectl podgc list -A

			# Why is this workload down, and will a restart fix it?
			kubectl podgc explain deploy/checkout -n shop

			# Clean up after an incident
			kubectl podgc evict --reason Evicted --older-than 1h`),
		Version:          version.String(),
		Args:             cobra.ArbitraryArgs,
		RunE:             finishing(helpOrUnknownCommand),
		PersistentPreRun: parseFlagsForCompletion,
		SilenceUsage:     true,
		SilenceErrors:    true,
	}
	root.SetIn(streams.In)
	root.SetOut(streams.Out)
	root.SetErr(streams.ErrOut)
	root.SetVersionTemplate(versionLine() + "\n")
	root.SetUsageFunc(a.usage)
	root.SetFlagErrorFunc(flagError)

	a.connection.AddFlags(root.PersistentFlags())
	root.PersistentFlags().Var(choice(&a.color, console.ColorAuto, console.ColorAlways, console.ColorNever), "color", "auto, always or never; auto honours NO_COLOR")
	fileGlobalFlags(root.PersistentFlags())

	root.AddCommand(a.listCommand(), a.explainCommand(), a.evictCommand(), a.deleteCommand(), a.tolerationsCommand(),
		versionCommand(), completionCommand(), a.optionsCommand())
	a.registerCompletions(root)
	refuseUnknownHelpTopics(root)
	return root
}

// refuseUnknownHelpTopics is needed because the root takes any argument, so cobra would answer
// a misspelt topic with the root's own help.
func refuseUnknownHelpTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = finishing(func(_ *cobra.Command, topic []string) error {
		if found, _, _ := root.Find(topic); found == root && len(topic) > 0 {
			return unknownCommand(root, topic[0])
		}
		return nil
	})
}

func helpOrUnknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return root.Help()
	}
	return unknownCommand(root, args[0])
}

func unknownCommand(root *cobra.Command, name string) error {
	var names []string
	for _, sub := range root.Commands() {
		names = append(names, sub.Name())
	}
	if nearest, found := text.Nearest(name, names); found {
		return fmt.Errorf("unknown command %q; did you mean %s?", name, nearest)
	}
	return fmt.Errorf("unknown command %q; see kubectl podgc --help", name)
}

// options are a command's flags once they are checked and complete. They know nothing of cobra.
type options interface {
	run(ctx context.Context) error
}

// runs gives a command kubectl's shape: flags, then options, then run.
func runs[O options](a *app, toOptions func(*app, *cobra.Command, []string) (O, error)) func(*cobra.Command, []string) error {
	return finishing(func(cmd *cobra.Command, args []string) error {
		o, err := toOptions(a, cmd, args)
		if err != nil {
			return err
		}
		return o.run(cmd.Context())
	})
}
