package cmd_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

// lacksImage is the one pod of a workload whose image has been missing for so long.
func lacksImage(name string, since time.Duration) testpod.Builder {
	return aPod(name).OwnedBy(podstate.Deployment, name).Waiting("ErrImagePull", "manifest unknown", since).
		With(func(pod *corev1.Pod) { pod.Spec.Containers[0].Image = "example.test/" + name + ":1" })
}

// flags read the scene. It gets an idle Deployment, since a dump with no workload never gives an all-clear.
func (s scene) flags(t *testing.T) string {
	s.objects += "\n{apiVersion: apps/v1, kind: Deployment, metadata: {name: idle}, spec: {replicas: 0}}"
	return " -f " + s.save(t) + clock
}

func workloadsIn(report api.PodReport) (names []string) {
	for _, p := range report.Problems {
		names = append(names, p.Workloads[0].Name)
	}
	slices.Sort(names)
	return names
}

func TestANewProblemComesBeforeTheOldOnes(t *testing.T) {
	s := scene{pods: []testpod.Builder{lacksImage("fresh", 10*time.Minute), aPod("other").OwnedBy(podstate.Deployment, "fresh")}}
	for i := range 30 {
		s.pods = append(s.pods, lacksImage(fmt.Sprint("junk", i), 5*time.Hour))
	}
	source := s.flags(t)
	for _, format := range []string{"", " -o markdown"} {
		printed := succeed(t, "explain -A"+format+source).stdout
		wantIn(t, printed, "New in the last hour")
		if strings.Index(printed, "fresh") > strings.Index(printed, "junk") {
			t.Errorf("the new problem is not first:\n%s", printed)
		}
	}
	if problems := reportOf(t, "explain -A"+source).Problems; problems[30].Workloads[0].Name != "Deployment/fresh" {
		t.Errorf("JSON is not worst first: %+v", problems[30])
	}
}

func TestAnOutageIsAsOldAsItsWorkloadSays(t *testing.T) {
	s := scene{pods: []testpod.Builder{lacksImage("web", 5*time.Minute)}, objects: "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, " +
		"spec: {replicas: 1}, status: {conditions: [{type: Available, status: 'False', lastTransitionTime: '2026-11-17T12:00:00Z'}]}}"}
	if since := reportOf(t, "explain"+s.flags(t)).Problems[0].Since; !since.Equal(testpod.Clock().AddDate(0, 0, -3)) {
		t.Errorf("since %s", since)
	}
}

func TestSelectionFlagsNarrowTheProblems(t *testing.T) {
	source := scene{pods: []testpod.Builder{
		aPod("db-0").OwnedBy(podstate.StatefulSet, "db").CrashLooping(9), lacksImage("fresh", 10*time.Minute), lacksImage("old", 5*time.Hour),
	}, objects: "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 1}}", log: "FATAL: password authentication failed for user \"shop\""}.flags(t)
	for flags, want := range map[string]string{
		"":                                    "Deployment/fresh Deployment/old StatefulSet/db",
		"--since 15m":                         "Deployment/fresh",
		"--older-than 4h --owner-kind deploy": "Deployment/old",
		"--exclude-owner-kind Deployment":     "StatefulSet/db",
		"--diagnosis credentials-refused":     "StatefulSet/db",
		"--diagnosis app-error":               "StatefulSet/db",
		"--reason CrashLoopBackOff":           "StatefulSet/db",
		"--min-restarts 3":                    "StatefulSet/db",
		"--removal helps":                     "",
		"--policy " + policyOf(t, "{name: a, action: remove, reasons: [CrashLoopBackOff]}"): "StatefulSet/db",
	} {
		report := reportOf(t, "explain "+flags+source)
		found := workloadsIn(report)
		if strings.Join(found, " ") != want || report.ProblemsLeftOut != 3-len(found) || *report.AllClear != (want == "") {
			t.Errorf("%s: got %q, with %d left out", flags, found, report.ProblemsLeftOut)
		}
		for _, command := range []string{"explain", "list"} {
			if code := run(t, "", command+" --fail-on down "+flags+source).exitCode(); (code == 3) != (want != "") {
				t.Errorf("%s --fail-on down %s exits %d", command, flags, code)
			}
		}
	}
	for _, flag := range []string{"--limit=1", "--keep=1", "--allow=recent", "--sort-by=age"} {
		wantIn(t, fmt.Sprint(run(t, "", "explain "+flag+source).err), "applies to pods")
	}
	wantIn(t, fmt.Sprint(run(t, "", "delete --dry-run --diagnosis credentials-refused"+source).err), "--diagnosis")
}

