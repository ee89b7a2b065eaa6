// Package scan runs a selection over a source. It keeps the pods selected, and only counts of the rest.
package scan

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Options say how much to keep.
type Options struct {
	// Context labels the pods, in a run over several clusters.
	Context string
	// Explain keeps each pod that is found, with the fields that an explanation quotes.
	Explain bool
	// KeepAll keeps every pod in scope that is not selected, as if it were named.
	KeepAll bool
}

// Report is what a scan saw beside the pods that it selected.
type Report struct {
	Coverage
	// Rejected are the pods that were asked about but are not selected.
	Rejected []*rule.Match
	// Dropped counts the other pods that have a wanted reason, by what rejected them.
	Dropped map[rule.Rejection]int
	// Others counts the pods in scope that have a reason which was not asked for.
	Others map[selector.Reason]int
}

// Run scans. A word for a reason that is neither known nor seen is an error.
func Run(ctx context.Context, from source.Source, observer observe.Observer, selection *rule.Selection, options Options) ([]*rule.Match, Report, error) {
	query := Query(selection.Scope, selection.UnwantedPhases()...)
	if options.KeepAll {
		query = Query(selection.Scope)
	}
	if options.Explain {
		query.Detail = podstate.Evidence
	}
	s := &scanner{selection: selection, options: options}
	s.Reset()
	var err error
	if s.report.Coverage, err = Walk(ctx, from, observer, selection.Scope, query, s); err != nil {
		return nil, Report{}, err
	}
	return s.selected, s.report, s.spelling.check(observer)
}

type scanner struct {
	selection *rule.Selection
	options   Options

	spelling spelling
	selected []*rule.Match
	report   Report
}

func (s *scanner) Reset() {
	s.spelling, s.selected = newSpelling(s.selection.Rules), nil
	s.report = Report{Dropped: map[rule.Rejection]int{}, Others: map[selector.Reason]int{}}
}

func (s *scanner) Add(pod *corev1.Pod, at time.Time) {
	finding := selector.Classify(pod, at)
	s.spelling.see(pod, finding.Detail)
	if finding.Reason != "" || s.askedAbout(pod) {
		candidate := rule.NewCandidate(pod, finding, at)
		candidate.Context = s.options.Context
		s.file(candidate)
	}
}

func (s *scanner) askedAbout(pod *corev1.Pod) bool {
	return s.selection.Scope.Names(pod.Name) || s.options.KeepAll && s.selection.Scope.Unmet(pod) == 0
}

// file matches the candidate, and keeps or counts it.
func (s *scanner) file(candidate rule.Candidate) {
	switch match := s.selection.Match(candidate); {
	case match.Selected():
		if match.Finished && !s.options.Explain {
			match.Pod, match.Evidence = nil, ""
			match.Cause, match.Detail, match.Container = text.Intern(match.Cause), text.Intern(match.Detail), text.Intern(match.Container)
		}
		s.selected = append(s.selected, match)
	case s.askedAbout(match.Pod):
		s.report.Rejected = append(s.report.Rejected, match)
	case match.Rejection.Criterion != rule.ByReason:
		s.report.Dropped[match.Rejection]++
	case s.selection.Scope.Unmet(match.Pod) == 0:
		s.report.Others[match.Reason]++
	}
}
