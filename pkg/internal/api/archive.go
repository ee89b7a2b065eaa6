package api

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	// ArchiveRecordKind is the kind of the file that marks a folder as an archived pod's.
	ArchiveRecordKind = "ArchiveRecord"
	// ArchiveFormat is the version of the layout that docs/archive.md describes.
	ArchiveFormat = 1
)

// ArchiveRecord says when and how a pod was archived.
type ArchiveRecord struct {
	metav1.TypeMeta `json:",inline"`
	FormatVersion   int         `json:"formatVersion"`
	ArchivedAt      metav1.Time `json:"archivedAt"`
	ArchivedBy      string      `json:"archivedBy"`
	// Notes say which logs or events are missing, and why.
	Notes []string `json:"notes"`
}

// Check refuses a format that this release does not know.
func (r ArchiveRecord) Check() error {
	if r.FormatVersion != ArchiveFormat {
		return fmt.Errorf("it is in archive format %d and this podgc reads format %d; upgrade podgc", r.FormatVersion, ArchiveFormat)
	}
	return nil
}

// ArchiveLogFile names a container's log inside its pod's folder. The first has the number 1, and a later
// archiving of the same pod gives the next number to a log that differs.
func ArchiveLogFile(container string, previous bool, number int) string {
	name := FileName(container)
	if previous {
		name += ".previous"
	}
	if number > 1 {
		name += "." + strconv.Itoa(number)
	}
	return name + ".log"
}

// ArchiveFolder is the pod's folder inside an archive.
func ArchiveFolder(pod *corev1.Pod) string {
	return filepath.Join(FileName(pod.Namespace), FileName(pod.Name+"_"+string(pod.UID)))
}

var unsafeInName = regexp.MustCompile(`^\.|[^A-Za-z0-9._-]`)

// FileName leaves a Kubernetes name alone unless it is too long or odd for a file. Then a hash
// keeps it apart from every other.
func FileName(name string) string {
	const longest = 200
	safe := unsafeInName.ReplaceAllString(name, "_")
	if safe == name && len(name) <= longest {
		return name
	}
	sum := sha256.Sum256([]byte(name))
	return fmt.Sprintf("%s_%x", safe[:min(len(safe), longest)], sum[:8])
}
