// Package scan runs a selection over a source, and diagnoses what it finds. It keeps the pods
// selected and the stuck ones, and only counts of the rest.
package scan

import (
	"context"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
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
	// Watch has the names of pods that are kept whatever state they are in, though not named.
	Watch sets.Set[string]
	// Checked says that the words of the rules were real when a plan was saved with them.
	Checked bool
}

// Report is what a scan saw beside the pods that it selected.
type Report struct {
	Coverage
	// Rejected are the pods that were asked about but are not selected.
	Rejected []*rule.Match
	// Stuck are the stuck pods in scope that are not selected.
	Stuck []*rule.Match
	// Dropped counts the other pods that have a wanted reason, by what rejected them.
	Dropped map[rule.Rejection]int
	// Others counts the dead and broken pods in scope whose reason was not asked for.
	Others map[selector.Reason]int
	// StaleOn counts, for each lost node, the pods that still read Ready.
	StaleOn map[string]int
	Unread  Unread
	// BadTTL names the pods that stay because their podgc/ttl cannot be read.
	BadTTL []string
}

// Run scans. A word for a reason that is neither known nor seen is an error.
func Run(ctx context.Context, from source.Source, observer observe.Observer, selection *rule.Selection, options Options) ([]*rule.Match, Report, error) {
	scope := selection.Scope
	query := Query(scope, selection.UnwantedPhases()...)
	if options.KeepAll {
		query = Query(scope)
	}
	if options.Watch != nil {
		query = source.Query{Namespace: scope.Namespace, Fresh: true}
	}
	if options.Explain {
		query.Detail = podstate.Evidence
	}
	s := &scanner{selection: selection, options: options, byDiagnosis: slices.ContainsFunc(selection.Rules, (*rule.Rule).UsesDiagnosis)}
	s.Reset()
	var err error
	if s.report.Coverage, err = Walk(ctx, from, observer, scope, query, s); err == nil && !options.Checked {
		err = s.spelling.check(observer)
	}
	if err != nil {
		return nil, Report{}, err
	}
	s.diagnose(ctx, from)
	return s.selected, s.report, ctx.Err()
}

type scanner struct {
	selection   *rule.Selection
	options     Options
	byDiagnosis bool

	census
	spelling spelling
	// toRefine are selected and shrunk, and wait only for their events.
	toRefine []*rule.Candidate
	selected []*rule.Match
	report   Report
}

func (s *scanner) Reset() {
	s.census, s.spelling, s.toRefine, s.selected = newCensus(), newSpelling(s.selection.Rules), nil, nil
	s.report = Report{Dropped: map[rule.Rejection]int{}, Others: map[selector.Reason]int{}, StaleOn: map[string]int{}}
}

func (s *scanner) Add(pod *corev1.Pod, at time.Time) {
	finding := selector.ClassifyWith(pod, at, selector.Surroundings{})
	s.spelling.see(pod, finding.Detail)
	healthy := s.count(pod, finding)
	if healthy && pod.Spec.NodeName != "" && s.selection.Scope.Unmet(pod) == 0 {
		s.readyOn[pod.Spec.NodeName]++
	}
	if (healthy || finding.Reason == "" && pod.DeletionTimestamp != nil) && !s.askedAbout(pod) {
		return
	}
	c := rule.NewCandidate(pod, finding, at)
	c.Context = s.options.Context
	// A finished pod is judged at once where it can be, so that a backlog is never held in memory.
	needsEvents := diagnose.NeedsEvents(pod, finding)
	if !c.Finished || pod.DeletionTimestamp != nil || needsEvents && (s.byDiagnosis || s.options.Explain) {
		s.troubled = append(s.troubled, &c)
		return
	}
	c.Diagnose(diagnose.Evidence{})
	if match := s.file(c); match.Selected() && needsEvents {
		s.toRefine = append(s.toRefine, &match.Candidate)
	}
}

func (s *scanner) askedAbout(pod *corev1.Pod) bool {
	return s.selection.Scope.Names(pod.Name) || s.options.Watch.Has(pod.Name) || s.options.KeepAll && s.selection.Scope.Unmet(pod) == 0
}

// diagnose reads the evidence for the pods that wait for it, and files them.
func (s *scanner) diagnose(ctx context.Context, from source.Source) {
	// Files answer for nothing, so there every node is checked.
	var moreNodes []string
	_, isFiles := from.(*source.Files)
	if isFiles {
		moreNodes = slices.Collect(maps.Keys(s.readyOn))
	}
	waiting := slices.Concat(s.troubled, s.toRefine)
	outside := gather(ctx, from, waiting, moreNodes, s.report.Scanned)
	for _, c := range waiting {
		c.Diagnose(outside.of(c))
	}
	if slices.ContainsFunc(waiting, func(c *rule.Candidate) bool { return !c.Ready || c.Reason != "" }) {
		s.report.Unread = outside.Unread
	}
	for node, pods := range s.readyOn {
		if outside.node(node).Lost() {
			s.report.StaleOn[node] = pods
		}
	}

	scope := s.selection.Scope
	if narrowed := scope.Labels != nil || scope.Fields != nil || scope.SingleNode() != ""; scope.NamesPods() || narrowed && !isFiles {
		compareWithUnseen(ctx, from, s.troubled)
	} else {
		s.compare(s.troubled)
	}
	for _, c := range s.troubled {
		s.file(*c)
	}
}

// file matches the candidate, and keeps or counts it.
func (s *scanner) file(c rule.Candidate) *rule.Match {
	match := s.selection.Match(c)
	if match.Selected() {
		if match.Finished && !s.options.Explain {
			match.Shrink()
		}
		s.selected = append(s.selected, match)
		return match
	}
	inScope := match.Reason != "" && s.selection.Scope.Unmet(match.Pod) == 0
	stuck := inScope && catalog.ReasonRow(match.Reason).Class == catalog.Stuck
	if match.Rejection.Criterion == rule.BadTTL {
		s.report.BadTTL = append(s.report.BadTTL, match.Key())
	}
	if stuck {
		s.report.Stuck = append(s.report.Stuck, match)
	}
	switch {
	case s.askedAbout(match.Pod):
		s.report.Rejected = append(s.report.Rejected, match)
	case match.Rejection.Criterion != rule.ByReason:
		s.report.Dropped[match.Rejection]++
	case inScope && !stuck:
		s.report.Others[match.Reason]++
	}
	return match
}
