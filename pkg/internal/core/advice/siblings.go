package advice

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const (
	// madeTogether is how close in time two pods may be made and still meet the same passing fault.
	madeTogether = time.Minute
	// siblingsCompared bounds the work for a large family, of which the newest tell most.
	siblingsCompared = 50
	// longReady is how long a pod must have been Ready to show that its probe is right.
	longReady = 30 * time.Minute
)

func (f *forecast) siblings() []evidence.Peer {
	peers, _ := f.View.Siblings(f.Pod)
	return peers[:min(len(peers), siblingsCompared)]
}

func (f *forecast) troubleOf(peer evidence.Peer) diagnose.Trouble {
	return f.Examiner.Of(peer.Pod(), f.Now, f.View)
}

// works reports whether the sibling has stayed Ready, which a crashing pod can read for a moment.
func (f *forecast) works(peer evidence.Peer) bool {
	if !peer.Ready() {
		return false
	}
	provingTime := 30 * time.Second
	if c, found := podstate.FindContainer(f.Pod, f.Container); found && c.LastRun() != nil {
		provingTime = max(provingTime, 2*podstate.RunLength(c.LastRun()))
	}
	return !f.troubleOf(peer).IsProblem() && f.Now.Sub(peer.ReadySince()) > provingTime
}

// siblingFailed looks for a pod that was made after the fault began, and fails alike.
func (f *forecast) siblingFailed() Advice {
	if f.Root.Gone || f.Root.Is(cause.Local) {
		return Advice{}
	}
	// No fault began before its pod was made, so pods that were all made together need no look.
	if peers := f.siblings(); len(peers) < 2 || len(peers) < siblingsCompared && peers[0].Created().Sub(peers[len(peers)-1].Created()) < madeTogether {
		return Advice{}
	}
	var failing []evidence.Peer
	began, failsOn, worksOn := f.Began(f.Pod), sets.New[string](), sets.New[string]()
	for _, peer := range f.siblings() {
		switch trouble := f.troubleOf(peer); {
		case trouble.IsProblem() && trouble.Code == f.Code && trouble.Container == f.Container:
			failing = append(failing, peer)
			failsOn.Insert(peer.Node())
			if own := trouble.Began(peer.Pod()); own.Before(began) {
				began = own
			}
		case f.works(peer) && len(failing) == 0:
			// The newest pod works, so an older one that fails no longer speaks for the next.
			return Advice{}
		case f.works(peer):
			worksOn.Insert(peer.Node())
		}
	}
	if len(failing) < 2 || len(failsOn) == 1 && len(worksOn.Difference(failsOn)) > 0 {
		return Advice{}
	}
	newest := failing[0]
	sinceItsStart := f.troubleOf(newest).Began(newest.Pod()).Sub(newest.Created()) < longReady
	if !sinceItsStart || newest.Created().Sub(began) < madeTogether || !newest.Created().After(f.Root.Changed) || f.agentCameUpAfter(newest.Pod()) {
		return Advice{}
	}
	return Advice{catalog.NoHelp, ByFailedSibling, "pod " + newest.Name + " was made after the fault began, and fails alike"}
}

// agentCameUpAfter reports whether the agent that the pod missed became Ready on its node only after the pod was made.
func (f *forecast) agentCameUpAfter(pod *corev1.Pod) bool {
	if f.Root.Lives != cause.InPod || len(f.Root.Agents) == 0 {
		return false
	}
	return slices.ContainsFunc(cause.AgentsOn(pod.Spec.NodeName, f.Root.Agents, f.View.Optional()), func(n evidence.Neighbour) bool {
		return n.Ready() && n.ReadySince().After(pod.CreationTimestamp.Time)
	})
}

// siblingWorks looks for a pod that shows the next one working.
func (f *forecast) siblingWorks() Advice {
	if !interchangeable(f.Pod) || f.Pod.Spec.NodeName == "" || f.Root.Stands() || f.Root.Is(cause.Local) {
		return Advice{}
	}
	began, older, alone := f.Began(f.Pod), 0, true
	for _, peer := range f.siblings() {
		switch {
		case peer.Name == f.Pod.Name:
		case !f.works(peer):
			alone = false
		case peer.Created().Sub(began) > madeTogether && f.placedAsWellAs(peer):
			return Advice{catalog.Helps, ByWorkingSibling, "pod " + peer.Name + " was made after the fault began, and has stayed Ready"}
		case peer.ReadySince().Before(began):
			older++
		}
	}
	wasReadyFor := began.Sub(f.Pod.CreationTimestamp.Time)
	// The start of a crash loop is an estimate, which can be far off for a long one.
	certain := f.SinceSource != selector.FromRestartCount || wasReadyFor > f.Now.Sub(began)
	if f.Root.Is(cause.Watched) && alone && older > 0 && certain && wasReadyFor > longReady {
		return Advice{catalog.Helps, ByWorkingSibling, "it had long been Ready, and now fails a probe that all its siblings pass"}
	}
	return Advice{}
}

// placedAsWellAs is true if the sibling works on the failing pod's own node, or the next pod cannot land there.
func (f *forecast) placedAsWellAs(peer evidence.Peer) bool {
	return peer.Node() == f.Pod.Spec.NodeName || f.movesAway
}
