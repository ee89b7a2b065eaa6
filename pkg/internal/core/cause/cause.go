// Package cause follows a pod's trouble to what has to be fixed. It goes one object at a time, and
// stops where the evidence stops.
package cause

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/change"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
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

// Standing is what the cluster shows of the cause at this moment.
type Standing int

// The standings.
const (
	// Unsure is a cause that only a message speaks of.
	Unsure Standing = iota
	Stands
	Gone
)

// Cause is a root cause, with the object and the values that it is about.
type Cause struct {
	Code   catalog.Code
	Object Object
	// Shared is what makes it one cause for several workloads, in place of its Object's name. It never joins two namespaces.
	Shared string
	// Summary is a clause, and Fix and Notes are sentences.
	Summary, Fix string
	Notes        []string
	// Symptom says in a few words how it shows in this pod, or is empty.
	Symptom  string
	Standing Standing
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
}

// Key is equal for the causes of one problem.
type Key struct {
	Code   catalog.Code
	Object Object
	Shared string
	// RolloutIn is the namespace of the rollout that is to blame, whose fields are no other tenant's business.
	RolloutIn string
}

// Key tells one problem from another.
func (c *Cause) Key() Key {
	key := Key{Code: c.Code, Object: c.Object, Shared: c.Shared}
	if c.Shared != "" {
		key.Object = Object{Namespace: c.Object.Namespace}
	}
	if c.Rollout != nil {
		key.RolloutIn = cmp.Or(c.Object.Namespace, c.Rollout.Workload.Namespace)
	} else {
		key.RolloutIn = c.Object.Namespace
	}
	return key
}

// SameAs reports whether the two differ in no more than the pod that their evidence and steps name.
func (c *Cause) SameAs(other *Cause) bool {
	return c.Key() == other.Key() && c.Summary == other.Summary && c.Fix == other.Fix && c.Symptom == other.Symptom &&
		c.Standing == other.Standing && slices.Equal(c.Notes, other.Notes) && (c.Rollout == nil) == (other.Rollout == nil)
}

// New is a cause with the catalog's fix.
func New(code catalog.Code, object Object, summary string) *Cause {
	return &Cause{Code: code, Object: object, Summary: summary, Fix: catalog.RootCauseRow(code).Fix}
}

func (c *Cause) standing() *Cause {
	c.Standing = Stands
	return c
}

func (c *Cause) fixedBy(fix string) *Cause {
	c.Fix = fix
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

// copied may be added to, while the original stays as it is.
func (c *Cause) copied() *Cause {
	duplicate := *c
	duplicate.Notes = slices.Clip(c.Notes)
	duplicate.Evidence = slices.Clip(c.Evidence)
	duplicate.Steps = slices.Clip(c.Steps)
	return &duplicate
}

func quote(message string) string { return strings.TrimSuffix(text.KeepEnd(message, quoteLength), ".") }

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
