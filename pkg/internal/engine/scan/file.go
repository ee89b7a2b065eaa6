package scan

import (
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// file keeps or counts a pod that has been matched.
func (s *scanner) file(match *podfilter.Match) {
	if !s.options.Explain {
		s.roots.Share(&match.Candidate)
	}
	asked := s.askedAbout(match.Pod())
	if match.Selected() {
		s.report.Selected = append(s.report.Selected, match)
		s.noteSelected(match)
	} else {
		s.fileUnselected(match, asked)
	}
	shrinks := match.Finished && !s.options.Explain && (match.Selected() || !asked && match.Pod().DeletionTimestamp == nil)
	if shrinks && !s.keepsExample(match) {
		match.Shrink()
	}
}

func (s *scanner) fileUnselected(match *podfilter.Match, asked bool) {
	inScope := s.selection.Scope.Excludes(match.Pod()) == 0
	stuck := inScope && match.Reason != "" && catalog.ReasonRow(match.Reason).Class == catalog.Stuck
	settled := match.Reason == selector.CompletedOwned || match.Reason == "" && !podstate.Unsettled(match.Pod())
	if inScope && (!settled || len(match.MightOwn) > 0) {
		s.report.Unselected = append(s.report.Unselected, match)
	}
	if match.Rejection.Criterion == podfilter.BadTTL {
		s.report.BadTTL = append(s.report.BadTTL, match.Key())
	}
	if stuck {
		s.report.Stuck = append(s.report.Stuck, match)
	}
	switch {
	case asked:
		s.report.Rejected = append(s.report.Rejected, match)
	case match.Rejection.Criterion != podfilter.ByReason:
		s.report.Dropped[match.Rejection]++
	case inScope && !stuck && match.Reason != "":
		s.report.Others[match.Reason]++
	}
}
