package podfilter

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// ParseTargets reads POD, pod/NAME and KIND/NAME arguments. A kind that is not built in is taken
// for a custom controller's.
func ParseTargets(args []string) ([]podstate.Owner, error) {
	if len(args) > 1 && kindOf(args[0]) == podstate.Pod {
		args = args[1:] // kubectl's "pod NAME..."
	}
	var targets []podstate.Owner
	for _, arg := range args {
		target := podstate.Owner{Kind: podstate.Pod, Name: arg}
		if kind, name, typed := strings.Cut(arg, "/"); typed {
			target = podstate.Owner{Kind: kindOf(kind), Name: name}
		}
		if target.Kind == "" || strings.TrimSpace(target.Name) == "" || strings.Contains(target.Name, "/") {
			return nil, fmt.Errorf("%q is neither a pod's name nor KIND/NAME", arg)
		}
		if !slices.Contains(targets, target) {
			targets = append(targets, target)
		}
	}
	return targets, nil
}

func kindOf(spelling string) podstate.Kind {
	if resource, builtIn := podstate.LookUp(text.Fold(spelling)); builtIn {
		return resource.Kind
	}
	return podstate.Kind(spelling)
}

// Covers reports whether the target is the pod or one of its owners.
func Covers(target podstate.Owner, pod *corev1.Pod) bool {
	if target.Kind == podstate.Pod {
		return target.Name == pod.Name
	}
	return slices.ContainsFunc(podstate.Owners(pod), func(owner podstate.Owner) bool {
		return owner.Name == target.Name && (SameKind(owner.Kind, target.Kind) || SameKind(owner.Kind.Base(), target.Kind))
	})
}

// SameKind takes a plural for a custom kind too, as in workflows/nightly.
func SameKind(actual, typed podstate.Kind) bool {
	return text.Fold(actual) == text.Fold(typed) || text.Fold(actual)+"s" == text.Fold(typed)
}

// CoversAny reports whether some target covers the pod.
func CoversAny(targets []podstate.Owner, pod *corev1.Pod) bool {
	return slices.ContainsFunc(targets, func(target podstate.Owner) bool { return Covers(target, pod) })
}

// NoOwner is the owner kind of a pod that has none.
const NoOwner podstate.Kind = "none"

// ParseKind reads an owner kind in any spelling that kubectl takes.
func ParseKind(spelling string) (podstate.Kind, error) {
	if strings.ContainsAny(spelling, "/ \t\n") {
		return "", errors.New("give kinds such as Job, with commas between them; a workload's KIND/NAME is an argument")
	}
	if strings.ContainsAny(spelling, `*?[]^$|()+\`) {
		return "", errors.New("a kind is a plain word such as Job, and no pattern; put commas between several")
	}
	return kindOf(spelling), nil
}

// HasOwnerKind reports whether an owner of that kind, or NoOwner, stands behind the pod.
func HasOwnerKind(pod *corev1.Pod, kind podstate.Kind) bool {
	owners := podstate.Owners(pod)
	if len(owners) == 0 {
		return SameKind(NoOwner, kind)
	}
	return slices.ContainsFunc(owners, func(owner podstate.Owner) bool { return SameKind(owner.Kind, kind) })
}

// hasKindInAnyGroup is for leaving pods out, where Job must go on sparing another group's Job.
func hasKindInAnyGroup(pod *corev1.Pod, kind podstate.Kind) bool {
	return HasOwnerKind(pod, kind) || slices.ContainsFunc(podstate.Owners(pod), func(owner podstate.Owner) bool { return SameKind(owner.Kind.Base(), kind) })
}
