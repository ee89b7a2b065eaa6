package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"path"
	"strings"
	"sync/atomic"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer/protobuf"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

const (
	brokenPods   = 30_000
	podsOfEach   = 10
	nodes        = 1000
	eventsOfEach = 5
)

// crowded reports whether the Deployment is in the first namespace, which has a third of them and so 50,000 events.
func crowded(deployment int) bool { return deployment%3 == 0 }

func outageNamespace(deployment int) string {
	if crowded(deployment) {
		return namespaceName(0)
	}
	return namespaceName(1 + deployment%(namespaces-1))
}

func nodeName(i int) string { return fmt.Sprintf("node-%04d", i%nodes) }

// breakPod gives the pod the fault of its Deployment, and returns the warning that goes with that.
func breakPod(b testpod.Builder, deployment int) (reason, message string) {
	switch deployment % 10 {
	case 0, 1:
		b.Waiting("ImagePullBackOff", `Back-off pulling image "example.test/app:2"`, time.Hour)
		return "Failed", `Failed to pull image "example.test/app:2": rpc error: code = NotFound desc = example.test/app:2: not found`
	case 2:
		b.Waiting("CreateContainerConfigError", `secret "web-login" not found`, time.Hour)
		return "Failed", `Error: secret "web-login" not found`
	case 3:
		const full = "0/1000 nodes are available: 1000 Insufficient cpu."
		b.Unscheduled(full, time.Hour)
		return "FailedScheduling", full
	case 4:
		b.Unready()
		return "Unhealthy", "Readiness probe failed: HTTP probe failed with statuscode: 503"
	}
	b.CrashLooping(12)
	return "BackOff", fmt.Sprintf("Back-off restarting failed container app in pod %s_%s(%s)", b.Name, b.Namespace, b.UID)
}

// etcdLoader writes objects as the API server would have.
type etcdLoader struct {
	*rig
	batch transaction
	err   error
}

func (l *etcdLoader) put(ctx context.Context, folder string, object evidence.Object) {
	kinds, _, kindErr := scheme.Scheme.ObjectKinds(object)
	object.GetObjectKind().SetGroupVersionKind(kinds[0])
	object.SetResourceVersion("")
	encoded, err := runtime.Encode(protobuf.NewSerializer(scheme.Scheme, scheme.Scheme), object)
	key := path.Join("/registry", folder, object.GetNamespace(), object.GetName())
	l.batch.Operations = append(l.batch.Operations, operation{keyValue{[]byte(key), encoded}})
	if l.err = cmp.Or(l.err, kindErr, err); len(l.batch.Operations) == operationsEach {
		l.flush(ctx)
	}
}

func (l *etcdLoader) flush(ctx context.Context) {
	_, err := callEtcd(ctx, l.EtcdURL+"/v3/kv/txn", l.batch)
	l.err = cmp.Or(l.err, err)
	l.batch = transaction{}
}

func (l *etcdLoader) putDeployment(ctx context.Context, number int) {
	name, now := fmt.Sprintf("web-%04d", number), time.Now()
	var pod *corev1.Pod
	for i := range podsOfEach {
		pod = l.healthy.pod.DeepCopy()
		pod.Namespace = outageNamespace(number)
		pod.Name = fmt.Sprintf("%s-7d9f8c5b6-%05d", name, i)
		pod.UID = uuid.NewUUID()
		pod.CreationTimestamp = metav1.NewTime(now.Add(-2 * time.Hour))
		pod.Labels["app"] = name
		pod.OwnerReferences[0].Name = name + "-7d9f8c5b6"
		pod.Spec.NodeName = nodeName(number*podsOfEach + i)
		// Each real pod mounts a token under a name of its own.
		token := "kube-api-access-" + string(pod.UID[:5])
		pod.Spec.Volumes = append(pod.Spec.Volumes, corev1.Volume{Name: token, VolumeSource: tokenVolume()})
		app := &pod.Spec.Containers[0]
		app.VolumeMounts = append(app.VolumeMounts, corev1.VolumeMount{Name: token, MountPath: "/var/run/secrets/kubernetes.io/serviceaccount"})
		reason, message := breakPod(testpod.From(pod, now), number)
		realisticStatus(pod)
		l.put(ctx, "pods", pod)
		l.putEvents(ctx, pod, reason, message)
	}
	deployment := testpod.Deployment(pod, podsOfEach)
	deployment.UID = uuid.NewUUID()
	deployment.Status = appsv1.DeploymentStatus{ObservedGeneration: 1, Replicas: podsOfEach, UpdatedReplicas: podsOfEach}
	set := &appsv1.ReplicaSet{ObjectMeta: *deployment.ObjectMeta.DeepCopy()}
	set.Name = pod.OwnerReferences[0].Name
	set.Labels = pod.Labels
	set.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(deployment, appsv1.SchemeGroupVersion.WithKind("Deployment"))}
	set.Spec = appsv1.ReplicaSetSpec{Replicas: deployment.Spec.Replicas, Selector: deployment.Spec.Selector, Template: deployment.Spec.Template}
	set.Status = appsv1.ReplicaSetStatus{ObservedGeneration: 1, Replicas: podsOfEach}
	l.put(ctx, "deployments", deployment)
	l.put(ctx, "replicasets", set)
}

