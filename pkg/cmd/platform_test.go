package cmd_test

import (
	"encoding/json"
	"fmt"
	"strconv"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func TestAPolicyIsCheckedWithNoCluster(t *testing.T) {
	wantIn(t, succeed(t, "list --validate --policy "+samplePolicy).stdout, "is valid, and has")
	shadowed := policyOf(t, "{name: a, action: keep}", "{name: b, action: remove, reasons: [all]}")
	wantIn(t, succeed(t, "list --validate --policy "+shadowed).stderr, `rule "b" can never match`, "whatever their age")
	wantIn(t, fmt.Sprint(run(t, "", "list --validate --policy "+policyOf(t, "{name: a, action: keep, olderthan: 1d}")).err), "did you mean olderThan")
	wantIn(t, fmt.Sprint(run(t, "", "list --validate").err), "needs --policy")
}

func TestGroupsByRule(t *testing.T) {
	policy := policyOf(t, "{name: evicted, action: remove, reasons: [Evicted]}", "{name: rest, action: preview, reasons: [all]}")
	got := succeed(t, "list --group-by rule -o jsonpath={.groups[*].key.rule},{.groups[*].count} --policy "+policy+demo).stdout
	wantIn(t, got, "evicted rest,36 8")
}

func TestAPlanRendersWithNoCluster(t *testing.T) {
	var saved api.Plan
	const sample = repository + "testdata/plan-v1.json"
	must(t, json.Unmarshal([]byte(read(t, sample)), &saved))
	got := succeed(t, string(saved.Method)+" --dry-run=client -o markdown --plan "+sample).stdout
	wantIn(t, got, "**Author:** ", "**Made:** ", "**Expires:** never", "**Rule:** ", "**Safeguards:** ", "not checked against a cluster", saved.Items[0].Name)
	if run(t, "", string(saved.Method)+" --yes --plan "+sample).err == nil {
		t.Error("it was applied with no cluster")
	}
}

func TestTolerationsWarnOfWhatTheyCannotDo(t *testing.T) {
	down := testpod.Deployment(testpod.New("p", testpod.Clock()).Pod, 3)
	down.Status = appsv1.DeploymentStatus{ObservedGeneration: 1, Replicas: 3}
	set := "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 1}, status: {observedGeneration: 1, readyReplicas: 1}}\n"
	got := succeed(t, "tolerations --all --set 60s --dry-run=client -f", dumpOf(t, asYAML(t, down), set)).stdout
	wantIn(t, got, "find the cause first: Deployment/web in default.", "out-of-service: StatefulSet/db in default.")
}

// An outage takes other paths than a few pods do: its pods are packed and judged side by side, most only once.
func TestALargeOutageGetsTheAnswersOfASmallOne(t *testing.T) {
	t.Parallel()
	answers := func(workloads int) map[string]int {
		documents := []string{asJSON(t, testpod.Node("node-a"))}
		for i := range workloads {
			for j := range 4 {
				b := testpod.New(fmt.Sprint("p-", i, "-", j), testpod.Clock()).OwnedBy(podstate.Deployment, fmt.Sprint("web", i))
				b.Spec.Volumes = []corev1.Volume{{Name: fmt.Sprintf("kube-api-access-%05d", 4*i+j)}}
				b.Spec.Containers[0].Image = fmt.Sprint("example.test/app:", i%3)
				switch i % 3 {
				case 0:
					b.CrashLooping(9).Annotate("podgc/keep", strconv.FormatBool(j == 2))
				case 1:
					b.Waiting("ErrImagePull", "manifest unknown", time.Hour)
				default:
					b.Unscheduled("0/1 nodes are available: 1 Insufficient cpu.", time.Hour)
				}
				documents = append(documents, asJSON(t, b.Pod))
			}
		}
		var report api.PodReport
		must(t, json.Unmarshal([]byte(succeed(t, "explain --reason all,stuck -o json"+clock+" -f", dumpOf(t, documents...)).stdout), &report))
		counts := map[string]int{}
		for _, item := range report.Items {
			counts[fmt.Sprint(item.Reason, item.Diagnosis, item.RootCause, item.Removal, item.Cause, item.Held, item.Node)] += 300 / workloads
		}
		return counts
	}
	if diff := gocmp.Diff(answers(3), answers(300)); diff != "" {
		t.Error(diff)
	}
}
