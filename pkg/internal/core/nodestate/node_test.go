package nodestate_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/nodestate"
)

func TestOnlyALiveKubeletSaysWhatIsDown(t *testing.T) {
	for _, c := range []struct {
		status           corev1.ConditionStatus
		message          string
		network, runtime bool
	}{
		{"False", "cni plugin not initialized", true, false},
		{"False", "container runtime is down, and so is the network", false, true},
		{"Unknown", "cni plugin not initialized", false, false},
		{"True", "the network is fine", false, false},
	} {
		node := &corev1.Node{}
		node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: c.status, Message: c.message}}
		if nodestate.NetworkDown(node) != c.network || nodestate.RuntimeDown(node) != c.runtime {
			t.Errorf("%+v", c)
		}
	}
}
