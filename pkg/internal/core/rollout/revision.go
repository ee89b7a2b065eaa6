package rollout

import (
	"cmp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

// revision is the one that a workload is rolling out, as its controller has recorded it.
type revision struct {
	// name and replaces are empty where they are not known.
	name, replaces string
	// has picks its pods.
	has func(controller podstate.Owner, podLabels map[string]string) bool
	// maker makes those pods. For a Deployment it is a ReplicaSet.
	maker *workloadstate.Workload
	// unrecorded says that a StatefulSet has yet to record the end of its rollout.
	unrecorded bool
}

func anyPod(podstate.Owner, map[string]string) bool { return true }
func noPod(podstate.Owner, map[string]string) bool  { return false }

func withHash(hash string) func(podstate.Owner, map[string]string) bool {
	return func(_ podstate.Owner, podLabels map[string]string) bool {
		return hash == "" || podLabels[appsv1.ControllerRevisionHashLabelKey] == hash
	}
}

func currentOf(w *workloadstate.Workload, view *evidence.View) revision {
	switch object := w.Object.(type) {
	case *appsv1.StatefulSet:
		status := object.Status
		r := revision{name: status.UpdateRevision, has: withHash(status.UpdateRevision), maker: w}
		if status.CurrentRevision != status.UpdateRevision {
			r.replaces = status.CurrentRevision
			r.unrecorded = w.Partition == 0 && w.Strategy != workloadstate.OnDelete
		}
		return r
	case *appsv1.DaemonSet:
		return ofDaemonSet(w, view)
	case *appsv1.Deployment:
		return ofDeployment(w, view)
	}
	return revision{has: anyPod, maker: w}
}

// byCounts is for a user who may not read the revisions. The pods can be told apart only once the old ones have gone.
func byCounts(w *workloadstate.Workload) revision {
	if w.Updated < w.Created {
		return revision{has: noPod, maker: w}
	}
	return revision{has: anyPod, maker: w}
}

// ofDaemonSet goes by the hash, since an undo raises the generation and keeps the pods that had that template.
func ofDaemonSet(w *workloadstate.Workload, view *evidence.View) revision {
	revisions, _ := view.Optional().RevisionsOf(w)
	if len(revisions) == 0 {
		return byCounts(w)
	}
	slices.SortFunc(revisions, func(a, b *appsv1.ControllerRevision) int { return cmp.Compare(b.Revision, a.Revision) })
	r := revision{name: revisions[0].Name, has: withHash(revisions[0].Labels[appsv1.ControllerRevisionHashLabelKey]), maker: w}
	if len(revisions) > 1 {
		r.replaces = revisions[1].Name
	}
	return r
}

func ofDeployment(w *workloadstate.Workload, view *evidence.View) revision {
	sets, presence := view.ReplicaSetsOf(w)
	if presence != evidence.Found {
		return byCounts(w)
	}
	slices.SortFunc(sets, func(a, b *workloadstate.Workload) int { return cmp.Compare(b.RevisionNumber(), a.RevisionNumber()) })
	if len(sets) == 0 || sets[0].RevisionNumber() != w.RevisionNumber() {
		return revision{has: noPod, maker: w}
	}
	// While it is paused, or stops its pods for a Recreate, the newest ReplicaSet is still the old template's.
	newest := sets[0]
	refused := newest.Condition("ReplicaFailure", corev1.ConditionTrue) != nil && ptr.Deref(newest.Replicas, 1) > 0 && !w.Paused
	if w.Updated == 0 && !refused {
		return revision{has: noPod, maker: newest}
	}
	r := revision{name: newest.Name, maker: newest}
	r.has = func(controller podstate.Owner, _ map[string]string) bool { return controller == newest.AsOwner() }
	if len(sets) > 1 {
		r.replaces = sets[1].Name
	}
	return r
}
