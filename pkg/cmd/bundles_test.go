package cmd_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

const (
	bundles      = repository + "testdata/bundles/"
	bundlesClock = " --now 2026-03-02T12:00:00Z -f "
	bundledPod   = "web-6b7c9d8f5-x2x7q"
	bundledLog   = "panic: no database"
)

func TestBundlesAsTheirCollectorsWriteThem(t *testing.T) {
	t.Parallel()
	for input, want := range map[string]struct {
		warning, never string
		explained      []string
	}{
		"rancher-kit":                  {explained: []string{bundledLog, "BackOff (9 times)"}, never: "does not exist"},
		"insights":                     {explained: []string{bundledLog, "node-a reports no trouble"}},
		"istio-bug-report":             {explained: []string{"BackOff"}},
		"txt-beside-json":              {},
		"replicated-pods-errors":       {warning: "the pods of namespace billing are missing"},
		"one-node-of-two":              {explained: []string{"app-error (may-help)", "nodes not read"}},
		"cilium-sysdump":               {explained: []string{bundledLog}, never: "does not exist"},
		"cut-inner-archive":            {warning: "prometheus.tar.gz was not read"},
		"must-gather-zipped.zip":       {},
		"must-gather-stamped-python":   {explained: []string{"says: KeyError: 'DB_URL'"}},
		"cluster-info-between-crashes": {explained: []string{"app's current run"}},
		"must-gather-other-files":      {explained: []string{bundledLog}},
		"replicated-links.tar.gz":      {},
		"eck-diagnostics":              {explained: []string{bundledLog}, never: "===="},
		"sonobuoy":                     {explained: []string{bundledLog}},
		"prow-gather-extra":            {explained: []string{bundledLog}},
		"must-gather.tar.xz":           {},
	} {
		t.Run(input, func(t *testing.T) {
			listed := succeed(t, "list --reason all,stuck"+bundlesClock+bundles+input)
			wantIn(t, listed.stdout, bundledPod)
			wantIn(t, listed.stderr, "1 pod scanned", want.warning)
			if want.warning == "" && strings.Contains(listed.stderr, "Warning") {
				t.Errorf("it warns:\n%s", listed.stderr)
			}
			explained := succeed(t, "explain "+bundledPod+bundlesClock+bundles+input).stdout
			if wantIn(t, explained, want.explained...); want.never != "" && strings.Contains(explained, want.never) {
				t.Errorf("it says %q:\n%s", want.never, explained)
			}
		})
	}
}

func TestFilesWithoutPodsAreNoAllClear(t *testing.T) {
	for _, command := range []string{"list", "explain"} {
		result := succeed(t, command+" -o json"+bundlesClock+bundles+"rke2-log-collector")
		wantIn(t, result.stdout, `"scanned": 0`, `"allClear": false`)
		wantIn(t, result.stderr, "the files hold no pods")
	}
}

func TestTheFirstBadPodOfALongListIsAlwaysNamed(t *testing.T) {
	for range 30 {
		wantIn(t, fmt.Sprint(run(t, "", "list -f "+bundles+"long-list-one-bad-pod.json.gz").err), `Pod "`, "restartCount")
	}
}

func TestARecreatedPodCountsOnce(t *testing.T) {
	wantIn(t, succeed(t, "list"+bundlesClock+bundles+"must-gather-recreated").stderr, "1 pod scanned", "none is")
	// Namesakes of two clusters have two controllers.
	first, second := testpod.New("db-0", testpod.Clock()).CrashLooping(9).Pod, testpod.New("db-0", testpod.Clock().Add(time.Minute)).Pod
	second.UID = "other"
	second.OwnerReferences = []metav1.OwnerReference{{Kind: "StatefulSet", Name: "db", UID: "elsewhere", Controller: new(true)}}
	wantIn(t, succeed(t, "list"+clock+" -f", dumpOf(t, asJSON(t, first), asJSON(t, second))).stderr, "2 pods scanned")
}

func TestABundleStatesItsTime(t *testing.T) {
	result := succeed(t, "list --reason stuck -o jsonpath={.problems[*].since},{.items[*].reason} -f "+bundles+"must-gather-timestamp")
	wantIn(t, result.stderr, "as of 2026-03-02 12:00:00 UTC, when the bundle states")
	wantIn(t, result.stdout, "Pending-stuck")
	wantIn(t, succeed(t, "explain -f "+bundles+"must-gather-timestamp").stdout, "DOWN for 120m")
}

