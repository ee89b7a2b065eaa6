package workloadstate_test

import (
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func TestAPackedWorkloadKeepsItsTemplate(t *testing.T) {
	pod := testscene.Pod("p").Pod
	w := workloadstate.Of(testpod.Deployment(pod, 3))
	w.Pack()
	if *w.Replicas != 3 || w.Template().Spec.Containers[0].Image != pod.Spec.Containers[0].Image {
		t.Errorf("%+v has %+v", w, w.Template())
	}
}

func TestTheManagerIsWhoeverWouldPutTheTemplateBack(t *testing.T) {
	for annotation, want := range map[string]string{"meta.helm.sh/release-name": "Helm", "argocd.argoproj.io/tracking-id": "Argo CD", "team": ""} {
		deployment := testpod.Deployment(testscene.Pod("p").Pod, 1)
		deployment.Annotations = map[string]string{annotation: "shop"}
		if got := workloadstate.Of(deployment).Manager(); got != want {
			t.Errorf("%s: got %q", annotation, got)
		}
	}
}
