// Package archive saves the evidence of a pod before it is removed. docs/archive.md is the format.
package archive

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"regexp"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	// RecordKind is the kind of the file that marks a folder as an archived pod's.
	RecordKind    = "ArchiveRecord"
	formatVersion = 1

	podFile    = "pod.json"
	eventsFile = "events.json"
	recordFile = "record.json"
)

// Record says when and how a pod was archived.
type Record struct {
	metav1.TypeMeta `json:",inline"`
	FormatVersion   int         `json:"formatVersion"`
	ArchivedAt      metav1.Time `json:"archivedAt"`
	ArchivedBy      string      `json:"archivedBy"`
	// Notes say which logs or events are missing, and why.
	Notes []string `json:"notes"`
}

// Check refuses a format that this release does not know.
func (r Record) Check() error {
	if r.FormatVersion != formatVersion {
		return fmt.Errorf("it is in archive format %d and this podgc reads format %d; upgrade podgc", r.FormatVersion, formatVersion)
	}
	return nil
}

// LogFile names a container's log inside its pod's folder.
func LogFile(container string, previous bool) string {
	if previous {
		return fileName(container) + ".previous.log"
	}
	return fileName(container) + ".log"
}

func podFolder(pod *corev1.Pod) string {
	return filepath.Join(fileName(pod.Namespace), fileName(pod.Name+"_"+string(pod.UID)))
}

var unsafeInName = regexp.MustCompile(`^\.|[^A-Za-z0-9._-]`)

// fileName leaves a Kubernetes name alone unless it is too long or odd for a file. Then a hash
// keeps it apart from every other.
func fileName(name string) string {
	const longest = 200
	safe := unsafeInName.ReplaceAllString(name, "_")
	if safe == name && len(name) <= longest {
		return name
	}
	sum := sha256.Sum256([]byte(name))
	return fmt.Sprintf("%s_%x", safe[:min(len(safe), longest)], sum[:8])
}
