package cmd_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

func TestDumpsAsPeopleBringThem(t *testing.T) {
	const list = "list --now 2026-12-26T04:30:00Z -f " + repository + "testdata/dumps/"
	// Their gaps and their advice differ, since some hold nodes, events and owners too.
	const pods = " -o jsonpath={.scanned}{.items[*]['name','uid','node','owner','reason','cause','diagnosis','since','held']}"
	clean := succeed(t, list+"clean.json"+pods).stdout
	for _, name := range []string{"joined-lists.yaml", "cluster-info-dump.txt", "clean.json.gz", "array.json", "watch-events.json", "foreign-files", "clean.json -f " + repository + "testdata/dumps/empty-list.json"} {
		if got := succeed(t, list+name+pods).stdout; got != clean {
			t.Errorf("%s:\n%s", name, gocmp.Diff(clean, got))
		}
	}
	for name, says := range map[string]string{
		"joined-pods.yaml": "3 pods scanned", "foreign-files": "the pods are missing, says", "empty-list.json": "0 pods scanned", "first-page.json": "is incomplete",
		"items-without-kind.json": "pods scanned",
	} {
		wantIn(t, succeed(t, list+name).stderr, says)
	}
	for name, cause := range map[string]string{
		"warning-on-top.json": `the line "Warning: v1 ComponentStatus`, "cut-short.yaml": "seems cut short",
	} {
		wantIn(t, fmt.Sprint(run(t, "", list+name).err), cause)
	}
	wantIn(t, succeed(t, "list -f "+repository+"testdata/archive-v1/shop -f "+repository+"testdata/dumps/foreign-files").stderr, "7 pods scanned")
	old := dumpOf(t, asYAML(t, testpod.New("p", time.Date(2024, time.May, 1, 12, 0, 0, 0, time.UTC)).Evicted(time.Hour).Pod))
	wantIn(t, succeed(t, "list -f", old).stderr, "as of 2024-05-01 11:00:00 UTC, the newest time")
}

func TestALargeListIsCutIntoTheSamePods(t *testing.T) {
	list := corev1.PodList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "PodList"}}
	for i := range 60 {
		pod := testpod.New(fmt.Sprint("p-", i), testpod.Clock()).Evicted(time.Hour).Annotate("script", strings.Repeat("- a line\nitems:\n", 5000)).Pod
		pod.TypeMeta = metav1.TypeMeta{}
		list.Items = append(list.Items, *pod)
	}
	large := asYAML(t, list)
	if want := run(t, asJSON(t, list), "list -o json -f -"+clock).stdout; len(large) < 5<<20 || run(t, large, "list -o json -f -"+clock).stdout != want {
		t.Errorf("%d bytes of YAML read differently from their JSON", len(large))
	}
	wantIn(t, fmt.Sprint(run(t, large[:len(large)-2000], "list -f -").err), "seems cut short")
}

func TestAWatchThatSawAPodGo(t *testing.T) {
	pod := asJSON(t, testpod.New("p", testpod.Clock()).Evicted(time.Hour).Pod)
	wantIn(t, run(t, `{"type":"ADDED","object":`+pod+`}{"type":"DELETED","object":`+pod+`}`, "list -f -").stderr, "0 pods scanned")
}

func gzipped(t *testing.T, content string) string {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := io.WriteString(writer, content)
	must(t, errors.Join(err, writer.Close()))
	return packed.String()
}

// inEachForm saves the files as a folder, a .tar.gz and a .zip.
func inEachForm(t *testing.T, files map[string]string) []string {
	folder := t.TempDir()
	for name, content := range files {
		write(t, filepath.Join(folder, "bundle", name), content)
	}
	var tarred, zipped bytes.Buffer
	tarWriter, zipWriter := tar.NewWriter(&tarred), zip.NewWriter(&zipped)
	must(t, errors.Join(tarWriter.AddFS(os.DirFS(folder)), tarWriter.Close(), zipWriter.AddFS(os.DirFS(folder)), zipWriter.Close()))
	return []string{folder, write(t, filepath.Join(t.TempDir(), "b.tar.gz"), gzipped(t, tarred.String())), write(t, filepath.Join(t.TempDir(), "b.zip"), zipped.String())}
}

