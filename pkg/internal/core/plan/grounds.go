package plan

import (
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Grounds answers "why was my pod removed, and how do I stop that?" in two sentences.
func (item *Item) Grounds() string {
	age := "Its age is not known"
	if !item.Since.IsZero() {
		age = "It had been so for " + text.Age(item.Since, item.At)
	}
	by := "the flags of that run select such pods"
	if item.Rule.Name != "" {
		by = "rule " + item.Rule.Name + " removes such pods"
	}
	if item.MinAge != nil && *item.MinAge > 0 {
		by += " after " + text.Duration(*item.MinAge)
	}
	optOut := "To keep a pod, mark it, its workload or its namespace with " + podstate.KeepKey + "=true"
	return age + ", and " + by + ". " + optOut + ". To keep it for a while, set " + podfilter.TTLKey + " on it or its namespace."
}
