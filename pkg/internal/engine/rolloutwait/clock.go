package rolloutwait

import (
	"cmp"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/rollout"
)

const (
	// mustStayReady is how long a rollout's pods must stay Ready.
	mustStayReady = 10 * time.Second
	// settleTime lets a controller's status catch up before a rollout is called hopeless.
	settleTime = 2 * time.Second
	// calmTime is how long a problem must be gone for patience to start again, since a crash loop has calm moments.
	calmTime = 15 * time.Second
)

// clock times one workload's stages, and remembers what a single look cannot show.
type clock struct {
	rollout.State
	// since is when the stage, or a Ready streak, began.
	since time.Time
	// stalledSince and lastStalled span the present trouble. They are zero if there is none.
	stalledSince, lastStalled time.Time
	// revision is the last that was known, and replaced has all those that a rollout was seen to replace.
	revision string
	replaced sets.Set[string]
	// everReady are the pods that have been Ready in this rollout, of which the first few are its progress.
	everReady sets.Set[string]
	progress  int
	// wasReady says that this rollout has finished.
	wasReady bool
	// transient may vanish without having failed.
	transient bool
	// goneSince is when a Job was first missed.
	goneSince time.Time
}

func newClock() *clock { return &clock{replaced: sets.New[string](), everReady: sets.New[string]()} }

// take gives the state as it is once the earlier looks are counted in.
func (c *clock) take(state rollout.State, now time.Time) rollout.State {
	undone := state.Revision != "" && c.replaced.Has(state.Revision)
	if state.Revision != "" && state.Revision != c.revision && !undone {
		c.beginRollout(state)
	}
	if state.Wanted != nil && c.progress == 0 {
		c.progress = int(*state.Wanted)
	}
	switch {
	case undone:
		state.Stage = rollout.Hopeless
		state.Why = "it was undone to the template that it was replacing"
		state.Problems = c.Problems
	case state.Wanted != nil && *state.Wanted == 0 && c.progress > 0 && !c.wasReady && !c.transient:
		state.Stage = rollout.Hopeless
		state.Why = "it was scaled to 0 before its rollout had finished"
		state.Problems = c.Problems
	case state.Replaces != "":
		c.replaced.Insert(state.Replaces)
	}
	c.timePatience(state, now)
	if state.Stage != c.Stage || state.Stage == rollout.Ready && state.Streak != c.Streak || c.since.IsZero() {
		c.since = now
	}
	// An event may be forgotten before the time that it asks for is over.
	if state.Streak == c.Streak {
		state.Proof.Join(c.Proof)
	}
	c.wasReady = c.wasReady || state.Stage == rollout.Ready && len(state.ReadyPods) > 0
	c.State = state
	return state
}

func (c *clock) beginRollout(state rollout.State) {
	if c.revision != "" {
		c.stalledSince = time.Time{}
		c.since = time.Time{}
		c.wasReady = false
		c.progress = 0
		clear(c.everReady)
	}
	c.revision = state.Revision
}

// timePatience starts it again when a pod becomes Ready for the first time. Pods that an autoscaler adds do not count.
func (c *clock) timePatience(state rollout.State, now time.Time) {
	before := len(c.everReady)
	c.everReady.Insert(state.ReadyPods...)
	progressed := len(c.everReady) > before && (c.progress == 0 || before < c.progress)
	if progressed || now.Sub(c.lastStalled) > calmTime {
		c.stalledSince = time.Time{}
	}
	if state.Stage == rollout.Stalled {
		c.stalledSince = cmp.Or(c.stalledSince, now)
		c.lastStalled = now
	}
}

// ifGone is the state of a workload that a look no longer finds.
func (c *clock) ifGone() rollout.State {
	state := c.State
	switch {
	case c.Stage == rollout.Complete, c.Stage == rollout.Hopeless:
	case c.transient:
		state = rollout.State{WorkloadRef: c.WorkloadRef, Stage: rollout.Ready, Why: "it has no live pod any more"}
	default:
		state.Stage = rollout.Hopeless
		state.Why = "it was deleted"
	}
	return state
}

// succeeded takes the local time, and the cluster's.
func (c *clock) succeeded(now, inCluster time.Time, patience time.Duration) bool {
	readyFor := now.Sub(c.since)
	checked := inCluster.After(c.Proof.FirstCheck) || readyFor >= patience
	return c.Stage == rollout.Complete || c.Stage == rollout.Ready && readyFor >= mustStayReady && inCluster.After(c.Proof.Until) && checked
}

func (c *clock) failed(now time.Time, patience time.Duration) bool {
	return c.Stage == rollout.Hopeless && now.Sub(c.since) >= settleTime || c.Stage == rollout.Stalled && now.Sub(c.stalledSince) >= patience
}
