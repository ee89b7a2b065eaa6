// Package change compares two pod templates, and knows which fields bear on which fault.
package change

import (
	"cmp"
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/workloadstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Field is one difference. From or To is empty where the field is not set.
type Field struct{ Path, From, To string }

var (
	bookkeeping = regexp.MustCompile(`pod-template-hash|controller-revision-hash|pod-template-generation|kube-api-access-`)
	// variable and namedValue match the path of a value whose name its author chose.
	variable   = regexp.MustCompile(`(?s)\.(?:env|httpHeaders)\[(.*)\]\.value$`)
	namedValue = regexp.MustCompile(`(?:annotations|labels|volumeAttributes|options)\.(.*)$`)
)

// Between lists the fields that differ, by path. It compares their real values, and gives them masked.
func Between(from, to *corev1.PodTemplateSpec, secrets mask.Masker) (fields []Field) {
	from, to = withoutEqualFields(from, to)
	before, after := flatten(from), flatten(to)
	for _, path := range sets.List(sets.KeySet(before).Union(sets.KeySet(after))) {
		if before[path] != after[path] && !bookkeeping.MatchString(path+before[path]+after[path]) {
			fields = append(fields, Field{path, shown(secrets, path, before[path]), shown(secrets, path, after[path])})
		}
	}
	return fields
}

func shown(secrets mask.Masker, path, value string) string {
	if match := variable.FindStringSubmatch(path); match != nil {
		return secrets.Variable(match[1], value)
	}
	var args []string
	if json.Unmarshal([]byte(value), &args) == nil && len(args) > 0 {
		masked, _ := json.Marshal(secrets.Args(args)) // Strings always encode.
		return string(masked)
	}
	return secrets.Named(text.Group(namedValue, path), value)
}

// withoutEqualFields leaves little to flatten, which takes a hundred times as long as comparing.
func withoutEqualFields(from, to *corev1.PodTemplateSpec) (before, after *corev1.PodTemplateSpec) {
	before, after = new(*from), new(*to)
	clearEqualFields(&before.Spec, &after.Spec)
	if len(before.Spec.Containers) == len(after.Spec.Containers) {
		before.Spec.Containers = slices.Clone(before.Spec.Containers)
		after.Spec.Containers = slices.Clone(after.Spec.Containers)
		for i := range before.Spec.Containers {
			if a, b := &before.Spec.Containers[i], &after.Spec.Containers[i]; a.Name == b.Name {
				name := a.Name
				clearEqualFields(a, b)
				a.Name, b.Name = name, name
			}
		}
	}
	return before, after
}

func clearEqualFields[T any](a, b *T) {
	first, second := reflect.ValueOf(a).Elem(), reflect.ValueOf(b).Elem()
	for i := range first.NumField() {
		x, y := first.Field(i), second.Field(i)
		if !x.IsZero() && reflect.DeepEqual(x.Addr().Interface(), y.Addr().Interface()) {
			x.SetZero()
			y.SetZero()
		}
	}
}

// flatten gives each value a path such as containers[app].env[MODE].value.
func flatten(template *corev1.PodTemplateSpec) map[string]string {
	flat := map[string]string{}
	spec, _ := json.Marshal(template.Spec) // A spec always encodes.
	flattenInto(flat, "", spec)
	for key, value := range template.Labels {
		flat["metadata.labels."+key] = value
	}
	for key, value := range template.Annotations {
		flat["metadata.annotations."+key] = value
	}
	return flat
}

func flattenInto(flat map[string]string, path string, value json.RawMessage) {
	var object map[string]json.RawMessage
	var list []json.RawMessage
	var word string
	switch {
	case json.Unmarshal(value, &object) == nil:
		for key, child := range object {
			if key != "name" || !strings.HasSuffix(path, "]") || len(object) == 1 {
				flattenInto(flat, strings.TrimPrefix(path+"."+key, "."), child)
			}
		}
	case json.Unmarshal(value, &list) == nil && len(list) > 0 && keyOf(list[0]) != "":
		for _, element := range list {
			flattenInto(flat, path+"["+keyOf(element)+"]", element)
		}
	case json.Unmarshal(value, &word) == nil:
		flat[path] = word
	default:
		flat[path] = string(value)
	}
}

// keyOf is what tells an element from the others of its list, or empty.
func keyOf(element json.RawMessage) string {
	var keys struct{ Name, MountPath string }
	_ = json.Unmarshal(element, &keys) // An element that is no object has no key.
	return cmp.Or(keys.MountPath, keys.Name)
}

// String is the difference in one line.
func (f Field) String() string {
	switch {
	case f.From == "":
		return f.Path + " is new: " + f.To
	case f.To == "":
		return f.Path + " is gone: it was " + f.From
	}
	return f.Path + " went from " + f.From + " to " + f.To
}

// Rollout is the change of template that a fault came with.
type Rollout struct {
	Workload *workloadstate.Workload
	// Revision is the failing one, and Previous the last that worked.
	Revision, Previous int64
	At                 time.Time
	Fields             []Field
}
