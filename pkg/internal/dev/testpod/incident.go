package testpod

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// CheckoutLog is what the incident's crash-loopers write.
const CheckoutLog = `level=info msg="starting checkout" version=4.18.0
level=info msg="connecting to postgres.data:5432"
level=fatal msg="migration 0042 failed: column \"currency\" already exists"
`

// Incident is a made-up shop the morning after its nodes ran out of disk and a release went wrong.
// The demo is a snapshot of it, and the playground loads it.
type Incident struct {
	Nodes       []*corev1.Node
	Pods        []*corev1.Pod
	Deployments []*appsv1.Deployment
	Budgets     []*policyv1.PodDisruptionBudget
	Events      []*corev1.Event
}

// NewIncident is the same for the same now.
func NewIncident(now time.Time) Incident {
	in := Incident{
		Nodes:   []*corev1.Node{Node("node-a"), Node("node-b", corev1.NodeDiskPressure), Node("node-c")},
		Budgets: []*policyv1.PodDisruptionBudget{Budget("shop", "checkout", 2, 0, 3), Budget("shop", "web", 3, 4, 4)},
	}
	random := rand.New(rand.NewPCG(1, 2))
	add := func(namespace string, kind podstate.Kind, owner string) Builder {
		const letters = "bcdfghjklmnpqrstvwxz2456789"
		name := owner + "-"
		if kind == podstate.Deployment {
			name += templateHash + "-"
		}
		for range 5 {
			name += string(letters[random.IntN(len(letters))])
		}
		b := New(name, now).In(namespace).OwnedBy(kind, owner).On(in.Nodes[len(in.Pods)%len(in.Nodes)].Name)
		b.Spec.Containers[0].Image = "example.test/" + owner + ":1"
		for _, key := range []string{corev1.TaintNodeNotReady, corev1.TaintNodeUnreachable} {
			b.Spec.Tolerations = append(b.Spec.Tolerations, corev1.Toleration{
				Key: key, Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoExecute, TolerationSeconds: new(int64(300)),
			})
		}
		in.Pods = append(in.Pods, b.Pod)
		return b.Healthy()
	}

	for range 4 {
		add("shop", podstate.Deployment, "web")
	}
	for minute, deaths := range []int{1, 2, 5, 9, 7, 4, 3, 2, 1, 1, 1} {
		for range deaths {
			add("shop", podstate.Deployment, "web").Evicted(9*time.Hour + time.Duration(50-3*minute)*time.Minute)
		}
	}
	for i := range int32(3) {
		pod := add("shop", podstate.Deployment, "checkout").CrashLooping(38 + i).Pod
		in.Events = append(in.Events, Warning(pod, "BackOff", "Back-off restarting failed container app", metav1.NewTime(now.Add(-time.Minute))))
	}
	add("shop", podstate.Deployment, "mailer").Waiting("CreateContainerConfigError", `secret "smtp-login" not found`, 3*time.Hour)

	for day := range time.Duration(4) {
		add("batch", podstate.CronJob, "report").Exited([]int32{137, 137, 0, 0}[day], day*24*time.Hour+8*time.Hour)
	}
	add("batch", podstate.Job, "debug").Bare().Exited(0, 12*24*time.Hour)

	postgres := add("data", podstate.StatefulSet, "postgres")
	postgres.Name = "postgres-0"
	cache := add("data", podstate.Deployment, "cache").EmptyDir("spill").Exited(255, 9*time.Hour)
	cache.Status.Phase, cache.Status.ContainerStatuses[0].State.Terminated.Reason = corev1.PodRunning, "Unknown"
	// Files show that nothing keeps the cache from starting only if they have a list of its namespace's events.
	for _, pod := range []Builder{postgres, cache} {
		in.Events = append(in.Events, Warning(pod.Pod, "DNSConfigForming", "Nameserver limits were exceeded", metav1.NewTime(now.Add(-time.Minute))))
	}
	for range in.Nodes {
		add("kube-system", podstate.DaemonSet, "node-exporter").Spec.Tolerations = []corev1.Toleration{{Operator: corev1.TolerationOpExists}}
	}
	for range 2 {
		add("shop", podstate.Deployment, "search").Unscheduled("0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 Insufficient memory.", 41*time.Minute)
	}
	for _, app := range []string{"web", "checkout", "mailer", "cache", "search"} {
		live := slices.DeleteFunc(slices.Clone(in.Pods), func(pod *corev1.Pod) bool { return pod.Labels["app"] != app || podstate.Finished(pod) })
		in.Deployments = append(in.Deployments, Deployment(live[0], int32(len(live))))
	}
	for i, pod := range in.Pods {
		pod.UID = types.UID(fmt.Sprintf("5d1c0e00-0000-4000-8000-%012d", i))
	}
	for _, event := range in.Events {
		event.InvolvedObject.UID = "" // holds for the pod in any cluster that it is loaded into
	}
	return in
}
