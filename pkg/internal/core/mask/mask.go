// Package mask hides what looks like a secret in text from a cluster. It is a best effort: a value
// with nothing around it that marks it as a secret stays.
package mask

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Hidden stands in place of a secret.
const Hidden = "(hidden)"

// markerStart begins Hidden, and the numbered markers of a saved dump.
const markerStart = "(hidden"

// HasHidden reports whether a part of the text was masked, by podgc or by the collector of a bundle.
func HasHidden(s string) bool {
	return strings.Contains(s, markerStart) || strings.Contains(s, "***HIDDEN***") || strings.Contains(s, "REDACTED")
}

// Masker hides secrets. Its zero value is ready for use.
type Masker struct {
	// Off leaves all text as it is.
	Off bool
	// numbers is nil unless each value gets a marker of its own.
	numbers map[string]int
}

// Numbered gives equal values equal markers, so that they can still be compared. It is not safe for concurrent use.
func Numbered() Masker { return Masker{numbers: map[string]int{}} }

// Hide is the marker for a value that is known to be secret. An empty value stays empty.
func (m Masker) Hide(value string) string {
	switch {
	case m.Off || value == "":
		return value
	case m.numbers == nil:
		return Hidden
	case m.numbers[value] == 0:
		m.numbers[value] = len(m.numbers) + 1
	}
	return fmt.Sprintf("%s-%d)", markerStart, m.numbers[value])
}

var numberedMarker = regexp.MustCompile(`\(hidden-\d+\)`)

// span is the place of a secret in a text.
type span struct{ start, end int }

// Text hides the secrets in a message or a log. Its time is linear in the length of the text.
func (m Masker) Text(s string) string {
	if m.Off || s == "" {
		return s
	}
	if m.numbers == nil && strings.Contains(s, markerStart) {
		s = numberedMarker.ReplaceAllString(s, Hidden)
	}
	spans := secretsBehindEscapes(s)
	if len(spans) == 0 {
		return s
	}
	slices.SortFunc(spans, func(a, b span) int { return a.start - b.start })
	var masked strings.Builder
	done := 0
	for i := 0; i < len(spans); {
		secret := spans[i]
		for i++; i < len(spans) && spans[i].start < secret.end; i++ {
			secret.end = max(secret.end, spans[i].end)
		}
		masked.WriteString(s[done:secret.start] + m.Hide(s[secret.start:secret.end]))
		done = secret.end
	}
	return masked.String() + s[done:]
}

// secretsIn runs only the finders whose words the text has, since most text has none.
func secretsIn(s string) (spans []span) {
	lower := strings.ToLower(s)
	pairs := pairsIn(lower)
	has := func(word string) bool { return pairs.mayHave(word) && strings.Contains(lower, word) }
	for _, f := range finders() {
		if slices.ContainsFunc(f.triggers, has) {
			spans = append(spans, f.find(s)...)
		}
	}
	return slices.DeleteFunc(spans, func(at span) bool { return at.start >= at.end || isPlaceholder(s[at.start:at.end]) })
}

// letterPairs marks the pairs of adjacent bytes in a text, which rules most words out without a search.
type letterPairs [64]uint64

func pairsIn(s string) (pairs letterPairs) {
	for i := 1; i < len(s); i++ {
		pairs[s[i-1]%64] |= 1 << (s[i] % 64)
	}
	return pairs
}

func (p *letterPairs) mayHave(word string) bool {
	for i := 1; i < len(word); i++ {
		if p[word[i-1]%64]&(1<<(word[i]%64)) == 0 {
			return false
		}
	}
	return true
}

var variable = regexp.MustCompile(`^\$(\([A-Za-z_]\w*\)?|\{[A-Za-z_]\w*\}?|[A-Z_]+)$`)

// isPlaceholder is true of a marker and of a reference to a variable.
func isPlaceholder(value string) bool {
	return strings.HasPrefix(value, markerStart) || variable.MatchString(value)
}

// Args hides the secrets in a command line, where a value may be the word after its flag.
func (m Masker) Args(args []string) []string {
	if m.Off || len(args) == 0 {
		return args
	}
	masked := slices.Clone(args)
	for i, arg := range args {
		key, value, paired := strings.Cut(arg, "=")
		switch {
		case i > 0 && isSecretFlag(args[i-1]) && !strings.HasPrefix(arg, "--"):
			masked[i] = m.value(arg)
		case paired && !strings.ContainsAny(key, " \n:?") && NamesSecret(key):
			masked[i] = key + "=" + m.value(value)
		}
	}
	// No argument can hold this byte.
	const separator = "\x00"
	return strings.Split(m.Text(strings.Join(masked, separator)), separator)
}

// value hides all that stands under a key that names a secret.
func (m Masker) value(value string) string {
	if isPlaceholder(value) || isNoValue(value) {
		return m.Text(value)
	}
	return m.Hide(value)
}

// Named hides all of a value whose name says that it is secret, and else the secrets in it.
func (m Masker) Named(name, value string) string {
	if NamesSecret(name) {
		return m.value(value)
	}
	return m.Text(value)
}
