package cause

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// limitRules are for a program that runs into a limit of its runtime or its node.
func limitRules() []Rule {
	return []Rule{{
		Code: "heap-exhausted", Lives: Unseen,
		Meaning: "its runtime ran out of heap", Fix: "Give its runtime a larger heap, or find what grows.",
		deepens: byProgram(), rank: narrow, inLog: findFullHeap,
	}, {
		Code: "limit-too-low", Lives: Unseen,
		Meaning: "a limit on open files, map counts or the like is too low", Fix: "Raise that limit on the node, or have the program ask for less.",
		deepens: byProgram(), rank: underlying, inLog: findLowLimit,
	}}
}

func findLowLimit(s *subject, m match) *Cause {
	limit := "open files"
	switch {
	case m.name != "":
		limit = m.name
	case text.Mentions(m.line, "thread"):
		limit = "threads"
	case text.Mentions(m.line, "watchers"):
		limit = "inotify watches"
	case text.Mentions(m.line, "memlock", "locked memory"):
		limit = "locked memory"
	}
	return s.fromLogLine(m, "has too low a limit on "+limit).
		fixedBy("Raise the limit on " + limit + " in the node's runtime or sysctls, or have the program ask for less.")
}

var heapSetting = regexp.MustCompile(
	`-Xmx\d+[kKmMgG]?|-XX:MaxRAMPercentage=[\d.]+|-XX:Max\w+Size=\d+[kKmMgG]?|--max[-_]old[-_]space[-_]size=\d+|` +
		`(?:memory_limit|PHP_MEMORY_LIMIT|GOMEMLIMIT|DOTNET_GCHeapHardLimit)=\w+`)

func findFullHeap(s *subject, m match) *Cause {
	spec := s.container.Spec
	words := slices.Concat(spec.Command, spec.Args)
	for _, variable := range spec.Env {
		words = append(words, variable.Name+"="+variable.Value)
	}
	setting := cmp.Or(heapSetting.FindString(strings.Join(words, " ")), "no heap setting in its spec")
	limit := "no memory limit"
	if memory := spec.Resources.Limits.Memory(); !memory.IsZero() {
		limit = "a memory limit of " + memory.String()
	}
	c := s.fromLogLine(m, "ran out of heap, with "+setting+" and "+limit)
	return c.fixedBy("Give its runtime a larger heap, and keep the memory limit above that. Or find what grows.")
}
