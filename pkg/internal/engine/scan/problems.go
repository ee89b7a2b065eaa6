package scan

import (
	"context"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// prefetch starts to read what problems need, beside the pods. The function that it returns waits for that.
func (s *scanner) prefetch(ctx context.Context, query source.Query) (wait func()) {
	asked := Coverage{Applied: query}
	scope := s.selection.Scope
	if !s.options.Problems || asked.SkippedPhase(corev1.PodRunning) || len(scope.Targets) > 0 {
		return func() {}
	}
	return s.reader.Prefetch(ctx, problem.Requests(scope))
}

// noteReady keeps what it takes to name a pod that still reads Ready on a lost node.
func (s *scanner) noteReady(pod *corev1.Pod) {
	node := text.Intern(pod.Spec.NodeName)
	s.readyOn[node]++
	if s.options.Problems {
		owner := evidence.WorkloadOf(pod)
		owner.Name = text.Intern(owner.Name)
		workload := cause.Workload{Namespace: text.Intern(pod.Namespace), Owner: owner}
		s.report.ReadyOn[node] = append(s.report.ReadyOn[node], problem.ReadyPod{Name: pod.Name, Workload: workload})
	}
}

// keepsExample spares the newest failed pod of each owner from being shrunk, so that its log can be read.
func (s *scanner) keepsExample(match *rule.Match) bool {
	if !s.options.Examples || match.Diagnosis.Code != catalog.AppError {
		return false
	}
	owner := cause.Workload{Namespace: match.Namespace, Owner: match.Owner}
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
