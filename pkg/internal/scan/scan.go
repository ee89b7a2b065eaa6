// Package scan runs a filter over a source. It keeps the pods selected, and only counts of the rest.
package scan

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/console"
	"github.com/podgc/kubectl-podgc/pkg/internal/filter"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/podstream"
	"github.com/podgc/kubectl-podgc/pkg/internal/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Options say how much to keep.
type Options struct {
	Detail podstream.Detail
	// KeepAll keeps every pod in scope that is not selected, as if it were named.
	KeepAll bool
}

// Passed is a pod that was asked about but is not selected.
type Passed struct {
	filter.Candidate
	Why string
}

// Result is what a scan found.
type Result struct {
	Coverage
	Filter   filter.Filter
	Selected []filter.Candidate
	Passed   []Passed

	rules   filter.Rules
	dropped map[*filter.Rule]int
	others  map[selector.Reason]int
}

// Run scans. A word of --reason that is neither known nor seen is an error.
func Run(ctx context.Context, from source.Source, ui *console.Console, f filter.Filter, options Options) (*Result, error) {
	query := f.Query(f.Reasons.PhaseTerms()...)
	if options.KeepAll {
		query = f.Query()
	}
	query.Detail = options.Detail
	s := &selection{Result: Result{Filter: f, rules: f.Rules()}, scopeRules: f.Scope.Rules(), options: options}
	s.Reset()
	var err error
	if s.Coverage, err = Walk(ctx, from, ui, f.Scope, query, s); err != nil {
		return nil, err
	}
	if len(s.unseenWords) > 0 {
		return nil, filter.UnknownReason(s.unseenWords[0])
	}
	// A misspelt --exclude-owner-kind would widen a removal.
	for _, kind := range s.unseenKinds {
		// TFJob is near Job, but a kind of its own.
		if nearest, found := text.Nearest(string(kind), builtInKinds()); found && !strings.HasSuffix(string(kind), string(nearest)) {
			return nil, fmt.Errorf("no pod has an owner of kind %q; did you mean %s?", kind, nearest)
		}
		ui.Warn(fmt.Sprintf("no pod scanned has an owner of kind %q", kind))
	}
	return &s.Result, nil
}

func builtInKinds() []podstate.Kind {
	kinds := []podstate.Kind{filter.NoOwner, podstate.Node}
	for _, resource := range podstate.Resources() {
		kinds = append(kinds, resource.Kind)
	}
	return kinds
}

type selection struct {
	Result
	scopeRules  filter.Rules
	options     Options
	unseenWords []string
	unseenKinds []podstate.Kind
}

func (s *selection) Reset() {
	s.Selected, s.Passed = nil, nil
	s.dropped, s.others = map[*filter.Rule]int{}, map[selector.Reason]int{}
	s.unseenWords = s.Filter.Reasons.Unfamiliar()
	s.unseenKinds = slices.DeleteFunc(slices.Concat(s.Filter.OwnerKinds, s.Filter.ExcludedOwnerKinds), func(kind podstate.Kind) bool {
		_, builtIn := text.Find(string(kind), builtInKinds())
		return builtIn
	})
}

func (s *selection) Add(pod *corev1.Pod, at time.Time) {
	c := filter.Judge(pod, at)
	s.unseenWords = slices.DeleteFunc(s.unseenWords, func(word string) bool { return filter.Shows(c, word) })
	s.unseenKinds = slices.DeleteFunc(s.unseenKinds, func(kind podstate.Kind) bool { return filter.HasOwnerKind(pod, kind) })

	rule := s.rules.Rejecting(c)
	switch {
	case rule == nil:
		if s.options.Detail == podstream.Essentials {
			shed(pod)
		}
		s.Selected = append(s.Selected, c)
	case s.Filter.Names(pod) || s.options.KeepAll && s.scopeRules.Rejecting(c) == nil:
		s.Passed = append(s.Passed, Passed{c, rule.Why(c)})
	case rule.Flag != filter.ReasonFlag:
		s.dropped[rule]++
	case c.Reason != "" && s.scopeRules.Rejecting(c) == nil:
		s.others[c.Reason]++
	}
}

// shed drops what only judging needed, since the findings are what memory grows with.
func shed(pod *corev1.Pod) {
	var conditions []corev1.PodCondition
	if ready := podstate.Condition(pod, corev1.PodReady); ready != nil {
		conditions = append(conditions, *ready)
	}
	pod.Status.Conditions = conditions
	if len(podstate.EmptyDirs(pod)) == 0 {
		pod.Spec.Volumes = nil
	}
	if !podstate.Mirror(pod) {
		pod.Annotations = nil
	}
}
