package cmd_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	jsonschema "github.com/santhosh-tekuri/jsonschema/v6"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/command"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/problem"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/taint"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

const reportSchema = "docs/report.schema.json"

//nolint:gochecknoglobals // Hundreds of tests share it, and it never changes.
var compiledSchema = sync.OnceValues(func() (*jsonschema.Schema, error) {
	return jsonschema.NewCompiler().Compile(repository + reportSchema)
})

// node is one part of a JSON schema.
type node struct {
	Schema     string           `json:"$schema,omitempty"`
	Title      string           `json:"title,omitempty"`
	Type       []string         `json:"type,omitempty"`
	Format     string           `json:"format,omitempty"`
	Enum       []string         `json:"enum,omitempty"`
	Items      *node            `json:"items,omitempty"`
	Properties map[string]*node `json:"properties,omitempty"`
	Values     *node            `json:"additionalProperties,omitempty"`
	Required   []string         `json:"required,omitempty"`
	OneOf      []*node          `json:"oneOf,omitempty"`
}

func enums() map[reflect.Type][]string {
	return map[reflect.Type][]string{
		reflect.TypeFor[cause.Code]():       text.Strings(append(cause.Codes(), "")),
		reflect.TypeFor[catalog.Removal]():  text.Strings(catalog.Removals()),
		reflect.TypeFor[selector.Reason]():  text.Strings(append(catalog.AllReasons(), "")),
		reflect.TypeFor[problem.Severity](): text.Strings(problem.Severities()),
		reflect.TypeFor[cause.Source]():     text.Strings(cause.Sources()),
		reflect.TypeFor[command.Effect]():   text.Strings(command.Effects()),
		reflect.TypeFor[plan.Result]():      text.Strings(plan.AllResults()),
		reflect.TypeFor[plan.Fate]():        text.Strings(plan.Fates()),
		reflect.TypeFor[api.DrainVerdict](): text.Strings(api.DrainVerdicts()),
	}
}

func schemaOf(t reflect.Type) *node {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[time.Time](), t == reflect.TypeFor[metav1.Time]():
		return &node{Type: []string{"string"}, Format: "date-time"}
	case t == reflect.TypeFor[taint.Seconds]():
		return &node{Type: []string{"integer", "null"}}
	case kind == reflect.Pointer:
		n := schemaOf(t.Elem())
		n.Type = slices.Compact(append(n.Type, "null"))
		return n
	case kind == reflect.String:
		return &node{Type: []string{"string"}, Enum: enums()[t]}
	case kind == reflect.Bool:
		return &node{Type: []string{"boolean"}}
	case kind == reflect.Slice:
		return &node{Type: []string{"array"}, Items: schemaOf(t.Elem())}
	case kind == reflect.Map:
		return &node{Type: []string{"object"}, Values: schemaOf(t.Elem())}
	case kind != reflect.Struct:
		return &node{Type: []string{"integer"}}
	}
	n := &node{Type: []string{"object"}, Properties: map[string]*node{}}
	for _, field := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" || name == "-" {
			continue
		}
		n.Properties[name] = schemaOf(field.Type)
		if options == "" {
			n.Required = append(n.Required, name)
		}
	}
	return n
}

func TestReportSchemaIsCurrent(t *testing.T) {
	root := node{Schema: "https://json-schema.org/draft/2020-12/schema", Title: "The documents that kubectl podgc prints"}
	for _, document := range []reflect.Type{
		reflect.TypeFor[api.PodReport](), reflect.TypeFor[api.TolerationReport](), reflect.TypeFor[api.TolerationChangeReport](),
	} {
		n := schemaOf(document)
		n.Title = document.Name()
		n.Properties["kind"].Enum = []string{document.Name()}
		n.Required = append(n.Required, "apiVersion", "kind")
		root.OneOf = append(root.OneOf, n)
	}
	wantGenerated(t, reportSchema, asJSON(t, root))
	if validate(t, reportSchema, `{"apiVersion": "podgc/v1", "kind": "PodReport", "scanned": 0, "items": [{}], "gaps": []}`) == nil {
		t.Error("an item with no name is valid")
	}
}

// holdToSchema checks every report that a test prints as JSON.
func holdToSchema(t *testing.T, printed string) {
	t.Helper()
	var head metav1.TypeMeta
	if json.Unmarshal([]byte(printed), &head) != nil || !strings.HasSuffix(head.Kind, "Report") {
		return
	}
	schema, err := compiledSchema()
	must(t, err)
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(printed))
	must(t, err)
	must(t, schema.Validate(document))
}
