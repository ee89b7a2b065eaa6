package edit_test

import (
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/change"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/edit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
)

func TestARevertNeverShowsAHiddenValueOrOverwritesALaterOne(t *testing.T) {
	spec := func(name, value string) corev1.PodSpec {
		return corev1.PodSpec{Containers: []corev1.Container{{Name: "app", Env: []corev1.EnvVar{{Name: name, Value: value}}}}}
	}
	for _, c := range []struct{ variable, inTemplate, want string }{
		{"WORKERS", "9", `{"name":"WORKERS","value":"4"}`}, {"WORKERS", "6", ""}, {"DB_PASSWORD", "9", ""},
	} {
		deployment := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Name: "web"}}
		deployment.Spec.Template.Spec = spec(c.variable, c.inTemplate)
		revert := edit.Revert(change.Field{Path: "containers[app].env[" + c.variable + "].value"}, new(spec(c.variable, "4")))
		steps := revert.Steps(edit.Target{Owner: workloadstate.Of(deployment), Pod: &corev1.Pod{Spec: spec(c.variable, "9")}})
		if (len(steps) == 0) != (c.want == "") || len(steps) > 0 && !strings.Contains(steps[0].Args.String(), c.want) {
			t.Errorf("%+v: got %+v", c, steps)
		}
	}
}
