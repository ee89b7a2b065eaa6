package api

import (
	"fmt"
	"path"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

const (
	// DumpRecordKind is the kind of the file that marks a dump as saved by podgc.
	DumpRecordKind = "DumpRecord"
	// DumpRecordFile is that file's name.
	DumpRecordFile = "podgc-dump.json"
	// DumpFormat is the version of the layout that docs/dumps.md describes.
	DumpFormat = 1
)

// DumpRecord has all that a run knew beside its objects and logs.
type DumpRecord struct {
	metav1.TypeMeta `json:",inline"`
	FormatVersion   int    `json:"formatVersion"`
	SavedBy         string `json:"savedBy"`
	// Time is when the pods were judged.
	Time          time.Time `json:"time"`
	ServerVersion string    `json:"serverVersion,omitempty"`
	// OfFiles says that the run itself read files.
	OfFiles bool      `json:"ofFiles,omitempty"`
	Scope   DumpScope `json:"scope"`
	Gaps    []DumpGap `json:"gaps"`
	// Objects counts each kind, so that a list which has lost items proves nothing.
	Objects map[evidence.Kind]int `json:"objects"`
	// Reads say of which lists the dump has every object.
	Reads      []DumpRead      `json:"reads"`
	UnreadLogs []DumpUnreadLog `json:"unreadLogs,omitempty"`
	Admissions []DumpAdmission `json:"admissions,omitempty"`
	// Load has what the pods on each node request, if the run needed that.
	Load map[string]corev1.ResourceList `json:"load,omitzero"`
	// ArchivedAt has the time of each pod that came from an archive.
	ArchivedAt map[types.UID]time.Time `json:"archivedAt,omitempty"`
}

// DumpScope is where the run looked.
type DumpScope struct {
	// Namespace is empty for all of them.
	Namespace string `json:"namespace,omitempty"`
	PlanScope
}

// DumpGap is a gap of the run.
type DumpGap struct {
	Gap
	// Hides says that a problem could be in it.
	Hides bool `json:"hides,omitempty"`
}

// DumpRead is one list that the run asked for. For pods, its name is that of a node.
type DumpRead struct {
	Kind      evidence.Kind `json:"kind"`
	Namespace string        `json:"namespace,omitempty"`
	Name      string        `json:"name,omitempty"`
	DumpFailure
}

// DumpFailure says why a read failed. It is zero for one that did not.
type DumpFailure struct {
	Failure FailureKind `json:"failure,omitempty"`
	Error   string      `json:"error,omitempty"`
}

// FailureKind is the class of an error.
type FailureKind string

// The classes.
const (
	FailureForbidden FailureKind = "forbidden"
	FailureTimeout   FailureKind = "timeout"
	FailureAbsent    FailureKind = "notInFiles"
	FailurePartial   FailureKind = "partlyInFiles"
	FailureOther     FailureKind = "other"
)

// DumpUnreadLog is a log that the run asked for in vain.
type DumpUnreadLog struct {
	// File is where it would be.
	File string `json:"file"`
	DumpFailure
}

// DumpAdmission is the server's answer to the dry-run creation of a replacement pod.
type DumpAdmission struct {
	// For is what AdmissionKey gives.
	For     string      `json:"for"`
	Pod     *corev1.Pod `json:"pod,omitempty"`
	Refusal string      `json:"refusal,omitempty"`
}

// AdmissionKey names the replacement pod of a dry run.
func AdmissionKey(pod *corev1.Pod) string {
	return path.Join(pod.Namespace, podstate.Controller(pod).String(), pod.Name)
}

// DumpLogFile is where a saved dump has a container's log.
func DumpLogFile(pod *corev1.Pod, container string, previous bool) string {
	return path.Join("logs", FileName(pod.Namespace), FileName(pod.Name), ArchiveLogFile(container, previous, 1))
}

// Check refuses a format that this release does not know.
func (r DumpRecord) Check() error {
	if r.FormatVersion != DumpFormat {
		return fmt.Errorf("it is a saved dump of format %d, and this podgc reads format %d; upgrade podgc", r.FormatVersion, DumpFormat)
	}
	return nil
}
