// Package testpod makes pods in known states for tests, the playground and the benchmark.
package testpod

import (
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

const (
	// Age is how long ago every built pod started.
	Age          = 30 * 24 * time.Hour
	templateHash = "7d9f8c5b6"
)

// Builder changes its pod step by step. Times are given as how long before now.
type Builder struct {
	*corev1.Pod
	now time.Time
}

// New starts from a healthy pod of Deployment web on node-a.
func New(name string, now time.Time) Builder {
	pod := &corev1.Pod{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: "default", UID: types.UID("uid-" + name)},
		Spec: corev1.PodSpec{
			NodeName:      "node-a",
			RestartPolicy: corev1.RestartPolicyAlways,
			Containers:    []corev1.Container{{Name: "app", Image: "example.test/app:1"}},
		},
	}
	b := From(pod, now)
	pod.CreationTimestamp = b.ago(Age)
	return b.OwnedBy(podstate.Deployment, "web").Healthy()
}

// From goes on from an existing pod.
func From(pod *corev1.Pod, now time.Time) Builder { return Builder{pod, now.Truncate(time.Second)} }

func (b Builder) ago(d time.Duration) metav1.Time { return metav1.NewTime(b.now.Add(-d)) }

// In sets the namespace.
func (b Builder) In(namespace string) Builder {
	b.Namespace = namespace
	return b
}

// On sets the node.
func (b Builder) On(node string) Builder {
	b.Spec.NodeName = node
	return b
}

// Label sets a label.
func (b Builder) Label(key, value string) Builder {
	metav1.SetMetaDataLabel(&b.ObjectMeta, key, value)
	return b
}

// Annotate sets an annotation.
func (b Builder) Annotate(key, value string) Builder {
	metav1.SetMetaDataAnnotation(&b.ObjectMeta, key, value)
	return b
}

// Bare takes the owner away.
func (b Builder) Bare() Builder {
	b.OwnerReferences = nil
	delete(b.Labels, appsv1.DefaultDeploymentUniqueLabelKey)
	return b
}

// OwnedBy gives the pod the owner, labels and restart policy that such a workload would.
func (b Builder) OwnedBy(kind podstate.Kind, name string) Builder {
	b.Bare().Label("app", name)
	switch kind {
	case podstate.Deployment:
		kind, name = podstate.ReplicaSet, name+"-"+templateHash
		b.Label(appsv1.DefaultDeploymentUniqueLabelKey, templateHash)
	case podstate.CronJob:
		kind, name = podstate.Job, name+"-29900000"
	default:
	}
	if kind == podstate.Job {
		b.Spec.RestartPolicy = corev1.RestartPolicyNever
	}
	apiVersion := "example.test/v1"
	if resource, builtIn := podstate.LookUp(kind); builtIn {
		apiVersion = resource.String()
	}
	b.OwnerReferences = []metav1.OwnerReference{{
		APIVersion: apiVersion, Kind: string(kind), Name: name, UID: types.UID("uid-" + name), Controller: new(true),
	}}
	return b
}

// EmptyDir adds an emptyDir volume.
func (b Builder) EmptyDir(name string) Builder {
	source := corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}}
	b.Spec.Volumes = append(b.Spec.Volumes, corev1.Volume{Name: name, VolumeSource: source})
	return b
}

// With makes any other change.
func (b Builder) With(change func(*corev1.Pod)) Builder {
	change(b.Pod)
	return b
}

func (b Builder) status(phase corev1.PodPhase, ready corev1.ConditionStatus, ago time.Duration, container corev1.ContainerStatus) Builder {
	container.Name, container.Image = b.Spec.Containers[0].Name, b.Spec.Containers[0].Image
	container.Ready = ready == corev1.ConditionTrue
	b.Status = corev1.PodStatus{
		Phase:             phase,
		QOSClass:          b.Status.QOSClass,
		StartTime:         new(b.ago(Age)),
		Conditions:        []corev1.PodCondition{{Type: corev1.PodReady, Status: ready, LastTransitionTime: b.ago(ago)}},
		ContainerStatuses: []corev1.ContainerStatus{container},
	}
	return b
}

func (b Builder) running(ago time.Duration) corev1.ContainerState {
	return corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: b.ago(ago)}}
}

func (b Builder) exited(code int32, ago time.Duration) corev1.ContainerState {
	reasons := map[int32]string{0: "Completed", 137: "OOMKilled"}
	reason, special := reasons[code]
	if !special {
		reason = "Error"
	}
	return corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{
		ExitCode: code, Reason: reason, StartedAt: b.ago(ago + 5*time.Second), FinishedAt: b.ago(ago),
	}}
}

// Healthy is Running and Ready.
func (b Builder) Healthy() Builder {
	return b.status(corev1.PodRunning, corev1.ConditionTrue, Age, corev1.ContainerStatus{State: b.running(Age)})
}

// Unready is Running and has not been Ready for an hour.
func (b Builder) Unready() Builder {
	return b.status(corev1.PodRunning, corev1.ConditionFalse, time.Hour, corev1.ContainerStatus{State: b.running(Age)})
}

// Exited finishes the pod: Succeeded for code 0, else Failed. Code 137 is OOMKilled.
func (b Builder) Exited(code int32, ago time.Duration) Builder {
	phase := corev1.PodFailed
	if code == 0 {
		phase = corev1.PodSucceeded
	}
	return b.status(phase, corev1.ConditionFalse, ago, corev1.ContainerStatus{State: b.exited(code, ago)})
}

// Evicted is a victim of disk pressure.
func (b Builder) Evicted(ago time.Duration) Builder {
	lost := &corev1.ContainerStateTerminated{ExitCode: 137, Reason: "ContainerStatusUnknown"}
	b.status(corev1.PodFailed, corev1.ConditionFalse, ago, corev1.ContainerStatus{State: corev1.ContainerState{Terminated: lost}})
	b.Status.Reason = "Evicted"
	b.Status.Message = fmt.Sprintf("The node was low on resource: ephemeral-storage. Threshold quantity: 2Gi, available: %dMi. ", 900+int(ago.Minutes())%97)
	return b
}

// CrashLooping waits in its back-off after a crash two minutes ago.
func (b Builder) CrashLooping(restarts int32) Builder {
	return b.status(corev1.PodRunning, corev1.ConditionFalse, 2*time.Minute, corev1.ContainerStatus{
		RestartCount:         restarts,
		State:                corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: podstate.CrashLoopBackOff}},
		LastTerminationState: b.exited(1, 2*time.Minute),
	})
}

// Restarting is a crash-looper caught just after a restart.
func (b Builder) Restarting(restarts int32) Builder {
	return b.status(corev1.PodRunning, corev1.ConditionFalse, 5*time.Minute, corev1.ContainerStatus{
		RestartCount: restarts, State: b.running(0), LastTerminationState: b.exited(1, 5*time.Minute),
	})
}

// Waiting is Pending with a container that waits for that reason.
func (b Builder) Waiting(reason, message string, ago time.Duration) Builder {
	waiting := &corev1.ContainerStateWaiting{Reason: reason, Message: message}
	return b.status(corev1.PodPending, corev1.ConditionFalse, ago, corev1.ContainerStatus{State: corev1.ContainerState{Waiting: waiting}})
}

// Unscheduled is Pending with no node, for the cause in the scheduler's message.
func (b Builder) Unscheduled(message string, ago time.Duration) Builder {
	b.Status = corev1.PodStatus{Phase: corev1.PodPending, Conditions: []corev1.PodCondition{{
		Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: corev1.PodReasonUnschedulable, Message: message, LastTransitionTime: b.ago(ago),
	}}}
	return b.On("")
}
