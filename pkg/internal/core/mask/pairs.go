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
	nextPair = regexp.MustCompile(`^[&;,] ?[A-Za-z][\w -]*=`)
	// inBraces matches a value as ODBC quotes it, and no nested object.
	inBraces    = regexp.MustCompile(`^\{[^{}\s":]+\}`)
	objectName  = regexp.MustCompile(`^[a-z0-9-]+/[a-z0-9.-]+$`)
	tagOrPort   = regexp.MustCompile(`^(v?\d[\d.]*([:/@-].*)?|latest|main|stable|dev)$`)
	statusCode  = regexp.MustCompile(`^\d{3}$|:$`)
	endsInWord  = regexp.MustCompile(`(?i)(pass(word|wd|phrase)?|pwd|secret|token|key|credentials?|cookie|[_.-]pw|salt|pepper)\d*$`)
	variableSet = regexp.MustCompile(`^\\*["']?,?\s+\\*"?[Vv]alue\\*"?: ?(\\*["'])?|^\\*",\\*"value\\*":(\\*")|^,Value:`)
)

func isKeyByte(b byte) bool {
	return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || '0' <= b && b <= '9' || b == '_' || b == '-' || b == '.'
}

// lookAhead is how far a decision about a value reads. Only a value that is then hidden is read to its end, which keeps the time linear.
const lookAhead = 96

func ahead(s string) string { return s[:min(len(s), lookAhead)] }

// namedValues finds each value under a key or a flag that names a secret.
func namedValues(s string) (spans []span) {
	for at := 0; at < len(s); at++ {
		keyStart := at
		for at < len(s) && isKeyByte(s[at]) {
			at++
		}
		key := s[keyStart:at]
		// An Authorization header has a finder of its own, which leaves its scheme.
		if !mayHaveValue(key, s[at:]) || !NamesSecret(key) || strings.HasSuffix(strings.ToLower(key), "authorization") {
			continue
		}
		inPath := keyStart > 0 && s[keyStart-1] == '/' && !strings.HasPrefix(s[at:], "=")
		if inPath {
			continue
		}
		if start, end := findValue(key, s[at:]); start < end {
			spans = append(spans, span{at + start, at + end})
			at += end - 1
		}
	}
	return spans
}

// mayHaveValue spares most words of a sentence the test of their name.
func mayHaveValue(key, rest string) bool {
	if len(key) < 2 || rest == "" {
		return false
	}
	return key[0] == '-' || rest[0] != ' ' || strings.HasPrefix(rest, " =") || strings.HasPrefix(rest, " :")
}

// findValue gives the span of the secret in what follows a key. The span is empty if there is none.
func findValue(key, rest string) (start, end int) {
	bound, start, quote := findBinding(key, ahead(rest))
	if rest = rest[start:]; start == 0 || strings.HasPrefix(rest, markerStart) {
		return 0, 0
	}
	if closed := closingQuote(rest, quote); closed >= 0 {
		if isQuotedName(key, rest[:closed], rest[closed+len(quote):]) {
			return 0, 0
		}
		return start, start + closed
	}
	if braced := inBraces.FindString(ahead(rest)); braced != "" && bound == byEquals {
		return start, start + len(braced)
	}
	value := unquotedValue(ahead(rest))
	if isNoValue(value) || isProse(bound, key, value, rest[len(value):]) {
		return 0, 0
	}
	return start, start + len(unquotedValue(rest))
}

// isQuotedName is true of what stands in quotes after a key and is no secret: a state, or the name of a Secret.
func isQuotedName(key, value, after string) bool {
	ofSecret := strings.EqualFold(key, "secret") && (objectName.MatchString(value) || strings.HasPrefix(after, " not found"))
	return ofSecret || isNoValue(value)
}

// findBinding gives where the value starts, which is 0 if the key has none, and its opening quote.
func findBinding(key, rest string) (bound binding, start int, quote string) {
	// A manifest in a log has a variable's name and value in two fields.
	if match := variableSet.FindStringSubmatch(rest); match != nil && (key == strings.ToUpper(key) || match[2] != "") {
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

// closingQuote passes over the quotes that are escaped. It is -1 for no quote, and for one that the line does not close.
func closingQuote(value, quote string) int {
	for i := 0; quote != "" && i < len(value) && value[i] != '\n'; i++ {
		if strings.HasPrefix(value[i:], quote) {
			return i
		}
		if value[i] == '\\' && len(quote) == 1 {
			i++
		}
	}
	return -1
}

func unquotedValue(value string) string {
	if strings.HasPrefix(value, "{") {
		return ""
	}
	end := 0
	for ; end < len(value) && !strings.ContainsRune(" \t\r\n\"\x00", rune(value[end])); end++ {
		if strings.ContainsRune("&;,", rune(value[end])) && nextPair.MatchString(ahead(value[end:])) {
			break
		}
	}
	return strings.TrimRight(value[:end], `,;)]}'\`)
}

// isProse tells the rest of a sentence, an image or an address from a value.
func isProse(bound binding, key, value, after string) bool {
	isPassword, goesOn := passwordWord.MatchString(key), strings.HasPrefix(after, " ")
	switch bound {
	case byEquals:
		// PWD is also the working directory.
		return strings.HasSuffix(key, "PWD") && strings.HasPrefix(value, "/")
	case bySpace:
		return strings.HasPrefix(value, "-") || goesOn && (startsAnError(value) || slices.Contains([]string{"or", "and", "flag", "to"}, value))
	case byTightColon:
		return !isPassword && tagOrPort.MatchString(value)
	case byColon:
	}
	// The next link of a chain of errors starts with a package or a path, and a colon.
	chained := goesOn && strings.HasSuffix(value, ":")
	// A noun that nothing follows is no sentence, and "secret" is a common password.
	loneNoun := !goesOn && slices.Contains([]string{"secret", "user", "login", "key", "token", "server", "access", "auth", "open"}, value)
	return chained || startsAnError(value) && !loneNoun || !isPassword && goesOn && (isPlainWord(value) || statusCode.MatchString(value))
}
