package cause

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/utils/ptr"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/edit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/fit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/nextpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// with is the list with one quantity set. The list itself may be nil.
func with(list corev1.ResourceList, name corev1.ResourceName, quantity resource.Quantity) corev1.ResourceList {
	changed := corev1.ResourceList{}
	maps.Copy(changed, list)
	changed[name] = quantity
	return changed
}

// share is a part of a quantity, rounded down to a figure that a person would write.
func share(name corev1.ResourceName, whole resource.Quantity, parts int64) resource.Quantity {
	const tenMilli, mebibyte = 10, 1 << 20
	if name == corev1.ResourceCPU {
		return *resource.NewMilliQuantity(whole.MilliValue()/parts/tenMilli*tenMilli, resource.DecimalSI)
	}
	return *resource.NewQuantity(whole.Value()/parts/mebibyte*mebibyte, resource.BinarySI)
}

func isCompute(name corev1.ResourceName) bool {
	return name == corev1.ResourceCPU || name == corev1.ResourceMemory || name == corev1.ResourceEphemeralStorage
}

func containerLimits(view *evidence.View, namespace string) []corev1.LimitRangeItem {
	items, _ := nextpod.ContainerLimits(view, namespace)
	return items
}

// lowered is the edit that cuts the container which asks for most, so that all of them together ask for the total.
func (c *Cause) lowered(spec *corev1.PodSpec, name corev1.ResourceName, total resource.Quantity, limits bool) *Cause {
	asked := func(container corev1.Container) resource.Quantity {
		if request, given := container.Resources.Requests[name]; given && !limits {
			return request
		}
		return container.Resources.Limits[name]
	}
	if len(spec.Containers) == 0 || !isCompute(name) {
		return c
	}
	largest := slices.MaxFunc(spec.Containers, func(a, b corev1.Container) int { return new(asked(a)).Cmp(asked(b)) })
	for _, other := range spec.Containers {
		if other.Name != largest.Name {
			total.Sub(asked(other))
		}
	}
	figure, word := share(name, total, 1), "request"
	if limits {
		word = "limit"
	}
	if figure.Sign() <= 0 || figure.Cmp(asked(largest)) >= 0 {
		return c
	}
	what := fmt.Sprintf("If %s can do with it, lower its %s %s to %s, which fits", largest.Name, name, word, &figure)
	return c.curedBy(what, func(spec *corev1.PodSpec, _ *corev1.Container) {
		resources := &podstate.SpecOf(spec, largest.Name).Resources
		if limits {
			resources.Limits = with(resources.Limits, name, figure)
		}
		if request := resources.Requests[name]; !limits || request.Cmp(figure) > 0 {
			resources.Requests = with(resources.Requests, name, figure)
		}
	})
}

// withRequestThatFits takes the most that any of the nodes has free.
func (s *subject) withRequestThatFits(c *Cause, name corev1.ResourceName) *Cause {
	load := s.view.Load()
	if load == nil {
		return c
	}
	type question struct {
		mostFree corev1.ResourceName
		shape    fit.Shape
	}
	var pod fit.Pod
	if !s.view.Final(func() { pod = fit.WithoutRequests(s.pod, s.view) }) {
		return c
	}
	most := fit.AmongMeant(s.pod, s.view, question{name, pod.Shape()}, func(nodes []*corev1.Node) (most resource.Quantity) {
		for _, node := range nodes {
			free := node.Status.Allocatable[name].DeepCopy()
			if free.Sub(load[node.Name][name]); free.Cmp(most) > 0 && pod.Test(node, nil) == fit.Fits {
				most = free
			}
		}
		return most
	})
	return c.lowered(&s.pod.Spec, name, most, false)
}

// withFigureForQuota takes the first resource of a refusal's lists, such as "requests.cpu=2".
func (r *refusal) withFigureForQuota(c *Cause, used, hard string) *Cause {
	w := r.workload
	wanted := ptr.Deref(w.Replicas, 1)
	if w.Created > 0 && w.Created < wanted && w.Updated == w.Created && w.Kind != podstate.DaemonSet {
		return c.then(edit.Scale("Or run only the "+text.Count(int(w.Created), "replica")+" that the quota has room for", w, w.Created))
	}
	limited, most, _ := strings.Cut(hard, "=")
	_, taken, _ := strings.Cut(used, "=")
	room, isQuantity := safeQuantity(most)
	inUse, _ := safeQuantity(taken)
	if !isQuantity {
		return c
	}
	room.Sub(inUse)
	name := corev1.ResourceName(strings.TrimPrefix(strings.TrimPrefix(limited, "requests."), "limits."))
	return c.lowered(&w.Template().Spec, name, share(name, room, int64(max(1, wanted-w.Updated))), strings.HasPrefix(limited, "limits."))
}

var plainQuantity = regexp.MustCompile(`^\d{1,18}(?:m|[kMGT]|[KMGT]i)?$`)

// safeQuantity reads no exponent, since a tenant can write one that takes minutes to parse.
func safeQuantity(written string) (resource.Quantity, bool) {
	if !plainQuantity.MatchString(written) {
		return resource.Quantity{}, false
	}
	return resource.MustParse(written), true
}

var outOfRange = regexp.MustCompile(`(maximum|minimum) ([\w-]+) usage per Container is (\w+), but`)

func findLimitRangeRefusal(r *refusal) *Cause {
	c := refusedWith("usage per container", "usage per pod", "limit to request ratio", "usage per persistentvolumeclaim")(r)
	bounds := outOfRange.FindAllStringSubmatch(r.message, -1)
	if c == nil || len(bounds) == 0 {
		return c
	}
	return c.curedBy("Bring its requests and limits within the LimitRange", func(spec *corev1.PodSpec, _ *corev1.Container) {
		for _, container := range slices.Concat(spec.InitContainers, spec.Containers) {
			for _, bound := range bounds {
				clamp(container.Resources.Requests, bound)
				clamp(container.Resources.Limits, bound)
			}
		}
	})
}

// clamp takes a match of outOfRange.
func clamp(list corev1.ResourceList, bound []string) {
	name := corev1.ResourceName(bound[2])
	figure, isQuantity := safeQuantity(bound[3])
	beyond := map[string]int{"maximum": 1, "minimum": -1}[bound[1]]
	if asked, given := list[name]; given && isQuantity && asked.Cmp(figure) == beyond {
		list[name] = figure
	}
}
