package cmd

import (
	"github.com/spf13/cobra"
	"k8s.io/kubectl/pkg/util/templates"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
)

func (a *app) evictCommand() *cobra.Command {
	return a.removalCommand(plan.Evict, &cobra.Command{
		Short: "Remove dead and broken pods, within their disruption budgets",
		Long: `Show a plan, ask, and remove the selected pods through the Eviction API, so that
disruption budgets apply. It never falls back on deleting.

Exit codes: 0 done or declined, 1 an error or a failed pod, 2 a pod was blocked
or a named pod was left alone, 130 interrupted.`,
		Example: templates.Examples(`
			# Pods that were evicted over an hour ago
			kubectl podgc evict --reason Evicted --older-than 1h

			# See the plan and the budget forecast, and change nothing
			kubectl podgc evict -A --dry-run=client

			# Keep trying a node's crash-loopers, then wait until they are gone
			kubectl podgc evict --node n1 --reason CrashLoopBackOff --timeout 5m --wait`),
	})
}
