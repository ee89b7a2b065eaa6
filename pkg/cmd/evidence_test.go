package cmd_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

type gap struct{ What, Why string }

func gapsOf(t *testing.T, line string, more ...string) []gap {
	t.Helper()
	var document struct{ Gaps []gap }
	must(t, json.Unmarshal([]byte(succeed(t, line+" -o json", more...).stdout), &document))
	return document.Gaps
}

func TestWhatADumpProvesAbsent(t *testing.T) {
	pod := asJSON(t, testpod.New("p", testpod.Clock()).CrashLooping(9).Pod)
	other := asJSON(t, testpod.Node("other"))
	page := func(token string) string {
		return `{"apiVersion": "v1", "kind": "NodeList", "metadata": {"continue": "` + token + `"}, "items": [` + other + `]}`
	}
	for name, c := range map[string]struct {
		files map[string]string
		gone  bool
	}{
		"a list":         {map[string]string{"pod.json": pod, "nodes.json": page("")}, true},
		"a stream":       {map[string]string{"all.json": pod + other}, true},
		"a lone object":  {map[string]string{"pod.json": pod, "node.json": other}, false},
		"a first page":   {map[string]string{"pod.json": pod, "nodes.json": page("more")}, false},
		"an error file":  {map[string]string{"pod.json": pod, "nodes.json": page(""), "nodes-errors.json": `["timeout"]`}, false},
		"an empty error": {map[string]string{"pod.json": pod, "nodes.json": page(""), "nodes-errors.json": "null"}, true},
	} {
		folder := inEachForm(t, c.files)[0]
		gone := itemsOf(t, "list"+clock, "-f", folder)[0].Diagnosis == "node-lost"
		isGap := slices.Contains(gapsOf(t, "list"+clock, "-f", folder), gap{"nodes", "not in the files"})
		if gone != c.gone || isGap == c.gone {
			t.Errorf("%s: the node is gone: %t, and a gap: %t", name, gone, isGap)
		}
	}
}

func TestADumpHoldsAPodInDoubt(t *testing.T) {
	silent := testpod.New("p", testpod.Clock().Add(-time.Hour)).CrashLooping(9)
	items := itemsOf(t, "list --diagnosis app-error"+clock, "-f", dumpOf(t, asYAML(t, silent.Pod)))
	if len(items) != 1 || !slices.Equal(items[0].Held, []string{"doubt"}) {
		t.Errorf("%+v", items)
	}
}

func TestSkippedFilesAreGaps(t *testing.T) {
	pod := asJSON(t, testpod.New("p", testpod.Clock()).Pod)
	folder := inEachForm(t, map[string]string{"pod.json": pod, "cut.json": pod[:99]})[0]
	if gaps := gapsOf(t, "list", "-f", folder); !strings.HasSuffix(gaps[0].What, "cut.json") || gaps[0].Why != "unreadable" {
		t.Errorf("%+v", gaps)
	}
}

func TestMarksProtectUnderFlags(t *testing.T) {
	dead := func(name string) testpod.Builder { return testpod.New(name, testpod.Clock()).Evicted(time.Hour) }
	kept := testpod.Namespace("kept", nil, map[string]string{"podgc/keep": "true"})
	path := dumpOf(t, asYAML(t, dead("a").In("kept").Pod, dead("b").Annotate("podgc/ttl", "9d").Pod, dead("c").Label("podgc/keep", "true").Pod),
		asYAML(t, kept, testpod.Namespace("default", nil, nil)))
	result := succeed(t, "delete --dry-run -o name"+clock, "-f", path)
	if result.stdout != "" {
		t.Errorf("these would go: %s", result.stdout)
	}
	wantIn(t, result.stderr, "default/c and kept/a (podgc/keep", "1 more stays until podgc/ttl runs out")
	wantIn(t, succeed(t, "explain a"+clock, "-f", path).stdout, "kubectl annotate namespace/kept podgc/keep-")
	policy := policyOf(t, "{name: prod, action: keep, namespaceSelector: env=prd}", "{name: few, action: remove, reasons: [all]}")
	wantIn(t, succeed(t, "list"+clock, "-f", path, "--policy", policy).stderr,
		`the namespaceSelector of rule "prod" matches no namespace`)
}

