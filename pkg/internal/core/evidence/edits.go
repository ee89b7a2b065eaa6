package evidence

import (
	"bytes"
	"cmp"
	"encoding/json"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// keepLastEdit leaves one entry of the managedFields, which has only who last edited the object and when.
func keepLastEdit(object metav1.Object) {
	var last []metav1.ManagedFieldsEntry
	for _, entry := range object.GetManagedFields() {
		if !isOfStatus(entry) && entry.Time != nil && (last == nil || entry.Time.After(last[0].Time.Time)) {
			last = []metav1.ManagedFieldsEntry{{Manager: entry.Manager, Operation: entry.Operation, Time: entry.Time}}
		}
	}
	object.SetManagedFields(last)
}

// isOfStatus allows for older servers, which name no subresource.
func isOfStatus(entry metav1.ManagedFieldsEntry) bool {
	fields, _ := json.Marshal(entry.FieldsV1) // It is JSON already.
	return entry.Subresource == "status" || bytes.Contains(fields, []byte(`"f:status"`)) && !bytes.Contains(fields, []byte(`"f:spec"`))
}

// LastEdit is when a ConfigMap, Secret, Service, quota or LimitRange was made or last edited. The field manager may be empty.
func LastEdit(object metav1.Object) (at time.Time, by string) {
	at = object.GetCreationTimestamp().Time
	if config, isConfig := object.(*Config); isConfig {
		return cmp.Or(config.Changed, at), config.ChangedBy
	}
	for _, entry := range object.GetManagedFields() {
		at, by = entry.Time.Time, entry.Manager
	}
	return at, by
}
