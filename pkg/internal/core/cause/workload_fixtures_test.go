package cause_test

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func refused(message, more string) testscene.Scene {
	const format = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 2}, " +
		"status: {conditions: [{type: ReplicaFailure, status: 'True', message: %q}]}}\n"
	return testscene.Scene{Objects: fmt.Sprintf(format, `pods "web-x" is forbidden: `+message) + more}
}

func creationFixtures() []fixture {
	hook := refused(`failed calling webhook "check.example.test": Post "https://check.default.svc:443/": connection refused`,
		"{apiVersion: v1, kind: Service, metadata: {name: check}, spec: {selector: {app: check}}}")
	hook.Pods = []testpod.Builder{pod("c").OwnedBy(podstate.Deployment, "check").Waiting("ErrImagePull", "manifest unknown", time.Hour)}
	return []fixture{
		{"quota-exceeded", "pods=4", refused("exceeded quota: small, requested: pods=1, used: pods=4, limited: pods=4", ""), "exceeded", "unknown"},
		{"service-account-missing", "default/runner", refused(`serviceaccount "runner" not found`, ""), "not found", "is locked"},
		{"pod-security", "privileged", refused(`violates PodSecurity "baseline:latest": privileged`, ""), "violates PodSecurity", "is not"},
		{"limit-range", "1Gi", refused("maximum memory usage per Container is 1Gi, but limit is 2Gi", ""), "usage per Container", "size"},
		{"webhook-denied", "no owner", refused(`admission webhook "labels.example.test" denied the request: no owner`, ""), "denied", "warned of"},
		{"webhook-down", "example.test/app:1 does not exist", hook, "failed calling webhook", "failed calling plugin"},
		{"create-refused", "urgent", refused("no PriorityClass with name urgent was found", ""), "replicas: 2", "replicas: 0"},
		{"job-failed", "backoff limit", testscene.Scene{Objects: "{apiVersion: batch/v1, kind: Job, metadata: {name: j}, " +
			"status: {conditions: [{type: Failed, status: 'True', message: Job has reached the specified backoff limit}]}}"}, "'True'", "'False'"},
		{"no-pods", "has no pod", testscene.Scene{Objects: "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 1}, " +
			"status: {observedGeneration: 1, conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-11-20T11:00:00Z'}]}}"},
			"11:00:00", "11:59:50"},
	}
}

func unscheduled(message, spec, objects string) testscene.Scene {
	return alone(testscene.Specified(pod("p").Unscheduled("0/3 nodes are available: "+message+".", time.Hour), spec), objects)
}

func schedulingFixtures() []fixture {
	const pool = `{apiVersion: v1, kind: Node, metadata: {name: gpu, labels: {pool: gpu}}, spec: {taints: [{key: gpu, effect: NoSchedule}]}}
		{apiVersion: v1, kind: Node, metadata: {name: plain}}`
	const unmatched = "2 node(s) didn't match Pod's node affinity/selector"
	const affinity = "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: " +
		"{nodeSelectorTerms: [{matchExpressions: [{key: pool, operator: In, values: [arm]}]}]}}}"
	said := func(code cause.Code, message string) fixture {
		return fixture{code, "", unscheduled("3 "+message, "", ""), message, "node(s) were busy"}
	}
	untried := unscheduled("", "", "")
	untried.Pods[0].Status.Conditions = nil
	return []fixture{
		{"node-affinity", "pool In arm", unscheduled(unmatched, affinity, pool), "requiredDuring", "unknownDuring"},
		{"node-selector", "pool=arm", unscheduled(unmatched, "nodeSelector: {pool: arm}", pool), "Pod's node affinity/selector", "a plugin"},
		{"untolerated-taint", "gpu:NoSchedule on node gpu", unscheduled("1 node(s) had untolerated taint(s), "+unmatched, "nodeSelector: {pool: gpu}", pool),
			`"pool":"gpu"`, `"pool":"arm"`},
		{"insufficient-resources", "example.test/gpu", unscheduled("1 Insufficient example.test/gpu, "+unmatched, "nodeSelector: {pool: gpu}", pool),
			"1 Insufficient example.test/gpu, ", ""},
		said("pod-affinity", "node(s) didn't match pod anti-affinity rules"),
		said("nodes-cordoned", "node(s) were unschedulable"),
		said("host-port", "node(s) didn't have free ports for the requested pod ports"),
		said("volume-zone", "node(s) had volume node affinity conflict"),
		said("device-claim", "cannot allocate all claims"),
		{"unschedulable", "", unscheduled("3 node(s) exceed max volume count", "", ""), "exceed max volume count", "were unschedulable"},
		{"no-scheduler", "default-scheduler", untried, `"containers"`, `"schedulingGates":[{"name":"queue"}],"containers"`},
	}
}

