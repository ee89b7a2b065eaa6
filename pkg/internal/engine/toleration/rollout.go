package toleration

import (
	"cmp"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

// rollout says how many pods a change of the template restarts, and what is unusual about it.
func rollout(w *workloadstate.Workload) (restarts int, note Note) {
	replicas := int(*cmp.Or(w.Replicas, new(int32(1))))
	switch kind := w.AsOwner().Kind; {
	case kind == podstate.CronJob:
		return 0, FromNextJob
	case kind == podstate.ReplicaSet, w.Strategy == workloadstate.OnDelete:
		return 0, OnlyLaterPods
	case w.Paused:
		return 0, Paused
	case w.Strategy == workloadstate.Recreate:
		return replicas, Recreate
	}
	return max(0, replicas-int(w.Partition)), 0
}
