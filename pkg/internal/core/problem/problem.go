// Package problem joins the pods and workloads that one root cause takes down.
package problem

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/advice"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Severity is how bad a problem is. The values are a contract.
type Severity string

// The severities.
const (
	Down     Severity = "down"
	Degraded Severity = "degraded"
	Leftover Severity = "leftover"
)

// Severities come worst first.
func Severities() []Severity { return []Severity{Down, Degraded, Leftover} }

func (s Severity) rank() int { return slices.Index(Severities(), s) }

// AtLeast reports whether it is as bad as the other, or worse.
func (s Severity) AtLeast(other Severity) bool { return s.rank() <= other.rank() }

// Problem is one root cause at one object, with all that it takes down.
type Problem struct {
	*cause.Cause
	// Context is set in a run over several clusters.
	Context  string
	Severity Severity
	// Since is zero if nothing says when it began. At is the time as of which it was judged.
	Since, At time.Time
	// Workloads come with the one that has the cause first.
	Workloads []*Affected
	Advice    advice.Advice
	// Edits are the objects that changed shortly before it began.
	Edits []cause.Changed
	// Muted says that all its workloads have podgc/mute.
	Muted bool
	// ofFinished is a problem that only finished pods show.
	ofFinished bool
	ownerNotes []string
}

// Affected is a workload that a problem takes down, or a pod that has none.
type Affected struct {
	cause.WorkloadRef
	Ready, Desired int
	// Symptom says in a few words how the problem shows here.
	Symptom string
	Pods    []*podfilter.Match
	// Stale names its pods that still read Ready on a lost node.
	Stale    []string
	Severity Severity
	// ManagedBy is the top owner, if a custom resource owns the workload.
	ManagedBy podstate.Owner

	cause *cause.Cause
	since time.Time
	// failed is a Job that has failed for good.
	failed bool
	// podless is a workload whose pods are not made.
	podless bool
	// cutOff is one that traffic cannot reach, or that calls a wrong address, whatever its pods read.
	cutOff bool
}

// LacksPods reports whether the problem is that its pods are refused or have failed for good.
func (w *Affected) LacksPods() bool { return w.podless || w.failed }

// Pods lists the pods of all its workloads.
func (p *Problem) Pods() (pods []*podfilter.Match) {
	for _, w := range p.Workloads {
		pods = append(pods, w.Pods...)
	}
	return pods
}

// ID is the same from run to run, as pods are replaced and as workloads join or leave.
func (p *Problem) ID() string {
	key := p.Key()
	// The pods with no owner are one leftover for each namespace, whichever of them are there.
	if p.ofFinished && key.Object.Kind == string(podstate.Pod) {
		key.Object.Name = ""
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %t", p.Context, key, p.ofFinished))
	return hex.EncodeToString(sum[:8])
}

// IsNew reports whether it began within the last hour.
func (p *Problem) IsNew() bool { return !p.Since.IsZero() && p.At.Sub(p.Since) <= time.Hour }

// IsLive is false for a leftover.
func (p *Problem) IsLive() bool { return p.Severity != Leftover }

// lacking is how many pods the problem takes down.
func (p *Problem) lacking() (pods int) {
	for _, w := range p.Workloads {
		pods += max(w.Desired-w.Ready, len(w.Pods)+len(w.Stale))
	}
	return pods
}

// Sort puts the worst first, and of those the one that takes down most.
func Sort(problems []*Problem) {
	slices.SortStableFunc(problems, func(a, b *Problem) int {
		return cmp.Or(
			a.Severity.rank()-b.Severity.rank(),
			len(b.Workloads)-len(a.Workloads),
			b.lacking()-a.lacking(),
			cmp.Compare(a.Context, b.Context),
			cmp.Compare(a.Object.Namespace, b.Object.Namespace),
			cmp.Compare(a.Object.Name, b.Object.Name),
			cmp.Compare(a.Object.Kind, b.Object.Kind),
			cmp.Compare(a.Code, b.Code),
			cmp.Compare(a.Shared, b.Shared),
		)
	})
}

// Live lists the problems that are no leftovers.
func Live(problems []*Problem) []*Problem {
	return slices.DeleteFunc(slices.Clone(problems), func(p *Problem) bool { return !p.IsLive() })
}

// Outweighs reports whether the problem is more severe than the other, or as severe and takes down more.
func (p *Problem) Outweighs(other *Problem) bool {
	return cmp.Or(other.Severity.rank()-p.Severity.rank(), p.lacking()-other.lacking()) > 0
}
