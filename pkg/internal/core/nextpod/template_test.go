package nextpod_test

import (
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/nextpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func TestAPartitionKeepsAPodOnItsOldTemplate(t *testing.T) {
	const set = "{kind: StatefulSet, metadata: {name: s}, status: {currentRevision: old, updateRevision: new}, spec: {" +
		"updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}, template: {spec: {containers: [{name: app, image: 'app:2'}]}}}}"
	for name, image := range map[string]string{"s-0": "example.test/app:1", "s-1": "app:2"} {
		pod := testscene.Pod(name).OwnedBy(podstate.StatefulSet, "s").Label("controller-revision-hash", "old")
		next := new(nextpod.Foreteller).Of(pod.Pod, testscene.Scene{Objects: set}.Read(t).Store.View())
		if got := next.Pod.Spec.Containers[0].Image; got != image {
			t.Errorf("%s would get %s", name, got)
		}
	}
}

func TestAdmissionIsForetoldFromTheObjects(t *testing.T) {
	pod := testscene.Specified(testscene.Pod("p"), "{serviceAccountName: bot, containers: [{name: app, resources: {limits: {memory: 2Gi}}}]}")
	for object, refusal := range map[string]string{
		"{kind: ServiceAccount, metadata: {name: bot}}":                                                    "",
		"{kind: ServiceAccount, metadata: {name: other}}":                                                  "ServiceAccount bot does not exist",
		"{kind: LimitRange, metadata: {name: l}, spec: {limits: [{type: Container, max: {memory: 1Gi}}]}}": "a LimitRange allows 1Gi of memory, and app has a limit of 2Gi",
	} {
		if got := new(nextpod.Foreteller).Of(pod.Pod, testscene.Scene{Objects: object}.Read(t).Store.View()).Refusal; got != refusal {
			t.Errorf("%s: got %q", object, got)
		}
	}
}
