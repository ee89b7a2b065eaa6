package api

import (
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
)

// Problem is one root cause at one object, with all that it takes down.
type Problem struct {
	// ID is unique in a report, and the same from run to run.
	ID        string            `json:"id"`
	Muted     bool              `json:"muted,omitempty"`
	Context   string            `json:"context,omitempty"`
	RootCause cause.Code        `json:"rootCause"`
	Severity  problem.Severity  `json:"severity"`
	Since     time.Time         `json:"since,omitzero"`
	Object    Object            `json:"object"`
	Summary   string            `json:"summary"`
	Fix       string            `json:"fix"`
	Notes     []string          `json:"notes,omitempty"`
	Workloads []ProblemWorkload `json:"workloads"`
	Pods      []string          `json:"pods"`
	Removal   catalog.Removal   `json:"removal"`
	// RemovalWhy is the reason that decided the advice.
	RemovalWhy string     `json:"removalWhy"`
	Evidence   []Evidence `json:"evidence"`
	Change     *Change    `json:"change,omitempty"`
	Changed    []Changed  `json:"changed,omitempty"`
	Next       []Step     `json:"next"`
}

// Changed is an object that was made or edited in the half hour before a problem began.
type Changed struct {
	Object `json:",inline"`
	At     time.Time `json:"at"`
	// By is the field manager. It is empty if the object does not say.
	By string `json:"by"`
}

// StartingPoint is a named object that explain has followed to its pods.
type StartingPoint struct {
	Context string   `json:"context,omitempty"`
	Object  Object   `json:"object"`
	Summary string   `json:"summary"`
	LeadsTo []string `json:"leadsTo"`
	Notes   []string `json:"notes,omitempty"`
}

// Drain is the verdict on draining some nodes together.
type Drain struct {
	Verdict DrainVerdict `json:"verdict"`
	Why     string       `json:"why"`
	Nodes   []string     `json:"nodes"`
}

// DrainVerdict sums a drain up. The values are a contract.
type DrainVerdict string

// The verdicts.
const (
	DrainBlocked  DrainVerdict = "blocked"
	DrainDowntime DrainVerdict = "downtime"
	DrainUnknown  DrainVerdict = "unknown"
	DrainClear    DrainVerdict = "clear"
)

// DrainVerdicts come worst first.
func DrainVerdicts() []DrainVerdict {
	return []DrainVerdict{DrainBlocked, DrainDowntime, DrainUnknown, DrainClear}
}

// Object is the thing to fix.
type Object struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// ProblemWorkload is a workload that a problem takes down.
type ProblemWorkload struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	Ready     int    `json:"ready"`
	Desired   int    `json:"desired"`
	// ManagedBy is the custom resource at the top of its owners, as KIND/NAME.
	ManagedBy string `json:"managedBy,omitempty"`
}

// Evidence is one thing that an object says.
type Evidence struct {
	Source cause.Source `json:"source"`
	Object string       `json:"object"`
	Text   string       `json:"text"`
}

// Change is the rollout that is to blame.
type Change struct {
	Revision int64          `json:"revision"`
	Previous int64          `json:"previous"`
	At       time.Time      `json:"at,omitzero"`
	Fields   []ChangedField `json:"fields"`
}

// ChangedField has an empty From or To where the field is not set.
type ChangedField struct {
	Path string `json:"path"`
	From string `json:"from"`
	To   string `json:"to"`
}

// Rollout is a workload that decided how a wait ended.
type Rollout struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	State     string `json:"state"`
}
