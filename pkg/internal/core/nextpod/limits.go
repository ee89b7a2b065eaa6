package nextpod

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/fit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

const limitRangerAnnotation = "kubernetes.io/limit-ranger"

// defaultedIn lists the resources whose request or limit the container got from a LimitRange.
func defaultedIn(pod *corev1.Pod, container, word string) (names []corev1.ResourceName) {
	for set := range strings.SplitSeq(strings.TrimPrefix(pod.Annotations[limitRangerAnnotation], "LimitRanger plugin set: "), "; ") {
		resources, whose, _ := strings.Cut(set, " "+word+" for ")
		if !strings.HasSuffix(whose, "container "+container) {
			continue
		}
		for name := range strings.SplitSeq(resources, ", ") {
			names = append(names, corev1.ResourceName(name))
		}
	}
	return names
}

func limitWasDefault(pod *corev1.Pod, container string) bool {
	return slices.Contains(defaultedIn(pod, container, "limit"), corev1.ResourceMemory)
}

// DefaultsLimit reports whether the container's memory limit would come from a LimitRange.
func (n *Next) DefaultsLimit(pod *corev1.Pod, container string) bool {
	return n.written(container).Limits.Memory().IsZero() && limitWasDefault(pod, container)
}

// written is what the template itself gives the container. It is empty if the template is not known.
func (n *Next) written(container string) *corev1.ResourceRequirements {
	if n.Owner == nil || n.KeptBack != "" {
		return &corev1.ResourceRequirements{}
	}
	return &podstate.SpecOf(&n.Owner.Template().Spec, container).Resources
}

// ContainerLimits lists what the namespace's LimitRanges say of containers.
func ContainerLimits(view *evidence.View, namespace string) (items []corev1.LimitRangeItem, presence evidence.Presence) {
	ranges, presence := evidence.List[corev1.LimitRange](view, namespace)
	for _, limits := range ranges {
		items = append(items, limits.Spec.Limits...)
	}
	return slices.DeleteFunc(items, func(item corev1.LimitRangeItem) bool { return item.Type != corev1.LimitTypeContainer }), presence
}

// byLimitRanges gives the new pod today's defaults, in place of those that the old one got.
func (n *Next) byLimitRanges(pod *corev1.Pod, view *evidence.View) (refusal string) {
	items, presence := ContainerLimits(view, pod.Namespace)
	if len(items) == 0 && (presence != evidence.Found || pod.Annotations[limitRangerAnnotation] == "") {
		return ""
	}
	n.Pod.Spec.Containers = slices.Clone(n.Pod.Spec.Containers)
	for i := range n.Pod.Spec.Containers {
		c := &n.Pod.Spec.Containers[i]
		before, written := c.Resources, n.written(c.Name)
		c.Resources.Limits = without(before.Limits, defaultedIn(pod, c.Name, "limit"), written.Limits)
		c.Resources.Requests = without(before.Requests, defaultedIn(pod, c.Name, "request"), written.Requests)
		// The server copies a limit into a missing request before admission adds any default.
		addMissing(c.Resources.Requests, c.Resources.Limits)
		for _, item := range items {
			addMissing(c.Resources.Limits, item.Default)
			addMissing(c.Resources.Requests, item.DefaultRequest)
		}
		n.defaulted = n.defaulted || !equality.Semantic.DeepEqual(before, c.Resources)
		refusal = cmp.Or(refusal, outsideLimits(c, items))
	}
	return refusal
}

// without is a copy of the list that lacks the defaulted names, unless the template now has them.
func without(list corev1.ResourceList, defaulted []corev1.ResourceName, written corev1.ResourceList) corev1.ResourceList {
	kept := fit.Sum(list, nil)
	for _, name := range defaulted {
		if _, isWritten := written[name]; !isWritten {
			delete(kept, name)
		}
	}
	return kept
}

func addMissing(list, defaults corev1.ResourceList) {
	for name, quantity := range defaults {
		if _, given := list[name]; !given {
			list[name] = quantity
		}
	}
}

func outsideLimits(c *corev1.Container, items []corev1.LimitRangeItem) string {
	for _, name := range slices.Sorted(maps.Keys(c.Resources.Limits)) {
		limit, request := c.Resources.Limits[name], c.Resources.Requests[name]
		if request.Cmp(limit) > 0 {
			return fmt.Sprintf("%s requests %s of %s, above the limit of %s that a LimitRange gives it", c.Name, &request, name, &limit)
		}
		for _, item := range items {
			if most, bounded := item.Max[name]; bounded && limit.Cmp(most) > 0 {
				return fmt.Sprintf("a LimitRange allows %s of %s, and %s has a limit of %s", &most, name, c.Name, &limit)
			}
		}
	}
	return ""
}
