package podfilter_test

import (
	"slices"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"pgregory.net/rapid"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/judge"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

func anyReasons(t *rapid.T) podfilter.Reasons {
	return podfilter.ParseReasons(rapid.SliceOfN(rapid.SampledFrom(podfilter.ReasonWords()), 0, 3).Draw(t, "reasons"))
}

func anyCandidate(t *rapid.T) podfilter.Candidate {
	pod := testpod.Projected(t, testpod.Arbitrary().Draw(t, "pod"))
	return podfilter.NewCandidate(pod, judge.Verdict{Finding: selector.Classify(pod, testpod.Clock())}, testpod.Clock())
}

func TestOneMoreFilterNeverSelectsMore(t *testing.T) {
	filters := []func(*podfilter.Rule){
		func(r *podfilter.Rule) { r.Nodes = []string{"*-a"} },
		func(r *podfilter.Rule) { r.ExcludedNamespaces = []string{"kube-*"} },
		func(r *podfilter.Rule) { r.Labels = labels.SelectorFromSet(labels.Set{"app": "web"}) },
		func(r *podfilter.Rule) { r.Fields = fields.OneTermNotEqualSelector("status.phase", "Failed") },
		func(r *podfilter.Rule) { r.OlderThan = new(5 * time.Minute) },
		func(r *podfilter.Rule) { r.OwnerKinds = []podstate.Kind{podstate.Deployment, podfilter.NoOwner} },
		func(r *podfilter.Rule) { r.ExcludedOwnerKinds = []podstate.Kind{podstate.Job} },
		func(r *podfilter.Rule) { r.ExitCodes = []int32{1, 137} },
		func(r *podfilter.Rule) { r.MinRestarts = 3 },
	}
	rapid.Check(t, func(t *rapid.T) {
		candidate, r := anyCandidate(t), &podfilter.Rule{Reasons: anyReasons(t)}
		selection, wasSelected := podfilter.Selection{Rules: []*podfilter.Rule{r}}, candidate.Reason != ""
		for _, add := range rapid.Permutation(filters).Draw(t, "order") {
			add(r)
			selected := selection.Match(candidate).Selected()
			if selected && !wasSelected {
				t.Fatalf("%+v selects more", r)
			}
			wasSelected = selected
		}
	})
}

func TestTheServerIsNeverAskedToDropASelectedPod(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		candidate := anyCandidate(t)
		own := &podfilter.Rule{Reasons: podfilter.ParseReasons([]string{string(candidate.Reason), rapid.SampledFrom(podfilter.ReasonWords()).Draw(t, "other")})}
		other := &podfilter.Rule{Reasons: anyReasons(t)}
		for _, rules := range [][]*podfilter.Rule{{own}, {other}, {other, own}} {
			selection := podfilter.Selection{Rules: rules}
			if dropped := selection.UnwantedPhases(); selection.Match(candidate).Selected() && slices.Contains(dropped, candidate.Pod().Status.Phase) {
				t.Fatalf("leaving out %s drops a pod that is %s", dropped, candidate.Reason)
			}
		}
	})
}
