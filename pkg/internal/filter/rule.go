package filter

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Candidate is a pod with what the selector found at a moment.
type Candidate struct {
	Pod *corev1.Pod
	selector.Finding
	At time.Time
}

// Judge classifies the pod.
func Judge(pod *corev1.Pod, at time.Time) Candidate {
	return Candidate{pod, selector.Classify(pod, at), at}
}

// Rule is one flag's test.
type Rule struct {
	Flag string
	// Wanted completes "pods ...", as in "for over 1h".
	Wanted string
	passes func(Candidate) bool
	actual func(Candidate) string
}

// Why says how the candidate fails the rule.
func (r *Rule) Why(c Candidate) string {
	switch {
	case c.Reason != "" || r.Flag != ReasonFlag:
		return fmt.Sprintf("%s wants pods %s, and %s", r.Flag, r.Wanted, r.actual(c))
	case c.Pod.DeletionTimestamp != nil:
		return "it is already being deleted"
	}
	return "it is neither dead nor broken"
}

// Rules are ANDed.
type Rules []*Rule

// Rejecting is the first rule that the candidate fails, or nil.
func (rules Rules) Rejecting(c Candidate) *Rule {
	for _, rule := range rules {
		if !rule.passes(c) {
			return rule
		}
	}
	return nil
}