func TestAMarkCoversEverySiblingAndNoNeighbour(t *testing.T) {
	dead := func(name, namespace, workload string) *corev1.Pod {
		return testpod.New(name, testpod.Clock()).In(namespace).OwnedBy(podstate.Deployment, workload).Evicted(time.Hour).Pod
	}
	mark := map[string]string{"podgc/keep": "true"}
	marked := testpod.Deployment(dead("f", "three", "vault"), 1)
	marked.Name, marked.Annotations = "vault", mark
	path := dumpOf(t, asYAML(t, marked),
		asYAML(t, testpod.Namespace("one", nil, nil), testpod.Namespace("other", nil, mark), testpod.Namespace("three", nil, nil)),
		asYAML(t, dead("a", "one", "web"), dead("b", "other", "web"), dead("c", "other", "web"),
			dead("d", "three", "web"), dead("e", "three", "vault"), dead("f", "three", "vault"), dead("g", "three", "web")))
	if got := succeed(t, "delete -A --dry-run -o name"+clock, "-f", path).stdout; got != "pod/a\npod/d\npod/g\n" {
		t.Errorf("these would go:\n%s", got)
	}
}

func TestAPlanWarnsOfLostNodes(t *testing.T) {
	nodes := asYAML(t, testpod.Node("node-a"), testpod.Silent(testpod.Node("b")), testpod.Silent(testpod.Node("c")))
	path := dumpOf(t, asYAML(t, testpod.New("p", testpod.Clock()).CrashLooping(9).Pod), nodes)
	wantIn(t, succeed(t, "evict --dry-run"+clock, "-f", path).stdout, "2 of 3 nodes are not Ready")
}

func TestASuggestedRemovalCoversWhatWasShown(t *testing.T) {
	suggested := regexp.MustCompile(`(?m)^    kubectl podgc (delete .*)$`)
	for _, narrower := range []string{"--node node-a", "--older-than 9h35m", "--reason ContainerStatusUnknown --node node-b"} {
		shown := succeed(t, "list deploy/web -o name "+narrower+demo).stdout
		command := suggested.FindStringSubmatch(succeed(t, "explain deploy/web "+narrower+demo).stdout)[1]
		if removed := succeed(t, command+" --dry-run -o name"+demo).stdout; removed != shown {
			t.Errorf("explain %s shows\n%sand %s removes\n%s", narrower, shown, command, removed)
		}
	}
}

func TestEachRightInTheChartAndTheDocsIsCurrent(t *testing.T) {
	chart := read(t, repository+"docs/deploy/helm/podgc/templates/rbac.yaml")
	var rows [][]string
	for _, row := range evidence.Table() {
		granted := regexp.MustCompile(`apiGroups: \["?` + regexp.QuoteMeta(row.Group) + `"?\], resources: \[([a-z]+, )*` + row.Resource + `[,\]].*list`)
		if granted.MatchString(chart) != (row.Need != evidence.ForExplain) {
			t.Errorf("the chart must grant %s if, and only if, a removal reads them", row.Resource)
		}
		if last := len(rows) - 1; last >= 0 && rows[last][1] == row.Gives && row.PartOf == "" {
			rows[last][0] += ", " + row.Resource
		} else if row.PartOf == "" {
			rows = append(rows, []string{row.Resource, row.Gives})
		}
	}
	wantTable(t, "docs/unattended.md", []string{"The right to `list`", "Gives"}, rows)
}

func TestDataThatGoesWithAPodIsNamed(t *testing.T) {
	ephemeral := corev1.Volume{Name: "work", VolumeSource: corev1.VolumeSource{Ephemeral: &corev1.EphemeralVolumeSource{}}}
	withVolume := func(p *corev1.Pod) { p.Spec.Volumes = append(p.Spec.Volumes, ephemeral) }
	path := dumpOf(t, asYAML(t, aPod("live").CrashLooping(9).With(withVolume).Pod, aPod("dead").Evicted(time.Hour).With(withVolume).Pod,
		aPod("both").CrashLooping(9).EmptyDir("cache").With(withVolume).Pod))
	if names := succeed(t, "list -o name"+clock, "-f", path).stdout; names != "pod/dead\n" {
		t.Errorf("these would go: %s", names)
	}
	for _, line := range []string{"explain", "explain both", "explain deploy/web"} {
		wantIn(t, succeed(t, line+clock, "-f", path).stdout, "(the data in emptyDir cache and ephemeral volume work is lost):\n    kubectl podgc evict pod/")
	}
}
