// Package cause follows a pod's trouble to what has to be fixed. It goes one object at a time, and
// stops where the evidence stops.
package cause

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/change"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/edit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// quoteLength bounds a message within a summary.
const quoteLength = 240

// Object names a thing to fix.
type Object struct{ Kind, Namespace, Name string }

// WorkloadRef is a workload, or a pod that has none.
type WorkloadRef struct {
	Namespace string
	podstate.Owner
}

// Object names the workload as a thing to fix.
func (w WorkloadRef) Object() Object { return Object{string(w.Kind), w.Namespace, w.Name} }

// Source is where a piece of evidence is from. The values are a contract.
type Source string

// The sources.
const (
	FromStatus Source = "status"
	FromEvent  Source = "event"
	FromSpec   Source = "spec"
	FromLog    Source = "log"
)

// Sources lists the sources.
func Sources() []Source { return []Source{FromStatus, FromEvent, FromSpec, FromLog} }

// Evidence is one thing that an object says.
type Evidence struct {
	Source Source
	Object Object
	Text   string
}

// Facts are the values that a finding is about. Any of them may be empty.
type Facts struct {
	Container, Variable, File string
	Host, Port                string
	// Value is any other value of the template that the finding names, such as an image or a label.
	Value string
	// LogLine is the line of the log that speaks for the finding.
	LogLine string
	// Injector is part of the name of the webhook's pods that the pod asked for something, and missed.
	Injector string
	// MadeWithPod says that the pod's controller makes the missing object along with a new pod.
	MadeWithPod bool
	// Repeated says that the log has its failure more than once.
	Repeated bool
}

// Cause is what a rule has found: a root cause, with the object and the values that it is about.
type Cause struct {
	*Rule
	// Lives and Fix start as the rule's.
	Lives    Place
	Fix      string
	Strength Strength
	// Gone says that the cluster shows the cause to be over.
	Gone   bool
	Object Object
	Facts  Facts
	// Shared is what makes it one cause for several workloads, in place of its Object's name. It never joins two namespaces.
	Shared string
	// Summary is a clause, and Clause is the same without the name of the pod's workload. Notes are sentences.
	Summary, Clause string
	Notes           []string
	// Symptom says in a few words how it shows in this pod, or is empty.
	Symptom string
	// Hope says what a new pod would have afresh that could end the fault, or is empty.
	Hope string
	// Recurs says why a new pod would meet the fault too, and Unsure what keeps podgc from saying so. Both may be empty.
	Recurs, Unsure string
	// Origin is the workload in which the cause was found, if that is not the pod's own.
	Origin   *WorkloadRef
	Evidence []Evidence
	Steps    []command.Step
	// Rollout is nil unless one is to blame.
	Rollout *change.Rollout
	// Log is the log that was read, or nil.
	Log *evidence.Log
	// Changed is when config that the pod read has changed since, or zero.
	Changed time.Time
	// Plain says that it adds nothing to the pod's diagnosis and its log.
	Plain bool
	// Passing says that this is how a healthy pod waits for a moment.
	Passing bool

	rank rank
	// distance is how far the finding's log line is from the one that tells most.
	distance int
	// edit is the change to the pod template that would cure it, or nil.
	edit *edit.Template
	// inFiles says that the fault may be in any volume if no file is named, and inSettings that it may be in any config.
	inFiles, inSettings bool
}

// Stands reports whether the cluster shows the cause at this moment.
func (c *Cause) Stands() bool { return c.Strength == Proved && !c.Gone }

// SpeaksForItself reports whether the fix would only point to the log line that the summary quotes.
func (c *Cause) SpeaksForItself() bool {
	return c.Plain && c.Code == codes.AppError && c.Facts.LogLine != "" && c.Fix == c.Rule.Fix
}

// IfNoHelp is the cause as it is told beside the advice that removal will not help. NoPod says that no new pod would come up.
func (c *Cause) IfNoHelp(noPod bool) *Cause {
	if c.Origin != nil || c.FixIfNoHelp == "" && !c.Gone {
		return c
	}
	told := *c
	switch {
	case c.Gone:
		told.Fix = "Wait for its next restart."
	case noPod:
		told.Fix = "Only a new pod ends this, so first see to it that one would come up."
	default:
		told.Fix = c.FixIfNoHelp
	}
	return &told
}

// Key is equal for the causes of one problem.
type Key struct {
	Code   Code
	Object Object
	Shared string
	// RolloutIn is the namespace of the rollout that is to blame, whose fields are no other tenant's business.
	RolloutIn string
}

