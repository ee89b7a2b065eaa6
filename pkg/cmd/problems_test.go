package cmd_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const outage = " -f " + repository + "testdata/outage" + clock

func TestOutageSnapshotIsCurrent(t *testing.T) {
	o := testpod.NewOutage(testpod.Clock())
	wantGenerated(t, "testdata/outage/pods.yaml", asYAML(t, o.Pods...))
	wantGenerated(t, "testdata/outage/others.yaml", asYAML(t, append(o.Objects, testpod.Node("node-a"))...))
	for _, pod := range o.Pods {
		if podstate.MostRestarts(pod) > 0 {
			wantGenerated(t, "testdata/outage/logs/"+podstate.Key(pod)+"/app-previous.log", testpod.OutageLog)
		}
	}
}

func reportOf(t *testing.T, line string, more ...string) (report api.PodReport) {
	t.Helper()
	must(t, json.Unmarshal([]byte(succeed(t, line, append(more, "-o=json")...).stdout), &report))
	return report
}

func rootCauses(report api.PodReport) string {
	var codes []string
	for _, p := range report.Problems {
		codes = append(codes, fmt.Sprint(p.RootCause, " ", p.Severity, " ", len(p.Workloads)))
	}
	return strings.Join(codes, ", ")
}

func TestTheOutageIsThreeProblems(t *testing.T) {
	testrun.SkipUnderRace(t)
	for line, want := range map[string]string{
		"explain -A":                 "storage-class-missing down 4, quota-exceeded down 1, node-pressure leftover 1",
		"explain -n shop":            "storage-class-missing down 4, node-pressure leftover 1",
		"explain -n reports":         "quota-exceeded down 1",
		"explain -l app=orders":      "storage-class-missing down 2",
		"explain deploy/checkout -A": "storage-class-missing down 2",
		"list -n data":               "storage-class-missing down 1",
		"list -n reports":            "quota-exceeded down 1",
	} {
		if report := reportOf(t, line+outage); rootCauses(report) != want || *report.AllClear {
			t.Errorf("%s gives %s, and allClear is %t", line, rootCauses(report), *report.AllClear)
		}
	}
	wantIn(t, succeed(t, "list -n data"+outage).stderr, "Not among the rows: DOWN for 60s: claim data/data-pg-0", "podgc explain -n data")
	wantIn(t, succeed(t, "list -o prometheus"+outage).stdout, `podgc_problems{namespace="reports",root_cause="quota-exceeded",severity="down"} 1`)
	wantIn(t, succeed(t, "explain -o markdown"+outage).stdout, "fast-ssd", "Deployment/weekly")
	story := succeed(t, "explain checkout-7d9f8c5b6-0"+outage).stdout
	if !strings.HasPrefix(story, "Root cause: claim data/data-pg-0") || strings.Contains(story, "podgc evict") {
		t.Error(story)
	}
	wantIn(t, run(t, "", "explain checkout"+outage).stderr, "Did you mean Deployment/checkout?", "explain deployment/checkout ")
	wantIn(t, succeed(t, "explain node/node-a"+outage).stdout, "kubectl drain node-a", "could land nowhere else")
	wantIn(t, succeed(t, "explain quota-exceeded may-help").stdout, "ResourceQuota", "--verify")
}

func TestAnAllClearNeedsTheWorkloads(t *testing.T) {
	pod := testpod.New("p", testpod.Clock())
	deployment := testpod.Deployment(pod.Pod, 1)
	deployment.Status = appsv1.DeploymentStatus{ObservedGeneration: 1, Replicas: 1, UpdatedReplicas: 1}
	whole := asYAML[evidence.Object](t, pod.Pod, deployment, testpod.Node("node-a"))
	for name, c := range map[string]struct {
		dump  string
		clear bool
	}{
		"pods alone":     {asYAML(t, pod.Pod), false},
		"with its owner": {whole, true},
		"a lost node":    {asYAML[evidence.Object](t, pod.Pod, deployment, testpod.Silent(testpod.Node("node-a"))), false},
		"a recovered pod": {asYAML[evidence.Object](t, deployment, testpod.Node("node-a"), testpod.New("p", testpod.Clock()).With(func(p *corev1.Pod) {
			p.Status.ContainerStatuses[0].RestartCount = 9
			p.Status.ContainerStatuses[0].State.Running.StartedAt = metav1.NewTime(testpod.Clock().Add(-5 * time.Minute))
		}).Pod), true},
	} {
		if report := reportOf(t, "list"+clock, "-f", dumpOf(t, c.dump)); *report.AllClear != c.clear {
			t.Errorf("%s: allClear is %t, with %+v and %+v", name, *report.AllClear, report.Problems, report.Gaps)
		}
	}
}

// testdata/trials is what a real kubelet showed just before each pod was removed; see make record.
func TestNoAdviceOnARealFaultWasFalse(t *testing.T) {
	folders, err := filepath.Glob(repository + "testdata/trials/*")
	if err != nil || len(folders) < 20 {
		t.Fatalf("%d trials: %v", len(folders), err)
	}
	for _, folder := range folders {
		content := read(t, folder+"/case.yaml")
		header := func(key string) string { return text.Group(regexp.MustCompile(`(?m)^# `+key+`: (.*)$`), content) }
		got := itemsOf(t, "explain pod/"+header("pod"), "-f", folder, "--now", header("now"))[0].Removal
		if wrong := map[string]string{"true": "no-help", "false": "helps"}[header("cured")]; got == wrong || got != header("removal") {
			t.Errorf("%s: the advice is %s, where the cluster gave %s and cured is %s", filepath.Base(folder), got, header("removal"), header("cured"))
		}
	}
}

func TestFailOn(t *testing.T) {
	podsAlone := " -f " + dumpOf(t, asYAML(t, aPod("p").Pod))
	for line, want := range map[string]int{
		"list" + outage: 0, "list --fail-on down" + outage: 3, "explain --fail-on degraded -n reports" + outage: 3,
		"list --fail-on down -l app=resizer" + outage: 0, "explain --fail-on leftover -l app=resizer" + outage: 3,
		"list --fail-on down -l app=resiser" + outage: 1, "explain --fail-on down --field-selector spec.nodeName=nod-a" + outage: 1,
		"list -l app=resiser" + outage: 0, "list --fail-on down -l app=weekly" + outage: 3,
		"list --fail-on down" + podsAlone: 1, "explain --fail-on leftover" + podsAlone: 1,
	} {
		got := 0
		if coded := (interface{ ExitCode() int })(nil); errors.As(run(t, "", line).err, &coded) {
			got = coded.ExitCode()
		}
		if got != want {
			t.Errorf("%s exits %d, want %d", line, got, want)
		}
	}
}
