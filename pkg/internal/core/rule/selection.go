package rule

import corev1 "k8s.io/api/core/v1"

// Selection is all that a run selects by.
type Selection struct {
	Scope Scope
	// Rules are tried in order, and the first that matches a pod owns it. There is at least one.
	Rules []*Rule
	// AwaitCrash makes pods eligible that are held only as running, for when they crash again.
	AwaitCrash bool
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
}

// Selected reports whether the pod passed every test.
func (m *Match) Selected() bool { return m.Rejection.Criterion == 0 }

// Match finds the rule that owns the candidate, which must still have its Pod.
func (s *Selection) Match(c Candidate) *Match {
	m := &Match{Candidate: c}
	for _, r := range s.Rules {
		m.Rejection = Rejection{r.unmet(&c), r}
		if m.Selected() {
			m.Rule, m.Rejection = r, Rejection{}
			break
		}
		// The pod may well be this rule's, so no later rule gets it.
		if m.Rejection.Criterion == InDoubt {
			break
		}
	}
	switch outside := s.Scope.Unmet(c.Pod); {
	case m.Rejection.Criterion == ByReason:
	case outside != 0:
		m.Rule, m.Rejection = nil, Rejection{Criterion: outside}
	case m.Rule != nil && m.Rule.OlderThan != nil && !c.olderThan(*m.Rule.OlderThan):
		m.Rejection = Rejection{ByAge, m.Rule}
	}
	return m
}

// UnwantedPhases are the phases that no pod can have which a rule selects.
func (s *Selection) UnwantedPhases() []corev1.PodPhase {
	var live, finished bool
	for _, r := range s.Rules {
		wantsLive, wantsFinished := r.Reasons.phases()
		live, finished = live || wantsLive, finished || wantsFinished
	}
	switch {
	case !live:
		return []corev1.PodPhase{corev1.PodPending, corev1.PodRunning}
	case !finished:
		return []corev1.PodPhase{corev1.PodSucceeded, corev1.PodFailed}
	}
	return nil
}
