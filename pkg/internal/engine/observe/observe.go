// Package observe is how the engines report while they work. The terminal is one observer.
package observe

import (
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
)

// Observer is called from many goroutines.
type Observer interface {
	// Start begins a stage. A total of 0 is unknown.
	Start(stage Stage, total int) Progress
	Notice(Notice)
	// Settled is called once for each eligible pod, when its outcome is final.
	Settled(item *plan.Item, outcome plan.Outcome)
}

// Progress counts the objects of one stage.
type Progress interface {
	Add(n int)
	Stop()
}

// Stage is a piece of work that may be slow.
type Stage string

// The stages.
const (
	Reading  Stage = "reading"
	Scanning Stage = "scanning"
	Removing Stage = "removing"
	Changing Stage = "changing"
)

// Notice is something worth knowing that stops nothing. Its kind says which fields are set.
type Notice struct {
	Kind Kind
	// Context is set only in a run over several clusters.
	Context  string
	Name     string
	Count    int
	Duration time.Duration
	Err      error
}

// Kind is what a notice is about.
type Kind int

// The kinds.
const (
	// NoSuchNode and NoSuchOwnerKind have the Name that matched nothing.
	NoSuchNode Kind = iota
	NoSuchOwnerKind
	// NoSuchNamespace has the Name of a rule whose namespaceSelector matches none.
	NoSuchNamespace
	// ClusterLeftOut has the Err of one cluster of several.
	ClusterLeftOut
	// ArchiveWillLack and LogsForbidden have the Err that names a missing right.
	ArchiveWillLack
	LogsForbidden
	// Stopping says that an interrupt waits for the requests on their way.
	Stopping
	// OldServer has the server's version as its Name.
	OldServer
	// Retrying and Waiting have a Count of pods, and the Duration that they may take.
	Retrying
	Waiting
	// Verifying has a Count of owners.
	Verifying
	// Archived has a Count of pods, and the folder as its Name.
	Archived
	// EvidenceMissing has a Count of archived pods that lack a log or their events.
	EvidenceMissing
	// EventsUnrecorded has a Count of removals, and the first Err.
	EventsUnrecorded
)

// Silent observes nothing.
type Silent struct{}

// Start implements Observer.
func (Silent) Start(Stage, int) Progress { return Silent{} }

// Notice implements Observer.
func (Silent) Notice(Notice) {}

// Settled implements Observer.
func (Silent) Settled(*plan.Item, plan.Outcome) {}

// Add implements Progress.
func (Silent) Add(int) {}

// Stop implements Progress.
func (Silent) Stop() {}
