package rollout_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rollout"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func TestTheStageOfARollout(t *testing.T) {
	const set = "{kind: StatefulSet, metadata: {name: s, generation: 2}, spec: {replicas: 1}, " +
		"status: {observedGeneration: %d, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}}"
	pod := func() testpod.Builder { return testscene.Pod("s-0").OwnedBy(podstate.StatefulSet, "s") }
	for name, c := range map[string]struct {
		pod      testpod.Builder
		observed int
		want     rollout.Stage
	}{
		"not yet seen":      {pod(), 1, rollout.Moving},
		"all Ready":         {pod(), 2, rollout.Ready},
		"a missing image":   {pod().Waiting("ErrImagePull", "not found", time.Hour), 2, rollout.Stalled},
		"a missing command": {pod().Waiting("CreateContainerError", "executable file not found", time.Hour), 2, rollout.Hopeless},
	} {
		cluster := testscene.Scene{Pods: []testpod.Builder{c.pod}, Objects: fmt.Sprintf(set, c.observed)}.Read(t)
		w, _ := cluster.Store.View().Workload("default", podstate.Owner{Kind: podstate.StatefulSet, Name: "s"})
		if got := (&rollout.Look{Problems: cluster.Problems(), View: cluster.Store.View()}).Of(w); got.Stage != c.want {
			t.Errorf("%s: %+v", name, got)
		}
	}
}
