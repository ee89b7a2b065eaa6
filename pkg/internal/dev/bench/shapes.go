package main

import (
	"bytes"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

// shape is an outage that grows in one direction.
type shape struct {
	name string
	size int
	fill func(d *snapshot, size int)
	// says must be in the report, so that a wrong answer cannot win.
	says string
	args []string
}

func shapes() []shape {
	drain := []string{"--node", "drained"}
	return []shape{
		{"Deployments with a bad rollout", 600, badDeployments, "rollout undo", nil},
		{"StatefulSets with a bad rollout", 300, badStatefulSets, "rollout undo", nil},
		{"workloads that fail on one node", 100, oneBadNode, "node-a", nil},
		{"pods of one workload", 3000, oneWorkload(testpod.Builder.CrashLooping), "rollout undo", nil},
		{"the same, Ready between crashes", 300, oneWorkload(readyBetweenCrashes), "Deployment/web-0", nil},
		{"Pending workloads and small nodes", 600, smallNodes, "the largest has", nil},
		{"Pending workloads and tainted nodes", 300, taintedNodes, "does not tolerate", nil},
		{"unbound claims and volumes", 200, unboundClaims, "claim", nil},
		{"Services and their callers", 400, callers, "db-0", nil},
		{"mounts and volumes of one pod", 900, manyMounts, "exited 1", nil},
		{"a drain: budgets and pods", 800, manyBudgets, "Verdict: blocked", drain},
		{"a drain: pods and full nodes", 300, fullNodes, "Verdict: downtime", drain},
		{"a drain: anti-affinity and nodes", 100, antiAffinity, "Verdict: downtime", drain},
	}
}

// snapshot has objects as values, and others that are easier to write as YAML.
type snapshot struct {
	objects []runtime.Object
	written bytes.Buffer
}

func (d *snapshot) add(objects ...runtime.Object) { d.objects = append(d.objects, objects...) }

func (d *snapshot) addYAML(object string) {
	encoded, err := yaml.YAMLToJSON([]byte(object))
	if err != nil {
		panic(err)
	}
	d.written.Write(append(encoded, '\n'))
}

func numbered(prefix string, i int) string { return fmt.Sprint(prefix, "-", i) }

func podOf(workload, suffix string) testpod.Builder {
	return testpod.New(workload+"-"+suffix, testpod.Clock()).OwnedBy(podstate.Deployment, workload)
}

func cores(n string) corev1.ResourceList {
	return corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(n), corev1.ResourcePods: resource.MustParse("110")}
}

func asking(n string) func(*corev1.Pod) {
	return func(pod *corev1.Pod) {
		pod.Spec.Containers[0].Resources.Requests = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(n)}
	}
}

func (d *snapshot) addNode(name string) *corev1.Node {
	node := testpod.Node(name)
	node.Labels = map[string]string{corev1.LabelHostname: name}
	node.Status.Allocatable = cores("4")
	d.add(node)
	return node
}

func revisionTemplate(revision int) string {
	return fmt.Sprintf("template: {spec: {containers: [{name: app, image: 'example.test/app:%d'}]}}", revision)
}

func ownedBy(kind podstate.Kind, name string) string {
	return fmt.Sprintf("ownerReferences: [{apiVersion: apps/v1, kind: %s, name: %s, controller: true}]", kind, name)
}

// addRollout adds a Deployment with two revisions, and the Ready pod of the old one.
func (d *snapshot) addRollout(name string) {
	old := podOf(name, "old").OwnedBy(podstate.ReplicaSet, name+"-old").Label("pod-template-hash", "old")
	d.add(old.Pod, testpod.Deployment(podOf(name, "new").Pod, 1))
	for revision, hash := range []string{"old", "7d9f8c5b6"} {
		d.addYAML(fmt.Sprintf("{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: %s-%s, annotations: {deployment.kubernetes.io/revision: '%d'}, %s}, spec: {%s}}",
			name, hash, revision+1, ownedBy(podstate.Deployment, name), revisionTemplate(revision)))
	}
}

func badDeployments(d *snapshot, size int) {
	for i := range size {
		d.addRollout(numbered("web", i))
		d.add(podOf(numbered("web", i), "new").CrashLooping(9).Pod)
	}
}

func badStatefulSets(d *snapshot, size int) {
	for i := range size {
		name := numbered("db", i)
		d.addYAML(fmt.Sprintf("{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: %s}, spec: {replicas: 2, %s}}", name, revisionTemplate(1)))
		for revision := range 2 {
			hash := numbered(name+"-hash", revision)
			pod := testpod.New(numbered(name, revision), testpod.Clock()).OwnedBy(podstate.StatefulSet, name).Label("controller-revision-hash", hash)
			if revision == 1 {
				pod.CrashLooping(9)
			}
			d.add(pod.Pod)
			d.addYAML(fmt.Sprintf("{apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: %s, %s}, revision: %d, data: {spec: {%s}}}",
				hash, ownedBy(podstate.StatefulSet, name), revision+1, revisionTemplate(revision)))
		}
	}
}

func oneBadNode(d *snapshot, size int) {
	d.addNode("node-a")
	d.addNode("node-b")
	for i := range size {
		d.add(podOf(numbered("web", i), "a").CrashLooping(9).Pod, podOf(numbered("web", i), "b").On("node-b").Pod)
	}
}

