package cause_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

func config(changed string) string {
	return "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, managedFields: [{time: '2026-11-20T" + changed +
		"Z', fieldsV1: {'f:data': {'f:db_url': {}}}}]}}\n"
}

func TestAProgramsOwnWordsAreFirmOnlyWhereNothingCouldDiffer(t *testing.T) {
	const (
		badConfig = `[emerg] unknown directive "x" in /data/a.conf:4`
		denied    = "open /data/x: permission denied"
		fromEnv   = "{containers: [{name: app, envFrom: [{configMapRef: {name: settings}}]}]}"
	)
	underSCC := crashes("open /etc/x: permission denied", "", "")
	underSCC.Pods[0] = underSCC.Pods[0].Annotate("openshift.io/scc", "restricted-v2")
	for name, c := range map[string]struct {
		testscene.Scene
		want catalog.Removal
	}{
		"a flag":                    {crashes("unknown flag: --prot", "", ""), catalog.NoHelp},
		"config that is old":        {crashes(badConfig, mounts("", onConfig), config("09:00:00")), catalog.NoHelp},
		"config that has changed":   {crashes(badConfig, mounts("", onConfig), config("11:59:50")), catalog.MayHelp},
		"config of an unknown time": {crashes(badConfig, mounts("", onConfig), ""), catalog.MayHelp},
		"a variable from envFrom":   {crashes("fatal: BUCKET is not set", fromEnv, ""), catalog.MayHelp},
		"a path in the image":       {crashes(denied, "", ""), catalog.NoHelp},
		"a path on a claim":         {crashes(denied, mounts("", onClaim), ""), catalog.MayHelp},
		"a path under an SCC":       {underSCC, catalog.MayHelp},
		"a file in an emptyDir":     {crashes("open /data/x: no such file", mounts("", "emptyDir: {}"), ""), catalog.MayHelp},
		"bad data on a claim":       {crashes("fatal: file /data/x is corrupt", mounts("", onClaim), ""), catalog.NoHelp},
		"bad data in an emptyDir":   {crashes("fatal: /data/x: crc mismatch", mounts("", "emptyDir: {}"), ""), catalog.Helps},
		"an error that it outlived": {crashes("ERROR "+denied+strings.Repeat("\nINFO GET /", 9), "", ""), catalog.MayHelp},
	} {
		if got := c.Read(t).First().Advice; got.Removal != c.want {
			t.Errorf("%s: got %+v, want %s", name, got, c.want)
		}
	}
}

func TestNoFixAsksForARemovalThatWillNotHelp(t *testing.T) {
	for _, rule := range cause.Rules() {
		if text.Mentions(rule.Fix, "remove the pod") && rule.FixIfNoHelp == "" {
			t.Errorf("%s needs a FixIfNoHelp", rule.Code)
		}
	}
	scene := crashes("fatal: /data/x already exists", mounts("", "emptyDir: {}"), "")
	scene.Pods[0] = scene.Pods[0].Bare()
	if p := scene.Read(t).Problems()[0]; p.Advice.Removal != catalog.NoHelp || text.Mentions(p.Fix, "remove") {
		t.Errorf("%s, and %+v", p.Fix, p.Advice)
	}
}

// owning adds the Deployment of the scene's first pod, with that pod's spec.
func owning(scene testscene.Scene, metadata string) testscene.Scene {
	spec, _ := json.Marshal(scene.Pods[0].Spec)
	scene.Objects += "\n{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, " + metadata + "}, spec: {template: {spec: " + string(spec) + "}}}\n"
	return scene
}

