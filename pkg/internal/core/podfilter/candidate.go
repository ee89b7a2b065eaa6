package podfilter

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/judge"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/keep"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Candidate is a pod with what was found of it at a moment.
type Candidate struct {
	podstate.Summary
	judge.Verdict
	At time.Time
	// Context is the kubeconfig's name for the pod's cluster, in a run over several.
	Context string
	// Ref is nil once a finished pod has been shrunk.
	Ref *podcodec.Ref
	// NamespaceMeta is nil if the namespace could not be read.
	NamespaceMeta *metav1.ObjectMeta
	// Mute is the pod's own podgc/mute, which outlasts its shrinking.
	Mute string
	// keep is nil for the many pods that have no mark and no unread place for one.
	keep *keep.Status
}

// NewCandidate joins a pod with its verdict.
func NewCandidate(pod *corev1.Pod, verdict judge.Verdict, at time.Time) Candidate {
	c := Candidate{Summary: podstate.Summarize(pod), Verdict: verdict, At: at, Ref: podcodec.RefTo(pod)}
	c.Mute = podstate.Mute(pod)
	if marks := keep.On(podstate.Pod, &pod.ObjectMeta); len(marks) > 0 {
		c.keep = &keep.Status{Marks: marks}
	}
	return c
}

// Pod is nil once a finished pod has been shrunk.
func (c *Candidate) Pod() *corev1.Pod { return c.Ref.Pod() }

// asStuck is the finding that a pod which is a problem now would have after its wait. It is zero for any other pod.
func (c *Candidate) asStuck() selector.Finding {
	if c.Reason != "" || !c.IsProblem || c.Ready || c.Ref == nil {
		return selector.Finding{}
	}
	// A lost node is the one thing that the selector does not wait for.
	finding := selector.ClassifyWith(c.Pod(), c.At, selector.Surroundings{NodeLost: true})
	finding.Evidence = "it is a problem now, and is named"
	finding.Cause = c.Seen().Cause
	return finding
}

// ReasonIfNamed is the reason by which a command that names the pod can select it, or empty.
func (c *Candidate) ReasonIfNamed() selector.Reason { return cmp.Or(c.Reason, c.asStuck().Reason) }

// IfNamed is the candidate as such a command sees it.
func (c Candidate) IfNamed() Candidate {
	if stuck := c.asStuck(); stuck.Reason != "" {
		c.Finding = stuck
		c.Symptom = nil
	}
	return c
}

// ExitCodes leaves out the old crashes of a container that is fine now.
func (c *Candidate) ExitCodes() []int32 {
	var codes []int32
	for _, container := range podstate.Containers(c.Pod()) {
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

// Keep says where the pod is marked podgc/keep. Until Selection.Protect, it has only the pod's own marks.
func (c *Candidate) Keep() keep.Status { return ptr.Deref(c.keep, keep.Status{}) }

// Shrink drops all that a plan does not need of a finished pod, since a backlog has very many.
func (c *Candidate) Shrink() {
	c.Ref = nil
	c.Root = nil
	c.Evidence = ""
	c.Diagnosis.Quote = ""
}

// ShareWords lets the many pods that fail alike hold one copy of what is said of them. It is quickest
// if the pod before is much the same.
func (c *Candidate) ShareWords(before *Candidate) {
	share(&c.Namespace, before.Namespace)
	share(&c.Node, before.Node)
	share(&c.Owner.Kind, before.Owner.Kind)
	share(&c.Owner.Name, before.Owner.Name)
	share(&c.Evidence, before.Evidence)
	share(&c.Fault, before.Fault)
	share(&c.Diagnosis.Quote, before.Diagnosis.Quote)
	share(&c.Cause, before.Cause)
	share(&c.Detail, before.Detail)
	share(&c.Container, before.Container)
	share(&c.Advice.Why, before.Advice.Why)
	if slices.Equal(c.Owners, before.Owners) {
		c.Owners = before.Owners
	}
}

func share[S ~string](word *S, before S) {
	if *word == before {
		*word = before
	} else {
		*word = text.Intern(*word)
	}
}
