package cmd_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func asJSON[T any](t *testing.T, value T) string {
	data, err := json.MarshalIndent(value, "", "    ")
	must(t, err)
	return string(data) + "\n"
}

func asYAML[T any](t *testing.T, values ...T) string {
	var documents []string
	for _, value := range values {
		data, err := yaml.Marshal(value)
		must(t, err)
		documents = append(documents, string(data))
	}
	return strings.Join(documents, "---\n")
}

func TestDumpsAsPeopleSaveThem(t *testing.T) {
	list := corev1.PodList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "List"}}
	typed := corev1.PodList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "PodList"}}
	concatenated := ""
	for _, c := range testpod.HardCases(t, repository+"testdata/pods") {
		list.Items, concatenated = append(list.Items, *c.Pod), concatenated+asJSON(t, c.Pod)
		c.Pod.TypeMeta = metav1.TypeMeta{} // as the API sends them
		typed.Items = append(typed.Items, *c.Pod)
	}
	const others = "apiVersion: v1\nkind: Service\nmetadata: {name: web}\n---\napiVersion: example.test/v1\nkind: Pod\nmetadata: {name: impostor}\n---\n"
	shapes := map[string]string{
		"JSON List": asJSON(t, list), "JSON PodList": asJSON(t, typed), "JSON pods": concatenated,
		"YAML List": asYAML(t, list), "YAML documents": "---\n# saved by hand\n" + asYAML(t, list.Items...) + "---\n",
		"other kinds": others + asYAML(t, list), "each pod twice": asYAML(t, list, typed),
	}
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(s string) string {
			encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(s, "\n", "\r\n"))
			must(t, err)
			return encoded
		}
	}
	encodings := map[string]func(string) string{
		"plain": strings.Clone, "CRLF": strings.NewReplacer("\n", "\r\n").Replace, "BOM": func(s string) string { return "\ufeff" + s },
		"UTF-16LE": utf16(unicode.LittleEndian), "UTF-16BE": utf16(unicode.BigEndian),
	}
	const command = "list -o json" + clock + " -f"
	// A suggested command names the file.
	same := func(printed string) string { return regexp.MustCompile(`"command": .*`).ReplaceAllString(printed, "") }
	want := same(run(t, asJSON(t, list), command, "-").stdout)
	if got, clean := itemsOf(t, "list"+clock, "-f", dumpOf(t, asJSON(t, list))), itemsOf(t, "list"+hardCases); !reflect.DeepEqual(got, clean) {
		t.Errorf("one list has %v, and the files %v", got, clean)
	}
	for shape, content := range shapes {
		for encoding, encode := range encodings {
			t.Run(shape+" "+encoding, func(t *testing.T) {
				path := write(t, filepath.Join(t.TempDir(), "my pods, saved.txt"), encode(content))
				if same(succeed(t, command, path).stdout) != want || same(run(t, encode(content), command, "-").stdout) != want {
					t.Error("it reads differently from the clean files")
				}
			})
		}
	}
}

func TestBadFilesNameTheCause(t *testing.T) {
	pod := asJSON(t, testpod.New("p", testpod.Clock()).Pod)
	for name, c := range map[string]struct{ content, want string }{
		"empty":            {"", "holds no Kubernetes objects"},
		"a refusal":        {`{"apiVersion": "v1", "kind": "Status", "status": "Failure"}`, "holds a Status"},
		"joined maps":      {"{kind: Node, metadata: {name: a}}\n{kind: Pod}\n", "is a --- missing"},
		"kubectl's table":  {"NAME   READY   STATUS\nweb    0/1     Evicted\n", `is not Kubernetes objects in JSON or YAML: the line "NAME READY STATUS"`},
		"from a web page":  {"apiVersion:\u00a0v1\nkind: Pod\n", "no-break spaces"},
		"a token":          {"hunter2\n", "it is plain text"},
		"other JSON":       {`{"password": "hunter2"}`, "is not Kubernetes objects"},
		"cut short":        {pod + pod[:len(pod)/2], "is not Kubernetes objects"},
		"a wrong type":     {strings.Replace(pod, `"restartCount": 0`, `"restartCount": "many"`, 1), `Pod "p" is malformed`},
		"its field":        {strings.Replace(pod, `"restartCount": 0`, `"restartCount": "3"`, 1), "restartCount of type int32"},
		"a pod of no name": {"apiVersion: v1\nkind: Pod\n", "has no metadata.name"},
		"a later archive":  {"apiVersion: podgc/v1\nkind: ArchiveRecord\nformatVersion: 2\n", "upgrade podgc"},
	} {
		t.Run(name, func(t *testing.T) {
			path := write(t, filepath.Join(t.TempDir(), "dump"), c.content)
			result := run(t, "", "list -f", path)
			if wantIn(t, fmt.Sprint(result.err), path, c.want); result.stdout != "" || strings.Contains(fmt.Sprint(result.err), "hunter2") {
				t.Errorf("%+v", result)
			}
		})
	}

	huge := write(t, filepath.Join(t.TempDir(), "huge.json"), "")
	must(t, os.Truncate(huge, 4<<30+1))
	wantIn(t, fmt.Sprint(run(t, "", "list -f", huge).err), "over the limit of 4 GiB")
	wantIn(t, fmt.Sprint(run(t, "", "list -f absent.json").err), "cannot read absent.json: no such file")
	wantIn(t, fmt.Sprint(run(t, "", "list -n typo"+demo).err), `no pod of namespace "typo"`)
}

