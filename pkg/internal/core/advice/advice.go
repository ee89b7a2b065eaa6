// Package advice foretells what removing a pod will do. It asks its questions about the next pod in
// order, and the first that has an answer decides.
package advice

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nextpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Basis is the question whose answer decided the advice.
type Basis uint8

// The bases.
const (
	// ByCause is the last question: whether the cause still stands.
	ByCause Basis = iota
	// Fixed is an answer that no other evidence could change.
	Fixed
	ByLostNode
	// NoPodComes is a pod that nobody would try to replace.
	NoPodComes
	// PodHeldUp is one whose owner would try in vain, or not yet.
	PodHeldUp
	// NoPodStarts is one whose replacement would come, and not start.
	NoPodStarts
	ByDifference
	ByFailedSibling
	DiesWithPod
	ByWorkingSibling
	// NothingDiffers is a new pod that would be just like this one, so that it helps only if the fault has passed.
	NothingDiffers
)

// Advice is what removing one pod will do.
type Advice struct {
	Removal catalog.Removal
	Basis   Basis
	// Why completes "Removal will not help: ..." or its like.
	Why string
}

// Unreplaced reports whether no pod would take the place of this one.
func (a Advice) Unreplaced() bool { return a.Basis == NoPodComes || a.Basis == PodHeldUp }

// Case is a pod in trouble.
type Case struct {
	Pod *corev1.Pod
	diagnose.Trouble
	// Root is nil for a finished pod.
	Root       *cause.Cause
	Now        time.Time
	View       *evidence.View
	Examiner   *diagnose.Examiner
	Foreteller *nextpod.Foreteller
}

func (c Case) diagnosis() *cause.Rule { return cause.RuleOf(c.Code) }

// forecast is a case with the pod that would come.
type forecast struct {
	Case
	next nextpod.Next
	// movesAway says that the new pod fits a node, and not the old one's.
	movesAway bool
	// unsure says why the answer can be no more than may-help, or is empty.
	unsure string
}

// For gives the advice.
func For(c Case) Advice {
	if a := fixed(c); a.Removal != "" {
		return a
	}
	if podstate.Controller(c.Pod).Kind == "" {
		return Advice{catalog.NoHelp, NoPodComes, "no controller owns it, so no new pod would come"}
	}
	f := &forecast{Case: c}
	f.next = c.Foreteller.Of(c.Pod, c.View)
	for _, question := range []func() Advice{
		f.onLostNode, f.wouldCome, f.wouldStart, f.wouldDiffer, f.siblingFailed, f.diesWithPod, f.siblingWorks,
	} {
		if a := question(); a.Removal != "" {
			return f.hedged(a)
		}
	}
	return f.hedged(f.causeStands())
}

func (f *forecast) hedged(a Advice) Advice {
	switch {
	case a.Removal == catalog.Helps && f.unsure != "":
		return Advice{catalog.MayHelp, a.Basis, a.Why + ", but " + f.unsure}
	case a.Removal == catalog.NoHelp && f.next.Unsure && !a.Unreplaced() && a.Basis != ByLostNode:
		return Advice{catalog.MayHelp, a.Basis, "podgc cannot tell which revision the new pod would have"}
	}
	return a
}

func fixed(c Case) Advice {
	row := c.diagnosis()
	switch {
	case c.Reason == selector.TerminatingStuck && row.Is(cause.LostNode):
		return Advice{catalog.NoHelp, Fixed, "it is already deleted, and goes when its node is back, fenced or deleted"}
	case c.Reason == selector.TerminatingStuck:
		return Advice{catalog.NoHelp, Fixed, row.Outlook}
	case podstate.Finished(c.Pod):
		return finished(c.Pod, row)
	case podstate.Mirror(c.Pod):
		return Advice{catalog.NoHelp, Fixed, "this only mirrors a static pod. Fix its manifest on node " + c.Pod.Spec.NodeName}
	case c.Recovered:
		return Advice{catalog.NoHelp, Fixed, "it has recovered, and is Ready"}
	case row.Is(cause.FixedAdvice) && (row.Removal != catalog.Helps || podstate.Managed(c.Pod)):
		return Advice{row.Removal, Fixed, row.Outlook}
	}
	return Advice{}
}

// finished allows for operators, which often wait for a pod that should never have finished.
func finished(pod *corev1.Pod, row *cause.Rule) Advice {
	controller := podstate.Controller(pod)
	_, builtIn := podstate.LookUp(controller.Kind)
	byOperator := controller.Kind != "" && controller.Kind != podstate.Node && !builtIn
	switch {
	case byOperator && podstate.RestartPolicy(pod) == corev1.RestartPolicyAlways:
		return Advice{catalog.MayHelp, Fixed, controller.String() + " may be waiting for this pod, which will never run again"}
	case row.Removal == catalog.Tidies:
		return Advice{catalog.Tidies, Fixed, row.Outlook}
	}
	return Advice{catalog.Tidies, Fixed, "the pod has finished, and will not run again"}
}

// causeStands is the last question.
func (f *forecast) causeStands() Advice {
	row := cause.RuleOf(f.Diagnosis.Fault())
	switch {
	case f.Root.Unsure != "":
		return Advice{catalog.MayHelp, ByCause, f.Root.Unsure}
	case f.Root.Recurs != "":
		return Advice{catalog.NoHelp, ByCause, f.Root.Recurs}
	case f.Root.Lives == cause.OnNode && f.Pod.Spec.NodeName != "":
		return Advice{catalog.MayHelp, ByCause, "a new pod works only if it lands on a node without this fault"}
	case f.Root.Stands() && f.Root.Origin != nil:
		return Advice{catalog.NoHelp, ByCause, "a new pod would need " + f.Root.Origin.String() + " too"}
	case f.Root.Stands() && row.Removal != catalog.NoHelp:
		return Advice{catalog.NoHelp, ByCause, "the cause still stands, and a new pod would meet it too"}
	case row.Removal == catalog.Helps:
		return Advice{catalog.MayHelp, ByCause, row.Outlook}
	case f.next.KeptBack != "":
		return Advice{row.Removal, ByCause, f.next.KeptBack + "; " + row.Outlook}
	case row.Removal == catalog.MayHelp && row.Is(cause.LastWords|cause.Watched):
		return f.whatCouldDiffer()
	}
	return Advice{row.Removal, ByCause, row.Outlook}
}
