// Package explain puts together what someone needs to know about a pod before acting on it.
package explain

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/budget"
	"github.com/podgc/kubectl-podgc/pkg/internal/filter"
	"github.com/podgc/kubectl-podgc/pkg/internal/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/suggest"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Subject is a pod to explain.
type Subject struct {
	*plan.Item
	// NotSelected says which flag excludes the pod and why, if one does.
	NotSelected string
}

// Explanation is one pod's story, in sentences.
type Explanation struct {
	Subject `json:"-"`

	Verdict    string       `json:"verdict"`
	Outlook    string       `json:"outlook,omitempty"`
	DecidedBy  string       `json:"decidedBy"`
	Dated      string       `json:"since,omitempty"`
	Selection  string       `json:"notSelected,omitempty"`
	Containers []string     `json:"containers,omitempty"`
	HoldNotes  []string     `json:"holds,omitempty"`
	IfRemoved  []string     `json:"ifRemoved"`
	BudgetNote string       `json:"budget"`
	Node       []string     `json:"node,omitempty"`
	Events     []string     `json:"events"`
	LogTitle   string       `json:"logTitle,omitempty"`
	Log        []string     `json:"log,omitempty"`
	Next       []budget.Way `json:"next,omitempty"`
}

// Explainer reads the evidence. Whatever of it is forbidden or slow becomes a line that says so.
type Explainer struct {
	From     source.Source
	Ledger   *budget.Ledger
	Commands suggest.Commands
}

// Explain explains the subjects, whose budgets must be forecast.
func (e Explainer) Explain(ctx context.Context, subjects []Subject) []Explanation {
	const atOnce = 8
	explanations := make([]Explanation, len(subjects))
	var workers errgroup.Group
	workers.SetLimit(atOnce)
	for i, subject := range subjects {
		workers.Go(func() error {
			explanations[i] = e.one(subject, gather(ctx, e.From, subject.Candidate))
			return nil
		})
	}
	_ = workers.Wait() // nothing fails
	return explanations
}

func (e Explainer) one(s Subject, found evidence) Explanation {
	x := Explanation{
		Subject:    s,
		Verdict:    verdict(s.Candidate),
		Outlook:    outlook(s.Candidate, found.node),
		DecidedBy:  cmp.Or(s.Evidence, whyNoReason(s.Pod)),
		Dated:      dated(s.Candidate),
		Selection:  s.NotSelected,
		Containers: describeContainers(s.Pod, s.At),
		HoldNotes:  holdNotes(s.Item),
		IfRemoved:  ifRemoved(s.Pod),
		BudgetNote: fmt.Sprintf("eviction %s: %s", s.Budget.Verdict(), s.Budget.Why()),
		Node:       found.describeNode(s.Pod),
		Events:     found.events,
		LogTitle:   found.logTitle,
		Log:        found.log,
		Next:       e.next(s),
	}
	if message := strings.TrimSpace(s.Pod.Status.Message); message != "" {
		x.DecidedBy += "; status.message: " + text.OneLine(message, 500)
	}
	return x
}

func verdict(c filter.Candidate) string {
	name := podstate.Key(c.Pod)
	switch {
	case c.Reason != "":
		return fmt.Sprintf("%s is %s (for %s): %s.", name, c.Reason, Age(c), c.Cause)
	case c.Pod.DeletionTimestamp != nil:
		return name + " is being deleted, and is not stuck yet."
	case podstate.Ready(c.Pod):
		return name + " is healthy. podgc leaves it alone."
	}
	return name + " is not Ready, but neither dead nor broken. podgc leaves it alone."
}

// Age is how long the pod has been in its state, with ~ for an estimate.
func Age(c filter.Candidate) string {
	if c.SinceSource == selector.FromRestartCount {
		return "~" + text.Age(c.Since, c.At)
	}
	return text.Age(c.Since, c.At)
}

func whyNoReason(pod *corev1.Pod) string {
	phase := "status.phase is " + cmp.Or(string(pod.Status.Phase), "not set")
	switch scheduled := podstate.Condition(pod, corev1.PodScheduled); {
	case pod.DeletionTimestamp != nil:
		return "metadata.deletionTimestamp is " + text.Timestamp(pod.DeletionTimestamp.Time) + ", not over 5 minutes past"
	case podstate.Ready(pod):
		return phase + ", condition Ready is True and no container loops"
	case scheduled != nil && scheduled.Status == corev1.ConditionFalse:
		return phase + " and it is not scheduled: " + text.OneLine(cmp.Or(scheduled.Message, scheduled.Reason), 500)
	}
	return phase + " and no container has died, loops or waits with an error"
}

func dated(c filter.Candidate) string {
	if c.Since.IsZero() {
		return ""
	}
	return text.Timestamp(c.Since) + ", " + map[selector.TimeSource]string{
		selector.FromDeletion:     "from metadata.deletionTimestamp",
		selector.FromFinishedAt:   "from the latest finishedAt of its containers",
		selector.FromReady:        "from the last change of its Ready condition",
		selector.FromKubelet:      "from its TerminationByKubelet condition",
		selector.FromStartTime:    "from status.startTime, for want of a later time",
		selector.FromCreation:     "from metadata.creationTimestamp, for want of any other time",
		selector.FromRestartCount: "estimated from the restarts and the back-off",
	}[c.SinceSource]
}

func holdNotes(item *plan.Item) []string {
	var notes []string
	for _, hold := range item.Held {
		notes = append(notes, fmt.Sprintf("%s: %s", hold, plan.Guards(hold)))
	}
	for _, hold := range item.Lifted {
		notes = append(notes, fmt.Sprintf("%s (lifted by its name or a flag): %s", hold, plan.Guards(hold)))
	}
	return notes
}
