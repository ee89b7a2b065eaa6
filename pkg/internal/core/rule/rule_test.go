package rule_test

import (
	"slices"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"pgregory.net/rapid"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/judge"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

func anyReasons(t *rapid.T) rule.Reasons {
	return rule.ParseReasons(rapid.SliceOfN(rapid.SampledFrom(rule.ReasonWords()), 0, 3).Draw(t, "reasons"))
}

func anyCandidate(t *rapid.T) rule.Candidate {
	pod := testpod.Projected(t, testpod.Arbitrary().Draw(t, "pod"))
	return rule.NewCandidate(pod, judge.Verdict{Finding: selector.Classify(pod, testpod.Clock())}, testpod.Clock())
}

func TestOneMoreFilterNeverSelectsMore(t *testing.T) {
	filters := []func(*rule.Rule){
		func(r *rule.Rule) { r.Nodes = []string{"*-a"} },
		func(r *rule.Rule) { r.ExcludedNamespaces = []string{"kube-*"} },
		func(r *rule.Rule) { r.Labels = labels.SelectorFromSet(labels.Set{"app": "web"}) },
		func(r *rule.Rule) { r.Fields = fields.OneTermNotEqualSelector("status.phase", "Failed") },
		func(r *rule.Rule) { r.OlderThan = new(5 * time.Minute) },
		func(r *rule.Rule) { r.OwnerKinds = []podstate.Kind{podstate.Deployment, rule.NoOwner} },
		func(r *rule.Rule) { r.ExcludedOwnerKinds = []podstate.Kind{podstate.Job} },
		func(r *rule.Rule) { r.ExitCodes = []int32{1, 137} },
		func(r *rule.Rule) { r.MinRestarts = 3 },
	}
	rapid.Check(t, func(t *rapid.T) {
		candidate, r := anyCandidate(t), &rule.Rule{Reasons: anyReasons(t)}
		selection, wasSelected := rule.Selection{Rules: []*rule.Rule{r}}, candidate.Reason != ""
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
		own := &rule.Rule{Reasons: rule.ParseReasons([]string{string(candidate.Reason), rapid.SampledFrom(rule.ReasonWords()).Draw(t, "other")})}
		other := &rule.Rule{Reasons: anyReasons(t)}
		for _, rules := range [][]*rule.Rule{{own}, {other}, {other, own}} {
			selection := rule.Selection{Rules: rules}
			if dropped := selection.UnwantedPhases(); selection.Match(candidate).Selected() && slices.Contains(dropped, candidate.Pod().Status.Phase) {
				t.Fatalf("leaving out %s drops a pod that is %s", dropped, candidate.Reason)
			}
		}
	})
}
