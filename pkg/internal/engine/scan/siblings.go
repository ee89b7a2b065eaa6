package scan

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// census counts each family's live pods, and keeps the pods that are, or may be, in trouble.
type census struct {
	families map[diagnose.Family]*diagnose.Siblings
	// troubled wait for their evidence.
	troubled []*rule.Candidate
	// readyOn counts the healthy pods of each node.
	readyOn map[string]int
}

func newCensus() census {
	return census{families: map[diagnose.Family]*diagnose.Siblings{}, readyOn: map[string]int{}}
}

// count reports whether the pod is healthy. One that is not may prove stuck once its node is known.
func (c *census) count(pod *corev1.Pod, finding selector.Finding) (healthy bool) {
	healthy = finding.Reason == "" && podstate.Ready(pod)
	if family, has := diagnose.FamilyOf(pod); has {
		if c.families[family] == nil {
			c.families[family] = &diagnose.Siblings{}
		}
		c.families[family].Count(pod.Spec.NodeName, healthy)
	}
	return healthy
}

// compare settles what it can of the candidates' diagnoses. The troubled pods must be diagnosed.
func (c *census) compare(candidates []*rule.Candidate) {
	for _, pod := range c.troubled {
		if family, has := diagnose.FamilyOf(pod.Pod); has && pod.Reason != "" {
			c.families[family].Fails(pod.Node, pod.Diagnosis.Code)
		}
	}
	for _, pod := range candidates {
		if family, has := diagnose.FamilyOf(pod.Pod); has && c.families[family] != nil {
			pod.Diagnosis = c.families[family].Compare(pod.Pod, pod.Diagnosis)
		}
	}
}

// siblingSink takes a census of some families only.
type siblingSink struct {
	census
	wanted sets.Set[diagnose.Family]
}

func (s *siblingSink) Reset() { s.census = newCensus() }

func (s *siblingSink) Add(pod *corev1.Pod, at time.Time) {
	if family, has := diagnose.FamilyOf(pod); has && s.wanted.Has(family) {
		if finding := selector.ClassifyWith(pod, at, selector.Surroundings{}); !s.count(pod, finding) {
			s.troubled = append(s.troubled, new(rule.NewCandidate(pod, finding, at)))
		}
	}
}

// compareWithUnseen reads the siblings that a narrow scan left out, so that a pod gets the same
// answer however it was asked for. If they cannot be read, a may-help stays.
func compareWithUnseen(ctx context.Context, from source.Source, candidates []*rule.Candidate) {
	sink, namespaces := &siblingSink{census: newCensus(), wanted: sets.New[diagnose.Family]()}, sets.New[string]()
	for _, c := range candidates {
		if family, has := diagnose.FamilyOf(c.Pod); has && c.Diagnosis.Open() {
			sink.wanted.Insert(family)
			namespaces.Insert(c.Namespace)
		}
	}
	if len(namespaces) == 0 {
		return
	}
	var scope rule.Scope
	if len(namespaces) == 1 {
		scope.Namespace = sets.List(namespaces)[0]
	}
	if _, err := from.Pods(ctx, Query(scope, corev1.PodSucceeded, corev1.PodFailed), sink); err != nil {
		return
	}
	// A family whose only troubled pod is known needs no evidence twice.
	known := map[types.UID]*rule.Candidate{}
	for _, c := range candidates {
		known[c.UID] = c
	}
	var unseen []*rule.Candidate
	for _, c := range sink.troubled {
		if same := known[c.UID]; same != nil && same.Name == c.Name {
			c.Finding, c.Diagnosis = same.Finding, same.Diagnosis
		} else {
			unseen = append(unseen, c)
		}
	}
	outside := gather(ctx, from, unseen, nil, 0)
	for _, c := range unseen {
		c.Diagnose(outside.of(c))
	}
	sink.compare(candidates)
}
