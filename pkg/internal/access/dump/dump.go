// Package dump reads saved Kubernetes objects from files, folders and archives. A file is read
// whole, or refused with its cause, or, among others, skipped and counted.
package dump

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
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
)

// fatalError ends the whole read, where another fault would only skip one file.
type fatalError struct{ error }

func overLimit(what string) error {
	return fatalError{errors.New("it is over the limit of " + what)}
}

// Dump holds each object once, however often it was saved.
type Dump struct {
	Pods       Collection[*Pod]
	Budgets    Collection[*policyv1.PodDisruptionBudget]
	Nodes      Collection[*corev1.Node]
	Namespaces Collection[*corev1.Namespace]
	Events     Collection[*corev1.Event]
	Workloads  Collection[*podstate.Workload]

	// Listed has the kinds of which the files have an object or a list, even an empty one.
	Listed sets.Set[string]
	// Newest is the latest time in any pod, node or event.
	Newest time.Time
	// Incomplete names the files whose last page says that more follow.
	Incomplete []string
	Skipped    []Skipped

	// archivedAt has the folders that are podgc's own archives.
	archivedAt map[folder]time.Time
	// sections are the logs that kubectl cluster-info dump wrote between markers.
	sections map[string][]byte
}

// Skipped is a file of a folder or an archive that was not read.
type Skipped struct {
	Name string
	// Err is nil for a file that simply holds something else.
	Err error
}

// Pod is a pod's projection in protobuf, which takes a tenth of the memory of the pod.
type Pod struct {
	Encoded []byte
	folder  folder
}

// ArchivedAt is zero for a pod that is not in one of podgc's own archives.
func (d *Dump) ArchivedAt(pod *Pod) time.Time { return d.archivedAt[pod.folder] }

// Archived reports whether any pod is in one of podgc's own archives.
func (d *Dump) Archived() bool { return len(d.archivedAt) > 0 }

// Options say what to read.
type Options struct {
	Stdin io.Reader
	// Logs keeps the end of each log that could not be fetched later.
	Logs bool
	// CountPods is told of pods as they are read, from many goroutines.
	CountPods func(int)
}

// Read loads files, folders and archives, and standard input for "-".
func Read(paths []string, options Options) (*Dump, error) {
	r := &reader{Options: options, Dump: &Dump{Listed: sets.New[string](), archivedAt: map[folder]time.Time{}, sections: map[string][]byte{}}}
	for _, path := range paths {
		files, skipped, name := r.files, len(r.Skipped), path
		var err error
		if path == "-" {
			name = "standard input"
			err = r.readStream(options.Stdin, member{name: name, tree: &tree{}}, 0)
		} else {
			err = r.readPath(path)
		}
		if err != nil {
			return nil, describe(name, err)
		}
		if r.files > files {
			continue
		}
		if i := slices.IndexFunc(r.Skipped[skipped:], func(s Skipped) bool { return s.Err != nil }); i >= 0 {
			return nil, describe(r.Skipped[skipped+i].Name, r.Skipped[skipped+i].Err)
		}
		return nil, fmt.Errorf("%s holds no Kubernetes objects; save some with: kubectl get pods -A -o json", name)
	}
	return r.Dump, nil
}

func describe(name string, err error) error {
	if errors.As(err, new(formatError)) {
		return fmt.Errorf("%s is not Kubernetes objects in JSON or YAML: %w", name, err)
	}
	return fmt.Errorf("cannot read %s: %w", name, err)
}

// formatError is input that is not what kubectl prints.
type formatError struct {
	error
	// foreign says that it is sound, and only holds something else.
	foreign bool
}

var errCutShort = formatError{error: errors.New("it seems cut short, as by an interrupted download")}
