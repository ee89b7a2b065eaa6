package fit_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/fit"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func TestANodeFailsTheSchedulersFirstFilter(t *testing.T) {
	const spec = "{nodeSelector: {pool: a}, containers: [{name: app, resources: {requests: {cpu: '2'}}}]}"
	for node, want := range map[string]fit.Filter{
		"metadata: {name: one}, spec: {unschedulable: true}":                          fit.Cordon,
		"metadata: {name: one}, spec: {taints: [{key: gpu, effect: NoSchedule}]}":     fit.Taint,
		"metadata: {name: one, labels: {pool: b}}":                                    fit.Selector,
		"metadata: {name: one, labels: {pool: a}}, status: {allocatable: {cpu: '1'}}": fit.Resources,
		"metadata: {name: one, labels: {pool: a}}, status: {allocatable: {cpu: '2'}}": fit.Fits,
	} {
		pod := testscene.Specified(testscene.Pod("p"), spec)
		view := testscene.Scene{Objects: "{kind: Node, " + node + "}"}.Read(t).Store.View()
		nodes, _ := evidence.List[corev1.Node](view, "")
		if got := fit.Of(pod.Pod, view).Test(nodes[0], nil); got != want {
			t.Errorf("%s: got %q, want %q", node, got, want)
		}
	}
}
