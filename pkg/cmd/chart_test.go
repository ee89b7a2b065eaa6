package cmd_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"testing"

	jsonschema "github.com/santhosh-tekuri/jsonschema/v6"
	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
)

// The schema checks keys and types. It leaves a rule's values to podgc, which takes more spellings than an enum could.
func TestChartSchemaIsCurrent(t *testing.T) {
	of := func(types ...string) json.RawMessage { return json.RawMessage(`{"type": ` + asJSON(t, types) + `}`) }
	closed := func(properties map[string]json.RawMessage) json.RawMessage {
		return json.RawMessage(`{"type": "object", "additionalProperties": false, "properties": ` + asJSON(t, properties) + `}`)
	}
	word, flag, list, anyMap := of("string"), of("boolean"), of("array", "null"), of("object", "null")
	number := of("integer", "string")
	ruleKeys := map[string]json.RawMessage{}
	for _, key := range slices.Concat(api.RuleKeys(), slices.Collect(maps.Keys(api.RuleKeyAliases()))) {
		ruleKeys[key] = json.RawMessage("{}")
	}
	ruleKeys["ttl"] = closed(map[string]json.RawMessage{"min": word, "max": word})
	values := map[string]json.RawMessage{
		"mode": json.RawMessage(`{"enum": ["CronJob", "Deployment"]}`), "method": json.RawMessage(`{"enum": ["evict", "delete"]}`),
		"schedule": word, "every": word, "dryRun": flag, "recordEvents": flag, "allNamespaces": flag, "namespace": of("string", "integer"),
		"policy": closed(map[string]json.RawMessage{
			"apiVersion": word, "kind": word,
			"rules": json.RawMessage(`{"type": "array", "items": ` + string(closed(ruleKeys)) + `}`),
		}),
		"image":            closed(map[string]json.RawMessage{"repository": word, "tag": of("string", "number"), "pullPolicy": word}),
		"archive":          closed(map[string]json.RawMessage{"claimName": word, "logs": json.RawMessage(`{"type": ["integer", "null"], "minimum": 0}`)}),
		"metrics":          closed(map[string]json.RawMessage{"port": number}),
		"alerts":           closed(map[string]json.RawMessage{"enabled": flag, "labels": anyMap, "staleAfterSeconds": number}),
		"imagePullSecrets": list, "extraArgs": list, "env": list, "hostAliases": list, "tolerations": list,
		"resources": anyMap, "nodeSelector": anyMap, "global": anyMap, "podSecurityContext": anyMap,
	}
	const chart = "docs/deploy/helm/podgc/"
	wantGenerated(t, chart+"values.schema.json", asJSON(t, closed(values)))
	for path, valid := range map[string]bool{
		repository + chart + "values.yaml":                                true,
		dumpOf(t, "global: {team: a}"):                                    true,
		dumpOf(t, "dryrun: true"):                                         false,
		dumpOf(t, "policy: {rules: [{name: a, olderthan: 1d}]}"):          false,
		dumpOf(t, "policy: {rules: [{name: a, ttl: {minimum: 1d}}]}"):     false,
		dumpOf(t, "policy: {rules: [{name: a, diagnosis: [Node-Lost]}]}"): true,
	} {
		if err := validate(t, chart+"values.schema.json", read(t, path)); (err == nil) != valid {
			t.Errorf("%s: %v", read(t, path), err)
		}
	}
}

// validate holds a YAML or JSON document to a schema of the repository.
func validate(t *testing.T, schemaPath, content string) error {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile(repository + schemaPath)
	must(t, err)
	converted, err := yaml.YAMLToJSON([]byte(content))
	must(t, err)
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(converted))
	must(t, err)
	return schema.Validate(document)
}