func TestSupportBundles(t *testing.T) {
	const log = "starting\npanic: no database\n"
	pod := testpod.New("p", testpod.Clock()).In("shop").CrashLooping(9).Pod
	pods := corev1.PodList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "PodList"}, Items: []corev1.Pod{*pod}}
	event, node := testpod.Warning(pod, "BackOff", "from the bundle", metav1.NewTime(testpod.Clock())), testpod.Node("node-a", corev1.NodeDiskPressure)
	section := "==== START logs for container app of pod shop/p ====\n" + log + "{\"kind\": \"Pod\"}==== END logs for container app of pod shop/p ====\n"
	pods.Items[0].TypeMeta = metav1.TypeMeta{}
	for layout, files := range map[string]map[string]string{
		"Replicated": {
			"cluster-resources/pods/shop.json": asJSON(t, pods), "cluster-resources/events/shop.json": asJSON(t, event), "cluster-resources/nodes.json": asJSON(t, node),
			"cluster-resources/pods/logs/shop/p/app-previous.log": log, "cluster-resources/auth-cani-list/shop.json": `[{"verbs": ["*"]}]`,
		},
		"older Replicated": {
			"cluster-resources/pods/shop.json": asJSON(t, pods.Items), "cluster-resources/events/shop.json.gz": gzipped(t, asJSON(t, event)),
			"cluster-resources/nodes.json": asJSON(t, node), "cluster-resources/pods/logs/shop/p/app.log": log,
		},
		"must-gather": {
			"image/namespaces/shop/core/pods.yaml": asYAML(t, pods), "image/namespaces/shop/pods/p/p.yaml": asYAML(t, pod), "image/namespaces/shop/core/events.yaml": asYAML(t, event),
			"image/cluster-scoped-resources/core/nodes/node-a.yaml": asYAML(t, node), "image/namespaces/shop/pods/p/app/app/logs/previous.log": log,
			"image/etcd_info/member_list.json": `{"header": {}}`, "timestamp": "noon",
		},
		"cluster-info dump": {"shop/pods.json": asJSON(t, pods), "shop/events.json": asJSON(t, event), "nodes.json": asJSON(t, node), "shop/p/logs.txt": section},
	} {
		paths := inEachForm(t, files)
		if layout == "cluster-info dump" {
			paths = append(paths, dumpOf(t, asJSON(t, node)+asJSON(t, event)+asJSON(t, pods)+section+asJSON(t, node)), dumpOf(t, asYAML(t, node), asYAML(t, pods)+section, asYAML(t, event)))
		}
		for _, path := range paths {
			t.Run(layout, func(t *testing.T) {
				wantIn(t, succeed(t, "list"+clock+" -f", path).stderr, "1 pod scanned")
				wantIn(t, succeed(t, "explain p"+clock+" -f", path).stdout, "panic: no database", "from the bundle", "under DiskPressure")
			})
		}
	}
}

func TestArchivesAreBoundedAndLeadNowhere(t *testing.T) {
	testrun.SkipUnderRace(t)
	pod := asJSON(t, testpod.New("p", testpod.Clock()).Evicted(time.Hour).Pod)
	tarOf := func(headers ...*tar.Header) string {
		var packed bytes.Buffer
		writer := tar.NewWriter(&packed)
		must(t, writer.WriteHeader(&tar.Header{Name: "pods.json", Size: int64(len(pod))}))
		_, err := io.WriteString(writer, pod)
		must(t, err)
		for _, header := range headers {
			must(t, writer.WriteHeader(header))
		}
		return packed.String()
	}
	outside := dumpOf(t, asJSON(t, testpod.New("outside", testpod.Clock()).Evicted(time.Hour).Pod))
	wantIn(t, run(t, tarOf(&tar.Header{Name: "more-pods.json", Typeflag: tar.TypeSymlink, Linkname: outside}), "list -f -").stderr, "1 pod scanned", "more-pods.json was not read")
	folder := filepath.Dir(write(t, filepath.Join(t.TempDir(), "pods.json"), pod))
	must(t, os.Symlink(outside, filepath.Join(folder, "link.json")))
	write(t, filepath.Join(folder, "half.json"), strings.Replace(pod, `"p"`, `"q"`, 1)+pod[:99])
	wantIn(t, succeed(t, "list -f", folder).stderr, "1 pod scanned", "2 files were skipped", "link.json was not read",
		"half.json was not read, so pods may be missing: it seems cut short")

	nested, whole := pod, gzipped(t, tarOf())
	for range 5 {
		nested = gzipped(t, nested)
	}
	for input, want := range map[string]string{
		nested: "inside each other", whole[:len(whole)-6]: "cut short", tarOf(&tar.Header{Name: "huge.log", Size: 5 << 30}): "over the limit of 4 GiB",
		gzipped(t, `{"items": [`+strings.Repeat(" ", 20<<20)): "16 MiB", strings.Repeat("[", 20) + pod + strings.Repeat("]", 20): "past the limit",
	} {
		wantIn(t, fmt.Sprint(run(t, input, "list -f -").err), want)
	}
}
