package diagnose_test

import (
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func TestTroubleShowsBeforeAPodHasAReason(t *testing.T) {
	young := testscene.Pod("p").Waiting("ContainerCreating", "", time.Minute)
	young.Status.StartTime = new(metav1.NewTime(testpod.Clock().Add(-time.Minute)))
	for events, want := range map[string]bool{"": false, testscene.Event("p", "FailedMount", "bad superblock"): true} {
		cluster := testscene.Scene{Pods: []testpod.Builder{young}, Objects: events}.Read(t)
		trouble := cluster.Judge.Of(cluster.Pods[0], testpod.Clock(), cluster.Store.View())
		if trouble.IsProblem() != want || trouble.Early != want {
			t.Errorf("with events %q: %+v", events, trouble)
		}
	}
}

func TestANodeIsGoneOnlyBesideOthers(t *testing.T) {
	for nodes, want := range map[string]diagnose.NodeState{
		"":                                      diagnose.NodeUnknown,
		testscene.Node("node-b", "True", ""):    diagnose.NodeGone,
		testscene.Node("node-a", "True", ""):    diagnose.NodeReady,
		testscene.Node("node-a", "Unknown", ""): diagnose.NodeNotReady,
	} {
		if got := diagnose.StateOfNode(testscene.Scene{Objects: nodes}.Read(t).Store.View(), "node-a"); got != want {
			t.Errorf("%q: got %v, want %v", nodes, got, want)
		}
	}
}
