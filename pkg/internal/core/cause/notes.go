package cause

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// notes are facts of the spec that may bear on the cause, and that the evidence does not prove.
func (s *subject) notes(c *Cause) (notes []string) {
	security := cmp.Or(s.pod.Spec.SecurityContext, &corev1.PodSecurityContext{})
	switch claims := podstate.Claims(s.pod); {
	case c.Origin != nil, c.Object.Namespace != s.pod.Namespace && !text.Mentions(s.Quote, "is reserved for"):
		// The problem is shared with other namespaces, which this pod's spec says nothing of.
	case c.Code == catalog.OutOfMemory && len(podstate.MemoryScratch(s.pod)) > 0:
		notes = append(notes, "Files in memory-backed emptyDir "+text.Some(podstate.MemoryScratch(s.pod), 3)+
			" count against the limit, and outlive each restart.")
	case c.Code == catalog.VolumeMount && security.FSGroup != nil && security.FSGroupChangePolicy == nil && len(claims) > 0 &&
		text.Mentions(s.Quote, "timed out", "deadline exceeded"):
		notes = append(notes, "With fsGroup the kubelet changes the group of every file at each mount, which on a large volume "+
			"takes long. fsGroupChangePolicy OnRootMismatch skips that.")
	case c.Code == catalog.TeardownFailed && s.Quote == "" && !s.anyRunning() && len(claims) > 0:
		notes = append(notes, "Its containers have stopped, so the unmount of claim "+text.Some(claims, 3)+" may hang.")
	case c.Code == catalog.TeardownFailed && s.anyRunning() && HangingPreStop(s.pod) != "":
		notes = append(notes, "Container "+HangingPreStop(s.pod)+" has a preStop hook, and still runs.")
	case text.Mentions(s.Quote, "is reserved for"):
		notes = append(notes, "A name stays reserved after a call to the runtime times out, so the node's runtime or disk is slow.")
	case c.Code == catalog.RuntimeError && text.Mentions(s.Quote, "snapshot", "no such file"):
		notes = append(notes, "That is the runtime's own store on node "+s.pod.Spec.NodeName+", and neither the image nor the command.")
	case c.Standing == Unsure && c.Code != catalog.StaleConfig && slices.Contains(dependsOnConfig(), s.Code):
		notes = append(notes, s.noteOnConfig()...)
	}
	return notes
}

// noteOnConfig is for config that does not say when it last changed.
func (s *subject) noteOnConfig() []string {
	for _, use := range s.frozenConfig() {
		if use.how == "by env" || !s.view.Explaining() {
			continue
		}
		if config, _ := s.view.Config(use.kind, s.pod.Namespace, use.name); config == nil || config.Changed.IsZero() {
			return []string{fmt.Sprintf("It read %s %s %s, so a later change to that reaches only a new pod.", use.kind, use.name, use.how)}
		}
	}
	return nil
}

func (s *subject) anyRunning() bool {
	return slices.ContainsFunc(podstate.Containers(s.pod), func(c podstate.Container) bool { return c.State.Running != nil })
}

// HangingPreStop names a container of a deleted pod that has a preStop hook and still runs, or is empty.
func HangingPreStop(pod *corev1.Pod) string {
	for _, c := range podstate.Containers(pod) {
		if pod.DeletionTimestamp != nil && c.State.Running != nil && c.Spec.Lifecycle != nil && c.Spec.Lifecycle.PreStop != nil {
			return c.Name
		}
	}
	return ""
}
