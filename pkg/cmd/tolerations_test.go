package cmd_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func TestSetSelectsWorkloads(t *testing.T) {
	path := dumpOf(t, "---\n"+`{apiVersion: apps/v1, kind: Deployment, metadata: {name: pay, labels: {tier: critical}},
  spec: {template: {metadata: {labels: {tier: backend}}}}}`+"\n", asYAML(t, testpod.NewIncident(testpod.Clock()).Pods[0]))
	for flags, want := range map[string]string{
		"--set 30s -l tier=critical": "planned", "--set 30s -l tier=backend": "planned",
		"--set 30s -l tier!=critical": "", "--set 30s -l tier!=backend": "",
		"--set 300s -l tier=critical": "unchanged",
		// It has no live pod to infer the cluster's default from, so that may not be 300 s.
		"--set 300s deploy/pay": "planned",
	} {
		if got := succeed(t, `tolerations --dry-run=client -o jsonpath={.items[?(@.name=="pay")].result} `+flags+" -f", path).stdout; got != want {
			t.Errorf("%s: got %q, want %q", flags, got, want)
		}
	}
	if result := run(t, "", "tolerations --dry-run=client --set 30s deploy/pay -l x=y -f", path); result.err == nil {
		t.Errorf("a named workload was left alone in silence: %+v", result)
	}
}

func TestTolerationsOnFailedNodes(t *testing.T) {
	tainted, untainted := testpod.Node("node-a"), testpod.Node("node-b")
	tainted.Spec.Taints = []corev1.Taint{{Key: corev1.TaintNodeUnreachable, Effect: corev1.TaintEffectNoExecute, TimeAdded: new(metav1.NewTime(testpod.Clock()))}}
	untainted.Status.Conditions[0].Status = corev1.ConditionUnknown
	manager := testpod.New("kube-controller-manager-a", testpod.Clock()).In("kube-system").On("node-c")
	manager.Spec.Containers[0].Command = []string{"kube-controller-manager", "--pod-eviction-timeout=30s"}
	result := succeed(t, "tolerations"+demo, "-f", dumpOf(t, asYAML(t, tainted, untainted), asYAML(t, manager.Pod)))
	wantIn(t, result.stdout, "Node node-a is tainted node.kubernetes.io/unreachable", ", 1 to stay", "at 2026-11-20 12:05:00 UTC at the earliest: ",
		"Node node-b is not Ready but has no NoExecute taint, so no countdown runs")
	wantIn(t, result.stderr, "(inferred", "--pod-eviction-timeout on kube-system/kube-controller-manager-a does nothing")
}

func TestSetNamesAWorkloadThatIsNotThere(t *testing.T) {
	const set = "tolerations --set 30s --dry-run=client "
	wantIn(t, succeed(t, set+"deploy/web"+demo).stdout, "4 pods will restart")
	wantIn(t, succeed(t, set+"--all -n data"+demo).stdout, "StatefulSet/postgres was not found")
	for name, want := range map[string]string{"sts/postgres": `error: statefulset "postgres" not found`, "postgres-0": "StatefulSet/postgres was not found"} {
		result := run(t, "", set+name+demo)
		if wantIn(t, result.stdout+result.stderr, want); result.err == nil {
			t.Errorf("%s was left alone with exit code 0", name)
		}
	}
}
