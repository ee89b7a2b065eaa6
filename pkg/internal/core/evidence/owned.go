package evidence

import (
	"cmp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

// ownedIndex has the objects of one kind in one namespace, by their controller.
type ownedIndex struct {
	kind      Kind
	namespace string
}

// ownedBy indexes a list once, since every workload of a namespace may ask for its part.
func ownedBy[T any](v *View, kind Kind, owner *workloadstate.Workload) ([]*T, Presence) {
	request := Request{Kind: kind, Namespace: owner.Namespace}
	_, presence := v.list(request)
	index := Remembered(v, ownedIndex{kind, owner.Namespace}, func(view *View) map[podstate.Owner][]*T {
		objects, _ := listOf[T](view, request)
		byOwner := map[podstate.Owner][]*T{}
		for _, object := range objects {
			controller := workloadstate.OperatorOf(any(object).(metav1.Object))
			byOwner[controller] = append(byOwner[controller], object)
		}
		return byOwner
	})
	// An object of an earlier owner of that name may not have been collected yet.
	return slices.DeleteFunc(slices.Clone(index[owner.AsOwner()]), func(object *T) bool {
		uid := cmp.Or(metav1.GetControllerOfNoCopy(any(object).(metav1.Object)), &metav1.OwnerReference{}).UID
		return uid != "" && owner.UID != "" && uid != owner.UID && !v.OfFiles()
	}), presence
}

// ReplicaSetsOf lists those of a Deployment.
func (v *View) ReplicaSetsOf(owner *workloadstate.Workload) ([]*workloadstate.Workload, Presence) {
	return ownedBy[workloadstate.Workload](v, Kind(podstate.ReplicaSet), owner)
}

// RevisionsOf lists those of a StatefulSet or a DaemonSet.
func (v *View) RevisionsOf(owner *workloadstate.Workload) ([]*appsv1.ControllerRevision, Presence) {
	return ownedBy[appsv1.ControllerRevision](v, KindOf[appsv1.ControllerRevision](), owner)
}
