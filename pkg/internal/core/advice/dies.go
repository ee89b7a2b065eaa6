package advice

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// givenUpAfter is twice the longest back-off: by then the kubelet no longer retries.
const givenUpAfter = 2 * podstate.MaxBackOff

// diesWithPod finds a fault that lies in this pod's own state.
func (f *forecast) diesWithPod() Advice {
	helps := func(why string) Advice { return Advice{catalog.Helps, DiesWithPod, why} }
	mayHelp := func(why string) Advice { return Advice{catalog.MayHelp, DiesWithPod, why} }
	c, found := podstate.FindContainer(f.Pod, f.Container)
	switch root := f.Root; {
	case root.Origin != nil:
		return Advice{}
	case root.Lives == cause.InPod:
		return helps(root.Outlook)
	case root.Gone:
		return helps("its cause has gone, and a new pod need not wait out the back-off")
	case root.Hope != "":
		return mayHelp(root.Hope)
	case !found:
		return Advice{}
	case f.givenUp(c) && f.stoppedByChance(c):
		return helps("the kubelet no longer restarts " + c.Name + ", and a new pod starts afresh")
	case f.givenUp(c) && !root.Stands():
		return mayHelp("the kubelet no longer restarts " + c.Name + ", and a new pod runs the same command")
	case f.mayTripOverScratch(c):
		return mayHelp("a new pod has an empty emptyDir, where this one may trip over a leftover")
	}
	return Advice{}
}

func (f *forecast) givenUp(c podstate.Container) bool {
	run := c.State.Terminated
	// The events would have given another diagnosis, had anything kept it from starting.
	unhindered := f.Source == diagnose.FromStatus
	return run != nil && unhindered && c.RestartPolicy != corev1.RestartPolicyNever && f.Now.Sub(run.FinishedAt.Time) > givenUpAfter &&
		!podstate.RealTime(&run.FinishedAt).IsZero()
}

// stoppedByChance is true of a run that had long worked, or whose start was cut short.
func (f *forecast) stoppedByChance(c podstate.Container) bool {
	run := c.State.Terminated
	return podstate.RunLength(run) > givenUpAfter || text.Mentions(run.Message, "context canceled", "deadline exceeded")
}

// mayTripOverScratch is a failed probe or hook in a container that has an emptyDir and may once have run.
func (f *forecast) mayTripOverScratch(c podstate.Container) bool {
	return f.diagnosis().Is(cause.Killed) && !f.Root.Stands() && len(podstate.Scratch(f.Pod, c.Spec)) > 0
}
