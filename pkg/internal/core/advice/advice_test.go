package advice_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func TestTheForecast(t *testing.T) {
	made := func(b testpod.Builder, ago time.Duration) testpod.Builder {
		b.CreationTimestamp = metav1.NewTime(testpod.Clock().Add(-ago))
		b.Status.StartTime = &b.CreationTimestamp
		return b
	}
	loop := func(name, node string) testpod.Builder { return testscene.Pod(name).On(node).CrashLooping(40) }
	const set = "{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-7d9f8c5b6}, spec: {replicas: %d}}\n"
	for name, c := range map[string]struct {
		testscene.Scene
		removal, says string
	}{
		"replicas that failed together": {testscene.Scene{Pods: []testpod.Builder{loop("p", "a"), loop("q", "b")}}, "may-help", "a new pod"},
		"an older sibling elsewhere":    {testscene.Scene{Pods: []testpod.Builder{loop("p", "a"), testscene.Pod("q").On("b")}}, "may-help", "a new pod"},
		"a later sibling that fails":    {testscene.Scene{Pods: []testpod.Builder{loop("p", "a"), made(loop("q", "b"), time.Hour)}}, "no-help", "q was made after"},
		"a later sibling beside it":     {testscene.Scene{Pods: []testpod.Builder{loop("p", "a"), made(testscene.Pod("q").On("a"), time.Hour)}}, "helps", "q was made after"},
		"a later sibling elsewhere":     {testscene.Scene{Pods: []testpod.Builder{loop("p", "a"), made(testscene.Pod("q").On("b"), time.Hour)}}, "may-help", "a new pod"},
		"no controller":                 {testscene.Scene{Pods: []testpod.Builder{loop("p", "a").Bare()}}, "no-help", "no new pod"},
		"an owner scaled to 0":          {testscene.Scene{Pods: []testpod.Builder{loop("p", "a")}, Objects: fmt.Sprintf(set, 0)}, "no-help", "scaled to 0"},
		"every node cordoned": {testscene.Scene{Pods: []testpod.Builder{loop("p", "a")},
			Objects: "{apiVersion: v1, kind: Node, metadata: {name: a}, spec: {unschedulable: true}}"}, "no-help", "are cordoned"},
		"Pod Security": {testscene.Scene{Pods: []testpod.Builder{loop("p", "a")},
			Objects: "{apiVersion: v1, kind: Namespace, metadata: {name: default, labels: {pod-security.kubernetes.io/enforce: restricted}}}"}, "no-help", "PodSecurity"},
		"a lower ordinal": {testscene.Scene{
			Pods:    []testpod.Builder{loop("p-1", "a").OwnedBy(podstate.StatefulSet, "p"), loop("p-0", "a").OwnedBy(podstate.StatefulSet, "p")},
			Objects: "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: p}, spec: {replicas: 2}}",
		}, "no-help", "until p-0 is Ready"},
	} {
		if got := c.Read(t).First().Advice; string(got.Removal) != c.removal || !strings.Contains(got.Why, c.says) {
			t.Errorf("%s: got %+v, want %s and %q", name, got, c.removal, c.says)
		}
	}
}

func TestAWordInALogOrANameIsNoCorrection(t *testing.T) {
	const set = "{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: r, generation: 2}, " +
		"spec: {template: {spec: {containers: [{name: app, image: 'example.test/app:1', env: [{name: %s, value: v}]}]}}}}"
	for variable, want := range map[string]catalog.Removal{"BUCKET": catalog.Helps, "REGION": catalog.MayHelp} {
		pod := testscene.Pod("p").OwnedBy(podstate.ReplicaSet, "r").CrashLooping(9)
		s := testscene.Scene{Pods: []testpod.Builder{pod}, Objects: fmt.Sprintf(set, variable), Log: "fatal: in REGION eu, BUCKET is not set"}
		if got := s.Read(t).First().Advice; got.Removal != want {
			t.Errorf("a template that adds %s gives %+v", variable, got)
		}
	}
}
