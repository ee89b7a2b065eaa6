package dump

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"

	"github.com/go-json-experiment/json/jsontext"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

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

	// maxEntries bounds the entries of all the arrays of one object, and maxListItems those of a list in a list.
	maxEntries    = 20_000
	maxListItems  = 1_000_000
	maxContainers = 1_000
)

// fatalError ends the whole read, where another fault would only skip one file.
type fatalError struct{ error }

func overLimit(what string) error {
	return fatalError{errors.New("it is over the limit of " + what)}
}

// checkEntries comes before decoding, which turns the two bytes of {} into a struct of hundreds.
func checkEntries(data []byte, limit int) error {
	if bytes.Count(data, []byte(",")) < limit {
		return nil
	}
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data), lenient())
	for entries := 0; entries <= limit; {
		inside, _ := decoder.StackIndex(decoder.StackDepth())
		token, err := decoder.ReadToken()
		if err != nil {
			return nil // This is the end, or a fault that decoding reports.
		}
		if inside == '[' && token.Kind() != ']' {
			entries++
		}
	}
	return fmt.Errorf("it is over the limit of %s list entries in one object", text.Number(limit))
}

func checkContainers(pod *corev1.Pod) error {
	declared := len(pod.Spec.Containers) + len(pod.Spec.InitContainers)
	reported := len(pod.Status.ContainerStatuses) + len(pod.Status.InitContainerStatuses)
	if max(declared, reported) > maxContainers {
		return fmt.Errorf("pod %q is over the limit of %s containers", pod.Name, text.Number(maxContainers))
	}
	return nil
}

var (
	errHugeQuantity = errors.New("a quantity is over the limit of 64 characters, or of 2 digits in its exponent")
	hugeExponent    = regexp.MustCompile(`[\d.][eE][+-]?0*[1-9]\d\d+\s*("|,|}|$)`)
)

// decodeQuantity refuses a value such as 1e-99999999, over which the library would work for hours.
func decodeQuantity(data []byte, into *resource.Quantity) error {
	const longest = 64 + len(`""`)
	if len(data) > longest || hugeExponent.Match(data) {
		return errHugeQuantity
	}
	return into.UnmarshalJSON(data)
}