func claimFixtures() []fixture {
	const mounts = "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]"
	claims := func(claim, others string) testscene.Scene {
		return unscheduled("pod has unbound immediate PersistentVolumeClaims", mounts, "{apiVersion: v1, kind: PersistentVolumeClaim, "+
			"metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}, "+claim+"}}\n"+others)
	}
	volume := func(spec string) string {
		return "{apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {" + spec + "}}"
	}
	missing := func(objects string) testscene.Scene {
		return unscheduled(`persistentvolumeclaim "data" not found`, mounts, objects)
	}
	const (
		class = "{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: gp3}, provisioner: disk.example.test}"
		fits  = "accessModes: [ReadWriteOnce], capacity: {storage: 5Gi}"
		quota = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, status: {hard: {requests.storage: 2Gi}, used: {requests.storage: 2048Mi}}}"
	)
	return []fixture{
		{"claim-missing", "default/data does not exist", missing(""), `persistentvolumeclaim \"data\" not found`, "3 Insufficient cpu"},
		{"quota-exceeded", "leaves no room", missing(quota), "2048Mi", "1900Mi"},
		{"claim-unbound", "no StorageClass", claims("", ""), "pod has unbound immediate PersistentVolumeClaims", "3 Insufficient cpu"},
		{"storage-class-missing", "fast", claims("storageClassName: fast", class), "name: gp3", "name: fast"},
		{"provisioner-failing", "disk.example.test", claims("storageClassName: gp3", class), "disk.example.test", "kubernetes.io/no-provisioner"},
		{"volume-taken", "old/claim", claims("", volume(fits+", claimRef: {namespace: old, name: claim}")), "claimRef", "unknown"},
		{"volume-too-small", "1Gi", claims("", volume("accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}")), "1Gi", "9Gi"},
		{"volume-access-mode", "ReadOnlyMany", claims("", volume("accessModes: [ReadOnlyMany], capacity: {storage: 5Gi}")), "ReadOnlyMany", "ReadWriteOnce"},
		{"volume-selector", "tier=gold", claims("selector: {matchLabels: {tier: gold}}", volume(fits)), "name: disk", "name: disk, labels: {tier: gold}"},
	}
}

func nodeFixtures() []fixture {
	on := func(status corev1.ConditionStatus, message string, more ...testpod.Builder) testscene.Scene {
		return testscene.Scene{Pods: append([]testpod.Builder{creating("p")}, more...), Objects: testscene.Node("node-a", status, message)}
	}
	const noNetwork = "container runtime network not ready: cni plugin not initialized"
	sandbox := func(pod string) string { return testscene.Event(pod, "FailedCreatePodSandBox", "too many open files") }
	agent := pod("cilium-1").In("kube-system").OwnedBy(podstate.DaemonSet, "cilium").CrashLooping(9)
	two := testscene.Scene{
		Pods: []testpod.Builder{creating("p"), creating("q").OwnedBy(podstate.Deployment, "api")}, Objects: sandbox("p") + sandbox("q"),
	}
	const windows = "{apiVersion: v1, kind: Node, metadata: {name: node-a, labels: {kubernetes.io/os: windows}}}"
	return []fixture{
		{"node-lost", "too hot", on("False", "too hot"), `status: "False"`, `status: "True"`},
		{"kubelet-silent", "node-a", on("Unknown", "Kubelet stopped posting node status."), `"Unknown"`, `"False"`},
		{"runtime-down", "node-a", on("False", "container runtime is down"), "runtime is down", "log is full"},
		{"node-network-down", "cni plugin", on("False", noNetwork), noNetwork, "PLEG is not healthy"},
		{"node-agent-down", "cilium-1", on("False", noNetwork, agent), "kube-system", "tenant"},
		{"node-wide", "api and web fail on node node-a alone", two, "name: q}", "name: other}"},
		{"wrong-os", "windows", alone(creating("p"), sandbox("p")+windows), "windows", "linux"},
	}
}
