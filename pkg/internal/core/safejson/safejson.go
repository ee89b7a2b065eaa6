// Package safejson decodes Kubernetes objects from JSON that anyone may have written, within the limits that docs/dumps.md states.
package safejson

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// MaxEntries bounds the entries of all the arrays of one object.
const MaxEntries = 20_000

// ErrHugeQuantity is for a value such as 1e-99999999, over which the library would work for hours.
var ErrHugeQuantity = errors.New("a quantity is over the limit of 64 characters, or of 2 digits in its exponent")

var hugeExponent = regexp.MustCompile(`[\d.][eE][+-]?0*[1-9]\d\d+\s*("|,|}|$)`)

// Lenient accepts what kubectl itself would.
func Lenient() jsonv2.Options {
	return jsonv2.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// Unmarshal refuses a huge quantity. Call CheckEntries first.
func Unmarshal[T any](data []byte, into T) error {
	return jsonv2.Unmarshal(data, into, Lenient(), jsonv2.WithUnmarshalers(jsonv2.UnmarshalFunc(decodeQuantity)))
}

// HasHugeExponent reports whether any value looks like a quantity that another decoder would hang on.
func HasHugeExponent(data []byte) bool { return hugeExponent.Match(data) }

// CheckEntries comes before decoding, which turns the two bytes of {} into a struct of hundreds.
func CheckEntries(data []byte, limit int) error {
	if bytes.Count(data, []byte(",")) < limit {
		return nil
	}
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data), Lenient())
	for entries := 0; entries <= limit; {
		inside, _ := decoder.StackIndex(decoder.StackDepth())
		token, err := decoder.ReadToken()
		if err != nil {
			return nil // This is the end, or a fault that decoding reports.
		}
		if inside == '[' && token.Kind() != ']' {
			entries++
		}
	}
	return fmt.Errorf("it is over the limit of %s list entries in one object", text.Number(limit))
}

func decodeQuantity(data []byte, into *resource.Quantity) error {
	const longest = 64 + len(`""`)
	if len(data) > longest || hugeExponent.Match(data) {
		return ErrHugeQuantity
	}
	return into.UnmarshalJSON(data)
}
