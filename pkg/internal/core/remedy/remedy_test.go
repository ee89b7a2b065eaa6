package remedy_test

import (
	"slices"
	"testing"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/remedy"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func TestRemovalIsOfferedOnlyWhereItCanHelp(t *testing.T) {
	for name, c := range map[string]struct {
		pod  testpod.Builder
		want []remedy.Action
	}{
		"evicted":         {testscene.Pod("p").Evicted(time.Hour), []remedy.Action{remedy.Remove}},
		"kept":            {testscene.Pod("p").Evicted(time.Hour).Annotate("podgc/keep", "true"), []remedy.Action{remedy.Unkeep}},
		"a missing image": {testscene.Pod("p").Waiting("ErrImagePull", "not found", time.Hour), nil},
		"that of a Job":   {testscene.Pod("p").OwnedBy(podstate.Job, "j").Waiting("ErrImagePull", "not found", time.Hour), []remedy.Action{remedy.DeleteJob}},
	} {
		item := &plan.Item{Match: testscene.Scene{Pods: []testpod.Builder{c.pod}}.Read(t).First(), Budget: &budget.Forecast{}}
		if got := remedy.ForPod(item, diagnose.NodeReady); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
