package cmd_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/testpod"
)

func TestSelectionFlags(t *testing.T) {
	for flags, want := range map[string]string{
		"--reason evicted":  "cache pages web",
		"--reason finished": "api board cache pages queue report train web",
		"--reason terminatingstuck --reason Completed-Owned -l !app": "",
		"--reason ContainerStatusUnknown":                            "pages",
		"--reason OOMKilled,outofcpu":                                "feed queue",
		"--reason Init:CrashLoopBackOff":                             "feed ledger",
		"--reason Completed":                                         "board report train web",
		"--reason Succeeded":                                         "board report train web",
		"--reason CreateContainerConfigError":                        "mailer",
		"--reason OutOfexample.test/gpu":                             "",
		"--reason CrashLoopBackOff --older-than 1d":                  "balancer",
		"--min-restarts 150":                                         "balancer ledger worker",
		"--container-exit-code 255":                                  "docs docs",
		"--owner-kind none":                                          "report train",
		"--owner-kind sts,Node":                                      "balancer docs docs",
		"--reason finished --exclude-owner-kind replicasets":         "report train",
		"--exclude-namespace def*":                                   "",
		"--field-selector status.phase=Succeeded --node node-*":      "board report train web",
	} {
		names := succeed(t, "list -o jsonpath={.items[*].name} "+flags+hardCases).stdout
		if got := regexp.MustCompile(`-\S*`).ReplaceAllString(names, ""); got != want {
			t.Errorf("%s: got %q, want %q", flags, got, want)
		}
	}
}

func TestDeploymentAndCronJobAreInferred(t *testing.T) {
	const owners = "list -o jsonpath={.items[*].owner} --reason Failed,ContainerError "
	for flags, want := range map[string]string{
		"--owner-kind CronJob":           "CronJob/report CronJob/report",
		"--exclude-owner-kind cj":        "Deployment/cache Deployment/mailer",
		"--exclude-owner-kind cron-job":  "Deployment/cache Deployment/mailer",
		"--exclude-owner-kind TFJob,job": "Deployment/cache Deployment/mailer",
		"-l app!=report -l app!=cache":   "Deployment/mailer",
		"--owner-kind deploy":            "Deployment/cache Deployment/mailer",
	} {
		if got := succeed(t, owners+flags+demo).stdout; got != want {
			t.Errorf("%s: got %q, want %q", flags, got, want)
		}
	}
}

func TestFormats(t *testing.T) {
	const one = " pages-765549c94-p76fh" + hardCases
	for format, want := range map[string]string{
		"-o name":                    "pod/pages-765549c94-p76fh\n",
		"-n default --no-headers":    "pages-765549c94-p76fh   Evicted   2d21h   -   node low on ephemeral-storage\n",
		"-o jsonpath={.scanned}":     "25",
		"-o go-template={{.kind}}":   "PodReport",
		"-o custom-columns=O:.owner": "O\nReplicaSet/pages-765549c94\n",
		"-o json": `{
    "kind": "PodReport",
    "apiVersion": "podgc/v1",
    "scanned": 25,
    "items": [
        {
            "namespace": "default",
            "name": "pages-765549c94-p76fh",
            "uid": "15ba7f4b-78b8-4c0a-ab27-18ed292d73b8",
            "node": "node-a",
            "owner": "ReplicaSet/pages-765549c94",
            "reason": "Evicted",
            "detail": "ContainerStatusUnknown",
            "cause": "node low on ephemeral-storage",
            "since": "2026-11-17T14:20:00Z",
            "sinceSource": "TerminationByKubelet",
            "restarts": 1,
            "held": []
        }
    ]
}
`,
	} {
		if got := succeed(t, "list "+format+one).stdout; got != want {
			t.Errorf("%s: got %q, want %q", format, got, want)
		}
	}
	wantIn(t, succeed(t, "list -o yaml"+one).stdout, "\n  held: []\n")
	wantIn(t, succeed(t, "list -o wide"+one).stdout, "ContainerStatusUnknown   1          node-a   ReplicaSet/pages-765549c94")
	wantIn(t, succeed(t, "list -o json --node elsewhere"+hardCases).stdout, `"items": []`)
	wantIn(t, succeed(t, "list -o name --reason Evicted --sort-by .since"+hardCases).stdout, "f7f2w\npod/pages-765549c94-p76fh\npod/web")
	wantIn(t, succeed(t, "list -o name --reason Evicted"+demo).stderr, "do not pipe them into a delete")

	plan := succeed(t, "delete --dry-run=client -o jsonpath={.items[0].result},{.items[0].budget.verdict}"+one)
	if wantIn(t, plan.stderr, "Plan: delete 1 pod"); plan.stdout != "planned,allowed" {
		t.Errorf("got %q", plan.stdout)
	}
}

func dumpOf(t *testing.T, documents ...string) string {
	return write(t, filepath.Join(t.TempDir(), "dump.yaml"), strings.Join(documents, "---\n"))
}

