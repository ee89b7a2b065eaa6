package userfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podfilter"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// defaultMaxLive is the brake of a rule that names none.
const defaultMaxLive = 10

var errEmpty = errors.New("an empty value is not allowed; leave the key out instead")

// ReadPolicy is strict, since a key that went unnoticed could widen a removal.
func ReadPolicy(path string) ([]*podfilter.Rule, error) {
	data, err := readFile(path, maxPolicyBytes)
	var rules []*podfilter.Rule
	if err == nil {
		rules, err = parsePolicy(data)
	}
	if err != nil {
		return nil, fmt.Errorf("policy %s: %w", path, err)
	}
	return rules, nil
}

// ReadPolicyToRemove also refuses a policy that would remove what it means to keep. A list may still show what that selects.
func ReadPolicyToRemove(path string) ([]*podfilter.Rule, error) {
	rules, err := ReadPolicy(path)
	if err != nil {
		return nil, err
	}
	if err := podfilter.CheckKeepRules(rules); err != nil {
		return nil, fmt.Errorf("policy %s: %w", path, err)
	}
	return rules, nil
}

// PolicyReader is ReadPolicy or ReadPolicyToRemove.
type PolicyReader func(path string) ([]*podfilter.Rule, error)

func parsePolicy(data []byte) (rules []*podfilter.Rule, err error) {
	document, err := onlyDocument(data)
	if err != nil {
		return nil, err
	}
	var head metav1.TypeMeta
	if json.Unmarshal(document, &head) != nil || head != api.Type(api.PolicyKind) {
		return nil, fmt.Errorf("it must have apiVersion: %s and kind: %s", api.Version, api.PolicyKind)
	}
	var policy struct {
		api.Policy
		// These take the place of the policy's own, so that an error can name its rule.
		Rules []map[string]json.RawMessage `json:"rules"`
	}
	if err := decodeStrictly(document, &policy); err != nil {
		return nil, inPlainWords(err)
	}
	if len(policy.Rules) == 0 {
		return nil, errors.New("it has no rules")
	}
	if err := checkRuleCount(len(policy.Rules)); err != nil {
		return nil, err
	}
	for i, keys := range policy.Rules {
		r, err := parsePolicyRule(keys)
		if err == nil && slices.ContainsFunc(rules, func(earlier *podfilter.Rule) bool { return earlier.Name == r.Name }) {
			err = errors.New("an earlier rule has the same name")
		}
		if err != nil {
			return nil, fmt.Errorf("rule %s: %w", cmp.Or(string(keys["name"]), strconv.Itoa(i+1)), err)
		}
		rules = append(rules, r)
	}
	return rules, nil
}

func parsePolicyRule(keys map[string]json.RawMessage) (*podfilter.Rule, error) {
	var in api.Rule
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		if err := decodeKey(keys, key, &in); err != nil {
			return nil, err
		}
	}
	r, err := parseRule(in)
	switch {
	case err != nil:
		return nil, err
	case r.Name == "" || r.Action == "":
		return nil, errors.New("every rule needs a name, and an action: remove, keep or preview")
	case len(r.Reasons.Unfamiliar()) > 0:
		return nil, fmt.Errorf("reasons: %w", podfilter.UnknownReason(r.Reasons.Unfamiliar()[0]))
	case r.Action == podfilter.Remove && !r.Reasons.Given():
		return nil, errors.New("a remove rule must name its reasons; reasons: [all] means the five defaults")
	case r.Action == podfilter.Keep && !r.Reasons.Given():
		r.Reasons.Named = catalog.AllReasons()
	}
	if r.Action == podfilter.Remove {
		r.MaxLive = cmp.Or(r.MaxLive, new(defaultMaxLive))
	}
	return r, nil
}

func decodeKey(keys map[string]json.RawMessage, key string, into *api.Rule) error {
	plural := cmp.Or(api.RuleKeyAliases()[key], key)
	switch nearest, near := text.Nearest(key, api.RuleKeys()); {
	case key == "matchLabels" || key == "matchExpressions":
		return fmt.Errorf("%s belongs under selector or namespaceSelector", key)
	case !slices.Contains(api.RuleKeys(), plural) && near:
		return fmt.Errorf("unknown key %q; did you mean %s?", key, nearest)
	case !slices.Contains(api.RuleKeys(), plural):
		return fmt.Errorf("unknown key %q; a rule takes %s", key, text.Or(api.RuleKeys()))
	case plural != key && keys[plural] != nil:
		return fmt.Errorf("%s and %s are one key", key, plural)
	case slices.Contains([]string{"null", `""`, "[]", "{}"}, string(keys[key])) || bytes.Contains(keys[key], []byte(":null")) || bytes.Contains(keys[key], []byte("[null")):
		return fmt.Errorf("%s: %w", key, errEmpty)
	}
	value, err := keys[key], error(nil)
	if key == "selector" || key == "namespaceSelector" {
		value, err = selectorAsText(value)
	}
	if err == nil {
		err = decodeStrictly(fmt.Appendf(nil, "{%q:%s}", plural, value), into)
	}
	if err != nil {
		return fmt.Errorf("%s %s: %w", key, text.Cut(string(keys[key]), 60), inPlainWords(err))
	}
	return nil
}

// inPlainWords says what a value must be, without the names of Go's types.
func inPlainWords(err error) error {
	var mismatch *json.UnmarshalTypeError
	if !errors.As(err, &mismatch) {
		return err
	}
	wanted := "a map, such as {key: value}"
	key := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
	switch mismatch.Type.Kind() {
	case reflect.Slice:
		wanted = "a list, such as [a, b]"
	case reflect.String:
		wanted = "text"
		if slices.Contains([]string{"olderThan", "since", "min", "max", "timeout", "verifyTimeout"}, key) {
			wanted = "text, and a duration needs its unit, as in 7d"
		}
	case reflect.Bool:
		wanted = "true or false"
	case reflect.Int, reflect.Int32:
		wanted = "a whole number"
	default:
	}
	return fmt.Errorf("%s must be %s", key, wanted)
}
