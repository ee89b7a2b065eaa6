package cmd

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/approve"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/scan"
)

// readPlan reads the saved plan into the removal, and takes its contexts into the flags.
func (f *removalFlags) readPlan(cmd *cobra.Command, args []string, into *runner.Removal) (err error) {
	const why = "does not go with --plan, which brings its own selection"
	if len(args) > 0 {
		return errors.New("a name " + why)
	}
	selecting := append(ruleFlags(), "policy", "pods-from", "save-plan", "filename",
		"namespace", "all-namespaces", "selector", "field-selector", "node", "exclude-namespace", "namespace-selector")
	if err := refuse(cmd, why, selecting...); err != nil {
		return err
	}
	if into.Saved, err = userfile.ReadPlan(f.plan); err != nil {
		return err
	}
	pointed := slices.ContainsFunc([]string{"contexts", "context", "cluster", "server"}, cmd.Flags().Changed)
	if !pointed && into.Saved.Clusters[0].Context != "" {
		for _, cluster := range into.Saved.Clusters {
			f.contexts = append(f.contexts, cluster.Context)
		}
	}
	into.Options, err = into.Options.WithSafeguards(into.Saved)
	return err
}

// forReview reports whether the run only writes a saved plan as Markdown, which needs no cluster.
func (f *removalFlags) forReview() bool {
	return f.plan != "" && f.approval.DryRun == approve.ClientDryRun && f.output.Format == "markdown"
}

// unreachable reports whether the run failed before any of its clusters had answered.
func unreachable(report *runner.Report, err error) error {
	switch {
	case err == nil && len(report.Plans) == 0 && len(report.Failures) > 0:
		return report.Failures[0].Err
	case kube.Unsettled(err), errors.Is(err, context.DeadlineExceeded), apierrors.IsForbidden(err), errors.As(err, new(*scan.AllNamespacesError)):
		return err
	}
	return nil
}

// showAs makes the output speak of the saved plan's selection and archive.
func (o *removalOptions) showAs(saved *userfile.SavedPlan) {
	o.Scope = saved.Selection.Scope
	o.ManyNamespaces = true
	if archive := saved.Safeguards.Archive; archive != "" && !slices.Contains(o.Commands.Safeguards, "--archive") {
		o.Commands.Safeguards = append(o.Commands.Safeguards, "--archive", archive)
	}
}
