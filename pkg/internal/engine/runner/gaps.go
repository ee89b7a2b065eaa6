package runner

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/userfile"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Why says in a word or two why something is a gap.
type Why string

// The causes of a gap.
const (
	Forbidden  Why = "forbidden"
	NotInFiles Why = "not in the files"
	NotFetched Why = "not fetched"
	TimedOut   Why = "timeout"
	Unreadable Why = "unreadable"
	Incomplete Why = "incomplete"
	Skipped    Why = "skipped"
	TooYoung   Why = "too young to judge"
)

// Gap is something that a pass did not read or did not look at.
type Gap struct {
	Context string
	What    string
	Why     Why
	// Err is the failure behind it, if there was one.
	Err error
	// Hides says that a problem could be in it. Any other gap only makes an answer less exact.
	Hides bool
}

// GapOf is the gap that a failed cluster leaves.
func GapOf(f fleet.Failure) Gap {
	return Gap{f.Context, "context " + f.Context, whyOf(f.Err), f.Err, true}
}

// Gaps lists the clusters, files, pods and evidence that the report lacks.
func (r *Report) Gaps() (gaps []Gap) {
	for _, f := range r.Failures {
		gaps = append(gaps, GapOf(f))
	}
	for _, p := range r.Plans {
		own := withSavedGaps(p, slices.Concat(fileGaps(p), podGaps(p), evidenceGaps(p)))
		for i := range own {
			own[i].Context = p.Context
		}
		gaps = append(gaps, own...)
	}
	return gaps
}

func whyOf(err error) Why {
	switch {
	case apierrors.IsForbidden(err):
		return Forbidden
	case errors.Is(err, source.ErrNotInFiles):
		return NotInFiles
	case errors.Is(err, context.DeadlineExceeded):
		return TimedOut
	}
	return Unreadable
}

func inNamespace(what, namespace string) string {
	if namespace == "" {
		return what
	}
	return what + " in namespace " + namespace
}

func fileGaps(p *clusterplan.Planned) (gaps []Gap) {
	files := source.FilesOf(p.Source)
	if files == nil {
		return nil
	}
	var foreign []string
	for _, skipped := range files.Skipped {
		if skipped.Err == nil {
			foreign = append(foreign, skipped.Name)
		} else {
			gaps = append(gaps, Gap{What: "file " + skipped.Name, Why: Unreadable, Err: skipped.Err, Hides: holdsProblems(skipped.Kind)})
		}
	}
	if len(foreign) > 0 {
		gaps = append(gaps, Gap{What: text.Pick(len(foreign), "file ", "files ") + text.Some(foreign, 3), Why: Skipped})
	}
	for _, name := range files.Incomplete {
		gaps = append(gaps, Gap{What: "the later pages of " + name, Why: Incomplete, Hides: true})
	}
	for _, missing := range files.Uncollected {
		gaps = append(gaps, Gap{
			What: inNamespace(evidence.RowOf(missing.Kind).Resource, missing.Namespace), Why: NotInFiles,
			Err: errors.New(missing.Error), Hides: holdsProblems(missing.Kind),
		})
	}
	if young := p.Undecided.Names; len(young) > 0 && files.Clock.Basis == source.NewestInFiles {
		gaps = append(gaps, Gap{What: text.Some(young, 3), Why: TooYoung, Hides: true})
	}
	if !files.HasPods() && !source.OfCluster(files) {
		gaps = append(gaps, Gap{What: "pods", Why: NotInFiles, Hides: true})
	}
	return gaps
}

func holdsProblems(kind evidence.Kind) bool { return kind == evidence.Pods || kind.IsWorkload() }

