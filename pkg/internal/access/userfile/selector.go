package userfile

import (
	"encoding/json"
	"errors"
	"reflect"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// selectorAsText turns a map of labels, or one with matchLabels and matchExpressions, into kubectl's
// spelling. Any other value stays as it is.
func selectorAsText(value json.RawMessage) (json.RawMessage, error) {
	var keys map[string]json.RawMessage
	if value[0] != '{' {
		return value, nil
	}
	if err := json.Unmarshal(value, &keys); err != nil {
		return nil, err
	}
	var selector metav1.LabelSelector
	var err error
	if keys["matchLabels"] != nil || keys["matchExpressions"] != nil {
		err = decodeStrictly(value, &selector)
	} else {
		err = decodeStrictly(value, &selector.MatchLabels)
	}
	if mismatch := (*json.UnmarshalTypeError)(nil); errors.As(err, &mismatch) && mismatch.Type.Kind() == reflect.String {
		return nil, errors.New(`a label's value must be text; put a number or true in quotes, as in "2"`)
	}
	if err != nil {
		return nil, inPlainWords(err)
	}
	parsed, err := metav1.LabelSelectorAsSelector(&selector)
	switch {
	case err != nil:
		return nil, err
	case parsed.Empty():
		return nil, errEmpty
	}
	return json.Marshal(parsed.String())
}
