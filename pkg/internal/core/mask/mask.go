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

var (
	numberedMarker = regexp.MustCompile(`\(hidden-\d+\)`)

	// In each of these the secret is the last group that matched.
	userInfo = regexp.MustCompile(`://[^/\s:@"\x00]*:([^\s"\x00]+)@[\w\[]|://([\w-]{20,})@|[\w.-]:([^\s"\x00]+)@(?:tcp|unix)\(`)
	bearer   = regexp.MustCompile(`(?i)authorization\W{1,6}(?:basic|token|bearer|apikey) +([\w.~+/=-]+)|bearer +(?:token:? +)?([\w.~+/=-]{6,})`)
	jwt      = regexp.MustCompile(`(eyJ[\w-]{5,}\.[\w-]{5,}(?:\.[\w-]*)*)`)
	apiToken = regexp.MustCompile(`\b((?:gh[pousr]_|github_pat_|glpat-|xox[abps]-|[sr]k_live_|hvs\.)[\w-]{16,}|AKIA[A-Z0-9]{16})`)
	// shortFlag matches the programs that take a password after one letter.
	shortFlag = regexp.MustCompile(`\b(?:mysql\w*|mariadb)\b[^\n]*?[ \x00]-p['"]?([^\s'"\x00]+)|` +
		`\b(?:redis|valkey)-cli\b[^\n]*?[ \x00]-a[ \x00]['"]?([^\s'"\x00]+)|` +
		`\bcurl\b[^\n]*?[ \x00](?:-u|--user)[ \x00]['"]?[^\s:\x00]*:([^\s'"\x00]+)`)
	// notAPassword matches what follows the colon of an image that is pinned to a digest.
	notAPassword = regexp.MustCompile(`^\d+/`)
)

// Text hides the secrets in a message or a log. Cheap searches come first, since most text has none.
func (m Masker) Text(s string) string {
	if m.Off || s == "" {
		return s
	}
	if m.numbers == nil && strings.Contains(s, markerStart) {
		s = numberedMarker.ReplaceAllString(s, Hidden)
	}
	if strings.Contains(s, "PRIVATE KEY") {
		s = m.privateKeys(s)
	}
	lower := strings.ToLower(s)
	has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(lower, word) })
	}
	if has("@") && has("://", "@tcp(", "@unix(") {
		s = m.hideMatches(userInfo, s, notAPassword.MatchString)
	}
	if has("bearer ", "authorization") {
		s = m.hideMatches(bearer, s, isPlainWord)
	}
	if has("eyj") {
		s = m.hideMatches(jwt, s, nil)
	}
	if has("ghp_", "gho_", "ghu_", "ghs_", "ghr_", "_pat_", "glpat-", "xox", "k_live_", "hvs.", "akia") {
		s = m.hideMatches(apiToken, s, nil)
	}
	if has("mysql", "mariadb", "-cli", "curl") {
		s = m.hideMatches(shortFlag, s, nil)
	}
	if has("pass", "pwd", "secret", "token", "key", "cred", "auth", "cookie", "sig=", "signature") {
		s = m.namedValues(s)
	}
	return s
}

// hideMatches hides the last group of each match, unless it is harmless. That test may be nil.
func (m Masker) hideMatches(pattern *regexp.Regexp, s string, harmless func(string) bool) string {
	var masked strings.Builder
	done := 0
	for _, match := range pattern.FindAllStringSubmatchIndex(s, -1) {
		for match[len(match)-1] < 0 {
			match = match[:len(match)-2]
		}
		start, end := match[len(match)-2], match[len(match)-1]
		if value := s[start:end]; !isPlaceholder(value) && (harmless == nil || !harmless(value)) {
			masked.WriteString(s[done:start] + m.Hide(value))
			done = end
		}
	}
	return masked.String() + s[done:]
}

var variable = regexp.MustCompile(`^\$(\([A-Za-z_]\w*\)?|\{[A-Za-z_]\w*\}?|[A-Z_]+)$`)

// isPlaceholder is true of a marker and of a reference to a variable.
func isPlaceholder(value string) bool {
	return strings.HasPrefix(value, markerStart) || variable.MatchString(value)
}

var (
	wholeKey = regexp.MustCompile(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(.+?)-----END [A-Z ]*PRIVATE KEY`)
	keyLine  = regexp.MustCompile(`([A-Za-z0-9+/]{40,}=*)|(?:PRIVATE KEY-----|\\n|\n)\s*([A-Za-z0-9+/=]{16,})(?:\\n|$)|([A-Za-z0-9+/=]+)(?:\\n|\s)+-----END`)
)

// privateKeys also hides the rest of a key that has lost its start or its end.
func (m Masker) privateKeys(s string) string {
	s = m.hideMatches(wholeKey, s, nil)
	if strings.Count(s, "PRIVATE KEY") == 2*len(wholeKey.FindAllStringIndex(s, -1)) {
		return s
	}
	return m.hideMatches(keyLine, s, nil)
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
