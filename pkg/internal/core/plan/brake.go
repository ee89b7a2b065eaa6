package plan

import (
	"cmp"
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Brake says why a rule removes none of its live pods.
type Brake struct {
	// Matching says that maxMatching tripped, and not maxLive.
	Matching bool
	// Pods were counted, of which InDoubt only might be the rule's. Live is the pods in scope that a node runs.
	Pods, InDoubt, Live int
	// Allowed is how many pods maxMatching lets the rule own.
	Allowed int
}

// previewOrBrake comes last, so that it holds only the pods that would go.
func (p rulePods) previewOrBrake() {
	if p.rule.Action == podfilter.Preview {
		for _, item := range p.items {
			item.hold(catalog.HoldPreview)
		}
		return
	}
	brake := cmp.Or(p.overMaxMatching(), p.overMaxLive())
	for _, item := range Eligible(p.items) {
		if brake != nil && !item.Finished {
			item.hold(catalog.HoldBrake)
			item.Brake = brake
		}
	}
}

func countLive(pods []*podfilter.Match, test func(*podfilter.Match) bool) (n int) {
	for _, pod := range pods {
		if !pod.Finished && test(pod) {
			n++
		}
	}
	return n
}

func (p rulePods) liveInDoubt() int {
	return countLive(p.doubtful, func(*podfilter.Match) bool { return true })
}

func (p rulePods) overMaxLive() *Brake {
	if p.rule.MaxLive == nil {
		return nil
	}
	brake := &Brake{InDoubt: p.liveInDoubt()}
	brake.Pods = brake.InDoubt + len(Where(p.items, func(item *Item) bool { return !item.Finished && p.mightGo(item) }))
	if p.rule.Limit > 0 {
		brake.Pods = min(brake.Pods, p.rule.Limit)
	}
	if brake.Pods <= *p.rule.MaxLive {
		return nil
	}
	return brake
}

// overMaxMatching counts every live pod that the rule owns, before ages, holds and limits.
func (p rulePods) overMaxMatching() *Brake {
	brake := &Brake{Matching: true, Live: p.cluster.Live}
	counts := func(*podfilter.Match) bool { return true }
	switch {
	case p.rule.MaxMatching != nil:
		brake.Allowed = p.rule.MaxMatching.Of(brake.Live)
	case p.brakesByDefault:
		brake.Allowed = podfilter.DefaultMaxMatching(brake.Live)
		// Otherwise one tenant's kept pods would stop the cleanup for all.
		counts = func(pod *podfilter.Match) bool { return !slices.Contains(pod.Holds, selector.HoldKeep) }
	default:
		return nil
	}
	owned := func(pod *podfilter.Match) bool {
		return pod.Rule == p.rule && !slices.Contains(pod.MightOwn, p.rule) && counts(pod)
	}
	brake.InDoubt = countLive(p.doubtful, counts)
	brake.Pods = brake.InDoubt + countLive(p.cluster.Selected, owned) + countLive(p.cluster.Unselected, owned)
	if brake.Pods <= brake.Allowed {
		return nil
	}
	return brake
}

// Braked lists the items that a brake holds.
func Braked(items []*Item) []*Item {
	return Where(items, func(item *Item) bool { return item.Brake != nil })
}
