package problem

import (
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Narrows reports whether the selection has any test that Matches goes by. The default reasons are none.
func Narrows(s *podfilter.Selection) bool {
	if s.IsPolicy() {
		return true
	}
	r := s.Rules[0]
	return asksOfPods(r) || r.Since != nil || r.OlderThan != nil || len(r.OwnerKinds)+len(r.ExcludedOwnerKinds) > 0 || r.UsesDiagnosis()
}

func asksOfPods(r *podfilter.Rule) bool {
	return r.Reasons.Given() || len(r.ExitCodes) > 0 || r.MinRestarts > 0
}

// Matches reports whether the selection flags take in the problem. One of an unknown age passes any test of its age.
// A policy takes in those of which it selects a pod.
func (p *Problem) Matches(s *podfilter.Selection) bool {
	if s.IsPolicy() {
		return slices.ContainsFunc(p.Pods(), (*podfilter.Match).Selected)
	}
	r, age := s.Rules[0], p.At.Sub(p.Since)
	if !p.Since.IsZero() && (r.Since != nil && age > *r.Since || r.OlderThan != nil && age <= *r.OlderThan) {
		return false
	}
	return slices.ContainsFunc(p.Workloads, func(w *Affected) bool {
		if len(r.OwnerKinds) > 0 && !slices.ContainsFunc(r.OwnerKinds, w.hasKind) || slices.ContainsFunc(r.ExcludedOwnerKinds, w.hasKind) {
			return false
		}
		if len(w.Pods) == 0 {
			return !asksOfPods(r) && (len(p.Pods()) == 0 || len(r.Removals) == 0) && p.hasAnswers(r, "", p.Advice.Removal)
		}
		return slices.ContainsFunc(w.Pods, func(pod *podfilter.Match) bool {
			return r.FitsState(pod) && p.hasAnswers(r, pod.Diagnosis.Code, pod.Advice.Removal)
		})
	})
}

func (p *Problem) hasAnswers(r *podfilter.Rule, diagnosis cause.Code, removal catalog.Removal) bool {
	byCode := len(r.Diagnoses) == 0 || slices.Contains(r.Diagnoses, p.Code) || slices.Contains(r.Diagnoses, diagnosis)
	return byCode && (len(r.Removals) == 0 || slices.Contains(r.Removals, removal) || slices.Contains(r.Removals, p.Advice.Removal))
}

func (w *Affected) hasKind(kind podstate.Kind) bool {
	if w.Kind == podstate.Pod {
		return podfilter.SameKind(podfilter.NoOwner, kind)
	}
	is := func(owner podstate.Owner) bool { return podfilter.SameKind(owner.Kind, kind) }
	return is(w.Owner) || is(w.ManagedBy) || len(w.Pods) > 0 && slices.ContainsFunc(w.Pods[0].Owners, is)
}
