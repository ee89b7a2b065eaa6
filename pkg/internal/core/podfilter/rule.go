// Package podfilter says which pods a run selects. Flags build a list of one rule, and a policy a longer one.
package podfilter

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Action is what becomes of the pods that a rule owns.
type Action string

// The actions. The rule that flags build has none, and removes.
const (
	Remove  Action = "remove"
	Keep    Action = "keep"
	Preview Action = "preview"
)

// Rule is a selection with its age, allowances and limits.
type Rule struct {
	// Name is empty for the rule that flags build.
	Name   string
	Action Action

	Where
	// Namespaces are globs. NamespaceLabels may be nil.
	Namespaces                     []string
	NamespaceLabels                labels.Selector
	Reasons                        Reasons
	OwnerKinds, ExcludedOwnerKinds []podstate.Kind
	ExitCodes                      []int32
	MinRestarts                    int32
	Diagnoses                      []cause.Code
	Removals                       []catalog.Removal

	// The ages are nil unless given. They say when an owned pod is due, not which pods are owned.
	OlderThan, Since *time.Duration
	TTL              *Bounds

	// Allow lifts holds.
	Allow []selector.Hold
	// Keep and the limits are off at 0.
	Keep                                   int
	Limit, LimitPerNode, LimitPerNamespace int
	// MaxLive is the brake: with more live pods than this to remove, none is. It is off if nil.
	MaxLive *int
	// MaxMatching is a brake on the live pods that the rule owns, whether or not they would go now. It may be nil.
	MaxMatching *Share
	// Verify has one live pod of each owner prove that removal helps before the others go.
	Verify bool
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
	ByRecency
	// ByTTL is a pod whose podgc/ttl has not run out, and BadTTL one whose podgc/ttl is no duration.
	ByTTL
	BadTTL
	// These come only from a policy.
	ByNamespace
	UnknownNamespace
	Kept
	NoRule
)

// unmet is the first criterion that the pod fails, its age aside. It takes the verdict as it stands.
func (r *Rule) unmet(c *Candidate) Criterion {
	switch criterion := r.unmetByStatus(c); {
	case criterion != 0:
		return criterion
	case len(r.Diagnoses) > 0 && !slices.Contains(r.Diagnoses, c.Diagnosis.Code):
		return ByDiagnosis
	case len(r.Removals) > 0 && !slices.Contains(r.Removals, c.Advice.Removal):
		return ByRemoval
	}
	return 0
}

// unmetByStatus has the criteria that need no diagnosis.
func (r *Rule) unmetByStatus(c *Candidate) Criterion {
	if !r.Reasons.Select(c) {
		return ByReason
	}
	if criterion := r.Excludes(c.Pod()); criterion != 0 {
		return criterion
	}
	owns := func(kind podstate.Kind) bool { return HasOwnerKind(c.Pod(), kind) }
	ownsInAnyGroup := func(kind podstate.Kind) bool { return hasKindInAnyGroup(c.Pod(), kind) }
	wantedExit := func(code int32) bool { return slices.Contains(r.ExitCodes, code) }
	switch {
	case len(r.Namespaces) > 0 && !matchesAny(r.Namespaces, c.Namespace):
		return ByNamespace
	case r.NeedsNamespaces() && c.NamespaceMeta == nil:
		return UnknownNamespace
	case r.NamespaceLabels != nil && !r.NamespaceLabels.Matches(labels.Set(c.NamespaceMeta.Labels)):
		return ByNamespace
	case len(r.OwnerKinds) > 0 && !slices.ContainsFunc(r.OwnerKinds, owns):
		return ByOwnerKind
	case slices.ContainsFunc(r.ExcludedOwnerKinds, ownsInAnyGroup):
		return ByExcludedOwnerKind
	case len(r.ExitCodes) > 0 && !slices.ContainsFunc(c.ExitCodes(), wantedExit):
		return ByExitCode
	case r.MinRestarts > 0 && c.Restarts < r.MinRestarts:
		return ByRestarts
	}
	return 0
}

// FitsState reports whether a pod of a problem has the reason, the exit code and the restarts that the rule gives.
func (r *Rule) FitsState(m *Match) bool {
	// A finished pod may have been shrunk, but the selection has put these tests to it.
	if m.Ref == nil {
		criterion := m.Rejection.Criterion
		return criterion != ByExitCode && criterion != ByRestarts && (criterion != ByReason || !r.Reasons.Given())
	}
	seen := m.Candidate
	seen.Finding = m.Seen()
	wantedExit := func(code int32) bool { return slices.Contains(r.ExitCodes, code) }
	return (!r.Reasons.Given() || r.Reasons.Select(&seen)) && m.Restarts >= r.MinRestarts &&
		(len(r.ExitCodes) == 0 || slices.ContainsFunc(seen.ExitCodes(), wantedExit))
}

// fit is whether a rule matches a pod, whatever the unknown evidence says.
type fit int

const (
	never fit = iota
	maybe
	always
)

func (r *Rule) fit(c *Candidate) fit {
	switch r.unmetByStatus(c) {
	case 0:
	case UnknownNamespace:
		return maybe
	default:
		return never
	}
	result := always
	if len(r.Diagnoses) > 0 {
		result = diagnosisFit(r.Diagnoses, c)
	}
	switch {
	case len(r.Removals) == 0:
	case c.RemovalInDoubt():
		result = min(result, maybe)
	case !slices.Contains(r.Removals, c.Advice.Removal):
		result = never
	}
	return result
}

func diagnosisFit(wanted []cause.Code, c *Candidate) fit {
	unwanted := func(code cause.Code) bool { return c.MightBe(code) && !slices.Contains(wanted, code) }
	switch {
	case !slices.ContainsFunc(wanted, c.MightBe):
		return never
	case c.CodeInDoubt() && slices.ContainsFunc(cause.Diagnoses(), unwanted):
		return maybe
	}
	return always
}

// UsesDiagnosis reports whether the rule cannot match a pod before it is diagnosed.
func (r *Rule) UsesDiagnosis() bool { return len(r.Diagnoses)+len(r.Removals) > 0 }

// NeedsNamespaces reports whether the rule reads a namespace's labels or annotations.
func (r *Rule) NeedsNamespaces() bool { return r.NamespaceLabels != nil || r.TTL != nil }
