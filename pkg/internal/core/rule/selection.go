package rule

import (
	"cmp"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Selection is all that a run selects by.
type Selection struct {
	Scope Scope
	// Rules are tried in order, and the first that matches a pod owns it. There is at least one.
	Rules []*Rule
	// AwaitCrash makes pods eligible that are held only as running, for when they crash again.
	AwaitCrash bool
	// Namespaces are read before a scan, if a rule needs them.
	Namespaces map[string]*metav1.ObjectMeta
}

// Rejection says why a pod is not selected. The zero Rejection means that it is.
type Rejection struct {
	Criterion Criterion
	// Rule has the criterion. It is nil for one of the scope's.
	Rule *Rule
}

// Match is what a selection makes of a pod.
type Match struct {
	Candidate
	// Rule owns the pod. It is nil if none does.
	Rule      *Rule
	Rejection Rejection
	// MinAge is the age that the rule, or a tenant within its bounds, asks of the pod. It may be nil.
	MinAge *time.Duration
}

// Selected reports whether the pod passed every test.
func (m *Match) Selected() bool { return m.Rejection.Criterion == 0 }

// Match finds the rule that owns the candidate, which must still have its Pod.
func (s *Selection) Match(c Candidate) *Match {
	m := &Match{Candidate: c}
	m.Rule, m.Rejection = s.owner(&m.Candidate)
	switch outside := s.Scope.Unmet(c.Pod); {
	case m.Rejection.Criterion == ByReason:
	case outside != 0:
		m.Rule, m.Rejection = nil, Rejection{Criterion: outside}
	case m.Rule != nil:
		if criterion := m.notDue(s.Namespaces[c.Namespace]); criterion != 0 {
			m.Rejection = Rejection{criterion, m.Rule}
		}
	}
	return m
}

// IsPolicy reports whether the rules come from a policy, and so have names.
func (s *Selection) IsPolicy() bool { return s.Rules[0].Name != "" }

func (s *Selection) owner(c *Candidate) (*Rule, Rejection) {
	for _, r := range s.Rules {
		switch criterion := r.unmet(c, s.Namespaces[c.Namespace]); {
		case criterion == 0:
			return r, Rejection{}
		// In doubt the pod may well be this rule's, so no later rule gets it.
		case criterion == InDoubt, criterion == UnknownNamespace, !s.IsPolicy(), c.Reason == "":
			return nil, Rejection{criterion, r}
		}
	}
	return nil, Rejection{Criterion: NoRule}
}

// notDue says why the rule that owns the pod does not select it now, or is 0.
func (m *Match) notDue(namespace *metav1.ObjectMeta) Criterion {
	if m.Rule.Action == Keep {
		return Kept
	}
	minAge, err := m.Rule.minAge(m.Pod, namespace)
	if err != nil {
		return BadTTL
	}
	m.MinAge = minAge
	switch {
	case minAge != nil && !m.olderThan(*minAge):
		return ByAge
	case m.Rule.Since != nil && (m.Since.IsZero() || m.At.Sub(m.Since) > *m.Rule.Since):
		return ByRecency
	}
	return 0
}

// Due is when the pod is old enough for its rule. It is zero if that cannot be told, or is never.
func (m *Match) Due() time.Time {
	if m.Rule == nil || m.Since.IsZero() || !m.Selected() && m.Rejection.Criterion != ByAge {
		return time.Time{}
	}
	return m.Since.Add(*cmp.Or(m.MinAge, new(time.Duration)))
}

// UnwantedPhases are the phases that no pod can have which a rule selects.
func (s *Selection) UnwantedPhases() []corev1.PodPhase {
	var live, finished bool
	for _, r := range s.Rules {
		if r.Action == Keep {
			continue
		}
		wantsLive, wantsFinished := r.Reasons.phases()
		live, finished = live || wantsLive, finished || wantsFinished
	}
	switch {
	case live == finished:
	case !live:
		return []corev1.PodPhase{corev1.PodPending, corev1.PodRunning}
	default:
		return []corev1.PodPhase{corev1.PodSucceeded, corev1.PodFailed}
	}
	return nil
}