func TestAnEditIsOfferedWhereTheEvidenceSettlesIt(t *testing.T) {
	const readOnly = "{containers: [{name: app, securityContext: {readOnlyRootFilesystem: true}}]}"
	waits := func(message, spec string) testscene.Scene {
		first := testscene.Specified(pod("p").Waiting("CreateContainerConfigError", message, time.Hour), spec)
		return testscene.Scene{Pods: []testpod.Builder{first}, Objects: config("09:00:00")}
	}
	byKey := func(name, key string) string {
		return "{containers: [{name: app, env: [{name: A, valueFrom: {configMapKeyRef: {name: " + name + ", key: " + key + "}}}]}]}"
	}
	oom := alone(testscene.Specified(exits(137, "OOMKilled"), "{containers: [{name: app, resources: {limits: {memory: 96Mi}}}]}"), "")
	for name, c := range map[string]struct {
		testscene.Scene
		want string
	}{
		"twice the memory": {owning(oom, ""), `patch deployment/web -p '{"spec":{"template":{"spec":{"containers":[{"name":"app","resources":{"limits":{"memory":"192Mi"}}}]}}}}'`},
		"under Helm":       {owning(oom, "annotations: {meta.helm.sh/release-name: shop}"), "(containers[app].resources.limits.memory = 192Mi), where Helm takes it from"},
		"an emptyDir":      {owning(crashes("open /tmp/a/b: read-only file system", readOnly, ""), ""), `"mountPath":"/tmp"`},
		"over the program": {owning(crashes("open /app/state: read-only file system", readOnly, ""), ""), ""},
		"a near name":      {owning(waits(`configmap "setings" not found`, byKey("setings", "a")), ""), `"name":"settings"`},
		"a far name":       {owning(waits(`configmap "options" not found`, byKey("options", "a")), ""), ""},
		"a sibling's name": {owning(waits(`configmap "settings2" not found`, byKey("settings2", "a")), ""), ""},
		"a near key":       {owning(waits("couldn't find key DB_URL in ConfigMap default/settings", byKey("settings", "DB_URL")), ""), `"key":"db_url"`},
	} {
		got := ""
		for _, step := range c.Read(t).Problems()[0].Steps {
			got += step.What + " " + step.Args.String()
		}
		if !strings.Contains(got, c.want) || c.want == "" && got != "" || strings.Contains(got, "Helm") && strings.Contains(got, "patch d") {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestWhatCountsAsAProblem(t *testing.T) {
	initFor := func(length time.Duration) testpod.Builder {
		return pod("p").Waiting("PodInitializing", "", length).With(func(p *corev1.Pod) {
			p.CreationTimestamp = metav1.NewTime(testpod.Clock().Add(-length))
			p.Status.StartTime = &p.CreationTimestamp
			p.Status.Conditions = nil
			p.Spec.InitContainers = []corev1.Container{{Name: "wait"}}
			p.Status.InitContainerStatuses = []corev1.ContainerStatus{{Name: "wait"}}
			p.Status.InitContainerStatuses[0].State.Running = &corev1.ContainerStateRunning{StartedAt: p.CreationTimestamp}
		})
	}
	evicted := func(name string, ago time.Duration) testpod.Builder {
		return pod(name).Evicted(ago).With(func(p *corev1.Pod) { p.Status.Message = `Usage of EmptyDir volume "a" exceeds the limit "1Mi".` })
	}
	for name, c := range map[string]struct {
		pods []testpod.Builder
		want problem.Severity
	}{
		"an init container for 3 minutes": {[]testpod.Builder{initFor(3 * time.Minute)}, problem.Down},
		"for one minute":                  {[]testpod.Builder{initFor(time.Minute)}, ""},
		"beside a Ready pod":              {[]testpod.Builder{initFor(3 * time.Minute), pod("q")}, ""},
		"evicted twice just now":          {[]testpod.Builder{evicted("p", time.Minute), evicted("q", 9*time.Minute), pod("r")}, problem.Degraded},
		"evicted once just now":           {[]testpod.Builder{evicted("p", time.Minute), evicted("q", time.Hour), pod("r")}, problem.Leftover},
	} {
		var got problem.Severity
		for _, p := range (testscene.Scene{Pods: c.pods}).Read(t).Problems() {
			got = p.Severity
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
