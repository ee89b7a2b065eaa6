package judge

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Doubt says which answers of a verdict the evidence that could not be read might change.
type Doubt struct {
	// Code and Removal list the unknown kinds that the diagnosis and the advice rest on.
	Code, Removal []evidence.Kind
	// Otherwise is the pod's finding if its node is lost and no image is being pulled. It is nil
	// unless that is unknown and would change its reason or holds.
	Otherwise *selector.Finding
}

// unknowns are the kinds that each answer looked up in vain.
type unknowns struct{ reason, code, removal []evidence.Kind }

func doubtOf(pod *corev1.Pod, now time.Time, unknown unknowns) *Doubt {
	if len(unknown.reason)+len(unknown.code)+len(unknown.removal) == 0 {
		return nil
	}
	vouches := podstate.VouchesForNode(pod, now)
	doubtful := func(kinds []evidence.Kind) []evidence.Kind {
		return slices.DeleteFunc(slices.Clone(kinds), func(kind evidence.Kind) bool {
			return kind == evidence.Nodes && vouches || !kind.DecidesSelection()
		})
	}
	doubt := &Doubt{Code: doubtful(unknown.code), Removal: doubtful(unknown.removal)}
	if kinds := doubtful(unknown.reason); len(kinds) > 0 {
		otherwise := selector.ClassifyWith(pod, now, selector.Surroundings{NodeLost: true})
		if otherwise.Reason != "" {
			doubt.Otherwise = &otherwise
		}
	}
	if len(doubt.Code)+len(doubt.Removal) == 0 && doubt.Otherwise == nil {
		return nil
	}
	return doubt
}

// CodeInDoubt reports whether the evidence might give another diagnosis.
func (v *Verdict) CodeInDoubt() bool { return v.Doubt != nil && len(v.Doubt.Code) > 0 }

// RemovalInDoubt reports whether the evidence might give other advice.
func (v *Verdict) RemovalInDoubt() bool { return v.Doubt != nil && len(v.Doubt.Removal) > 0 }

// MightBe reports whether the code is the diagnosis, or the unknown evidence could make it so.
func (v *Verdict) MightBe(code cause.Code) bool {
	if code == v.Diagnosis.Code || !v.CodeInDoubt() {
		return code == v.Diagnosis.Code
	}
	return slices.ContainsFunc(v.Doubt.Code, func(kind evidence.Kind) bool {
		other := cause.RuleOf(code)
		switch {
		case v.Is(cause.LostNode | cause.Outdated):
			return true
		case kind == evidence.Nodes && !v.Is(cause.Unscheduled):
			return other.Is(cause.LostNode)
		case kind.IsWorkload():
			return other.Is(cause.Outdated)
		}
		return !other.Is(cause.LostNode)
	})
}
