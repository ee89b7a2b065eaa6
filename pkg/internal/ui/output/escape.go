package output

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"sigs.k8s.io/yaml"
)

var (
	ciPrefix   = regexp.MustCompile(`(##[A-Za-z]*)\[`)
	jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
)

// escapeForCI spells the bracket of ##[ and its like as an escape. The console would break it up,
// and JSON must decode to the very text.
func escapeForCI(document []byte) []byte {
	if !bytes.Contains(document, []byte("##")) {
		return document
	}
	return ciPrefix.ReplaceAll(document, []byte(`$1\u005b`))
}

// toYAML keeps each string that a CI system could obey as JSON spells it. That is YAML too, and is never folded onto a new line.
func toYAML(compact []byte) ([]byte, error) {
	risky := func(text []byte) bool {
		return bytes.Contains(text, []byte("##")) || bytes.Contains(text, []byte("::"))
	}
	if !risky(compact) {
		return yaml.JSONToYAML(compact)
	}
	var replacements []string
	unguessable := "x" + rand.Text()
	compact = jsonString.ReplaceAllFunc(compact, func(quoted []byte) []byte {
		if !risky(quoted) {
			return quoted
		}
		standIn := fmt.Sprint(unguessable, len(replacements), "x")
		replacements = append(replacements, standIn, string(quoted))
		return []byte(strconv.Quote(standIn))
	})
	converted, err := yaml.JSONToYAML(compact)
	return []byte(strings.NewReplacer(replacements...).Replace(string(converted))), err
}