func (l *etcdLoader) putEvents(ctx context.Context, pod *corev1.Pod, reason, message string) {
	for i, what := range [eventsOfEach][2]string{
		{"Scheduled", "Successfully assigned " + pod.Namespace + "/" + pod.Name + " to " + pod.Spec.NodeName},
		{"Pulled", `Container image "example.test/app:1" already present on machine`},
		{"Created", "Created container: app"}, {"Started", "Started container app"}, {reason, message},
	} {
		event := testpod.Warning(pod, what[0], what[1], metav1.NewTime(time.Now().Add(time.Duration(i-eventsOfEach)*time.Minute)))
		event.Name = fmt.Sprintf("%s.%016x", pod.Name, i)
		event.UID = uuid.NewUUID()
		event.Source = corev1.EventSource{Component: "kubelet", Host: pod.Spec.NodeName}
		event.ManagedFields = eventFields()
		if what[0] != reason {
			event.Type = corev1.EventTypeNormal
		}
		l.put(ctx, "events", event)
	}
}

func (r *rig) fillOutage(ctx context.Context) error {
	l := &etcdLoader{rig: r, err: r.StopAPIServer()}
	for i := range nodes {
		l.put(ctx, "minions", realisticNode(nodeName(i)))
	}
	for i := range brokenPods / podsOfEach {
		l.putDeployment(ctx, i)
	}
	l.flush(ctx)
	if err := cmp.Or(l.err, r.StartAPIServer()); err != nil {
		return err
	}
	return testcluster.Await(ctx, func() bool {
		last, err := r.CoreV1().Pods("").List(ctx, metav1.ListOptions{ResourceVersion: "0", LabelSelector: "app=web-2999"})
		return err == nil && len(last.Items) == podsOfEach
	})
}

func (r *rig) outage(ctx context.Context) error {
	if err := r.fillOutage(ctx); err != nil {
		return err
	}
	floor := r.curl(http1, "api/v1/pods?resourceVersion=0", "api/v1/nodes?resourceVersion=0", "api/v1/events")
	floor.name = "`curl`, discarding the pods, nodes and events side by side"
	err := r.compare(ctx, "An outage: 30,000 broken pods, 1,000 nodes, 150,000 events", 15, floor,
		r.podgc(brokenPods, "list", "-A", "--reason=all,stuck"), r.podgc(10, "explain", "-A"),
		r.podgc(5, "explain", "deploy/web-0006", "-n", namespaceName(0)))
	if err != nil {
		return err
	}
	return r.outageWithLogs(ctx, floor)
}

// outageWithLogs has one stand-in kubelet serve the logs of all nodes.
func (r *rig) outageWithLogs(ctx context.Context, floor contender) error {
	const logTime, crashing = 50 * time.Millisecond, brokenPods / podsOfEach / 2
	var served atomic.Int32
	kubelet := testcluster.NewKubelet(func(*http.Request) string {
		served.Add(1)
		time.Sleep(logTime)
		return strings.Repeat("level=info msg=\"handled a request\" status=200\n", 200) + "flag provided but not defined: -listen-on\n"
	})
	defer kubelet.Close()
	address := kubelet.Listener.Addr().(*net.TCPAddr)
	patch := fmt.Appendf(nil, `{"status":{"addresses":[{"type":"InternalIP","address":%q}],"daemonEndpoints":{"kubeletEndpoint":{"Port":%d}}}}`,
		address.IP, address.Port)
	for i := range nodes {
		if _, err := r.CoreV1().Nodes().Patch(ctx, nodeName(i), types.MergePatchType, patch, metav1.PatchOptions{}, "status"); err != nil {
			return err
		}
	}
	explain := r.podgc(10, "explain", "-A")
	explain.after = func() error {
		if read := served.Swap(0); read < crashing {
			return fmt.Errorf("it read %d logs for %d crashing workloads", read, crashing)
		}
		return nil
	}
	return r.compare(ctx, "The same, where each of 1,500 crashing workloads has a log that takes 50 ms", 3, floor, explain)
}
