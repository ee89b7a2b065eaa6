package podfilter

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/keep"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Selection is all that a run selects by.
type Selection struct {
	Scope Scope
	// Rules are tried in order, and the first that matches a pod owns it. There is at least one.
	Rules []*Rule
	// AwaitCrash makes pods eligible that are held only as running, for when they crash again.
	AwaitCrash bool
	// HoldDoubtful selects a pod in doubt by its likeliest verdict, and holds it. That is for dumps,
	// which always lack something.
	HoldDoubtful bool
	// Unattended says that nobody will be asked before the pods go.
	Unattended bool
	// Picked says that a person has listed the pods, in a file or in a saved plan.
	Picked bool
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
	// MightOwn are the rules that the unknown evidence could give the pod to. It counts towards
	// the limits and brakes of each.
	MightOwn []*Rule
}

// Selected reports whether the pod passed every test.
func (m *Match) Selected() bool { return m.Rejection.Criterion == 0 }

// Match finds the rule that owns the candidate, which must still have its Pod.
func (s *Selection) Match(c Candidate) *Match { return s.MatchInto(&Match{}, c) }

// MatchInto is Match in the caller's memory.
func (s *Selection) MatchInto(m *Match, c Candidate) *Match {
	if c.Reason == "" && c.IsProblem && !s.IsPolicy() && s.Scope.Names(c.Name) && slices.Contains(s.Rules[0].Reasons.Named, c.ReasonIfNamed()) {
		c = c.IfNamed()
	}
	*m = Match{Candidate: c}
	m.Rule, m.Rejection = s.owner(&m.Candidate)
	outside := s.Scope.Excludes(c.Pod())
	// A namespace may have lost its label since the plan was made.
	if wanted := s.Scope.NamespaceSelector; wanted != nil && c.NamespaceMeta != nil && !wanted.Matches(labels.Set(c.NamespaceMeta.Labels)) {
		outside = ByExcludedNamespace
	}
	if outside != 0 {
		if m.Rejection.Criterion != ByReason {
			m.Rule, m.Rejection = nil, Rejection{Criterion: outside}
		}
		return m
	}
	s.weighDoubt(m)
	if m.Rule != nil {
		if criterion := m.notDue(s.Scope.Names(m.Name)); criterion != 0 {
			m.Rejection = Rejection{criterion, m.Rule}
		}
	}
	return m
}

// Protect holds a pod for the marks on its owners and its namespace. Where nobody is asked, a place
// that could not be read holds it too.
func (s *Selection) Protect(m *Match, around keep.Status) {
	if around.IsZero() || m.Untroubled() {
		return
	}
	m.keep = &keep.Status{Marks: slices.Concat(around.Marks, m.Keep().Marks)}
	if m.Reason == "" {
		return
	}
	if len(m.keep.Marks) > 0 {
		m.addHold(selector.HoldKeep)
		return
	}
	m.keep.Unread = around.Unread
	if s.Unattended {
		m.addHold(catalog.HoldKeepUnread)
	}
}

func (m *Match) addHold(hold selector.Hold) {
	// No other hold is shown beside these two, which nothing lifts.
	if !slices.Contains(m.Holds, selector.HoldMirror) && !slices.Contains(m.Holds, selector.HoldTerminating) {
		m.Holds = sets.List(sets.New(m.Holds...).Insert(hold))
	}
}

// BrakesByDefault reports whether a rule without maxMatching gets one. Pods that a person chose need none.
func (s *Selection) BrakesByDefault() bool {
	return s.Unattended && !s.Picked && len(s.Scope.Targets) == 0
}

// IsPolicy reports whether the rules come from a policy, and so have names.
func (s *Selection) IsPolicy() bool { return s.Rules[0].Name != "" }

// UsesDiagnosis reports whether any rule does.
func (s *Selection) UsesDiagnosis() bool { return slices.ContainsFunc(s.Rules, (*Rule).UsesDiagnosis) }

