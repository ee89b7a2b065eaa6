// Package command builds every command that podgc suggests. A tenant can write any text into an
// ownerReference or a message, so such text enters a command only as a part that is checked for its place.
package command

import (
	"regexp"
	"strings"

	"al.essio.dev/pkg/shellescape"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Args is a part of a command line. The zero Args is no words.
type Args struct {
	words []string
	// invalid spoils every command that the part goes into.
	invalid bool
}

// literal is not exported, so that only a constant of the program can be passed as one.
type literal string

// Words are podgc's own, such as a verb or a flag without a value.
func Words(words ...literal) Args { return Args{words: text.Strings(words)} }

// Typed are words from the user's own command line.
func Typed(words ...string) Args { return Args{words: words} }

// Name is the name of an object, by itself.
func Name(name string) Args {
	return Args{words: []string{name}, invalid: len(validation.IsDNS1123Subdomain(name)) > 0}
}

// validKind matches a kind in lower case, with any API group.
var validKind = regexp.MustCompile(`^[a-z]([a-z0-9.-]*[a-z0-9])?$`)

// Object is KIND/NAME.
func Object(object podstate.Owner) Args {
	kind := strings.ToLower(string(object.Kind))
	return Args{words: []string{kind + "/" + object.Name}, invalid: Name(object.Name).invalid || !validKind.MatchString(kind)}
}

// Pod is pod/NAME.
func Pod(name string) Args { return Object(podstate.Owner{Kind: podstate.Pod, Name: name}) }

// Namespace is -n NAME, or no words for an empty name.
func Namespace(name string) Args {
	if name == "" {
		return Args{}
	}
	return Args{words: []string{"-n", name}, invalid: len(validation.IsDNS1123Label(name)) > 0}
}

// Option is a flag with its value. They are one word if the flag ends in "=", or the value could pass for a flag.
func Option[S ~string](flag literal, value S) Args {
	words := []string{string(flag), string(value)}
	if strings.HasSuffix(words[0], "=") || strings.HasPrefix(words[1], "-") {
		words = []string{strings.TrimSuffix(words[0], "=") + "=" + words[1]}
	}
	// The terminal would show a control character as something else than the command has.
	return Args{words: words, invalid: text.Clean(string(value)) != string(value)}
}

// Join puts the parts in a row.
func Join(parts ...Args) (all Args) {
	for _, part := range parts {
		all.words = append(all.words, part.words...)
		all.invalid = all.invalid || part.invalid
	}
	return all
}

// With is Join, with this part first.
func (a Args) With(more ...Args) Args { return Join(a, Join(more...)) }

// IsZero reports whether there are no words.
func (a Args) IsZero() bool { return len(a.words) == 0 }

// String is the words as a shell takes them. It is empty if any part is invalid.
func (a Args) String() string {
	if a.invalid {
		return ""
	}
	return shellescape.QuoteCommand(a.words)
}
