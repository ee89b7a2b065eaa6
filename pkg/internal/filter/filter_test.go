package filter_test

import (
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"pgregory.net/rapid"

	"github.com/podgc/kubectl-podgc/pkg/internal/filter"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/testpod"
)

func anyReasons(t *rapid.T) filter.Reasons {
	return filter.ParseReasons(rapid.SliceOfN(rapid.SampledFrom(filter.ReasonWords()), 0, 3).Draw(t, "reasons"))
}

func TestOneMoreFilterNeverSelectsMore(t *testing.T) {
	flags := []func(*filter.Filter){
		func(f *filter.Filter) { f.Nodes = []string{"*-a"} },
		func(f *filter.Filter) { f.ExcludedNamespaces = []string{"kube-*"} },
		func(f *filter.Filter) { f.Labels = labels.SelectorFromSet(labels.Set{"app": "web"}) },
		func(f *filter.Filter) { f.Fields = fields.OneTermNotEqualSelector("status.phase", "Failed") },
		func(f *filter.Filter) { f.OlderThan = new(5 * time.Minute) },
		func(f *filter.Filter) { f.OwnerKinds = []podstate.Kind{podstate.Deployment, filter.NoOwner} },
		func(f *filter.Filter) { f.ExcludedOwnerKinds = []podstate.Kind{podstate.Job} },
		func(f *filter.Filter) { f.ExitCodes = []int32{1, 137} },
		func(f *filter.Filter) { f.MinRestarts = 3 },
	}
	rapid.Check(t, func(t *rapid.T) {
		candidate := filter.Judge(testpod.Arbitrary().Draw(t, "pod"), testpod.Clock())
		f, wasSelected := filter.Filter{Reasons: anyReasons(t)}, candidate.Reason != ""
		for _, add := range rapid.Permutation(flags).Draw(t, "order") {
			add(&f)
			rule := f.Rules().Rejecting(candidate)
			if rule == nil && !wasSelected {
				t.Fatalf("%+v selects more", f)
			}
			if wasSelected = rule == nil; !wasSelected && rule.Why(candidate) == "" {
				t.Fatalf("%s does not say why", rule.Flag)
			}
		}
	})
}

func TestTheServerIsNeverAskedToDropASelectedPod(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		candidate := filter.Judge(testpod.Arbitrary().Draw(t, "pod"), testpod.Clock())
		f := filter.Filter{Reasons: filter.ParseReasons([]string{string(candidate.Reason), rapid.SampledFrom(filter.ReasonWords()).Draw(t, "other")})}
		for _, f := range []filter.Filter{f, {Reasons: anyReasons(t)}} {
			sent := f.Query(f.Reasons.PhaseTerms()...).Fields
			if f.Rules().Rejecting(candidate) == nil && !sent.Matches(fields.Set{"status.phase": string(candidate.Pod.Status.Phase)}) {
				t.Fatalf("%s drops a pod that is %s", sent, candidate.Reason)
			}
		}
	})
}
