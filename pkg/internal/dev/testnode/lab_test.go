//go:build node

package testnode

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
)

const (
	repository = "../../../.."
	nodeName   = "node-a"
	// patience covers the ten minutes after which a pod is stuck.
	patience = 15 * time.Minute
)

// lab drives the cluster that the script `cluster` has started, as a user would.
type lab struct {
	t   *testing.T
	dir string
}

func (l lab) try(input, program string, args ...string) (string, error) {
	command := exec.CommandContext(l.t.Context(), program, args...)
	var stderr bytes.Buffer
	command.Stdin, command.Stderr = strings.NewReader(input), &stderr
	out, err := command.Output()
	if err != nil {
		err = fmt.Errorf("%s %v: %w\n%s%s", program, args, err, out, &stderr)
	}
	return string(out), err
}

func (l lab) run(input, program string, args ...string) string {
	l.t.Helper()
	out, err := l.try(input, program, args...)
	testcluster.Must(l.t, err)
	return out
}

func (l lab) kubectl(args ...string) string {
	l.t.Helper()
	return l.run("", "kubectl", args...)
}

func (l lab) podgc(args ...string) string {
	l.t.Helper()
	return l.run("", repository+"/bin/kubectl-podgc", args...)
}

// apply creates an object, and gives the emulated node time to start it.
func (l lab) apply(manifest string) {
	l.t.Helper()
	l.run("---\n"+manifest, "kubectl", "apply", "-f", "-")
	time.Sleep(5 * time.Second)
}

func (l lab) await(what string, done func() bool) {
	l.t.Helper()
	err := wait.PollUntilContextTimeout(l.t.Context(), 3*time.Second, patience, true, func(context.Context) (bool, error) { return done(), nil })
	if err != nil {
		l.t.Fatalf("waiting until %s: %v\n%s%s", what, err, l.kubectl("get", "pods,events", "-A"), l.podgc("list", "-A", "--reason=all,stuck"))
	}
	l.t.Log(what)
}

// finding is what podgc must say of a pod.
type finding struct{ Reason, Diagnosis, Removal string }

// find names a pod of the app of which podgc says that, or is empty.
func (l lab) find(app string, want finding, source ...string) string {
	var document struct {
		Items []struct {
			Name string
			finding
		}
	}
	listed := l.podgc(append([]string{"list", "-l", "app=" + app, "--reason=all,stuck", "-o=json"}, source...)...)
	testcluster.Must(l.t, json.Unmarshal([]byte(listed), &document))
	for _, item := range document.Items {
		if item.finding == want {
			return item.Name
		}
	}
	return ""
}

// expect waits until podgc says that of the cluster and of a dump of it, and with RECORD set saves the dump.
func (l lab) expect(recording, app string, want finding) (pod string) {
	l.t.Helper()
	path := filepath.Join(l.t.TempDir(), recording+".yaml")
	if os.Getenv("RECORD") != "" {
		path = filepath.Join(repository, "testdata/recorded", recording+".yaml")
		testcluster.Must(l.t, os.MkdirAll(filepath.Dir(path), 0o755))
	}
	l.await(fmt.Sprintf("%s is %+v", app, want), func() bool {
		if pod = l.find(app, want); pod == "" {
			return false
		}
		now := time.Now().UTC().Format(time.RFC3339)
		dump := fmt.Sprintf("# recorded from: a %s kubelet, by make record\n# now: %s\n# reason: %s\n# diagnosis: %s\n# removal: %s\n",
			l.kubectl("get", "node", nodeName, "-o=jsonpath={.status.nodeInfo.kubeletVersion}"), now, want.Reason, want.Diagnosis, want.Removal)
		dump += strings.Join([]string{
			l.kubectl("get", "pod", pod, "-o=yaml"), l.kubectl("get", "events", "--field-selector=involvedObject.name="+pod, "-o=yaml"),
			l.kubectl("get", "node", nodeName, "-o=yaml"), l.kubectl("get", "statefulsets", "-l", "app="+app, "-o=yaml"),
		}, "---\n")
		testcluster.Must(l.t, os.WriteFile(path, []byte(dump), 0o644))
		return l.find(app, want, "-f", path, "--now", now) == pod
	})
	l.t.Log("\n" + l.podgc("explain", pod))
	return pod
}

// newLab starts the node, unless an earlier test has.
func newLab(t *testing.T) lab {
	l := lab{t, os.Getenv("PODGC_LAB")}
	if l.dir == "" {
		t.Fatal("run this with make test-node")
	}
	if l.kubectl("get", "nodes", "-o=name") == "" {
		l.run("", "./node", "up", l.dir, nodeName, repository+"/dist/image.tar")
	}
	return l
}