func TestLongTablesKeepTheirShape(t *testing.T) {
	list := corev1.PodList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "List"}}
	for i := range 2001 {
		list.Items = append(list.Items, *testpod.New(fmt.Sprintf("pod-%04d", i), testpod.Clock()).Evicted(time.Hour).Pod)
	}
	path := dumpOf(t, asJSON(t, list))
	long, short := succeed(t, "list"+clock+" -f", path).stdout, succeed(t, "list pod-0000"+clock+" -f", path).stdout
	if !strings.HasPrefix(long, short) || strings.Count(long, "\n") != 2002 {
		t.Errorf("%.200s\ndoes not go on from\n%s", long, short)
	}
}

func TestGroups(t *testing.T) {
	result := succeed(t, "list --group-by reason,cause"+demo)
	if !regexp.MustCompile(`(?m)^Evicted +36 +█+ +3 +02:10 to 02:40 +\S{10} +node low on ephemeral-storage$`).MatchString(result.stdout) {
		t.Error(result.stdout)
	}
	wantIn(t, result.stderr, "Node node-b is still under DiskPressure", "Deployment/web in shop keeps making dead pods: 36")

	var pods []*corev1.Pod
	for i, message := range []string{"Pod web-1 wants 4 of 2 slots", "Pod web-2 wants 16 of 2 slots", "Pod web-3 wants a GPU"} {
		pods = append(pods, testpod.New(fmt.Sprint("web-", i+1), testpod.Clock()).Exited(1, time.Hour).Pod)
		pods[i].Status.Message = message
	}
	got := succeed(t, "list --group-by cause"+clock, "-o=jsonpath={range .groups[*]}{.count}: {.key.cause};{end}", "-f", dumpOf(t, asYAML(t, pods...))).stdout
	if want := "2: Pod POD wants N of 2 slots;1: Pod POD wants a GPU;"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestExplainOnADump(t *testing.T) {
	wantIn(t, succeed(t, "explain deploy/checkout"+demo).stdout, "eviction blocked: budget checkout", "Back-off restarting", "migration 0042 failed")
	wantIn(t, succeed(t, "explain deploy/mailer"+demo).stdout, "Removal will not help", `secret "smtp-login" not found`)
	stuck := succeed(t, "list --reason Terminating-stuck -o jsonpath={.items[*].name}"+hardCases).stdout
	wantIn(t, succeed(t, "explain "+stuck+hardCases).stdout, "kept by finalizer", `{"finalizers":null}`, "out-of-service")
	for _, reason := range []string{"Evicted", "Failed", "Completed-bare", "Completed-owned", "CrashLoopBackOff", "ContainerError", "Terminating-stuck"} {
		wantIn(t, succeed(t, "explain", reason).stdout, "Means", "Why left", "To prevent")
	}
}

func TestAMisspeltNodeIsNoAllClear(t *testing.T) {
	result := succeed(t, "explain --node node-zz"+demo)
	wantIn(t, result.stdout+result.stderr, "No pod that a drain would evict", `there is no node "node-zz"`)
}

func TestSetSelectsWorkloads(t *testing.T) {
	path := dumpOf(t, "---\n"+`{apiVersion: apps/v1, kind: Deployment, metadata: {name: pay, labels: {tier: critical}},
  spec: {template: {metadata: {labels: {tier: backend}}}}}`+"\n", asYAML(t, testpod.NewIncident(testpod.Clock()).Pods[0]))
	for flags, want := range map[string]string{
		"--set 30s -l tier=critical": "planned", "--set 30s -l tier=backend": "planned",
		"--set 30s -l tier!=critical": "", "--set 30s -l tier!=backend": "",
		"--set 300s -l tier=critical": "unchanged",
		// It has no live pod to infer the cluster's default from, so that may not be 300 s.
		"--set 300s deploy/pay": "planned",
	} {
		if got := succeed(t, "tolerations --dry-run=client -o jsonpath={.items[*].result} "+flags+" -f", path).stdout; got != want {
			t.Errorf("%s: got %q, want %q", flags, got, want)
		}
	}
	if result := run(t, "", "tolerations --dry-run=client --set 30s deploy/pay -l x=y -f", path); result.err == nil {
		t.Errorf("a named workload was left alone in silence: %+v", result)
	}
}

func TestTolerationsOnFailedNodes(t *testing.T) {
	tainted, untainted := testpod.Node("node-a"), testpod.Node("node-b")
	tainted.Spec.Taints = []corev1.Taint{{Key: corev1.TaintNodeUnreachable, Effect: corev1.TaintEffectNoExecute, TimeAdded: new(metav1.NewTime(testpod.Clock()))}}
	untainted.Status.Conditions[0].Status = corev1.ConditionUnknown
	manager := testpod.New("kube-controller-manager-a", testpod.Clock()).In("kube-system").On("node-c")
	manager.Spec.Containers[0].Command = []string{"kube-controller-manager", "--pod-eviction-timeout=30s"}
	result := succeed(t, "tolerations"+demo, "-f", dumpOf(t, asYAML(t, tainted, untainted), asYAML(t, manager.Pod)))
	wantIn(t, result.stdout, "Node node-a is tainted node.kubernetes.io/unreachable", ", 1 to stay", "at 2026-11-20 12:05:00 UTC at the earliest: ",
		"Node node-b is not Ready but has no NoExecute taint, so no countdown runs")
	wantIn(t, result.stderr, "(inferred", "--pod-eviction-timeout on kube-system/kube-controller-manager-a does nothing")
}
