package rollout

import (
	"time"

	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// IsWhole reports whether the workload has all the pods that it wants, and they have stayed Ready for a moment.
func IsWhole(ref cause.WorkloadRef, now time.Time, view *evidence.View) bool {
	const moment = 10 * time.Second
	if ref.Kind == podstate.Job || ref.Kind == podstate.CronJob {
		return true
	}
	families, _ := view.FamiliesOf(ref.Namespace, ref.Owner)
	steady := int32(0)
	for _, family := range families {
		for _, peer := range family.Peers {
			if !peer.Ready() || now.Sub(peer.ReadySince()) < moment {
				return false
			}
			steady++
		}
	}
	w, _ := view.Workload(ref.Namespace, ref.Owner)
	return w == nil || w.DeletionTimestamp != nil || steady >= ptr.Deref(w.Replicas, 0)
}
