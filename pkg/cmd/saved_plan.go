package cmd

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/pass"
)

// readPlan reads the saved plan into the removal, and takes its contexts into the flags.
func (f *removalFlags) readPlan(cmd *cobra.Command, args []string, into *pass.Removal) (err error) {
	const why = "does not go with --plan, which brings its own selection"
	if len(args) > 0 {
		return errors.New("a name " + why)
	}
	selecting := append(ruleFlags(), "policy", "pods-from", "save-plan", "filename",
		"namespace", "all-namespaces", "selector", "field-selector", "node", "exclude-namespace")
	if err := refuse(cmd, why, selecting...); err != nil {
		return err
	}
	if into.Saved, err = userfile.ReadPlan(f.plan); err != nil {
		return err
	}
	if len(f.contexts) == 0 && into.Saved.Clusters[0].Context != "" {
		for _, cluster := range into.Saved.Clusters {
			f.contexts = append(f.contexts, cluster.Context)
		}
	}
	into.Options, err = into.Options.WithSafeguards(into.Saved)
	return err
}

// showAs makes the output speak of the saved plan's selection and archive.
func (o *removalOptions) showAs(saved *userfile.SavedPlan) {
	o.Scope = saved.Selection.Scope
	o.ManyNamespaces = true
	if archive := saved.Safeguards.Archive; archive != "" && !slices.Contains(o.Commands.Safeguards, "--archive") {
		o.Commands.Safeguards = append(o.Commands.Safeguards, "--archive", archive)
	}
}