func (s *Selection) owner(c *Candidate) (*Rule, Rejection) {
	for _, r := range s.Rules {
		switch criterion := r.unmet(c); {
		case criterion == 0:
			return r, Rejection{}
		case criterion == UnknownNamespace, !s.IsPolicy(), c.Reason == "":
			return nil, Rejection{criterion, r}
		}
	}
	return nil, Rejection{Criterion: NoRule}
}

// weighDoubt takes the pod from its likeliest owner if the unknown evidence could give it to another rule, or to none.
func (s *Selection) weighDoubt(m *Match) {
	if m.Doubt == nil && m.Rejection.Criterion != UnknownNamespace {
		return
	}
	var contested *Rule
	for _, r := range s.Rules {
		fit := r.fit(&m.Candidate)
		if fit == maybe {
			contested = cmp.Or(contested, r)
		}
		if fit != never && contested != nil {
			m.MightOwn = append(m.MightOwn, r)
		}
		if fit == always {
			break
		}
	}
	switch {
	case contested == nil, m.Rejection.Criterion == UnknownNamespace:
	case s.HoldDoubtful:
		m.addHold(catalog.HoldDoubt)
	default:
		m.Rule, m.Rejection = nil, Rejection{InDoubt, contested}
	}
	if m.Doubt != nil && m.Doubt.Otherwise != nil {
		s.addOwnersIfStuck(m)
	}
}

// addOwnersIfStuck counts the pod for the rules that would own it if its node proved lost.
func (s *Selection) addOwnersIfStuck(m *Match) {
	otherwise := m.Candidate
	otherwise.Finding = *m.Doubt.Otherwise
	if otherwise.Reason == m.Reason && slices.Equal(otherwise.Holds, m.Holds) {
		return
	}
	for _, r := range s.Rules {
		if r.unmetByStatus(&otherwise) != 0 {
			continue
		}
		if !slices.Contains(m.MightOwn, r) {
			m.MightOwn = append(m.MightOwn, r)
		}
		if !r.UsesDiagnosis() {
			return
		}
	}
}

// notDue says why the rule that owns the pod does not select it now, or is 0.
func (m *Match) notDue(named bool) Criterion {
	if m.Rule.Action == Keep {
		return Kept
	}
	minAge, err := m.Rule.minAge(m.Pod(), m.NamespaceMeta)
	ruleAge := ptr.Deref(m.Rule.OlderThan, 0)
	lengthened := ptr.Deref(minAge, 0) > ruleAge
	switch {
	case named && (err != nil || lengthened):
		minAge = m.Rule.OlderThan
	case err != nil:
		return BadTTL
	}
	m.MinAge = minAge
	switch young := minAge != nil && !m.olderThan(*minAge); {
	case young && lengthened && !named:
		return ByTTL
	case young:
		return ByAge
	case m.Rule.Since != nil && (m.Since.IsZero() || m.At.Sub(m.Since) > *m.Rule.Since):
		return ByRecency
	}
	return 0
}

// WaitsForAge reports whether the pod will be selected once it is older.
func (m *Match) WaitsForAge() bool {
	return m.Rejection.Criterion == ByAge || m.Rejection.Criterion == ByTTL
}

// Due is when the pod is old enough for its rule. It is zero if that cannot be told, or is never.
func (m *Match) Due() time.Time {
	if m.Rule == nil || m.Since.IsZero() || !m.Selected() && !m.WaitsForAge() {
		return time.Time{}
	}
	return m.Since.Add(ptr.Deref(m.MinAge, 0))
}

// UnwantedPhases are the phases that no pod can have which a rule selects.
func (s *Selection) UnwantedPhases() []corev1.PodPhase {
	var live, finished bool
	for _, r := range s.Rules {
		if r.Action == Keep {
			continue
		}
		wantsLive, wantsFinished := r.Reasons.phases()
		live = live || wantsLive
		finished = finished || wantsFinished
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
