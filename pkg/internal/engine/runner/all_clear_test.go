package runner_test

import (
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/scripted"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/runner"
)

func TestUnreadNodesAndEventsHideOnlyWhatIsNotReady(t *testing.T) {
	creating := pod("new").Waiting("ContainerCreating", "", time.Minute)
	creating.Status.StartTime = new(metav1.Now())
	short := &appsv1.StatefulSet{ObjectMeta: metav1.ObjectMeta{Namespace: "default", Name: "db"}, Spec: appsv1.StatefulSetSpec{Replicas: new(int32(1))}}
	for _, c := range []struct {
		unread string
		pod    *corev1.Pod
		sets   []evidence.Object
		clear  bool
	}{
		{unread: "", pod: creating.Pod, sets: []evidence.Object{short}, clear: true},
		{unread: "nodes", pod: pod("fine").Pod, clear: true},
		{unread: "events", pod: pod("fine").Pod, clear: true},
		{unread: "nodes", pod: creating.Pod},
		{unread: "events", pod: creating.Pod},
		{unread: "events", pod: pod("fine").Pod, sets: []evidence.Object{short}},
	} {
		server, objects := scripted.New(c.pod), map[string][]evidence.Object{"nodes": {testpod.Node("node-a")}, "statefulsets": c.sets}
		for _, row := range evidence.Table() {
			if row.Resource != c.unread {
				server.Set(row.Resource, objects[row.Resource]...)
			}
		}
		report, err := runner.List(t.Context(), requestOf([]*podfilter.Rule{{}}, member(t, server, "", "default")), observe.Silent{})
		must(t, err)
		if _, hiding := report.FailsOn(problem.Down); report.AllClear() != c.clear || (len(hiding) == 0) != c.clear {
			t.Errorf("with %s unread and pod %s, allClear is %t: %+v", c.unread, c.pod.Name, report.AllClear(), report.Gaps())
		}
	}
}
