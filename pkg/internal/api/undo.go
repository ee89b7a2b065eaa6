package api

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
)

const (
	// UndoAnnotation holds an UndoRecord, on each workload or pod whose tolerations podgc has set.
	UndoAnnotation = "podgc/tolerations-undo"
	// UndoFormat is the version of the layout below.
	UndoFormat = 1
)

// UndoRecord is what podgc replaced in an object's tolerations.
type UndoRecord struct {
	FormatVersion int          `json:"formatVersion"`
	Entries       []taint.Edit `json:"entries"`
}

// ParseUndoRecord reads the annotation. An empty one has no entries.
func ParseUndoRecord(annotation string) ([]taint.Edit, error) {
	if annotation == "" {
		return nil, nil
	}
	var record UndoRecord
	switch err := json.Unmarshal([]byte(annotation), &record); {
	case record.FormatVersion > UndoFormat:
		return nil, fmt.Errorf("its annotation %s has format version %d, and this podgc reads version %d; upgrade podgc", UndoAnnotation, record.FormatVersion, UndoFormat)
	case err != nil:
		return nil, fmt.Errorf("its annotation %s is damaged: %w", UndoAnnotation, err)
	case record.FormatVersion != UndoFormat || slices.ContainsFunc(record.Entries, func(e taint.Edit) bool { return e.Taint() == "" }):
		return nil, fmt.Errorf("its annotation %s is not one that podgc wrote", UndoAnnotation)
	}
	return record.Entries, nil
}

// UndoAnnotationOf is the annotation for the edits, or empty for none.
func UndoAnnotationOf(edits []taint.Edit) string {
	if len(edits) == 0 {
		return ""
	}
	encoded, _ := json.Marshal(UndoRecord{UndoFormat, edits}) // Strings and numbers always encode.
	return string(encoded)
}
