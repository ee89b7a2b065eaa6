package advice

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// whatCouldDiffer is for a fault of a program that podgc cannot place.
func (f *forecast) whatCouldDiffer() Advice {
	var differences []string
	c, found := podstate.FindContainer(f.Pod, f.Container)
	if running := found && c.State.Running != nil; running && !c.State.Running.StartedAt.After(f.Began(f.Pod)) || running && c.RestartCount == 0 {
		differences = append(differences, "a fresh process")
	}
	if found && len(podstate.Scratch(f.Pod, c.Spec)) > 0 {
		differences = append(differences, "empty scratch volumes")
	}
	if slices.ContainsFunc(f.Pod.Spec.InitContainers, func(init corev1.Container) bool { return init.RestartPolicy == nil && init.Name != f.Container }) {
		differences = append(differences, "a new run of its init containers")
	}
	if f.mayLandElsewhere() {
		differences = append(differences, "perhaps another node")
	}
	if len(differences) == 0 {
		return Advice{catalog.MayHelp, NothingDiffers, "nothing would differ in a new pod, so only if the fault has passed by then"}
	}
	return Advice{catalog.MayHelp, ByCause, "a new pod has the same image and config, but " + text.Some(differences, len(differences))}
}

// mayLandElsewhere is false too where a sibling shows the same fault on another node.
func (f *forecast) mayLandElsewhere() bool {
	nodes, presence := f.View.Optional().CountNodes()
	if podstate.BoundToNode(f.Pod) || f.next.Pod.Spec.NodeName != "" || nodes == 1 && presence == evidence.Found {
		return false
	}
	return !slices.ContainsFunc(f.siblings(), func(peer evidence.Peer) bool {
		return peer.Node() != f.Pod.Spec.NodeName && !peer.Ready() && f.troubleOf(peer).Code == f.Code
	})
}
