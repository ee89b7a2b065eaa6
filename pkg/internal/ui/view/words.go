package view

import (
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Age is how long the pod has been in its state, with ~ for an estimate.
func Age(item *plan.Item) string {
	if item.SinceSource == selector.FromRestartCount {
		return "~" + text.Age(item.Since, item.At)
	}
	return text.Age(item.Since, item.At)
}

// CountIs is "1 pod is" or "2 pods are".
func CountIs(n int) string { return text.Count(n, "pod") + " " + text.Pick(n, "is", "are") }

// CountByReason tallies the pods by their reason.
func CountByReason(items []*plan.Item) string {
	counts := map[selector.Reason]int{}
	for _, item := range items {
		counts[item.Reason]++
	}
	return Tally(catalog.AllReasons(), counts)
}

// Tally writes "12 Evicted, 2 Failed".
func Tally[K ~string](keys []K, counts map[K]int) string {
	var parts []string
	for _, key := range keys {
		if counts[key] > 0 {
			parts = append(parts, text.Number(counts[key])+" "+string(key))
		}
	}
	return text.Join(parts, ", ")
}

// In starts a sentence about one cluster of several, and is empty in a run over one.
func In(context string) string {
	if context == "" {
		return ""
	}
	return "context " + context + ": "
}

// PodName tells a pod from all others of the run.
func PodName(m *podfilter.Match) string { return strings.TrimSpace(m.Context + " " + m.Key()) }
