package change_test

import (
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/change"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func template(container string) *corev1.PodTemplateSpec {
	return &corev1.PodTemplateSpec{Spec: testscene.Specified(testscene.Pod("p"), "containers: [{name: app, "+container+"}]").Spec}
}

func TestBetweenNamesFieldsByTheirKeys(t *testing.T) {
	from, to := template("env: [{name: A, value: x}, {name: MODE, value: fast}]"), template("env: [{name: MODE, value: slow}, {name: A, value: x}]")
	want := []change.Field{{Path: "containers[app].env[MODE].value", From: "fast", To: "slow"}}
	if got := change.Between(from, to, mask.Masker{}); !slices.Equal(got, want) || got[0].Variable() != "MODE" {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyAChangeForTheBetterCorrects(t *testing.T) {
	const limit, image = "containers[app].resources.limits.memory", "containers[app].image"
	for field, want := range map[change.Field]bool{
		{Path: limit, From: "1Gi", To: "2Gi"}:                   true,
		{Path: limit, From: "1Gi", To: "512Mi"}:                 false,
		{Path: image, From: "app:1", To: "app:2"}:               true,
		{Path: image, From: "mirror.test/app:1", To: "app:1"}:   false,
		{Path: "containers[other].image", From: "a", To: "b:2"}: false,
	} {
		if got := field.Corrects([]string{"limits.memory", "].image"}, "app", ""); got != want {
			t.Errorf("%s: got %v", field, got)
		}
	}
}
