// Package dump reads saved Kubernetes objects from files, folders and archives. A file is read
// whole, or refused with its cause, or, among others, skipped and counted.
package dump

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
)

// Dump holds each object once, however often it was saved.
type Dump struct {
	Pods Collection[*Pod]
	// objects has the other rows of the evidence table.
	objects map[evidence.Kind]map[string]*Collection[metav1.Object]
	proof   proof
	// Newest is the latest time in any pod, node or event.
	Newest time.Time
	// Incomplete names the files whose last page says that more follow.
	Incomplete  []string
	Skipped     []Skipped
	Uncollected []Uncollected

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
	// AllEvidence keeps the whole spec of every pod, and the end of each log that could not be fetched later.
	AllEvidence bool
	// CountPods is told of pods as they are read, from many goroutines.
	CountPods func(int)
}

// Read loads files, folders and archives, and standard input for "-".
func Read(paths []string, options Options) (*Dump, error) {
	r := &reader{Options: options, rows: map[schema.GroupKind]evidence.Row{}, Dump: &Dump{
		objects:    map[evidence.Kind]map[string]*Collection[metav1.Object]{},
		proof:      newProof(),
		archivedAt: map[folder]time.Time{},
		sections:   map[string][]byte{},
	}}
	for _, row := range evidence.Table() {
		if row.PartOf == "" {
			r.rows[schema.GroupKind{Group: row.Group, Kind: string(row.Kind)}] = row
		}
	}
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
