// Package dump reads saved Kubernetes objects from files, folders and archives. A file is read
// whole, or refused with its cause, or, among others, skipped and counted.
package dump

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
)

// Dump holds each object once, however often it was saved.
type Dump struct {
	pods collection[savedPod]
	// objects has the other rows of the evidence table, by namespace.
	objects map[evidence.Kind]map[string]*collection[metav1.Object]
	proof   proof
	// Newest is the latest time in any pod, workload, node or event that lies in the past. It may be zero.
	Newest time.Time
	// Stated is when the collector says that it ran, or zero.
	Stated time.Time
	// Piped says that some of it came from standard input.
	Piped bool
	today time.Time
	// Saved is nil unless podgc saved the dump.
	Saved *api.DumpRecord
	// Incomplete names the files whose last page says that more follow.
	Incomplete  []string
	Skipped     []Skipped
	Uncollected []Uncollected

	// archivedAt has the folders that are podgc's own archives.
	archivedAt map[folder]time.Time
	savedIn    folder
	logs       []logFile
	logIndex   func() *logIndex
}

// Skipped is a file of a folder or an archive that was not read.
type Skipped struct {
	Name string
	// Err is nil for a file that simply holds something else.
	Err error
	// Kind is what a damaged file may hold. It is pods unless its name says otherwise.
	Kind evidence.Kind
}

// Archived reports whether any pod is in one of podgc's own archives.
func (d *Dump) Archived() bool { return len(d.archivedAt) > 0 }

// Options say what to read.
type Options struct {
	Stdin io.Reader
	// AllEvidence keeps the whole spec of every pod, and the end of each log that could not be fetched later.
	AllEvidence bool
	// CountPods is told of pods as they are read, from many goroutines.
	CountPods func(int)
	// Masker is for the messages of all but pods.
	Masker mask.Masker
}

// Read loads files, folders and archives, and standard input for "-".
func Read(paths []string, options Options) (*Dump, error) {
	r := &reader{Options: options, rows: map[schema.GroupKind]evidence.Row{}, Dump: &Dump{
		objects:    map[evidence.Kind]map[string]*collection[metav1.Object]{},
		proof:      newProof(),
		today:      time.Now(),
		archivedAt: map[folder]time.Time{},
	}}
	for _, row := range evidence.Table() {
		if row.PartOf == "" {
			r.rows[schema.GroupKind{Group: row.Group, Kind: string(row.Kind)}] = row
		}
	}
	for _, path := range paths {
		files, logFiles, skipped, name := r.files, r.logFiles, len(r.Skipped), path
		var err error
		if path == "-" {
			name = "standard input"
			r.Piped = true
			err = r.readStream(options.Stdin, member{name: name, input: name, tree: &tree{}})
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
		if r.logFiles == logFiles {
			return nil, noObjectsIn(name)
		}
	}
	if r.files == 0 && len(paths) > 0 {
		return nil, noObjectsIn(paths[0])
	}
	r.finish()
	return r.Dump, nil
}

func noObjectsIn(name string) error {
	return fmt.Errorf("%s holds no Kubernetes objects; save some with: kubectl get pods -A -o json", name)
}

func (d *Dump) finish() {
	d.pods.finish(d.lineageOf)
	for _, byNamespace := range d.objects {
		for _, objects := range byNamespace {
			objects.finish(func(entry[metav1.Object]) string { return "" })
		}
	}
	d.checkSavedCounts()
	d.logIndex = sync.OnceValue(d.indexLogs)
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