func TestAPasteGetsOneMessage(t *testing.T) {
	pod := testpod.New("p", testpod.Clock()).Evicted(time.Hour).Pod
	for _, objects := range []string{asYAML(t, pod), asJSON(t, pod), asYAML(t, corev1.PodList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "List"}})} {
		for line, pasted := range map[string]string{
			"$ kubectl get pods -o yaml":         "$ kubectl get pods -o yaml\n" + objects,
			"[me@box ~]$ kubectl get pod p":      "[me@box ~]$ kubectl get pod p\r\n" + objects,
			"me@box:~$":                          objects + "me@box:~$ ",
			`PS C:\\Users\\me>`:                  objects + `PS C:\Users\me>` + "\n",
			"```yaml":                            "```yaml\n" + objects + "```\n",
			"```":                                objects + "```\n",
			"Name: p":                            "Name:         p\nNamespace:    default\nStatus:       Failed\n",
			"Name: q":                            "Name:         q\nLabels:       a=b\n              c=d\nEvents:\n  Type  Reason\n\n\nName:         r\n",
			"Here is the pod that you asked for": "Here is the pod that you asked for\n\n" + objects,
		} {
			wantIn(t, fmt.Sprint(run(t, pasted, "explain -f -").err), `the line "`+line+`" is no part of an object; save the output of kubectl get -o yaml alone`)
		}
	}
}

func TestALogCanBeNamedBesideItsPod(t *testing.T) {
	for _, name := range []string{"web-1.log", "web-1-logs.txt", "default/web-1/app-previous.log"} {
		dir := t.TempDir()
		pod := write(t, filepath.Join(dir, "pod.yaml"), asYAML(t, testpod.New("web-1", testpod.Clock()).CrashLooping(9).Pod))
		log := write(t, filepath.Join(dir, name), `{"level": "fatal", "msg": "flag provided but not defined: -fast"}`+"\n")
		want := rootCauses(reportOf(t, "explain -f "+dir+clock))
		for _, files := range []string{" -f " + pod + " -f " + log, " -f " + log + " -f " + pod} {
			if got := rootCauses(reportOf(t, "explain"+files+clock)); got != want || !strings.Contains(got, "flag-unknown") {
				t.Errorf("%s gives %s, and the folder %s", files, got, want)
			}
			succeed(t, "list"+files+clock)
		}
		wantIn(t, fmt.Sprint(run(t, "", "explain -f "+log).err), "holds no Kubernetes objects")
	}
}

func TestARevisionPastTheLimitsIsAGap(t *testing.T) {
	revision := "{apiVersion: apps/v1, kind: ControllerRevision, metadata: {name: db-%d, " + ownerReference("apps/v1", "StatefulSet", "db") +
		"}, revision: %[1]d, data: {spec: {template: {spec: {containers: [{name: app, resources: {limits: {cpu: '%s'}}}]}}}}}\n"
	member := func(name, revision string) testpod.Builder {
		return aPod(name).OwnedBy("StatefulSet", "db").Label("controller-revision-hash", revision)
	}
	s := scene{pods: []testpod.Builder{member("db-0", "db-1"), member("db-1", "db-2").CrashLooping(9)}}
	s.objects = "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 2}}\n" +
		fmt.Sprintf(revision, 1, "1e-999999999") + fmt.Sprintf(revision, 2, "1")
	report := reportOf(t, "explain"+s.flags(t))
	if wantIn(t, fmt.Sprint(report.Gaps), "controllerrevisions", "a quantity is over the limit"); len(report.Problems) != 1 {
		t.Errorf("%+v", report.Problems)
	}
}

func TestTheLaterSightingOfAPodCounts(t *testing.T) {
	broken, mended := testpod.New("p", testpod.Clock()).CrashLooping(9), testpod.New("p", testpod.Clock())
	broken.ResourceVersion, mended.ResourceVersion = "9", "10"
	dir := t.TempDir()
	write(t, filepath.Join(dir, "a", "later.YAML"), asYAML(t, mended.Pod))
	write(t, filepath.Join(dir, "b.json"), asJSON(t, broken.Pod))
	write(t, filepath.Join(dir, "._b.json"), "\x00\x05\x16\x07")
	wantIn(t, succeed(t, "list"+clock+" -f", dir).stderr, "1 pod scanned in all namespaces; none is dead or broken")
}

func TestNamesFromAFileStayText(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "logs.txt"), "==== START logs for container app of pod default/.. ====\noutside the folder\n")
	write(t, filepath.Join(dir, "dump", "pods.yaml"), asYAML(t,
		testpod.New("..", testpod.Clock()).Exited(1, time.Hour).Pod, testpod.New("x; rm $HOME\x1b[2J", testpod.Clock()).In("a b").Exited(1, time.Hour).Pod))
	printed := succeed(t, "explain deploy/web"+clock+" -f", filepath.Join(dir, "dump")).stdout
	if wantIn(t, printed, "a b/x; rm $HOME�[2J is Failed"); strings.Contains(printed, "kubectl ") || strings.Contains(printed, "outside the folder") {
		t.Error(printed)
	}
}

// testdata/archive-v1 was written by the first release. It must open for ever, so never regenerate it.
func TestArchiveFormat1StillOpens(t *testing.T) {
	const archive = " -f " + repository + "testdata/archive-v1"
	wantIn(t, succeed(t, "list -o jsonpath={.items[*].reason}"+archive).stdout, "Failed CrashLoopBackOff Evicted")
	wantIn(t, succeed(t, "explain deploy/checkout"+archive).stdout, "BackOff: Back-off restarting failed container", "migration 0042 failed")
}