// Key tells one problem from another.
func (c *Cause) Key() Key {
	key := Key{Code: c.Code, Object: c.Object, Shared: c.Shared, RolloutIn: c.Object.Namespace}
	if c.Shared != "" {
		key.Object = Object{Namespace: c.Object.Namespace}
	}
	if c.Rollout != nil {
		key.RolloutIn = cmp.Or(c.Object.Namespace, c.Rollout.Workload.Namespace)
	}
	return key
}

// SameAs reports whether the two differ in no more than the pod that their evidence and steps name.
func (c *Cause) SameAs(other *Cause) bool {
	return c.Key() == other.Key() && c.Facts == other.Facts && c.Stands() == other.Stands() && c.Lives == other.Lives &&
		len(c.Notes) == len(other.Notes) && (c.Rollout == nil) == (other.Rollout == nil) &&
		c.Summary == other.Summary && c.Fix == other.Fix && len(c.Steps) == len(other.Steps)
}

// at starts a finding about an object.
func at(object Object, summary string) *Cause {
	return &Cause{Object: object, Summary: summary, Clause: summary, Strength: Stated}
}

// inWorkload starts a finding whose summary is the clause after the workload's name.
func inWorkload(w WorkloadRef, clause string) *Cause {
	c := at(w.Object(), w.String()+": "+clause)
	c.Clause = clause
	return c
}

// by fills in what the finding has left to its rule. A cause that was found in another workload keeps its own.
func (c *Cause) by(rule *Rule) *Cause {
	if c == nil {
		return nil
	}
	c.Rule = cmp.Or(c.Rule, rule)
	c.Lives = cmp.Or(c.Lives, rule.Lives)
	c.rank = cmp.Or(c.rank, rule.rank, usual)
	if c.Rule == rule {
		c.Fix = cmp.Or(c.Fix, rule.Fix)
	}
	return c
}

func (c *Cause) proved() *Cause { return c.provedIf(true) }

func (c *Cause) provedIf(shown bool) *Cause {
	if shown {
		c.Strength = Proved
	}
	return c
}

func (c *Cause) living(place Place) *Cause {
	c.Lives = place
	return c
}

func (c *Cause) ranked(r rank) *Cause {
	c.rank = r
	return c
}

func (c *Cause) about(facts Facts) *Cause {
	c.Facts = facts
	return c
}

func (c *Cause) fixedBy(fix string) *Cause {
	c.Fix = fix
	return c
}

// curedBy takes what to change, in words that can start a step, and the change to the container at fault.
func (c *Cause) curedBy(what string, change func(*corev1.PodSpec, *corev1.Container)) *Cause {
	c.edit = &edit.Template{What: what, Change: change}
	return c
}

func (c *Cause) ofFiles() *Cause {
	c.inFiles = true
	return c
}

func (c *Cause) ofSettings() *Cause {
	c.inSettings = true
	return c
}

func (c *Cause) sharedBy(shared string) *Cause {
	c.Shared = shared
	return c
}

func (c *Cause) citing(source Source, object Object, words string) *Cause {
	if words != "" {
		c.Evidence = append(c.Evidence, Evidence{source, object, words})
	}
	return c
}

func (c *Cause) then(steps ...command.Step) *Cause {
	c.Steps = append(c.Steps, steps...)
	return c
}

// clone returns a copy whose slices can be appended to safely, and which the next rule ranks anew.
func (c *Cause) clone() *Cause {
	duplicate := *c
	duplicate.Notes = slices.Clip(c.Notes)
	duplicate.Evidence = slices.Clip(c.Evidence)
	duplicate.Steps = slices.Clip(c.Steps)
	duplicate.rank = 0
	return &duplicate
}

func quote(message string) string { return strings.TrimSuffix(text.KeepEnd(message, quoteLength), ".") }

// lastError is the end of a chain of wrapped errors.
func lastError(message string) string {
	parts := strings.Split(message, ": ")
	return quote(strings.Join(parts[max(0, len(parts)-2):], ": "))
}

// networkError is the known phrase in a message that says why a call failed, after a colon. It
// words a shared problem, into which no other text of one tenant may get.
func networkError(message string) string {
	phrases := []string{
		"no endpoints available", "no such host", "server misbehaving", "connection refused", "connection reset", "no route to host",
		"network is unreachable", "i/o timeout", "TLS handshake timeout", "context deadline exceeded", "certificate has expired",
		"certificate signed by unknown authority", "x509", "Bad Gateway", "Service Unavailable", "Gateway Timeout", "not found",
	}
	for _, phrase := range phrases {
		if text.Mentions(message, strings.ToLower(phrase)) {
			return ": " + phrase
		}
	}
	return ""
}

func nodeObject(name string) Object { return Object{Kind: string(podstate.Node), Name: name} }
