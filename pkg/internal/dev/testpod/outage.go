package testpod

import (
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// OutageLog is what each service of the outage writes.
const OutageLog = `level=info msg="starting"
level=fatal msg="cannot open the database" error="dial tcp pg.data:5432: connect: connection refused"
`

// Outage is a made-up shop one minute into an outage. Its database waits for a claim whose
// StorageClass does not exist, three services need that database, a quota refuses a fourth, and
// evicted pods lie about.
type Outage struct {
	Pods []*corev1.Pod
	// Objects are all the others, with their status.
	Objects []evidence.Object
}

func meta(namespace, name string, now time.Time) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: namespace, Name: name, CreationTimestamp: metav1.NewTime(now.Add(-time.Minute))}
}

// NewOutage is the same for the same now.
func NewOutage(now time.Time) (o Outage) {
	add := func(namespace string, kind podstate.Kind, owner, name string) Builder {
		b := New(name, now).In(namespace).OwnedBy(kind, owner)
		b.Spec.Containers[0].Image = "example.test/" + owner + ":1"
		o.Pods = append(o.Pods, b.Pod)
		return b.Healthy()
	}
	for _, app := range []string{"checkout", "orders", "search"} {
		var last *corev1.Pod
		for i := range 2 {
			last = add("shop", podstate.Deployment, app, fmt.Sprintf("%s-%s-%d", app, templateHash, i)).CrashLooping(2).Pod
			status := &last.Status.ContainerStatuses[0]
			status.LastTerminationState = From(last, now).exited(1, 10*time.Second)
			status.State.Waiting.Message = "back-off 20s restarting failed container=app"
			last.Status.Conditions[0].LastTransitionTime = metav1.NewTime(now.Add(-50 * time.Second))
		}
		o.Objects = append(o.Objects, Deployment(last, 2))
	}
	resizer := Deployment(add("shop", podstate.Deployment, "resizer", "resizer-"+templateHash+"-up").Pod, 1)
	resizer.Status = appsv1.DeploymentStatus{ObservedGeneration: 1, Replicas: 1, UpdatedReplicas: 1, ReadyReplicas: 1}
	for i := range 200 {
		add("shop", podstate.Deployment, "resizer", fmt.Sprintf("resizer-%s-%03d", templateHash, i)).Evicted(9 * time.Hour)
	}
	database := add("data", podstate.StatefulSet, "pg", "pg-0").
		Unscheduled("0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims.", time.Minute)
	database.CreationTimestamp = database.ago(time.Minute)
	database.Spec.Volumes = []corev1.Volume{{Name: "data"}}
	database.Spec.Volumes[0].PersistentVolumeClaim = &corev1.PersistentVolumeClaimVolumeSource{ClaimName: "data-pg-0"}
	o.Objects = slices.Concat(o.Objects, []evidence.Object{resizer}, storage(database.Pod, now), reports(now))
	return o
}

func storage(database *corev1.Pod, now time.Time) []evidence.Object {
	like := Deployment(database, 1).Spec
	set := &appsv1.StatefulSet{TypeMeta: metav1.TypeMeta{APIVersion: "apps/v1", Kind: "StatefulSet"}, ObjectMeta: meta("data", "pg", now)}
	set.Spec = appsv1.StatefulSetSpec{Replicas: like.Replicas, Selector: like.Selector, Template: like.Template}
	set.Status.Replicas = 1

	service := &corev1.Service{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Service"}, ObjectMeta: meta("data", "pg", now)}
	service.Spec = corev1.ServiceSpec{Selector: like.Selector.MatchLabels, Ports: []corev1.ServicePort{{Port: 5432}}}

	claim := &corev1.PersistentVolumeClaim{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "PersistentVolumeClaim"}, ObjectMeta: meta("data", "data-pg-0", now),
	}
	claim.Spec.StorageClassName = new("fast-ssd")
	claim.Spec.AccessModes = []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce}
	claim.Spec.Resources.Requests = corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("20Gi")}
	claim.Status.Phase = corev1.ClaimPending

	class := &storagev1.StorageClass{
		TypeMeta: metav1.TypeMeta{APIVersion: "storage.k8s.io/v1", Kind: "StorageClass"}, ObjectMeta: meta("", "gp3", now),
		Provisioner: "disk.example.test",
	}
	return []evidence.Object{set, service, claim, class}
}

func reports(now time.Time) []evidence.Object {
	quota := &corev1.ResourceQuota{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "ResourceQuota"}, ObjectMeta: meta("reports", "small", now)}
	quota.Spec.Hard = corev1.ResourceList{corev1.ResourceLimitsMemory: resource.MustParse("512Mi")}

	pod := New("weekly", now).In("reports").OwnedBy(podstate.Deployment, "weekly")
	pod.Spec.Containers[0].Resources.Limits = corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("1Gi")}
	weekly := Deployment(pod.Pod, 2)
	weekly.Status.Conditions = []appsv1.DeploymentCondition{{
		Type: appsv1.DeploymentReplicaFailure, Status: corev1.ConditionTrue, Reason: "FailedCreate", LastTransitionTime: pod.ago(time.Minute),
		Message: `pods "weekly-` + templateHash + `-x" is forbidden: exceeded quota: small, ` +
			"requested: limits.memory=1Gi, used: limits.memory=0, limited: limits.memory=512Mi",
	}}
	return []evidence.Object{quota, weekly}
}
