package workloadstate

import (
	"cmp"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Of is nil for an object that is no built-in workload.
func Of(object runtime.Object) *Workload {
	var w *Workload
	switch o := object.(type) {
	case *appsv1.Deployment:
		w = fromDeployment(o)
	case *appsv1.ReplicaSet:
		w = fromReplicaSet(o)
	case *appsv1.StatefulSet:
		w = fromStatefulSet(o)
	case *appsv1.DaemonSet:
		w = fromDaemonSet(o)
	case *batchv1.Job:
		w = fromJob(o)
	case *batchv1.CronJob:
		w = &Workload{ObjectMeta: &o.ObjectMeta, Kind: podstate.CronJob, template: &o.Spec.JobTemplate.Spec.Template}
		w.Paused = ptr.Deref(o.Spec.Suspend, false)
	case *corev1.ReplicationController:
		w = fromReplicationController(o)
	default:
		return nil
	}
	w.Object = object
	return w
}

func (w *Workload) addCondition(name string, status corev1.ConditionStatus, reason, message string, at metav1.Time) {
	w.Conditions = append(w.Conditions, Condition{name, status, reason, message, at.Time})
}

func fromDeployment(o *appsv1.Deployment) *Workload {
	w := &Workload{
		ObjectMeta: &o.ObjectMeta, Kind: podstate.Deployment, template: &o.Spec.Template, Replicas: o.Spec.Replicas,
		Selector: o.Spec.Selector,
		Created:  o.Status.Replicas, Ready: o.Status.ReadyReplicas, Updated: o.Status.UpdatedReplicas,
		ObservedGeneration: o.Status.ObservedGeneration, Paused: o.Spec.Paused, Strategy: Strategy(o.Spec.Strategy.Type),
		Available: o.Status.AvailableReplicas,
	}
	for _, c := range o.Status.Conditions {
		w.addCondition(string(c.Type), c.Status, c.Reason, c.Message, c.LastTransitionTime)
	}
	return w
}

func fromReplicaSet(o *appsv1.ReplicaSet) *Workload {
	w := &Workload{
		ObjectMeta: &o.ObjectMeta, Kind: podstate.ReplicaSet, template: &o.Spec.Template, Replicas: o.Spec.Replicas,
		Selector: o.Spec.Selector, Available: o.Status.AvailableReplicas,
		Created: o.Status.Replicas, Ready: o.Status.ReadyReplicas, ObservedGeneration: o.Status.ObservedGeneration,
	}
	for _, c := range o.Status.Conditions {
		w.addCondition(string(c.Type), c.Status, c.Reason, c.Message, c.LastTransitionTime)
	}
	return w
}

func fromReplicationController(o *corev1.ReplicationController) *Workload {
	w := &Workload{
		ObjectMeta: &o.ObjectMeta, Kind: podstate.ReplicationController, Replicas: o.Spec.Replicas,
		template: cmp.Or(o.Spec.Template, &corev1.PodTemplateSpec{}), Available: o.Status.AvailableReplicas,
		Created: o.Status.Replicas, Ready: o.Status.ReadyReplicas, ObservedGeneration: o.Status.ObservedGeneration,
	}
	for _, c := range o.Status.Conditions {
		w.addCondition(string(c.Type), c.Status, c.Reason, c.Message, c.LastTransitionTime)
	}
	return w
}

func fromStatefulSet(o *appsv1.StatefulSet) *Workload {
	w := &Workload{
		ObjectMeta: &o.ObjectMeta, Kind: podstate.StatefulSet, template: &o.Spec.Template, Replicas: o.Spec.Replicas,
		Selector: o.Spec.Selector, Available: o.Status.AvailableReplicas,
		Created: o.Status.Replicas, Ready: o.Status.ReadyReplicas, Updated: o.Status.UpdatedReplicas,
		ObservedGeneration: o.Status.ObservedGeneration, Strategy: Strategy(o.Spec.UpdateStrategy.Type),
	}
	if update := o.Spec.UpdateStrategy.RollingUpdate; update != nil {
		w.Partition = ptr.Deref(update.Partition, 0)
	}
	return w
}

func fromDaemonSet(o *appsv1.DaemonSet) *Workload {
	return &Workload{
		ObjectMeta: &o.ObjectMeta, Kind: podstate.DaemonSet, template: &o.Spec.Template, Replicas: &o.Status.DesiredNumberScheduled,
		Selector: o.Spec.Selector, Available: o.Status.NumberAvailable,
		Created: o.Status.CurrentNumberScheduled, Ready: o.Status.NumberReady, Updated: o.Status.UpdatedNumberScheduled,
		ObservedGeneration: o.Status.ObservedGeneration, Strategy: Strategy(o.Spec.UpdateStrategy.Type),
	}
}

func fromJob(o *batchv1.Job) *Workload {
	w := &Workload{
		ObjectMeta: &o.ObjectMeta, Kind: podstate.Job, template: &o.Spec.Template, Paused: ptr.Deref(o.Spec.Suspend, false),
		Selector: o.Spec.Selector,
		Created:  o.Status.Active, Ready: ptr.Deref(o.Status.Ready, 0), ObservedGeneration: o.Generation,
	}
	for _, c := range o.Status.Conditions {
		w.addCondition(string(c.Type), c.Status, c.Reason, c.Message, c.LastTransitionTime)
	}
	return w
}
