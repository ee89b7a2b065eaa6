// Package rule says which pods a run selects. Flags build a list of one rule, and a policy a longer one.
package rule

import (
	"slices"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Rule is a selection with its age, allowances and limits.
type Rule struct {
	Where
	Reasons                        Reasons
	OwnerKinds, ExcludedOwnerKinds []podstate.Kind
	ExitCodes                      []int32
	MinRestarts                    int32
	Diagnoses                      []catalog.Code
	Removals                       []catalog.Removal

	// OlderThan is nil unless given.
	OlderThan *time.Duration

	// Allow lifts holds.
	Allow []selector.Hold
	// Keep and the limits are off at 0.
	Keep                                   int
	Limit, LimitPerNode, LimitPerNamespace int
}

// Criterion is one of the tests that a pod must pass to be selected.
type Criterion int

// The criteria, in the order in which they are tried. The zero Criterion is none.
const (
	ByReason Criterion = iota + 1
	ByLabels
	ByFields
	ByNode
	ByExcludedNamespace
	ByOwnerKind
	ByExcludedOwnerKind
	ByExitCode
	ByRestarts
	// InDoubt is a test of the diagnosis or the removal for which the evidence could not be read.
	InDoubt
	ByDiagnosis
	ByRemoval
	ByAge
)

// unmet is the first criterion that the pod fails, its age aside.
func (r *Rule) unmet(c *Candidate) Criterion {
	if !r.Reasons.Select(c) {
		return ByReason
	}
	if criterion := r.Unmet(c.Pod); criterion != 0 {
		return criterion
	}
	owns := func(kind podstate.Kind) bool { return HasOwnerKind(c.Pod, kind) }
	switch {
	case len(r.OwnerKinds) > 0 && !slices.ContainsFunc(r.OwnerKinds, owns):
		return ByOwnerKind
	case slices.ContainsFunc(r.ExcludedOwnerKinds, func(kind podstate.Kind) bool { return hasKindInAnyGroup(c.Pod, kind) }):
		return ByExcludedOwnerKind
	case len(r.ExitCodes) > 0 && !slices.ContainsFunc(c.ExitCodes(), func(code int32) bool { return slices.Contains(r.ExitCodes, code) }):
		return ByExitCode
	case r.MinRestarts > 0 && c.Restarts < r.MinRestarts:
		return ByRestarts
	case len(r.Diagnoses) > 0 && c.Diagnosis.CodeInDoubt, len(r.Removals) > 0 && c.Diagnosis.RemovalInDoubt:
		return InDoubt
	case len(r.Diagnoses) > 0 && !slices.Contains(r.Diagnoses, c.Diagnosis.Code):
		return ByDiagnosis
	case len(r.Removals) > 0 && !slices.Contains(r.Removals, c.Diagnosis.Removal):
		return ByRemoval
	}
	return 0
}

// UsesDiagnosis reports whether the rule cannot match a pod before it is diagnosed.
func (r *Rule) UsesDiagnosis() bool { return len(r.Diagnoses)+len(r.Removals) > 0 }
