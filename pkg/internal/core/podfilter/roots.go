package podfilter

import (
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
)

// RootSharer lets the pods of a workload that fail alike hold one root cause, where no story will be told
// of each. A problem cites only its first pod, so that one keeps its own. The zero value is ready for use.
type RootSharer struct {
	first map[cause.WorkloadRef]rootOfPod
}

type rootOfPod struct {
	pod  string
	root *cause.Cause
}

// Share may replace the candidate's Root with an equal one.
func (s *RootSharer) Share(c *Candidate) {
	if c.Root == nil {
		return
	}
	workload := cause.WorkloadRef{Namespace: c.Namespace, Owner: c.Owner}
	if first, seen := s.first[workload]; seen && first.pod < c.Name && first.root.SameAs(c.Root) {
		c.Root = first.root
		return
	}
	if s.first == nil {
		s.first = map[cause.WorkloadRef]rootOfPod{}
	}
	s.first[workload] = rootOfPod{c.Name, c.Root}
}
