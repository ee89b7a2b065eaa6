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

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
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
		"-n default --no-headers":    "pages-765549c94-p76fh   Evicted   2d21h   -   node-pressure   tidies   node low on ephemeral-storage\n",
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
            "diagnosis": "node-pressure",
            "rootCause": "node-pressure",
            "removal": "tidies",
            "since": "2026-11-17T14:20:00Z",
            "sinceSource": "TerminationByKubelet",
            "restarts": 1,
            "held": []
        }
    ],
`,
	} {
		if got := succeed(t, "list "+format+one).stdout; got != want && (format != "-o json" || !strings.HasPrefix(got, want)) {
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
	wantIn(t, result.stderr, "Node node-b is still under DiskPressure", "Deployment/web in shop had a burst of dead pods: 36, the latest 9h ago")
	wantIn(t, succeed(t, "list --group-by node"+demo+" --now 2026-11-20T03:00:00Z").stderr, "Deployment/web in shop keeps making dead pods: 36")
	wantIn(t, succeed(t, "list --group-by reason"+demo).stdout, " ~08:59 to 09:09 ")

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

func TestSinceSaysWhatItLeftOut(t *testing.T) {
	wantIn(t, succeed(t, "list --reason all,stuck --since 1h"+demo).stderr, "44 more have been so for over 1h (--since)")
	wantIn(t, succeed(t, "list --reason all,stuck --since 10m"+demo).stderr, "none that became so in the last 10m", "(--reason stuck, without --since)")
	wantIn(t, fmt.Sprint(run(t, "", "list --since 1h --older-than 2h"+demo).err), "no pod can match")
}
