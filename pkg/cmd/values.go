package cmd

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var errEmpty = errors.New("an empty value is not allowed; is a shell variable unset?")

// value is a flag that is checked as it is parsed. It is never empty, which as from an unset
// shell variable would widen a removal.
type value struct {
	kind  string
	parse func(string) error
	// typed holds the values as given, for the commands that podgc suggests.
	typed []string
	// overridden marks a flag of one value that was given different ones, and keeps the last.
	overridden bool
}

func (v *value) Type() string   { return v.kind }
func (v *value) String() string { return strings.Join(v.typed, ",") }

func (v *value) Set(word string) error {
	if strings.TrimSpace(word) == "" {
		return errEmpty
	}
	v.typed = append(v.typed, word)
	return v.parse(word)
}

// one takes a single value.
func one[T any](into *T, kind string, parse func(string) (T, error)) *value {
	v := &value{kind: kind}
	v.parse = func(word string) (err error) {
		earlier := *into
		*into, err = parse(word)
		v.overridden = v.overridden || len(v.typed) > 1 && !reflect.DeepEqual(earlier, *into)
		return err
	}
	return v
}

// unambiguous is for an age or a limit, where the wrong one of two values would widen a removal.
func (v *value) unambiguous() *value {
	parse := v.parse
	v.parse = func(word string) error {
		if err := parse(word); err != nil || !v.overridden {
			return err
		}
		return fmt.Errorf("it was already given as %s, and one value holds for the whole run; give it once, or write a policy", v.typed[0])
	}
	return v
}

// maybe takes a single value, and leaves nil if none is given.
func maybe[T any](into **T, kind string, parse func(string) (T, error)) *value {
	return one(into, kind, func(word string) (*T, error) {
		parsed, err := parse(word)
		return &parsed, err
	})
}

// many takes values that are repeated or separated by commas.
func many[T any](into *[]T, kind string, parse func(string) (T, error)) *value {
	return &value{kind: kind, parse: func(list string) error {
		for word := range strings.SplitSeq(list, ",") {
			if word = strings.TrimSpace(word); word == "" {
				return errEmpty
			}
			parsed, err := parse(word)
			if err != nil {
				return err
			}
			*into = append(*into, parsed)
		}
		return nil
	}}
}

func choice[S ~string](into *S, choices ...S) *value { return one(into, "WHEN", text.OneOf(choices)) }

func asIs(word string) (string, error) { return word, nil }

func atLeast[N int | int32 | int64](least N) func(string) (N, error) {
	return func(word string) (N, error) {
		n, err := strconv.ParseInt(word, 10, 32)
		if err != nil || N(n) < least {
			return 0, fmt.Errorf("it must be a whole number, %d or more", least)
		}
		return N(n), nil
	}
}

func parseExitCode(word string) (int32, error) {
	code, err := strconv.ParseInt(word, 10, 32)
	if err != nil {
		return 0, errors.New("an exit code is a whole number")
	}
	return int32(code), nil
}

func parseRate(word string) (float32, error) {
	rate, err := strconv.ParseFloat(word, 32)
	if usable := err == nil && rate >= 0 && rate < 1e9; !usable {
		return 0, errors.New("it must be a number, 0 or more")
	}
	return float32(rate), nil
}

func parseTime(word string) (time.Time, error) {
	at, err := time.Parse(time.RFC3339, word)
	if err != nil {
		return at, errors.New("not a time such as 2026-11-20T12:00:00Z")
	}
	return at, nil
}
