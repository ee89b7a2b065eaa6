package plan_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

func TestAnOwnerIsNotRecycledForEver(t *testing.T) {
	const interval = 5 * time.Minute
	backoff, selection := plan.NewBackoff(interval), &rule.Selection{Rules: []*rule.Rule{{}}}
	var removedAt []time.Duration
	for elapsed := time.Duration(0); elapsed < 48*time.Hour; elapsed += interval {
		now := testpod.Clock().Add(elapsed)
		pod := testpod.New(fmt.Sprint("web-", len(removedAt)), now).CrashLooping(9).Pod
		p := plan.New(selection, []*rule.Match{selection.Match(rule.NewCandidate(pod, selector.Classify(pod, now), now))}, nil, backoff)
		if item := p.Items()[0]; item.Eligible {
			removedAt = append(removedAt, elapsed)
			backoff.Record(p, plan.Results{item: {Result: plan.Terminating}})
		}
	}
	if want := []time.Duration{0, 10 * time.Minute, 30 * time.Minute}; !slices.Equal(removedAt, want) {
		t.Errorf("removed at %v", removedAt)
	}
}