// withSavedGaps puts first the gaps of the run that saved a dump, and what it never looked at.
func withSavedGaps(p *clusterplan.Planned, own []Gap) (gaps []Gap) {
	files := source.FilesOf(p.Source)
	if files == nil || files.Saved == nil {
		return own
	}
	saved, everything := files.Saved.Scope, api.PlanScope{}
	asked := userfile.SpellScope(p.Scope)
	covered := reflect.DeepEqual(saved.PlanScope, everything) || reflect.DeepEqual(saved.PlanScope, asked)
	if !covered || saved.Namespace != "" && saved.Namespace != p.Scope.Namespace {
		gaps = append(gaps, Gap{What: "what lies outside the scope of the saved dump", Why: NotInFiles, Hides: true})
	}
	for _, gap := range files.Saved.Gaps {
		gaps = append(gaps, Gap{What: gap.What, Why: Why(gap.Why), Hides: gap.Hides})
		if gap.Error != "" {
			gaps[len(gaps)-1].Err = errors.New(gap.Error)
		}
		own = slices.DeleteFunc(own, func(other Gap) bool { return other.What == gap.What && (gap.Hides || !other.Hides) })
	}
	return append(gaps, own...)
}

func podGaps(p *clusterplan.Planned) (gaps []Gap) {
	if p.SkippedPhase(corev1.PodRunning) || p.SkippedPhase(corev1.PodPending) {
		gaps = append(gaps, Gap{What: inNamespace("live pods", p.Scope.Namespace), Why: NotFetched, Hides: true})
	}
	if p.SkippedPhase(corev1.PodFailed) {
		gaps = append(gaps, Gap{What: inNamespace("finished pods", p.Scope.Namespace), Why: NotFetched})
	}
	return gaps
}

func evidenceGaps(p *clusterplan.Planned) (gaps []Gap) {
	if p.NamespacesErr != nil && len(p.Selected) > 0 {
		gaps = append(gaps, Gap{What: "namespaces", Why: whyOf(p.NamespacesErr), Err: p.NamespacesErr})
	}
	for _, gap := range p.Evidence.Gaps() {
		// Files are about the pods that they hold, whether or not those have siblings elsewhere.
		if gap.Kind == evidence.Pods && source.IsFiles(p.Source) {
			continue
		}
		what := inNamespace(evidence.RowOf(gap.Kind).Resource, gap.Namespace)
		gaps = append(gaps, Gap{What: what, Why: whyOf(gap.Err), Err: gap.Err, Hides: HidesProblems(p, gap)})
	}
	for _, gap := range clusterplan.UnreadMarks(p.Items()) {
		what := inNamespace(evidence.RowOf(gap.Kind).Resource, gap.Namespace)
		if !slices.ContainsFunc(gaps, func(known Gap) bool { return known.What == what }) {
			gaps = append(gaps, Gap{What: what, Why: whyOf(gap.Err), Err: gap.Err})
		}
	}
	var failed []string
	var first error
	for _, log := range p.Evidence.UnreadLogs() {
		failed, first = append(failed, log.Pod), cmp.Or(first, log.Err)
	}
	if len(failed) > 0 {
		gaps = append(gaps, Gap{What: "logs of " + text.Some(slices.Compact(failed), 3), Why: whyOf(first), Err: first})
	}
	return gaps
}

// HidesProblems is true of unread workloads, and of the nodes and events of what is not Ready. Files do not say which kinds were
// asked for, so there a kind of workload counts only if a pod shows that it exists, or if they hold no workload at all.
func HidesProblems(p *clusterplan.Planned, gap evidence.Gap) bool {
	if p.Undecided.Unread.Has(evidence.Request{Kind: gap.Kind, Namespace: gap.Namespace}) {
		return true
	}
	asked := func(request evidence.Request) bool {
		return cmp.Or(evidence.RowOf(request.Kind).PartOf, request.Kind) == gap.Kind && request.Namespace == gap.Namespace
	}
	if !gap.Kind.IsWorkload() || !slices.ContainsFunc(problem.Requests(p.Scope), asked) {
		return false
	}
	if source.OfCluster(p.Source) || !source.FilesOf(p.Source).HasWorkloads() {
		return true
	}
	families, _ := p.Evidence.Optional().Families(gap.Namespace)
	return slices.ContainsFunc(families, func(family *evidence.Family) bool { return evidence.Kind(family.Owner.Kind) == gap.Kind })
}

// Row is the gap in a document.
func (g Gap) Row() api.Gap {
	const longestError = 500
	row := api.Gap{Context: g.Context, What: g.What, Why: string(g.Why)}
	if g.Err != nil && !errors.Is(g.Err, source.ErrNotInFiles) {
		row.Error = text.OneLine(g.Err.Error(), longestError)
	}
	return row
}
