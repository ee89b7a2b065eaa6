package dump

import (
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// The limits are far above what people bring. docs/dumps.md states them.
const (
	maxObjectBytes = 16 << 20
	maxFileBytes   = 4 << 30
	maxTotalBytes  = 16 << 30
	maxMembers     = 500_000
	maxNesting     = 4
	// maxBufferedZip bounds a zip that must be held in memory, because it comes from a pipe or another archive.
	maxBufferedZip = 256 << 20

	// maxListItems bounds the entries of a list in a list.
	maxListItems  = 1_000_000
	maxContainers = 1_000
)

// fatalError ends the whole read, where another fault would only skip one file.
type fatalError struct{ error }

func overLimit(what string) error {
	return fatalError{errors.New("it is over the limit of " + what)}
}

func checkContainers(pod *corev1.Pod) error {
	declared := len(pod.Spec.Containers) + len(pod.Spec.InitContainers)
	reported := len(pod.Status.ContainerStatuses) + len(pod.Status.InitContainerStatuses)
	if max(declared, reported) > maxContainers {
		return fmt.Errorf("pod %q is over the limit of %s containers", pod.Name, text.Number(maxContainers))
	}
	return nil
}
