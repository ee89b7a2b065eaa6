package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/kubectl/pkg/util/templates"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/toleration"
)

type tolerationFlags struct {
	scopeFlags
	approval   approvalFlags
	longerThan *time.Duration

	set         *toleration.Stay
	taints      []toleration.Taint
	all         bool
	inPlace     bool
	printPolicy bool
}

func (a *app) tolerationsCommand() *cobra.Command {
	var f tolerationFlags
	cmd := &cobra.Command{
		Use:   "tolerations" + namesInUse,
		Short: "Show or change how long pods stay on a failed node",
		Long: `Show how long pods stay on a node that is not ready or unreachable. Each pod's
tolerationSeconds decides that; --pod-eviction-timeout does nothing.

--set changes workloads' templates, which restarts their pods. With --in-place
or --print-policy it restarts nothing.`,
		Example: templates.Examples(`
			# Which workloads wait over a minute?
			kubectl podgc tolerations -A --longer-than 60s

			# Change one Deployment, which rolls its pods
			kubectl podgc tolerations deploy/web --set 30s

			# Change the running pods, with no restart
			kubectl podgc tolerations --all --set 30s --in-place

			# Print an admission policy for every new pod in the cluster
			kubectl podgc tolerations --set 30s --print-policy`),
		RunE: finishing(func(cmd *cobra.Command, args []string) error { return f.run(a, cmd, args) }),
	}
	refuseSwallowedFlags(cmd)
	f.register(cmd)
	addFlags(cmd, selecting, func(flags *pflag.FlagSet) {
		flags.Var(maybe(&f.longerThan, "TIME", text.ParseDuration), "longer-than", "only what stays longer than this")
		flags.BoolVar(&f.all, "all", false, "with --set: everything in the namespace, or with -A the cluster")
	})
	addFlags(cmd, changing, func(flags *pflag.FlagSet) {
		flags.Var(maybe(&f.set, "TIME", parseStay), "set", "the new time, in whole seconds, such as 30s or 2m")
		flags.Var(many(&f.taints, "TAINT", parseTaint), "taint", "only not-ready or only unreachable (default: both)")
		flags.BoolVar(&f.inPlace, "in-place", false, "change the running pods, not the templates")
		flags.BoolVar(&f.printPolicy, "print-policy", false, "print a MutatingAdmissionPolicy, and apply nothing")
	})
	f.approval.register(cmd)
	return cmd
}

func parseStay(word string) (toleration.Stay, error) {
	d, err := text.ParseDuration(word)
	if err == nil && d%time.Second != 0 {
		err = errors.New("a toleration lasts a whole number of seconds")
	}
	return toleration.Stay(d / time.Second), err
}

func parseTaint(word string) (toleration.Taint, error) {
	for _, taint := range toleration.Taints() {
		if word == taint.Key() {
			return taint, nil
		}
	}
	return oneOf(toleration.Taints())(word)
}

func (f *tolerationFlags) run(a *app, cmd *cobra.Command, args []string) error {
	if err := f.validate(cmd, args); err != nil {
		return err
	}
	s, err := a.open(cmd, args, &f.scopeFlags)
	if err != nil {
		return err
	}
	ctx, selection := cmd.Context(), toleration.Selection{Scope: s.scope, LongerThan: f.longerThan}
	probe := toleration.Probe{Client: s.client, BeforePolicy: f.printPolicy}
	if s.client != nil {
		probe.Namespace = cmp.Or(s.scope.Namespace, s.client.Namespace)
	}
	switch {
	case f.printPolicy:
		return printPolicy(ctx, s, f.setting(), probe)
	case f.set != nil:
		return f.change(ctx, s, selection, probe)
	}
	survey, err := toleration.TakeSurvey(ctx, s.source, s.ui, selection, probe)
	if err != nil {
		return err
	}
	return s.finishReading(survey.Coverage, s.printer.Tolerations(survey))
}

func (f *tolerationFlags) validate(cmd *cobra.Command, args []string) error {
	switch {
	case f.set == nil:
		return refuse(cmd, "needs --set", "taint", "in-place", "print-policy", "yes", "dry-run")
	case f.printPolicy && len(args) > 0:
		return errors.New("--print-policy is for the whole cluster, and takes no names")
	case f.printPolicy:
		return refuse(cmd, "does not go with --print-policy, which prints YAML for the whole cluster",
			"in-place", "selector", "field-selector", "node", "exclude-namespace", "longer-than", "filename", "output")
	case len(args) == 0 && len(f.labels) == 0 && !f.all:
		return errors.New("--set needs names, -l or --all; for a whole cluster, --in-place and --print-policy restart nothing")
	case !f.inPlace && len(f.fields) > 0:
		return errors.New("--field-selector selects pods, so with --set it needs --in-place")
	}
	return f.approval.validate(cmd, args, &f.scopeFlags)
}

// refuse is an error for the first of the flags that was given.
func refuse(cmd *cobra.Command, why string, flags ...string) error {
	for _, name := range flags {
		if cmd.Flags().Changed(name) {
			return fmt.Errorf("--%s %s", name, why)
		}
	}
	return nil
}
