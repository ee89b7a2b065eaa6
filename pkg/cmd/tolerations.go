package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/kubectl/pkg/util/templates"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/toleration"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/coverage"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/tolerations"
)

type tolerationFlags struct {
	scopeFlags
	approval   approvalFlags
	longerThan *time.Duration

	set         *taint.Seconds
	undo        bool
	taints      []taint.Taint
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
or --print-policy it restarts nothing. --undo restores what --set replaced.`,
		Example: templates.Examples(`
			# Which workloads wait over a minute?
			kubectl podgc tolerations -A --longer-than 60s

			# Change one Deployment, which rolls its pods
			kubectl podgc tolerations deploy/web --set 30s

			# Put it back as it was before podgc's first change
			kubectl podgc tolerations deploy/web --undo

			# Change the running pods, with no restart
			kubectl podgc tolerations --all --set 30s --in-place

			# Print an admission policy for every new pod in the cluster
			kubectl podgc tolerations --set 30s --print-policy`),
		RunE: runs(a, f.toOptions),
	}
	refuseSwallowedFlags(cmd)
	f.register(cmd)
	f.registerContexts(cmd)
	addFlags(cmd, selecting, func(flags *pflag.FlagSet) {
		flags.Var(maybe(&f.longerThan, "TIME", text.ParseDuration).unambiguous(), "longer-than", "only what stays longer than this")
		flags.BoolVar(&f.all, "all", false, "with --set or --undo: the whole namespace, or with -A the cluster")
	})
	addFlags(cmd, changing, func(flags *pflag.FlagSet) {
		flags.Var(maybe(&f.set, "TIME", parseSeconds).unambiguous(), "set", "the new time, in whole seconds, such as 30s or 2m")
		flags.BoolVar(&f.undo, "undo", false, "restore the tolerations as they were before podgc's first --set")
		flags.Var(many(&f.taints, "TAINT", parseTaint), "taint", "only not-ready or only unreachable (default: both)")
		flags.BoolVar(&f.inPlace, "in-place", false, "change the running pods, not the templates")
		flags.BoolVar(&f.printPolicy, "print-policy", false, "print a MutatingAdmissionPolicy, and apply nothing")
	})
	f.approval.register(cmd)
	return cmd
}

func parseSeconds(word string) (taint.Seconds, error) {
	d, err := text.ParseDuration(word)
	if err == nil && d%time.Second != 0 {
		err = errors.New("a toleration lasts a whole number of seconds")
	}
	return taint.Seconds(d / time.Second), err
}

func parseTaint(word string) (taint.Taint, error) {
	for _, which := range taint.Taints() {
		if word == which.Key() {
			return which, nil
		}
	}
	return text.OneOf(taint.Taints())(word)
}

type tolerationOptions struct {
	*session
	approval    approve.Options
	selection   toleration.Selection
	printPolicy bool
	// setting is nil for the report.
	setting *toleration.Setting
}

func (f *tolerationFlags) toOptions(a *app, cmd *cobra.Command, args []string) (*tolerationOptions, error) {
	if err := f.validate(cmd, args); err != nil {
		return nil, err
	}
	f.needsAllEvidence = true
	s, err := a.open(cmd, args, &f.scopeFlags)
	if err != nil {
		return nil, err
	}
	o := &tolerationOptions{
		session: s, approval: f.approval.Options, printPolicy: f.printPolicy,
		selection: toleration.Selection{Scope: s.Scope, LongerThan: f.longerThan},
	}
	if f.set != nil || f.undo {
		unwanted := func(which taint.Taint) bool { return len(f.taints) > 0 && !slices.Contains(f.taints, which) }
		o.setting = &toleration.Setting{Seconds: ptr.Deref(f.set, 0), Undo: f.undo, Taints: slices.DeleteFunc(taint.Taints(), unwanted), InPlace: f.inPlace}
	}
	return o, nil
}

func (o *tolerationOptions) run(ctx context.Context) error {
	switch {
	case o.printPolicy:
		return o.writePolicy(ctx)
	case o.setting != nil:
		return o.change(ctx)
	}
	surveys, err := toleration.SurveyFleet(ctx, o.fleet, o.selection, o.observer())
	if err != nil {
		return err
	}
	err = tolerations.Print(o.View, surveys)
	failed := coverage.Missing(o.View, surveys.Missing()) || len(surveys.Failures) > 0
	return conclude(ctx, approve.StatusOf(approve.Done, failed, false), nil, err)
}

func (f *tolerationFlags) validate(cmd *cobra.Command, args []string) error {
	action := "--set"
	if f.undo {
		action = "--undo"
	}
	switch {
	case f.undo && (f.set != nil || f.printPolicy):
		return refuse(cmd, "does not go with --undo", "set", "print-policy")
	case f.set == nil && !f.undo:
		return cmp.Or(refuse(cmd, "needs --set", "print-policy"), refuse(cmd, "needs --set or --undo", "taint", "in-place", "yes", "dry-run"))
	case len(f.contexts) > 0:
		return errors.New("--contexts is for the report only; change one cluster at a time, with --context")
	case f.printPolicy && len(args) > 0:
		return errors.New("--print-policy is for the whole cluster, and takes no names")
	case f.printPolicy:
		err := refuse(cmd, "does not go with --print-policy, which prints YAML for the whole cluster",
			"in-place", "selector", "field-selector", "node", "exclude-namespace", "namespace-selector", "longer-than", "filename", "output")
		return cmp.Or(err, f.approval.validate(cmd, args, &f.scopeFlags))
	case len(args) == 0 && len(f.labels) == 0 && !f.all && f.undo:
		return errors.New("--undo needs names, -l or --all")
	case len(args) == 0 && len(f.labels) == 0 && !f.all:
		return errors.New("--set needs names, -l or --all; for a whole cluster, --in-place and --print-policy restart nothing")
	case !f.inPlace && len(f.fields) > 0:
		return fmt.Errorf("--field-selector selects pods, so with %s it needs --in-place", action)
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
