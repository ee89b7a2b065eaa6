package dumpwriter

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
)

// scrubber works on JSON, so that it reaches a pod's template wherever an object has one.
type scrubber struct{ secrets mask.Masker }

// document passes every string of a JSON value through the rules for its place.
func (s scrubber) document(data []byte) ([]byte, error) {
	var out bytes.Buffer
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data), jsontext.AllowDuplicateNames(true))
	encoder := jsontext.NewEncoder(&out, jsontext.AllowDuplicateNames(true))
	err := s.copyValue(decoder, encoder, place{})
	return out.Bytes(), err
}

// place is where a value stands.
type place struct {
	// key is the value's own, and parent that of the map or list around it.
	key, parent string
	// name is the field "name" of the same map, which comes before "value".
	name string
}

func (s scrubber) copyValue(decoder *jsontext.Decoder, encoder *jsontext.Encoder, at place) error {
	if decoder.PeekKind() == '[' && slices.Contains([]string{"command", "args", "mountOptions"}, at.key) {
		var args []string
		if err := jsonv2.UnmarshalDecode(decoder, &args); err != nil {
			return err
		}
		return jsonv2.MarshalEncode(encoder, s.secrets.Args(args))
	}
	token, err := decoder.ReadToken()
	if err != nil {
		return err
	}
	opened := token.Kind()
	if opened == '"' {
		token = jsontext.String(s.text(token.String(), at))
	}
	if err := encoder.WriteToken(token); err != nil || opened != '{' && opened != '[' {
		return err
	}
	inner := at
	if opened == '{' {
		inner = place{parent: at.key}
	}
	for decoder.PeekKind() != '}' && decoder.PeekKind() != ']' {
		if opened == '{' {
			err = s.copyMember(decoder, encoder, &inner)
		} else {
			err = s.copyValue(decoder, encoder, inner)
		}
		if err != nil {
			return err
		}
	}
	token, err = decoder.ReadToken()
	if err != nil {
		return err
	}
	return encoder.WriteToken(token)
}

func (s scrubber) copyMember(decoder *jsontext.Decoder, encoder *jsontext.Encoder, at *place) error {
	key, err := decoder.ReadToken()
	if err != nil {
		return err
	}
	at.key = key.String()
	if at.key == corev1.LastAppliedConfigAnnotation {
		return decoder.SkipValue()
	}
	if err := encoder.WriteToken(key); err != nil {
		return err
	}
	if at.key != "name" || decoder.PeekKind() != '"' {
		return s.copyValue(decoder, encoder, *at)
	}
	name, err := decoder.ReadToken()
	at.name = name.String()
	return cmp.Or(err, encoder.WriteToken(jsontext.String(s.text(at.name, *at))))
}

func (s scrubber) text(value string, at place) string {
	switch {
	case at.parent == "env" && at.key == "value":
		return s.variable(corev1.EnvVar{Name: at.name, Value: value})
	case at.parent == "httpHeaders" && at.key == "value", at.parent == "annotations" && !isRead(at.key, value):
		return s.secrets.Hide(value)
	case slices.Contains([]string{"parameters", "volumeAttributes", "options", "labels", "matchLabels", "selector"}, at.parent):
		return s.secrets.Named(at.key, value)
	}
	return s.secrets.Text(value)
}

// variable keeps an address, which can lead to a root cause, and of the rest only which values are equal.
func (s scrubber) variable(v corev1.EnvVar) string {
	address := cause.AddressPart(v)
	if address == v.Value {
		return address
	}
	return strings.TrimSpace(address + " " + s.secrets.Hide(v.Value))
}

var (
	// readAnnotation matches the keys whose values a rule may read. Any other can hold a copy of a whole manifest.
	readAnnotation = regexp.MustCompile(`^(podgc/|karpenter\.sh/|openshift\.io/scc$|deprecated\.daemonset\.)|^([a-z.-]+\.)?kubernetes\.io/`)
	switchValue    = regexp.MustCompile(`^(true|false|enabled|disabled)$`)
)

func isRead(annotation, value string) bool {
	copiesConfig := strings.Contains(annotation, "ingress.") || mask.NamesSecret(annotation)
	return readAnnotation.MatchString(annotation) && !copiesConfig || switchValue.MatchString(value)
}
