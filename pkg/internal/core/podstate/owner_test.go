package podstate_test

import (
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func TestTheOwnerIsTheWorkloadThatPeopleManage(t *testing.T) {
	for want, pod := range map[string]testpod.Builder{
		"Deployment/web":      testscene.Pod("p"),
		"CronJob/report":      testscene.Pod("p").OwnedBy(podstate.Job, "report-29900000"),
		"Job/report-20261120": testscene.Pod("p").OwnedBy(podstate.Job, "report-20261120"),
		"":                    testscene.Pod("p").Bare(),
	} {
		if got := podstate.OwnerOf(pod.Pod).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPathLiesInItsInnermostMount(t *testing.T) {
	pod := testscene.Specified(testscene.Pod("p"), "{volumes: [{name: outer}, {name: inner}], "+
		"containers: [{name: app, volumeMounts: [{name: outer, mountPath: /data}, {name: inner, mountPath: /data/tmp/}]}]}")
	for path, want := range map[string]string{"/data/tmp/x": "inner", "/data/tmpfile": "outer", "/database": ""} {
		if got, _ := podstate.MountOf(pod.Pod, &pod.Spec.Containers[0], path); got.Name != want {
			t.Errorf("%s lies in %q", path, got.Name)
		}
	}
}
