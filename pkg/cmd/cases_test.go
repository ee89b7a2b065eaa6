package cmd_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

const everyReason = " --reason all,stuck,Completed-owned"

type listed struct {
	Namespace, Name, Reason, Diagnosis, Removal, Rule string
	Held                                              []string
	Since                                             time.Time
}

func itemsOf(t *testing.T, line string, more ...string) []listed {
	t.Helper()
	var document struct{ Items []listed }
	must(t, json.Unmarshal([]byte(succeed(t, line, append(more, "-o=json")...).stdout), &document))
	return document.Items
}

// meetsHeader holds the file's first pod to the header that testdata/cases/README.md describes.
func meetsHeader(t *testing.T, path string) {
	file := path
	if filepath.Ext(path) == "" {
		file = filepath.Join(path, "case.yaml")
	}
	content := read(t, file)
	header := func(key string) string {
		if match := regexp.MustCompile(`(?m)^# ` + key + `: (.*)$`).FindStringSubmatch(content); match != nil {
			return match[1]
		}
		return ""
	}
	var pod corev1.Pod
	must(t, yaml.Unmarshal([]byte(content), &pod))
	now := cmp.Or(header("now"), testpod.Clock().Format(time.RFC3339))
	source := []string{"-f", path, "--now", now}
	var inList listed
	for _, item := range itemsOf(t, "list"+everyReason, source...) {
		if item.Name == pod.Name {
			inList = item
		}
	}
	explained := itemsOf(t, "explain pod/"+pod.Name, source...)[0]
	if file != path {
		inList.Removal = explained.Removal // A folder has logs, which only explain reads.
	}
	for key, values := range map[string][]string{
		"reason": {inList.Reason, explained.Reason}, "diagnosis": {inList.Diagnosis, explained.Diagnosis},
		"removal": {inList.Removal, explained.Removal}, "held": {strings.Join(inList.Held, ", ")},
	} {
		for _, got := range values {
			if want := header(key); want != "" && cmp.Or(got, "none") != want {
				t.Errorf("%s is %q, want %q", key, got, want)
			}
		}
	}
	if least, most, given := strings.Cut(header("since"), " to "); given {
		from, fromErr := time.ParseDuration(least)
		to, toErr := time.ParseDuration(most)
		must(t, errors.Join(fromErr, toErr))
		if age := testpod.Clock().Sub(inList.Since); age < from || age > to {
			t.Errorf("its age is %s", age)
		}
	}
	story := strings.ToLower(succeed(t, "explain "+cmp.Or(header("explain with"), "pod/"+pod.Name), source...).stdout)
	for key, wanted := range map[string]bool{"explain must say": true, "explain must not say": false} {
		for words := range strings.SplitSeq(strings.ToLower(header(key)), ", ") {
			if words != "" && strings.Contains(story, words) != wanted {
				t.Errorf("%s %q:\n%s", key, words, story)
			}
		}
	}
}

// testdata/recorded is what a real kubelet wrote; see make record.
func TestCasesAndRecordingsMeetTheirHeaders(t *testing.T) {
	for _, folder := range []string{"cases", "recorded", "advice"} {
		paths, err := filepath.Glob(repository + "testdata/" + folder + "/[a-z]*")
		if err != nil || len(paths) == 0 {
			t.Fatalf("no files in %s: %v", folder, err)
		}
		for _, path := range paths {
			t.Run(folder+"/"+filepath.Base(path), func(t *testing.T) { meetsHeader(t, path) })
		}
	}
}

func TestStuckPodsAreNoAllClearAndOptIn(t *testing.T) {
	const lost = clock + " -f " + repository + "testdata/cases/daemonset-node-down.yaml"
	for _, flags := range []string{"", " --reason all", " --reason Running,Pending,NotReady", " -o jsonpath={.items}"} {
		result := succeed(t, "list"+flags+lost)
		wantIn(t, result.stderr, "--reason stuck", "DaemonSet/logs")
		if strings.Contains(result.stdout, "logs-c7d2n") {
			t.Errorf("list%s selects a stuck pod", flags)
		}
	}
	wantIn(t, succeed(t, "list --reason stuck --diagnosis node-lost --removal no-help"+lost).stdout, "logs-c7d2n")
	wantIn(t, succeed(t, "list --reason stuck --removal helps"+lost).stderr, "none whose removal is helps")
	wantIn(t, succeed(t, "list --reason stuck --group-by diagnosis"+lost).stdout, "node-lost", "no-help")
	wantIn(t, succeed(t, "list"+clock+" -f", repository+"testdata/cases/ready-node-gone.yaml").stderr, "may not be running: node-gone")
	wantIn(t, fmt.Sprint(run(t, "", "list --diagnosis out-of-memroy"+lost).err), "did you mean out-of-memory?")
}

func TestAWorkloadIsOneStory(t *testing.T) {
	story := succeed(t, "explain deploy/checkout"+demo).stdout
	wantIn(t, story, "Deployment/checkout in shop: 0 of 3 pods Ready.", "3 pods on 3 nodes are CrashLoopBackOff", `Its log says: migration 0042 failed: column "currency"`)
	if strings.Count(story, "Removal may help") != 1 {
		t.Error(story)
	}

	const refused = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: api}, spec: {replicas: 2}}
---
{apiVersion: v1, kind: Event, metadata: {name: a}, involvedObject: {kind: ReplicaSet, name: api-6c8d7f9b54}, reason: FailedCreate, message: "exceeded quota: pods"}
---
{apiVersion: v1, kind: Event, metadata: {name: b}, involvedObject: {kind: ReplicaSet, name: api-v2-6c8d7f9b54}, reason: FailedCreate, message: another's}
`
	wantIn(t, succeed(t, "explain deploy/api -f", dumpOf(t, "", refused)).stdout, "has no live pod, and wants 2", "cannot create pods: exceeded quota: pods")

	evicted := testpod.New("p", testpod.Clock()).Evicted(time.Hour)
	evicted.Spec.Tolerations = []corev1.Toleration{{Operator: corev1.TolerationOpExists}}
	wantIn(t, succeed(t, "explain deploy/web -f", dumpOf(t, asYAML(t, evicted.Pod))).stdout, "a toleration lets them past the taint node.kubernetes.io/disk-pressure")
}
