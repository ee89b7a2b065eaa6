// Package nextpod foretells the pod that a controller would make in place of one that is removed.
package nextpod

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/change"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// Source is what the controller would make the new pod from.
type Source struct {
	// Owner is the pod's controller. It is nil unless that was Found.
	Owner    *workloadstate.Workload
	Presence evidence.Presence
	// Changed says that the new pod would come from the owner's template, and the old one did not.
	Changed bool
	// Unsure says that the new pod may come from a template that podgc cannot see.
	Unsure bool
	// Revision is the new pod's, for a StatefulSet.
	Revision string
	// KeptBack says why a newer template would not be used, or is empty.
	KeptBack string
}

// SourceOf looks the pod's controller up.
func SourceOf(pod *corev1.Pod, view *evidence.View) (s Source) {
	s.Owner, s.Presence = view.Workload(pod.Namespace, podstate.Controller(pod))
	if s.Owner == nil {
		return s
	}
	switch set, isSet := s.Owner.Object.(*appsv1.StatefulSet); {
	case isSet:
		s.ofStatefulSet(pod, set)
	case s.Owner.Kind == podstate.DaemonSet:
		generation, made := s.Owner.Annotations[appsv1.DeprecatedTemplateGeneration], pod.Labels["pod-template-generation"]
		s.Changed = generation == "" || generation != made
	case s.Owner.Kind != podstate.Job && podstate.OwnerOf(pod).Kind != podstate.Deployment:
		s.Changed = s.Owner.Generation != 1
	}
	s.Changed = s.Changed && s.Owner.HasTemplate()
	return s
}

func (s *Source) ofStatefulSet(pod *corev1.Pod, set *appsv1.StatefulSet) {
	ordinal, _ := s.Owner.Ordinal(pod.Name)
	ordinal -= FirstOrdinal(set)
	own, strategy := podstate.Revision(pod), set.Spec.UpdateStrategy
	byCount := strategy.Type == appsv1.RollingUpdateStatefulSetStrategyType && strategy.RollingUpdate == nil
	s.Revision = set.Status.UpdateRevision
	switch {
	case own == "" || s.Revision == "" || s.Revision == own && set.Status.CurrentRevision == own:
		return
	case ordinal < int(s.Owner.Partition):
		s.KeptBack = fmt.Sprintf("partition %d keeps it on the old revision", s.Owner.Partition)
	case byCount && ordinal < int(set.Status.CurrentReplicas):
		s.KeptBack = "with no rollingUpdate block, its StatefulSet makes it again on the old revision"
		// The count drops while the pod stops, which may free the highest ordinal.
		s.Unsure = ordinal == int(set.Status.CurrentReplicas)-1
	default:
		s.Changed = s.Revision != own
		s.Unsure = s.Changed && !s.Owner.HasTemplate()
		return
	}
	s.Revision = set.Status.CurrentRevision
	s.Unsure = s.Unsure || s.Revision != "" && s.Revision != own
}

// FirstOrdinal is the number of the StatefulSet's first pod.
func FirstOrdinal(set *appsv1.StatefulSet) int {
	return int(cmp.Or(set.Spec.Ordinals, &appsv1.StatefulSetOrdinals{}).Start)
}

// Differences lists what the owner's template would change in the pod's spec. It is empty unless Changed.
func (s Source) Differences(pod *corev1.Pod, secrets mask.Masker) []change.Field {
	if !s.Changed {
		return nil
	}
	return change.Between(&corev1.PodTemplateSpec{Spec: pod.Spec}, &corev1.PodTemplateSpec{Spec: s.spec(pod)}, secrets)
}

// spec is the template with what the controller and admission gave the old pod and would give again.
func (s Source) spec(pod *corev1.Pod) corev1.PodSpec {
	spec := *s.Owner.Template().Spec.DeepCopy()
	if s.Owner.Kind == podstate.DaemonSet {
		spec.Affinity = pod.Spec.Affinity
	}
	for _, toleration := range pod.Spec.Tolerations {
		if strings.HasPrefix(toleration.Key, "node.kubernetes.io/") && !slices.ContainsFunc(spec.Tolerations, sameAs(toleration)) {
			spec.Tolerations = append(spec.Tolerations, toleration)
		}
	}
	for _, volume := range pod.Spec.Volumes {
		ofSet := volume.PersistentVolumeClaim != nil && volume.PersistentVolumeClaim.ClaimName == volume.Name+"-"+pod.Name
		if ofSet {
			spec.Volumes = slices.DeleteFunc(spec.Volumes, func(v corev1.Volume) bool { return v.Name == volume.Name })
			spec.Volumes = append(spec.Volumes, volume)
		}
	}
	for _, containers := range []struct{ old, next *[]corev1.Container }{
		{&pod.Spec.Containers, &spec.Containers}, {&pod.Spec.InitContainers, &spec.InitContainers},
	} {
		for _, old := range *containers.old {
			switch next := podstate.SpecOf(&spec, old.Name); {
			case next.Name == "":
				// A webhook has injected it, for all that podgc knows.
				*containers.next = append(*containers.next, old)
			case next.Resources.Limits.Memory().IsZero() && limitWasDefault(pod, old.Name):
				next.Resources = old.Resources
			}
		}
	}
	return spec
}

func sameAs(toleration corev1.Toleration) func(corev1.Toleration) bool {
	return func(other corev1.Toleration) bool {
		return other.Key == toleration.Key && other.Effect == toleration.Effect
	}
}

// Trial is how the pods that the owner has made from the new template are doing.
type Trial struct {
	// Broken and Working each name such a pod, or are empty.
	Broken, Working string
}

// Trial is zero unless Changed.
func (s Source) Trial(pod *corev1.Pod, now time.Time, view *evidence.View) (trial Trial) {
	const timeToStart = 2 * time.Minute
	if !s.Changed || podstate.Revision(pod) == "" {
		return trial
	}
	families, _ := view.FamiliesOf(pod.Namespace, evidence.WorkloadOf(pod))
	for _, family := range families {
		peer := family.Peers[0]
		isNew := family.Revision == s.Revision
		if s.Owner.Kind == podstate.DaemonSet {
			generation := s.Owner.Annotations[appsv1.DeprecatedTemplateGeneration]
			isNew = generation != "" && peer.Labels["pod-template-generation"] == generation
		}
		switch {
		case !isNew:
		case peer.Settled():
			trial.Working = peer.Name
		case selector.Classify(peer.Pod(), now).Reason != "", !peer.Ready() && now.Sub(peer.Created()) > timeToStart:
			trial.Broken = peer.Name
		}
	}
	return trial
}
