package rolloutwait

import (
	"strconv"
	"testing"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/rollout"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
)

func TestOnlyProgressRenewsPatience(t *testing.T) {
	for name, c := range map[string]struct {
		wanted int32
		fails  bool
	}{"ten pods that each stumble": {10, false}, "pods that an autoscaler adds": {1, true}} {
		clock, now, failed := newClock(), testpod.Clock(), false
		state := rollout.State{Stage: rollout.Stalled, Revision: "a", Wanted: &c.wanted}
		for pod := range 10 {
			now = now.Add(4 * time.Second)
			clock.take(state, now)
			failed = failed || clock.failed(now, 10*time.Second)
			state.ReadyPods = append(state.ReadyPods, strconv.Itoa(pod))
			state.Wanted = new(int32(10))
		}
		if failed != c.fails {
			t.Errorf("%s: failed is %t", name, failed)
		}
	}
}

func TestANewPodMustOutlastWhatCouldHappenAgain(t *testing.T) {
	start := testpod.Clock()
	for name, c := range map[string]struct {
		proof rollout.Proof
		want  time.Duration
	}{
		"nothing":              {rollout.Proof{}, 10 * time.Second},
		"a restart":            {rollout.Proof{Until: start.Add(89500 * time.Millisecond)}, 90 * time.Second},
		"a probe that is late": {rollout.Proof{FirstCheck: start.Add(time.Hour)}, time.Minute},
	} {
		clock, now := newClock(), start
		for clock.take(rollout.State{Stage: rollout.Ready, Proof: c.proof}, now); !clock.succeeded(now, now, time.Minute); {
			now = now.Add(time.Second)
		}
		if got := now.Sub(start); got != c.want {
			t.Errorf("%s: it passes after %s", name, got)
		}
	}
}
