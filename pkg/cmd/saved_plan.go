package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/ui/report"
)

// readPlan reads the saved plan, and takes its safeguards and contexts into the flags.
func (f *removalFlags) readPlan(cmd *cobra.Command, args []string) (*userfile.SavedPlan, error) {
	const why = "does not go with --plan, which brings its own selection"
	if len(args) > 0 {
		return nil, errors.New("a name " + why)
	}
	selectionFlags := append(ruleFlags(), "policy", "pods-from", "save-plan", "filename", "namespace", "all-namespaces", "selector", "field-selector", "node", "exclude-namespace")
	if err := refuse(cmd, why, selectionFlags...); err != nil {
		return nil, err
	}
	saved, err := userfile.ReadPlan(f.plan)
	if err != nil {
		return nil, err
	}
	if saved.Method != f.sweep.Method {
		return nil, fmt.Errorf("the plan's method is %s, so %s cannot apply it", saved.Method, f.sweep.Method)
	}
	// A flag may add a safeguard or move the archive, but weakens nothing that was reviewed.
	guards, options := saved.Safeguards, &f.sweep
	if guards.Archive != "" && options.ArchiveLogs != nil || guards.GracePeriodSeconds != nil && options.GracePeriod != nil {
		return nil, errors.New("--archive-logs and --grace-period cannot overrule the safeguards of the plan")
	}
	options.Archive, options.ArchiveLogs = cmp.Or(options.Archive, guards.Archive), cmp.Or(guards.ArchiveLogs, options.ArchiveLogs)
	options.GracePeriod, options.Timeout = cmp.Or(guards.GracePeriodSeconds, options.GracePeriod), cmp.Or(options.Timeout, saved.Timeout)
	options.RecordEvents = options.RecordEvents || guards.RecordEvents
	if len(f.contexts) == 0 && saved.Clusters[0].Context != "" {
		for _, cluster := range saved.Clusters {
			f.contexts = append(f.contexts, cluster.Context)
		}
	}
	return saved, nil
}

// adopt puts the saved plan's selection in the place of the flags'.
func (o *removalOptions) adopt(saved *userfile.SavedPlan) {
	o.request.Selection = saved.Selection
	o.printer.Scope, o.printer.ManyNamespaces = saved.Selection.Scope, true
	if guards := saved.Safeguards; guards.Archive != "" && !slices.Contains(o.printer.Commands.Safeguards, "--archive") {
		o.printer.Commands.Safeguards = append(o.printer.Commands.Safeguards, "--archive", guards.Archive)
	}
}

func (o *removalOptions) resume(ctx context.Context, members []fleet.Member, down []fleet.Failure) (report.Run, error) {
	plans, failures, err := fleet.Resume(ctx, members, down, o.saved, o.request, o.printer)
	if err = cmp.Or(err, ctx.Err(), o.tolerate(failures)); err != nil {
		return nil, err
	}
	o.printer.SavedPlan(o.saved.Plan, time.Now())
	return plans, nil
}
