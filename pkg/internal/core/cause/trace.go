package cause

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/edit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// longestChain bounds how many workloads a cause is followed through.
const longestChain = 64

// Tracer traces the pods of one cluster. It is not safe for concurrent use.
type Tracer struct {
	diagnose.Examiner
	rules  *table
	traced map[*corev1.Pod]*Cause
	// path has the pods whose trace led here.
	path []*corev1.Pod
	// webhooks has those whose pods are being traced.
	webhooks []string
}

// NewTracer goes by the table of rules.
func NewTracer() *Tracer { return newTracer(standardTable()) }

func newTracer(rules *table) *Tracer {
	fieldsOf := func(code Code) []string { return rules.byCode[code].Fields }
	return &Tracer{rules: rules, Examiner: diagnose.Examiner{FieldsOf: fieldsOf}}
}

// Trace finds a pod's root cause. Evidence that is missing here does not hold the pod back from removal.
func (t *Tracer) Trace(pod *corev1.Pod, trouble diagnose.Trouble, now time.Time, view *evidence.View) *Cause {
	if c := t.traced[pod]; c != nil {
		return c
	}
	s := &subject{tracer: t, pod: pod, Trouble: trouble, diagnosis: t.rules.byCode[trouble.Code], now: now, view: view.Aside()}
	var c *Cause
	t.path = append(t.path, pod)
	final := s.view.Final(func() { c = s.trace() })
	t.path = t.path[:len(t.path)-1]
	if final && !podstate.Finished(pod) {
		if t.traced == nil || len(t.traced) == diagnose.PodsRemembered {
			t.traced = map[*corev1.Pod]*Cause{}
		}
		t.traced[pod] = c
	}
	return c
}

func (s *subject) trace() *Cause {
	s.findContainer()
	s.readLog()
	c, hints := strongest(s.tracer.rules.under[s.Code], s.try)
	if c == nil {
		c = s.plain()
	}
	c.Facts.Container = cmp.Or(c.Facts.Container, s.container.Name)
	c.Facts.Repeated = s.log.Repeats
	if c.Origin == nil && c.Object.Kind != string(podstate.Node) {
		s.weighLastWords(c)
		s.blameRollout(c)
		s.doubtUnreadConfig(c)
		s.offerEdit(c)
	}
	// This pod's spec says nothing of a problem that other namespaces share.
	if c.Origin == nil && c.Object.Namespace == s.pod.Namespace {
		for _, hint := range hints {
			c.takeHint(hint)
		}
		s.quoteAutoscaler(c)
	}
	c.Log = s.logRead
	return c
}

// offerEdit works the step out once for the pods of a family, and only for explain, which alone shows it.
func (s *subject) offerEdit(c *Cause) {
	if c.edit == nil || !s.view.Explaining() {
		return
	}
	type key struct {
		family          evidence.FamilyKey
		container, what string
	}
	steps := evidence.Remembered(s.view, key{evidence.FamilyKeyOf(s.pod), s.container.Name, c.edit.What}, func(view *evidence.View) []command.Step {
		owner, _ := view.Optional().Workload(s.pod.Namespace, s.workload().Owner)
		return c.edit.Steps(edit.Target{Owner: owner, Pod: s.pod, Container: c.Facts.Container, Masker: view.Masker()})
	})
	c.Steps = slices.Concat(c.Steps, steps)
}

// takeHint makes a note of the hint. Its fix replaces only that of a plain diagnosis.
func (c *Cause) takeHint(hint *Cause) {
	if c.Stands() {
		return
	}
	c.Notes = append(c.Notes, hint.Summary)
	if c.Plain && hint.Fix != hint.Rule.Fix {
		c.Fix = hint.Fix
	}
}

// hint is a finding that is no more than a note.
func hint(sentence string) *Cause { return &Cause{Summary: sentence} }

// try runs one rule. Of a pod that has finished, only the log still says anything.
func (s *subject) try(rule *Rule) (best *Cause) {
	if rule.inPod != nil && !podstate.Finished(s.pod) {
		best = rule.inPod(s).by(rule)
	}
	matches := s.matches
	if rule.readsEarlier {
		matches = slices.Concat(matches, s.unproven)
	}
	for i, m := range matches {
		if rule.inLog == nil || m.code != rule.Code && !slices.Contains(rule.reads, m.code) {
			continue
		}
		if c := rule.inLog(s, m).by(rule); c != nil && (i < len(s.matches) || c.Strength == Proved) {
			s.citeLog(c, m)
			if best == nil || compare(c, best) > 0 {
				best = c
			}
		}
	}
	return best
}

// follow gives the cause of another pod, as the cause of this one. It is nil if that pod is fine.
func (t *Tracer) follow(pod *corev1.Pod, now time.Time, view *evidence.View) *Cause {
	if pod == nil || slices.Contains(t.path, pod) || len(t.path) > longestChain {
		return nil
	}
	trouble := t.Of(pod, now, view)
	if !trouble.IsProblem() {
		return nil
	}
	return asDependency(t.Trace(pod, trouble, now, view), workloadOf(pod))
}

// asDependency makes the cause found in one workload that of whoever needs that workload.
func asDependency(c *Cause, origin WorkloadRef) *Cause {
	c = c.clone().proved().living(InObject)
	c.Origin = cmp.Or(c.Origin, &origin)
	if c.FixIfNoHelp != "" && c.Origin == &origin {
		c.Fix = "The pod of " + origin.String() + " has to be replaced, and not those that need it."
	}
	c.Gone = false
	c.Recurs = ""
	c.Unsure = ""
	c.Hope = ""
	c.Log = nil
	c.Changed = time.Time{}
	return c
}

// plain is the diagnosis itself.
func (s *subject) plain() *Cause {
	fault := strings.TrimSuffix(cmp.Or(s.Finding.Fault, s.Cause, s.diagnosis.Meaning), ".")
	says := s.diagnosis.QuoteFrom(s.log)
	if says != "" {
		fault += "; its log says: " + quote(says)
	}
	c := s.own(fault).by(s.diagnosis).citingDiagnosis(s)
	if says != "" {
		c.Evidence = append(c.Evidence, s.failureAsEvidence(says)...)
	}
	c.Facts.LogLine = says
	c.Plain = true
	return c
}
