package group

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
)

var (
	// varying matches ids, generated pod names and numbers.
	varying = regexp.MustCompile(`\b[0-9a-f]{8}[0-9a-f-]*\b|\b[a-z0-9-]+-[bcdfghjklmnpqrstvwxz2456789]{5}\b|\d+([.,]\d+)*`)
)

// generalCause is the cause without what is always the pod's own.
func generalCause(item *plan.Item) string {
	cause := cmp.Or(item.Fault, item.Cause)
	// A short name such as "app" or "a" may stand in a cause for something else.
	if name := item.Name; strings.Contains(name, "-") && name != item.Container {
		cause = strings.ReplaceAll(cause, name, "POD")
	}
	return cause
}

func causeShape(item *plan.Item) string {
	return varying.ReplaceAllString(generalCause(item), "\x01")
}

// CommonCause is the cause of pods grouped by it, with N wherever they differ.
func (g *Group) CommonCause() string {
	first := generalCause(g.Items[0])
	shared := varying.FindAllString(first, -1)
	for _, item := range g.Items[1:] {
		for i, part := range varying.FindAllString(generalCause(item), len(shared)) {
			if part != shared[i] {
				shared[i] = "N"
			}
		}
	}
	return varying.ReplaceAllStringFunc(first, func(string) (part string) {
		part, shared = shared[0], shared[1:]
		return part
	})
}
