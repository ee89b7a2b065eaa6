package cmd

import (
	"github.com/spf13/cobra"
	"k8s.io/kubectl/pkg/util/templates"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
)

func (a *app) deleteCommand() *cobra.Command {
	return a.removalCommand(plan.Delete, &cobra.Command{
		Short: "Remove dead and broken pods, bypassing disruption budgets",
		Long: `Show a plan, ask, and delete the selected pods. The plan names each disruption
budget that this bypasses. It never forces a delete or strips a finalizer.

Exit codes: 0 done or declined, 1 an error or a failed pod, 2 a named pod was
left alone, 130 interrupted.`,
		Example: templates.Examples(`
			# Finished pods of over a week ago
			kubectl podgc delete --reason Completed-bare,Failed --older-than 7d

			# Save the evidence first, and spare each owner's newest two
			kubectl podgc delete -A --reason finished --archive ./evidence --keep 2

			# Unattended, with a cap and an Event for each removal
			kubectl podgc delete -A --reason Evicted --limit 500 --record-events --yes`),
	})
}
