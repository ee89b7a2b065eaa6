package dump

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"testing"
	"unicode/utf8"

	"sigs.k8s.io/yaml"
)

// itemsByCutting is the items of the one list that the splitter finds, when it cuts every list.
func itemsByCutting(data []byte) (items []json.RawMessage, ok bool) {
	var pieces []piece
	s := newSplitter(bytes.NewReader(data), func(p piece) { pieces = append(pieces, p) }, func(logPart) {})
	s.wholeYAML = 0
	if s.split() != nil || s.documents != 1 {
		return nil, false
	}
	for _, p := range pieces {
		switch {
		case p.list == nil:
		case !p.isYAML:
			items = append(items, p.data)
		default:
			var some []json.RawMessage
			if converted, err := yaml.YAMLToJSON(p.data); err != nil || json.Unmarshal(converted, &some) != nil {
				return nil, false
			}
			items = append(items, some...)
		}
	}
	return items, len(items) > 0
}

// The splitter may refuse what the library reads, but never reads it differently.
func FuzzSplit(f *testing.F) {
	for _, seed := range []string{
		"apiVersion: v1\nitems:\n- a: 1\n  b: |\n    - x\n\n# note\n- c: [1,\n    2]\nkind: List\n", "kind: List\nitems:\n  - a: \"x\n  - y\"\n  -\n    b: &b 2\n",
		"a: \"\nitems:\n- b\n\"\n", "items:\r\n- a: >+\r\n   x\r\n\r\n- b\r\n", `{"items": [{"a": "]"}, [1]], "kind": "List"}`, `{"kind":"PodList","apiVersion":"v1","items":[{}]}`,
	} {
		f.Add([]byte(seed))
	}
	// A second list of items, and a document that is empty, are read here and dropped by the library.
	unlike := regexp.MustCompile(`(?s)items.*items|---|\.\.\.|[\x{85}\x{2028}\x{2029}\x{feff}]`)
	f.Fuzz(func(t *testing.T, data []byte) {
		got, ok := itemsByCutting(data)
		if !ok || unlike.Match(data) || !utf8.Valid(data) {
			return
		}
		whole := data
		if !json.Valid(data) {
			var err error
			if whole, err = yaml.YAMLToJSON(data); err != nil {
				return
			}
		}
		var list map[string]json.RawMessage
		var want []json.RawMessage
		if err := errors.Join(json.Unmarshal(whole, &list), json.Unmarshal(list["items"], &want)); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("cut into %s, but the library reads %s (%v)", got, want, err)
		}
	})
}
