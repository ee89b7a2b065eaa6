package scan

import (
	"unique"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// noteReady keeps what it takes to name a pod that still reads Ready on a lost node.
func (s *scanner) noteReady(pod *corev1.Pod) {
	node := text.Intern(pod.Spec.NodeName)
	s.readyOn[node]++
	if s.options.Problems {
		workload := unique.Make(cause.WorkloadRef{Namespace: pod.Namespace, Owner: evidence.WorkloadOf(pod)})
		s.report.ReadyOn[node] = append(s.report.ReadyOn[node], problem.ReadyPod{Name: pod.Name, Workload: workload})
	}
}

// keepsExample spares the newest failed pod of each owner from being shrunk, so that its log can be read.
func (s *scanner) keepsExample(match *podfilter.Match) bool {
	if !s.options.Examples || !match.Is(cause.LastWords) {
		return false
	}
	owner := cause.WorkloadRef{Namespace: match.Namespace, Owner: match.Owner}
	earlier := s.examples[owner]
	if earlier != nil && earlier.Since.After(match.Since) {
		return false
	}
	if earlier != nil {
		earlier.Shrink()
	}
	s.examples[owner] = match
	return true
}
