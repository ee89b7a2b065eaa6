package plan_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/judge"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// removalsOver replays two days of passes over an owner whose every pod loops, and returns when pods went.
func removalsOver(olderThan time.Duration) (removedAt []time.Duration) {
	const interval = 5 * time.Minute
	backoff := plan.NewBackoff(interval)
	selection := &podfilter.Selection{Rules: []*podfilter.Rule{{OlderThan: &olderThan}}}
	born := testpod.Clock().Add(-olderThan - time.Minute)
	for elapsed := time.Duration(0); elapsed < 48*time.Hour; elapsed += interval {
		now := testpod.Clock().Add(elapsed)
		pod := testpod.New(fmt.Sprint("web-", len(removedAt)), now).CrashLooping(9).Pod
		verdict := judge.Verdict{Finding: selector.Classify(pod, now)}
		verdict.Since = born
		var cluster plan.Cluster
		if match := selection.Match(podfilter.NewCandidate(pod, verdict, now)); match.Selected() {
			cluster.Selected = append(cluster.Selected, match)
		} else {
			cluster.Unselected = append(cluster.Unselected, match)
		}
		p := plan.New(selection, cluster, backoff)
		for _, item := range plan.Eligible(p.Items()) {
			removedAt = append(removedAt, elapsed)
			born = now
			backoff.Record(p, plan.Results{item: {Result: plan.Terminating}})
		}
	}
	return removedAt
}

func TestAnOwnerIsNotRecycledForEver(t *testing.T) {
	for olderThan, want := range map[time.Duration][]time.Duration{
		0:             {0, 10 * time.Minute, 30 * time.Minute},
		2 * time.Hour: {0, 125 * time.Minute, 250 * time.Minute},
	} {
		if got := removalsOver(olderThan); !slices.Equal(got, want) {
			t.Errorf("with --older-than %s, pods went at %v", olderThan, got)
		}
	}
}
