package rule

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Candidate is a pod with what was found of it at a moment.
type Candidate struct {
	podstate.Summary
	selector.Finding
	// Diagnosis is zero for a pod without a reason.
	Diagnosis diagnose.Diagnosis
	At        time.Time
	// Context is the kubeconfig's name for the pod's cluster, in a run over several.
	Context string
	// Pod is dropped from a finished pod once it is selected, unless the scan was told to keep it.
	Pod *corev1.Pod
}

// NewCandidate joins a pod with its finding.
func NewCandidate(pod *corev1.Pod, finding selector.Finding, at time.Time) Candidate {
	return Candidate{Summary: podstate.Summarize(pod), Finding: finding, At: at, Pod: pod}
}

// ExitCodes leaves out the old crashes of a container that is fine now.
func (c *Candidate) ExitCodes() []int32 {
	var codes []int32
	for _, container := range podstate.Containers(c.Pod) {
		fine := container.State.Running != nil && container.Name != c.Container
		if run := container.LastRun(); run != nil && !container.Superseded && !fine {
			codes = append(codes, run.ExitCode)
		}
	}
	return codes
}

// olderThan is false for a pod that carries no time, unless any age will do.
func (c *Candidate) olderThan(age time.Duration) bool {
	return age == 0 || !c.Since.IsZero() && c.At.Sub(c.Since) > age
}

// Diagnose classifies the pod again in the light of the evidence, and says why it is in that state.
func (c *Candidate) Diagnose(evidence diagnose.Evidence) {
	if c.Pod == nil {
		c.Diagnosis, c.Finding = diagnose.Refine(c.Diagnosis, c.Finding, evidence)
		return
	}
	c.Diagnosis, c.Finding = diagnose.Pod(c.Pod, c.At, evidence)
}

// Shrink drops all that a plan does not need of a finished pod, since a backlog has very many.
func (c *Candidate) Shrink() {
	c.Pod, c.Evidence, c.Diagnosis.Quote = nil, "", ""
	c.Cause, c.Detail, c.Container = text.Intern(c.Cause), text.Intern(c.Detail), text.Intern(c.Container)
}
