package problem

import (
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Undecided is what is neither well nor a problem yet. More time or more evidence could make it one.
type Undecided struct {
	// Names are those of the pods that are not Ready, and of the workloads that have no pod.
	Names []string
	// Unread has the nodes and events that could not be read, and that could show one of them to be a problem.
	Unread sets.Set[evidence.Request]
}

// noteUndecided takes a pod that is no problem.
func (f *finder) noteUndecided(pod *podfilter.Match) {
	if pod.Finished || pod.Ready && !pod.Deleted || podstate.Gated(pod.Pod()) {
		return
	}
	f.undecided.Names = append(f.undecided.Names, pod.Key())
	if pod.Node == "" || pod.Deleted {
		return
	}
	view := f.view.Aside()
	view.Node(pod.Node)
	view.Events(podstate.Pod, pod.Pod())
	f.noteUnread(view, pod.Namespace)
}

// noteUnread takes a view whose lookups have found no problem in the namespace.
func (f *finder) noteUnread(view *evidence.View, namespace string) {
	for _, kind := range view.Unknown() {
		switch {
		case kind == evidence.Nodes:
			f.undecided.Unread.Insert(evidence.Request{Kind: kind})
		case kind.IsEvents():
			f.undecided.Unread.Insert(evidence.Request{Kind: kind, Namespace: namespace})
		}
	}
}