func TestAMutedProblemSpoilsNoGate(t *testing.T) {
	for value, muted := range map[string]bool{"true": true, "2026-11-20": true, "2026-11-19": false, "yes": false} {
		mark := "{podgc/mute: '" + value + "'}"
		for place, s := range map[string]scene{
			"pod":       {pods: []testpod.Builder{lacksImage("web", time.Hour).Label("podgc/mute", value)}},
			"workload":  {objects: "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, annotations: " + mark + "}, spec: {replicas: 1}}"},
			"namespace": {objects: "{apiVersion: v1, kind: Namespace, metadata: {name: default, labels: " + mark + "}}"},
		} {
			s.pods = append(s.pods, lacksImage("web", time.Hour))[:1]
			source := s.flags(t)
			report := reportOf(t, "explain"+source)
			if report.Problems[0].Muted != muted || *report.AllClear != muted || (run(t, "", "explain --fail-on down"+source).err == nil) != muted {
				t.Errorf("%s on the %s: %+v", value, place, report.Problems[0])
			}
			if code := run(t, "", "explain deploy/web --fail-on down"+source).exitCode(); code != 3 {
				t.Errorf("%s on the %s: the named workload exits %d", value, place, code)
			}
			if value == "yes" {
				wantIn(t, succeed(t, "explain"+source).stdout, "mutes nothing")
			}
		}
	}
}

func TestANamespaceSelectorNeedsTheNamespaces(t *testing.T) {
	s := scene{pods: []testpod.Builder{lacksImage("a", time.Hour).In("shop"), lacksImage("b", time.Hour).In("lab")}}
	wantIn(t, fmt.Sprint(run(t, "", "explain --namespace-selector tier=prod"+s.flags(t)).err), "labels of namespaces")
	s.objects = "{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {tier: prod}}}\n{apiVersion: v1, kind: Namespace, metadata: {name: lab}}"
	source := " --namespace-selector tier=prod" + s.flags(t)
	if found := workloadsIn(reportOf(t, "explain"+source)); !slices.Equal(found, []string{"Deployment/a"}) {
		t.Errorf("explain found %q", found)
	}
	for _, command := range []string{"list", "delete --dry-run"} {
		if items := itemsOf(t, command+source); len(items) != 1 || items[0].Name != "a" {
			t.Errorf("%s has %+v", command, items)
		}
	}
}

func TestAProblemKeepsItsID(t *testing.T) {
	ids := func(pods ...testpod.Builder) (all []string) {
		for _, p := range reportOf(t, "explain"+scene{pods: pods}.flags(t)).Problems {
			all = append(all, p.ID)
		}
		return slices.Sorted(slices.Values(all))
	}
	pulls := func(name, workload string) testpod.Builder {
		return aPod(name).OwnedBy(podstate.Deployment, workload).Waiting("ErrImagePull", "manifest unknown", time.Hour)
	}
	before := ids(pulls("a", "web"), lacksImage("other", time.Hour))
	after := ids(pulls("b", "web"), pulls("c", "api"), lacksImage("other", time.Minute))
	if len(before) != 2 || before[0] == before[1] || !slices.Equal(before, after) {
		t.Errorf("%q became %q", before, after)
	}
}

func TestAnEditBeforeTheProblemIsNamed(t *testing.T) {
	const edited = "{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, creationTimestamp: '2026-01-01T00:00:00Z', " +
		"managedFields: [{manager: kubectl-edit, operation: Update, time: '2026-11-20T%s:00Z'}]}}\n"
	pod := aPod("p").Waiting("CreateContainerError", "failed to start", 20*time.Minute).With(func(pod *corev1.Pod) {
		for _, name := range []string{"near", "early"} {
			ref := &corev1.ConfigMapEnvSource{LocalObjectReference: corev1.LocalObjectReference{Name: name}}
			pod.Spec.Containers[0].EnvFrom = append(pod.Spec.Containers[0].EnvFrom, corev1.EnvFromSource{ConfigMapRef: ref})
		}
	})
	objects := fmt.Sprintf(edited, "near", "11:30") + fmt.Sprintf(edited, "early", "10:30") + fmt.Sprintf(edited, "unused", "11:30")
	source, saved := scene{pods: []testpod.Builder{pod}, objects: objects}.flags(t), t.TempDir()+"/dump.tar.gz"
	wantIn(t, succeed(t, "explain --save-dump "+saved+source).stdout, "ConfigMap", "near", "kubectl-edit")
	for _, from := range []string{source, " -f " + saved} {
		if changed := reportOf(t, "explain"+from).Problems[0].Changed; len(changed) != 1 || changed[0].Name != "near" || changed[0].By != "kubectl-edit" {
			t.Errorf("%s: %+v", from, changed)
		}
	}
}
