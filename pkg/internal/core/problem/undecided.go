package problem

import (
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/rule"
)

// Undecided is what is neither well nor a problem yet. More time or more evidence could make it one.
type Undecided struct {
	// Names are those of the pods that are not Ready, and of the workloads that have no pod.
	Names []string
}

// noteUndecided takes a pod that is no problem.
func (f *finder) noteUndecided(pod *rule.Match) {
	if pod.Finished || pod.Ready && !pod.Deleted || podstate.Gated(pod.Pod()) {
		return
	}
	f.undecided.Names = append(f.undecided.Names, pod.Key())
}
