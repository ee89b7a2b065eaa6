package cmd

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/kubectl/pkg/util/templates"

	"github.com/podgc/kubectl-podgc/pkg/internal/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/scan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

type listFlags struct {
	selectionFlags
	groupBy []group.Key
}

func (a *app) listCommand() *cobra.Command {
	var f listFlags
	cmd := &cobra.Command{
		Use:     "list" + namesInUse,
		Aliases: []string{"ls", "get"},
		Short:   "List dead and broken pods, with the cause of each",
		Long: `List dead and broken pods, with the cause of each. The same flags select the
same pods in evict and delete, so this previews a removal.`,
		Example: templates.Examples(`
			# Everything dead or broken
			kubectl podgc list --all-namespaces

			# What happened last night?
			kubectl podgc list -A --group-by cause

			# One workload's pods that ran out of memory
			kubectl podgc list deploy/web --reason OOMKilled -o wide

			# From a dump, with no cluster
			kubectl podgc list -f pods.json`),
		RunE: finishing(func(cmd *cobra.Command, args []string) error { return f.run(a, cmd, args) }),
	}
	f.register(cmd)
	addFlags(cmd, printing, func(flags *pflag.FlagSet) {
		flags.Var(many(&f.groupBy, "KEYS", oneOf(group.Keys())), "group-by", "count pods by "+text.Join(group.Keys(), ", "))
	})
	return cmd
}

func (f *listFlags) run(a *app, cmd *cobra.Command, args []string) error {
	s, err := a.open(cmd, args, &f.scopeFlags)
	if err != nil {
		return err
	}
	p, err := f.plan(cmd.Context(), s, scan.Options{})
	if err != nil {
		return err
	}
	if len(f.groupBy) == 0 {
		return s.finishReading(p.Scan.Coverage, s.printer.List(p))
	}
	return s.finishReading(p.Scan.Coverage, s.printer.Groups(p, f.groupBy, group.Leads(cmd.Context(), s.source, p.Items)))
}
