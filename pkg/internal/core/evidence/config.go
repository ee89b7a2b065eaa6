package evidence

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Config is all that is kept of a ConfigMap or Secret. Its annotations can repeat its data, so they go.
type Config struct {
	metav1.ObjectMeta
	// Changed is when its data last changed. It is zero if the object does not say.
	Changed   time.Time
	ChangedBy string
	// Keys are those that its managedFields show, which need not be all.
	Keys []string
}

func lastChangeOf(object *metav1.PartialObjectMetadata) *Config {
	config := &Config{ObjectMeta: metav1.ObjectMeta{
		Namespace: object.Namespace, Name: object.Name, UID: object.UID,
		ResourceVersion: object.ResourceVersion, CreationTimestamp: object.CreationTimestamp,
	}}
	for _, entry := range object.ManagedFields {
		fields, _ := json.Marshal(entry.FieldsV1) // It is JSON already.
		ownsData := bytes.Contains(fields, []byte(`"f:data"`)) || bytes.Contains(fields, []byte(`"f:binaryData"`))
		if at := podstate.RealTime(entry.Time); (ownsData || entry.FieldsV1 == nil) && at.After(config.Changed) {
			config.Changed = at
			config.ChangedBy = entry.Manager
		}
		var owned struct {
			Data map[string]struct{} `json:"f:data"`
		}
		_ = json.Unmarshal(fields, &owned) // Fields of another shape show no keys.
		for _, key := range slices.Sorted(maps.Keys(owned.Data)) {
			if name, isKey := strings.CutPrefix(key, "f:"); isKey {
				config.Keys = append(config.Keys, name)
			}
		}
	}
	return config
}

// Config looks a ConfigMap or Secret up.
func (v *View) Config(kind Kind, namespace, name string) (*Config, Presence) {
	object, presence := v.get(Request{kind, namespace, name})
	config, _ := object.(*Config)
	return config, presence
}

// Configs lists the ConfigMaps or the Secrets of a namespace, as far as they are known.
func (v *View) Configs(kind Kind, namespace string) []*Config {
	configs, _ := listOf[Config](v, Request{Kind: kind, Namespace: namespace})
	return configs
}

// asMetadata is an object of which lastChangeOf makes this Config again.
func (c *Config) asMetadata() *metav1.PartialObjectMetadata {
	object := &metav1.PartialObjectMetadata{ObjectMeta: c.ObjectMeta}
	if !c.Changed.IsZero() {
		keys := map[string]struct{}{}
		for _, key := range c.Keys {
			keys["f:"+key] = struct{}{}
		}
		fields, _ := json.Marshal(map[string]map[string]struct{}{"f:data": keys}) // Such a map always encodes.
		entry := metav1.ManagedFieldsEntry{Operation: metav1.ManagedFieldsOperationUpdate, Time: &metav1.Time{Time: c.Changed}, FieldsV1: &metav1.FieldsV1{}}
		entry.Manager = c.ChangedBy
		_ = entry.FieldsV1.UnmarshalJSON(fields)
		object.ManagedFields = []metav1.ManagedFieldsEntry{entry}
	}
	return object
}
