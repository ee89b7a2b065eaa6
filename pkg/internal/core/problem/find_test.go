package problem_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func TestWhatIsNoProblem(t *testing.T) {
	young := func(b testpod.Builder) testpod.Builder {
		b.CreationTimestamp = metav1.NewTime(testpod.Clock().Add(-5 * time.Second))
		return b
	}
	job := func(name, created, condition string) string {
		return "{apiVersion: batch/v1, kind: Job, metadata: {name: " + name + ", creationTimestamp: '2026-11-20T" + created + ":00:00Z', " +
			"ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: c, controller: true}]}, status: {conditions: [{type: " + condition + ", status: 'True'}]}}\n"
	}
	full := func() testpod.Builder {
		return testscene.Pod("p").Unscheduled("0/1 nodes are available: 1 Insufficient cpu.", time.Minute)
	}
	const scaleUp = "{apiVersion: v1, kind: Event, metadata: {name: e}, involvedObject: {kind: Pod, name: p}, reason: TriggeredScaleUp, lastTimestamp: '2026-11-20T11:59:00Z'}"
	for name, s := range map[string]testscene.Scene{
		"a new pod":          {Pods: []testpod.Builder{young(full()).With(func(p *corev1.Pod) { p.Status.Conditions = nil })}},
		"a claim that binds": {Pods: []testpod.Builder{young(testscene.Pod("p").Unscheduled("pod has unbound immediate PersistentVolumeClaims", time.Second))}},
		"an autoscaler":      {Pods: []testpod.Builder{full()}, Objects: scaleUp},
		"a gate":             {Pods: []testpod.Builder{testscene.Specified(full(), "schedulingGates: [{name: queue}]")}},
		"a later success":    {Objects: job("c-1", "10", "Failed") + job("c-2", "11", "Complete")},
		"a container to come": {Pods: []testpod.Builder{testscene.Pod("p").Waiting("ContainerCreating", "", time.Minute).With(func(p *corev1.Pod) {
			p.Status.StartTime = new(metav1.NewTime(testpod.Clock().Add(-time.Minute)))
		})}},
	} {
		if found := s.Read(t).Problems(); len(found) > 0 {
			t.Errorf("%s: %+v", name, found[0].Cause)
		}
	}
}

func TestWorkloadsThatShareACauseAreOneProblem(t *testing.T) {
	lacks := func(name, secret string) testpod.Builder {
		return testscene.Pod(name).OwnedBy(podstate.Deployment, name).Waiting("CreateContainerConfigError", "secret "+secret+" not found", time.Hour)
	}
	spare := testscene.Pod("spare").OwnedBy(podstate.Deployment, "c")
	found := testscene.Scene{Pods: []testpod.Builder{lacks("c", "other"), lacks("a", "tls"), lacks("b", "tls"), spare}}.Read(t).Problems()
	var got []string
	for _, p := range found {
		got = append(got, fmt.Sprintf("%s %s %d", p.Object.Name, p.Severity, len(p.Workloads)))
	}
	if want := []string{"tls down 2", "other degraded 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
