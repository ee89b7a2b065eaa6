package cmd_test

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func TestFilesAreJudgedOnTheirOwnClock(t *testing.T) {
	creating := aPod("new").Waiting("ContainerCreating", "", time.Minute)
	creating.Status.StartTime = new(metav1.NewTime(testpod.Clock().Add(-time.Minute)))
	future := testpod.New("skewed", time.Now().Add(2*testpod.Age)).Evicted(0)
	objects := asYAML[evidence.Object](t, creating.Pod, aPod("dead").Evicted(0).Pod, future.Pod, testpod.Deployment(creating.Pod, 1),
		testpod.Node("node-a"), testpod.Warning(creating.Pod, "Other", "", metav1.NewTime(testpod.Clock())))
	path := dumpOf(t, objects)
	bundle := filepath.Dir(dumpOf(t, objects))
	write(t, filepath.Join(bundle, "timestamp"), "2026-11-20 13:30:00 +0000 UTC\n")
	for _, c := range []struct {
		source, says string
		stuck        bool
	}{
		{path, "as of 2026-11-20 12:00:00 UTC, the newest time in them", false},
		{path + " --now 2026-11-20T13:00:00Z", "", true},
		{bundle, "as of 2026-11-20 13:30:00 UTC, when the bundle states", true},
		{"-", "today's clock", time.Since(testpod.Clock()) > time.Hour},
	} {
		result := run(t, objects, "list --reason stuck -o json -f "+c.source)
		var report api.PodReport
		must(t, json.Unmarshal([]byte(result.stdout), &report))
		wantIn(t, result.stderr, c.says)
		tooYoung := slices.Contains(report.Gaps, api.Gap{What: "default/new", Why: "too young to judge"})
		if stuck := len(report.Items) == 1; stuck != c.stuck || tooYoung != (c.source == path) || c.source != "-" && *report.AllClear {
			t.Errorf("-f %s: %+v", c.source, report)
		}
	}
}
