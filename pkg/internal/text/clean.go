// Package text turns values into words that are safe to print.
package text

import (
	"bytes"
	"encoding/json"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Clean makes untrusted text inert on a terminal: line breaks and tabs become spaces, and other
// control characters, bidirectional overrides and invalid bytes become U+FFFD.
func Clean(s string) string { return strings.Map(cleanRune, s) }

func cleanRune(r rune) rune {
	switch {
	case r >= ' ' && r < unicode.MaxASCII:
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
		return utf8.RuneError
	}
	return r
}

// OneLine cleans s, folds its white space and cuts it to limit characters.
func OneLine(s string, limit int) string {
	return Cut(strings.Join(strings.Fields(Clean(s)), " "), limit)
}

// Cut shortens s to limit characters, and shows that it did.
func Cut(s string, limit int) string {
	if utf8.RuneCountInString(s) > limit {
		return string([]rune(s)[:limit-1]) + "…"
	}
	return s
}

// jsonEscape matches one escape sequence of a JSON string.
var jsonEscape = regexp.MustCompile(`\\(u[0-9a-fA-F]{4}|.)`)

// CleanJSON applies Clean to every string of a compact JSON document. A template or a later jq
// would turn escaped control characters back into real ones.
func CleanJSON(document []byte) []byte {
	if !bytes.ContainsFunc(document, func(r rune) bool { return r == '\\' || cleanRune(r) != r }) {
		return document
	}
	document = jsonEscape.ReplaceAllFunc(document, func(escape []byte) []byte {
		var meaning string
		if json.Unmarshal([]byte(`"`+string(escape)+`"`), &meaning) != nil || Clean(meaning) == meaning {
			return escape
		}
		return []byte(Clean(meaning))
	})
	return bytes.Map(cleanRune, document)
}

// Decoded reads UTF-8 from text that may start with a byte order mark, of UTF-8 or UTF-16.
func Decoded(r io.Reader) io.Reader {
	return transform.NewReader(r, textunicode.BOMOverride(encoding.Nop.NewDecoder()))
}
