package cmd_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func TestTheDefaultBrake(t *testing.T) {
	type cluster struct{ broken, kept, healthy, gated int }
	dump := func(c cluster) string {
		var pods []*corev1.Pod
		add := func(n int, state func(testpod.Builder) testpod.Builder) {
			for range n {
				pods = append(pods, state(aPod(fmt.Sprint("p", len(pods)))).Pod)
			}
		}
		add(c.broken, func(b testpod.Builder) testpod.Builder { return b.CrashLooping(50) })
		add(c.kept, func(b testpod.Builder) testpod.Builder { return b.CrashLooping(50).Label("podgc/keep", "true") })
		add(c.healthy, testpod.Builder.Healthy)
		add(c.gated, func(b testpod.Builder) testpod.Builder {
			b.Spec.SchedulingGates = []corev1.PodSchedulingGate{{Name: "queue"}}
			return b.Unscheduled("", time.Hour)
		})
		return dumpOf(t, asYAML(t, pods...))
	}
	const unattended = "--reason all --yes"
	policy := "--yes --policy " + policyOf(t, "{name: loops, action: remove, reasons: [all], limit: 1}")
	picks := write(t, filepath.Join(t.TempDir(), "picks"), "p0\n")
	for _, c := range []struct {
		cluster
		flags string
		going int
	}{
		{cluster{broken: 10}, unattended, 10},
		{cluster{broken: 11}, unattended, 0},
		{cluster{broken: 11}, policy, 0},
		{cluster{broken: 11, healthy: 98}, unattended, 0},
		{cluster{broken: 11, healthy: 99}, unattended, 11},
		{cluster{broken: 11, gated: 200}, unattended, 0},
		{cluster{broken: 11, gated: 200}, "--max-matching 50%", 0},
		{cluster{broken: 2, kept: 20}, unattended, 2},
		{cluster{broken: 2, kept: 20}, unattended + " --max-matching 10", 0},
		{cluster{broken: 11}, unattended + " --max-matching 100%", 11},
		{cluster{broken: 11}, "--reason all", 11},
		{cluster{broken: 11}, "deploy/web --yes", 11},
		{cluster{broken: 11}, "--yes --pods-from " + picks, 1},
	} {
		result := run(t, "", "delete --dry-run=client -o name "+c.flags+clock, "-f", dump(c.cluster))
		if going := strings.Count(result.stdout, "\n"); going != c.going || (result.exitCode() == 2) != (going == 0) {
			t.Errorf("%+v: %d pods would go, and the exit code is %d", c, going, result.exitCode())
		}
	}
}
