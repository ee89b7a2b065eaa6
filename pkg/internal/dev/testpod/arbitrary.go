package testpod

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"pgregory.net/rapid"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Arbitrary draws pods around Clock with any status, those that no kubelet would write included.
func Arbitrary() *rapid.Generator[*corev1.Pod] {
	return rapid.Custom(func(t *rapid.T) *corev1.Pod {
		b := New(pick(t, "a", "b", "c"), Clock()).In(pick(t, "default", "shop", "kube-system")).On(pick(t, "node-a", "node-b", ""))
		if kind := pick(t, podstate.Deployment, podstate.CronJob, podstate.StatefulSet, "Workflow", ""); kind == "" {
			b.Bare()
		} else {
			b.OwnedBy(kind, pick(t, "web", "db"))
		}
		b.Spec.RestartPolicy = pick(t, corev1.RestartPolicyAlways, corev1.RestartPolicyOnFailure, corev1.RestartPolicyNever, "")
		b.Spec.Containers[0].ReadinessProbe = pick(t, nil, &corev1.Probe{})
		b.Spec.InitContainers = []corev1.Container{{Name: "setup", RestartPolicy: pick(t, nil, new(corev1.ContainerRestartPolicyAlways))}}
		b.DeletionTimestamp = pick(t, nil, nil, nil, new(anyTime(t)))
		b.Status = corev1.PodStatus{
			Phase:                 pick(t, corev1.PodRunning, corev1.PodPending, corev1.PodFailed, corev1.PodSucceeded, corev1.PodUnknown, ""),
			Reason:                pick(t, "", "", "Evicted", "OutOfcpu", "Terminated"),
			Message:               rapid.String().Draw(t, "message"),
			StartTime:             pick(t, nil, new(anyTime(t))),
			Conditions:            rapid.SliceOfN(rapid.Custom(anyCondition), 0, 3).Draw(t, "conditions"),
			InitContainerStatuses: rapid.SliceOfN(rapid.Custom(anyContainer), 0, 2).Draw(t, "init containers"),
			ContainerStatuses:     rapid.SliceOfN(rapid.Custom(anyContainer), 0, 3).Draw(t, "containers"),
		}
		return b.Pod
	})
}

func pick[T any](t *rapid.T, choices ...T) T { return rapid.SampledFrom(choices).Draw(t, "choice") }

func anyTime(t *rapid.T) metav1.Time {
	ago := pick(t, 0, 10*time.Second, 2*time.Minute, 11*time.Minute, Age, -time.Hour)
	return metav1.NewTime(pick(t, Clock().Add(-ago), Clock().Add(-ago), time.Time{}, time.Unix(0, 0)))
}

func anyCondition(t *rapid.T) corev1.PodCondition {
	return corev1.PodCondition{
		Type:               pick(t, corev1.PodReady, corev1.DisruptionTarget, corev1.PodInitialized),
		Status:             pick(t, corev1.ConditionTrue, corev1.ConditionFalse, corev1.ConditionUnknown),
		Reason:             pick(t, "", corev1.PodReasonTerminationByKubelet),
		LastTransitionTime: anyTime(t),
	}
}

func anyContainer(t *rapid.T) corev1.ContainerStatus {
	return corev1.ContainerStatus{
		Name:                 pick(t, "app", "setup", "stranger"),
		Ready:                pick(t, false, true),
		RestartCount:         pick[int32](t, 0, 3, 800, -1, 1<<31-1),
		State:                anyState(t),
		LastTerminationState: anyState(t),
	}
}

func anyState(t *rapid.T) corev1.ContainerState {
	waiting := &corev1.ContainerStateWaiting{
		Reason:  pick(t, podstate.CrashLoopBackOff, "ImagePullBackOff", "ContainerCreating", ""),
		Message: pick(t, "", "back-off 40s restarting failed container", "back-off 0s restarting"),
	}
	terminated := &corev1.ContainerStateTerminated{
		ExitCode: pick[int32](t, 0, 1, 137, -1), Reason: pick(t, "", "Error", "OOMKilled"), StartedAt: anyTime(t), FinishedAt: anyTime(t),
	}
	return corev1.ContainerState{
		Waiting:    pick(t, nil, waiting),
		Running:    pick(t, nil, nil, &corev1.ContainerStateRunning{StartedAt: anyTime(t)}),
		Terminated: pick(t, nil, terminated),
	}
}