func readyBetweenCrashes(b testpod.Builder, restarts int32) testpod.Builder {
	return b.Restarting(restarts).With(func(pod *corev1.Pod) {
		status, now := &pod.Status.ContainerStatuses[0], testpod.Clock()
		status.State.Running.StartedAt = metav1.NewTime(now.Add(-5 * time.Second))
		status.LastTerminationState.Terminated.StartedAt = metav1.NewTime(now.Add(-2 * time.Minute))
		status.LastTerminationState.Terminated.FinishedAt = metav1.NewTime(now.Add(-100 * time.Second))
	})
}

func oneWorkload(crashing func(testpod.Builder, int32) testpod.Builder) func(*snapshot, int) {
	return func(d *snapshot, size int) {
		d.addRollout("web-0")
		for i := range size {
			d.add(crashing(podOf("web-0", numbered("new", i)).On(numbered("node", i%100)), 9).Pod)
		}
	}
}

func pending(i int, why string) testpod.Builder {
	return podOf(numbered("web", i), "a").Unscheduled("0/3 nodes are available: 3 "+why+".", time.Hour)
}

func smallNodes(d *snapshot, size int) {
	for i := range size {
		d.addNode(numbered("node", i))
		d.add(pending(i, "Insufficient cpu").With(asking(fmt.Sprint(5000+i, "m"))).Pod)
	}
}

func taintedNodes(d *snapshot, size int) {
	for i := range size {
		d.addNode(numbered("node", i)).Spec.Taints = []corev1.Taint{{Key: "dedicated", Value: "batch", Effect: corev1.TaintEffectNoSchedule}}
		d.add(pending(i, "node(s) had untolerated taint {dedicated: batch}").Pod)
	}
}

func unboundClaims(d *snapshot, size int) {
	d.addYAML("{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: local}, provisioner: kubernetes.io/no-provisioner}")
	for i := range size {
		const modes = "storageClassName: local, accessModes: [ReadWriteOnce]"
		d.addYAML(fmt.Sprintf("{apiVersion: v1, kind: PersistentVolume, metadata: {name: disk-%d}, spec: {%s, capacity: {storage: 1Gi}}, status: {phase: Available}}", i, modes))
		d.addYAML(fmt.Sprintf("{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data-%d}, spec: {%s, resources: {requests: {storage: 9Gi}}}, status: {phase: Pending}}", i, modes))
		claim := corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: numbered("data", i)}}
		pod := pending(i, "pod has unbound immediate PersistentVolumeClaims").Pod
		pod.Spec.Volumes = []corev1.Volume{{Name: "data", VolumeSource: claim}}
		d.add(pod)
	}
}

func callers(d *snapshot, size int) {
	for i := range size {
		name := numbered("db", i)
		d.addYAML(fmt.Sprintf("{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {selector: {app: %[1]s}, ports: [{port: 5432}]}}", name))
		caller := podOf(numbered("web", i), "a").CrashLooping(9).Pod
		caller.Spec.Containers[0].Env = []corev1.EnvVar{{Name: "DB_ADDR", Value: name + ":5432"}}
		caller.Status.ContainerStatuses[0].LastTerminationState.Terminated.Message = "fatal: dial tcp " + name + ":5432: connection refused"
		server := podOf(name, "a").Waiting("CreateContainerConfigError", `secret "`+name+`" not found`, time.Hour).Pod
		d.add(caller, testpod.Deployment(caller, 1), server, testpod.Deployment(server, 1))
	}
}

func manyMounts(d *snapshot, size int) {
	pod := podOf("web", "a").CrashLooping(9)
	for i := range size {
		name, app := numbered("volume", i), &pod.Spec.Containers[0]
		pod.EmptyDir(name)
		app.VolumeMounts = append(app.VolumeMounts, corev1.VolumeMount{Name: name, MountPath: "/data/" + name})
	}
	d.add(pod.Pod)
}

func manyBudgets(d *snapshot, size int) {
	d.addNode("drained")
	for i := range size {
		d.add(podOf(numbered("web", i), "a").On("drained").Pod, testpod.Budget("default", numbered("web", i), 1, 1, 1))
	}
}

func fullNodes(d *snapshot, size int) {
	d.addNode("drained")
	d.add(testpod.Budget("default", "other", 1, 1, 1))
	for i := range size {
		d.addNode(numbered("node", i))
		d.add(podOf(numbered("web", i), "a").On("drained").With(asking("2")).Pod, podOf("filler", numbered("a", i)).On(numbered("node", i)).With(asking("3")).Pod)
	}
}

func antiAffinity(d *snapshot, size int) {
	d.addNode("drained")
	d.add(testpod.Budget("default", "other", 1, 1, 1))
	apart := &corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: []corev1.PodAffinityTerm{{
		TopologyKey: corev1.LabelHostname, LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": "cache"}},
	}}}}
	for i := range size {
		d.addNode(numbered("node", i))
		pod := podOf(numbered("web", i), "a").On("drained").Pod
		pod.Spec.Affinity = apart
		d.add(pod, podOf("cache", numbered("a", i)).On(numbered("node", i)).Pod)
	}
}