func TestALogIsFoundByTheNamesInItsPath(t *testing.T) {
	t.Parallel()
	// Its names are parts of its neighbours' names, and it has run since its crash.
	pod := testpod.New("db-1", testpod.Clock()).In("shop").CrashLooping(9).Pod
	pod.Spec.Containers = append(pod.Spec.Containers, corev1.Container{Name: "app-proxy"})
	pods := asJSON(t, pod)
	for _, name := range []string{"shop/db-10", "shop/db-1-backup", "shop-staging/db-1"} {
		namespace, name, _ := strings.Cut(name, "/")
		other := testpod.New(name, testpod.Clock()).In(namespace).Pod
		other.UID = types.UID(namespace + name)
		pods += asJSON(t, other)
	}
	for _, layout := range []string{
		"node-a/kubernetes-logs/NS/POD/CONTAINER-exited.log", "podlogs/NS-POD-CONTAINER-previous", "var/log/pods/NS_POD_0a1b/CONTAINER/9.log",
		"var/log/containers/POD_NS_CONTAINER-0a1b.log", "NS/logs/POD.CONTAINER.prev.txt", "namespaces/NS/pods/POD/containers/CONTAINER/logs/previous/out",
	} {
		files := map[string]string{"all-pods": pods}
		for _, of := range [][3]string{
			{"shop", "db-10", "app"}, {"shop", "db-1-backup", "app"}, {"shop-staging", "db-1", "app"}, {"shop", "db-1", "app-proxy"}, {"shop", "db-1", "app"},
		} {
			files[strings.NewReplacer("NS", of[0], "POD", of[1], "CONTAINER", of[2]).Replace(layout)] = "panic: " + strings.Join(of[:], " ") + "!\n"
		}
		for _, path := range inEachForm(t, files) {
			wantIn(t, layout+succeed(t, "explain db-1 -n shop"+clock+" -f", path).stdout, "panic: shop db-1 app!")
		}
	}
}

func TestOnlyADamagedFileThatCouldHoldPodsIsAGap(t *testing.T) {
	t.Parallel()
	pod := asJSON(t, testpod.New("p", testpod.Clock()).Evicted(time.Hour).Pod)
	for file, want := range map[[2]string]string{
		{"chart/values.yaml", "a: {{ .b }}: c"}:                             "",
		{"metrics.json", `{"series": [1, 2`}:                                "",
		{"journal.gz", gzipped(t, "started\n")[:20]}:                        "",
		{"notes.txt", "kind: regards"}:                                      "",
		{"services.json", `{"kind":"Service","metadata":{"name":3}}` + pod}: "the services are missing",
		{"events.json", `{"kind": "EventList", "items": [{`}:                "so events may be missing",
		{"pods/billing.json", ""}:                                           "so pods may be missing",
		{"pods.yaml", "The connection to the server was refused"}:           "so pods may be missing",
		{"all.txt", pod[:len(pod)/2]}:                                       "so pods may be missing",
		{"rest.tar.gz", "<html>"}:                                           "so pods may be missing",
		{"collector-errors.txt", `pods is forbidden: User "a" cannot list resource "pods" in API group "" in the namespace "billing"`}: "pods of namespace billing",
	} {
		for _, path := range inEachForm(t, map[string]string{"p.json": pod, file[0]: file[1]}) {
			got := succeed(t, "list"+clock+" -f", path).stderr
			if wantIn(t, got, "1 pod scanned", want); want == "" && strings.Contains(got, "Warning") {
				t.Errorf("%s:\n%s", file[0], got)
			}
		}
	}
}

func TestEachCompressionIsRead(t *testing.T) {
	pod := asJSON(t, testpod.New("p", testpod.Clock()).Evicted(time.Hour).Pod)
	wantIn(t, run(t, string(zstd.EncodeTo(nil, []byte(pod))), "list -f -").stderr, "1 pod scanned")
	wantIn(t, succeed(t, "list -f "+repository+"testdata/dumps/clean.json.bz2").stderr, "pods scanned")
}
