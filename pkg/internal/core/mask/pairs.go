package mask

import (
	"regexp"
	"slices"
	"strings"
)

// binding is how a value is tied to its key.
type binding int

const (
	// byEquals is KEY=VALUE, and JSON's "KEY": "VALUE".
	byEquals binding = iota
	// byColon is KEY: VALUE, which is also how errors are chained.
	byColon
	// byTightColon is KEY:VALUE, which is also how images and ports are written.
	byTightColon
	// bySpace is --KEY VALUE.
	bySpace
)

var (
	afterKey = regexp.MustCompile(`^(\\*["']?\]? ?(?:=>|=|:) *\[?|[ \x00]+|\\*", ?)(\\*["'])?`)
	// nextPair ends a value in a query or a connection string.
	nextPair    = regexp.MustCompile(`[&;,] ?[A-Za-z][\w ]*=`)
	tagOrPort   = regexp.MustCompile(`^(v?\d[\d.]*([:/@-].*)?|latest|main|stable|dev)$`)
	statusCode  = regexp.MustCompile(`^\d{3}$|:$`)
	endsInWord  = regexp.MustCompile(`(?i)(pass(word|wd|phrase)?|pwd|secret|token|key|credentials?|authorization|cookie)\d*$`)
	variableSet = regexp.MustCompile(`^\\*["']?,?\s+\\*"?[Vv]alue\\*"?: ?(\\*["'])?|^\\*",\\*"value\\*":(\\*")|^,Value:`)
)

func isKeyByte(b byte) bool {
	return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || '0' <= b && b <= '9' || b == '_' || b == '-' || b == '.'
}

// namedValues hides each value under a key or a flag that names a secret.
func (m Masker) namedValues(s string) string {
	var masked strings.Builder
	done := 0
	for at := 0; at < len(s); at++ {
		keyStart := at
		for at < len(s) && isKeyByte(s[at]) {
			at++
		}
		key := s[keyStart:at]
		if !mayHaveValue(key, s[at:]) || !NamesSecret(key) {
			continue
		}
		inPath := keyStart > 0 && s[keyStart-1] == '/'
		if start, end := findValue(key, s[at:], inPath); start < end {
			masked.WriteString(s[done:at+start] + m.Hide(s[at+start:at+end]))
			done = at + end
			at = done - 1
		}
	}
	return masked.String() + s[done:]
}

// mayHaveValue spares most words of a sentence the test of their name.
func mayHaveValue(key, rest string) bool {
	if len(key) < 2 || rest == "" {
		return false
	}
	return key[0] == '-' || rest[0] != ' ' || strings.HasPrefix(rest, " =") || strings.HasPrefix(rest, " :")
}

// findValue gives the span of the secret in what follows a key. The span is empty if there is none.
func findValue(key, rest string, inPath bool) (start, end int) {
	const longestValue = 8 << 10
	rest = rest[:min(len(rest), longestValue)]
	bound, start, quote := findBinding(key, rest)
	if start == 0 {
		return 0, 0
	}
	value := rest[start:]
	if closed := strings.Index(value, quote); quote != "" && closed >= 0 && !strings.Contains(value[:closed], "\n") {
		value = value[:closingQuote(value, quote)]
	} else {
		value = unquotedValue(value)
	}
	after := rest[start+len(value):]
	if isPlaceholder(rest[start:min(len(rest), start+len(markerStart))]) || isPlaceholder(value) || isNoValue(value) ||
		isProse(bound, key, value, after, inPath) && (quote == "" || inPath) {
		return 0, 0
	}
	return start, start + len(value)
}

// findBinding gives where the value starts, which is 0 if the key has none, and its opening quote.
func findBinding(key, rest string) (bound binding, start int, quote string) {
	// A manifest in a log has a variable's name and value in two fields.
	if match := variableSet.FindStringSubmatch(rest); match != nil && key == strings.ToUpper(key) {
		return byEquals, len(match[0]), match[1] + match[2]
	}
	match := afterKey.FindStringSubmatch(rest)
	if match == nil {
		return 0, 0, ""
	}
	switch separator := strings.TrimRight(match[1], "["); {
	case strings.Contains(separator, "="):
		bound = byEquals
	case strings.HasSuffix(separator, ":"):
		bound = byTightColon
	case strings.Contains(separator, ":"):
		bound = byColon
	case key[0] == '-':
		bound = bySpace
	default:
		return 0, 0, ""
	}
	if match[2] == "" && bound != byEquals && bound != bySpace && !endsInWord.MatchString(key) {
		return 0, 0, ""
	}
	return bound, len(match[0]), match[2]
}

// closingQuote passes over the quotes that are escaped.
func closingQuote(value, quote string) int {
	for i := 0; i < len(value); i++ {
		if strings.HasPrefix(value[i:], quote) {
			return i
		}
		if value[i] == '\\' && len(quote) == 1 {
			i++
		}
	}
	return strings.Index(value, quote)
}

func unquotedValue(value string) string {
	if end := strings.IndexAny(value, " \t\r\n\"\x00"); end >= 0 {
		value = value[:end]
	}
	if next := nextPair.FindStringIndex(value); next != nil {
		value = value[:next[0]]
	}
	if strings.HasPrefix(value, "{") {
		return ""
	}
	return strings.TrimRight(value, `,;)]}'\`)
}

// isProse tells the rest of a sentence, an image or an address from a value.
func isProse(bound binding, key, value, after string, inPath bool) bool {
	isPassword, goesOn := passwordWord.MatchString(key), strings.HasPrefix(after, " ")
	switch bound {
	case byEquals:
		// PWD is also the working directory.
		return strings.HasSuffix(key, "PWD") && strings.HasPrefix(value, "/")
	case bySpace:
		return strings.HasPrefix(value, "-") || goesOn && (startsAnError(value) || slices.Contains([]string{"or", "and", "flag", "to"}, value))
	case byTightColon:
		return inPath || !isPassword && tagOrPort.MatchString(value)
	case byColon:
	}
	return inPath || startsAnError(value) || !isPassword && goesOn && (isPlainWord(value) || statusCode.MatchString(value))
}
