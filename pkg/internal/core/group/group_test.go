package group_test

import (
	"testing"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/group"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testscene"
)

func TestPodsThatDifferOnlyInNumbersShareACause(t *testing.T) {
	cluster := testscene.Scene{Pods: []testpod.Builder{
		testscene.Pod("a").Exited(3, time.Hour), testscene.Pod("b").Exited(4, 2*time.Hour), testscene.Pod("c").Evicted(time.Hour),
	}}.Read(t)
	var items []*plan.Item
	for _, pod := range cluster.Pods {
		items = append(items, &plan.Item{Match: cluster.Match(pod)})
	}
	groups := group.By(items, group.Cause)
	if len(groups) != 2 || groups[0].Values[group.Cause] != "app exited N" || groups[0].Last.Sub(groups[0].First) != time.Hour {
		t.Errorf("got %d groups, and first %+v", len(groups), groups[0])
	}
}
