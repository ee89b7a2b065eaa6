package cmd_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func TestPickedPods(t *testing.T) {
	pod := func(namespace, name string) testpod.Builder {
		return testpod.New(name, testpod.Clock()).In(namespace).With(func(p *corev1.Pod) { p.UID += types.UID(namespace) })
	}
	source := " -f " + dumpOf(t, asYAML(t, pod("a", "one").Evicted(time.Hour).Pod, pod("a", "twin").Evicted(time.Hour).Pod, pod("b", "twin").Pod,
		pod("a", "bare").Bare().CrashLooping(9).Pod, pod("a", "other").Evicted(time.Hour).Pod)) + clock
	const command = "delete --dry-run=client -o name --pods-from -"
	table := succeed(t, "list one -o wide"+source).stdout
	for _, list := range []string{
		"one", "pod/one\r\n", "\ufeffa/one\n\n", "a one", table, strings.ReplaceAll(table, "\n", "\r"), strings.SplitN(table, "\n", 2)[1], succeed(t, "list one -n a --no-headers"+source).stdout,
		"NAME READY STATUS\none 0/1 Evicted 0 1h", "a   \x1b[01;31m\x1b[Kone\x1b[m\x1b[K   0/1   Evicted   3 (5m ago)   1h", "a pod/one 0/1 Evicted 0 1h", "one\nbare\nb/twin\nabsent",
	} {
		if result := run(t, list, command+source); result.err != nil || result.stdout != "pod/one\n" {
			t.Errorf("%q: %+v", list, result)
		}
	}
	wantIn(t, run(t, "bare\nb/twin\nabsent", command+source).stderr, "unmanaged", "b/twin is left alone: it is neither dead nor broken", "absent is left alone: it was not found")
	for _, empty := range []string{"", "\n", "NAMESPACE NAME REASON\n"} {
		if result := run(t, empty, command+source); result.err != nil || result.stdout != "" {
			t.Errorf("%q: %+v", empty, result)
		}
	}
	for _, list := range []string{"one\ntwin", "one\none other bare", "one\nNo resources found", "one\na/b/c"} {
		wantIn(t, fmt.Sprint(run(t, list, command+source).err), "line 2 of the list of pods is ambiguous")
	}
}
