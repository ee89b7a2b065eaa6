package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

// fate gives a new pod its next status. It is called every few moments with how often it has been.
type fate func(b testpod.Builder, round int) testpod.Builder

// startsWell takes a pod through the states that a kubelet would report.
func startsWell(b testpod.Builder, round int) testpod.Builder {
	switch {
	case round == 0:
		b.Waiting("ContainerCreating", "", 0)
	case round == 1:
		b.Unready()
	case round > 2 && b.Spec.RestartPolicy == corev1.RestartPolicyNever:
		b.Exited(0, 0)
	default:
		b.Healthy()
	}
	b.Status.StartTime = &b.CreationTimestamp
	b.Status.Conditions[0].LastTransitionTime = b.CreationTimestamp
	if running := b.Status.ContainerStatuses[0].State.Running; running != nil {
		running.StartedAt = b.CreationTimestamp
	}
	return b
}

// runPods stands in for the scheduler and the kubelet of the lab's namespace, until the test ends.
func (l *lab) runPods(next fate) {

	l.addNode(func(*http.Request) string { return "" })
	ctx, pods := l.t.Context(), l.CoreV1().Pods(l.namespace)
	var done sync.WaitGroup
	l.t.Cleanup(done.Wait)
	done.Go(func() {
		rounds := map[types.UID]int{}
		// A step that fails is tried again in the next round.
		for kube.Sleep(ctx, 200*time.Millisecond) {
			list, err := pods.List(ctx, metav1.ListOptions{})
			if err != nil {
				continue
			}
			for i := range list.Items {
				switch pod := &list.Items[i]; {
				case pod.DeletionTimestamp != nil:
					_ = pods.Delete(ctx, pod.Name, metav1.DeleteOptions{GracePeriodSeconds: new(int64(0)), Preconditions: &metav1.Preconditions{UID: &pod.UID}})
				case podstate.Gated(pod), podstate.Finished(pod):
				case pod.Spec.NodeName == "" && pod.Annotations["refusal"] != "":
					if len(pod.Status.Conditions) == 0 {
						_, _ = pods.UpdateStatus(ctx, testpod.From(pod, time.Now()).Unscheduled(pod.Annotations["refusal"], 0).Pod, metav1.UpdateOptions{})
					}
				case pod.Spec.NodeName == "":
					binding := &corev1.Binding{ObjectMeta: metav1.ObjectMeta{Name: pod.Name}, Target: corev1.ObjectReference{Name: l.namespace}}
					_ = pods.Bind(ctx, binding, metav1.CreateOptions{})
				default:
					before := shapeOf(pod)
					if next(testpod.From(pod, time.Now()), rounds[pod.UID]); shapeOf(pod) != before || rounds[pod.UID] == 0 {
						_, _ = pods.UpdateStatus(ctx, pod, metav1.UpdateOptions{})
					}
					rounds[pod.UID]++
				}
			}
		}
	})
}

func (l *lab) addDeployment(name string, replicas int32) {
	l.t.Helper()
	deployment := testpod.Deployment(l.pod(name).OwnedBy(podstate.Deployment, name).Pod, replicas)
	_, err := l.AppsV1().Deployments(l.namespace).Create(l.t.Context(), deployment, metav1.CreateOptions{})
	l.must(err)
}

func (l *lab) report(args ...string) (report api.PodReport) {
	l.t.Helper()
	l.must(json.Unmarshal([]byte(l.podgc(0, append(args, "-o=json")...).stdout.String()), &report))
	return report
}

// awaitBroken waits until list selects that many pods.
func (l *lab) awaitBroken(pods int) {
	l.t.Helper()
	l.await("the pods are broken", func() bool { return len(l.report("list").Items) == pods })
}

func shapeOf(pod *corev1.Pod) string {
	return fmt.Sprint(podstate.KubectlStatus(pod), podstate.Ready(pod), podstate.MostRestarts(pod))
}
