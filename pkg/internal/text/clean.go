// Package text turns values into words that are safe to print.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Clean makes untrusted text inert on a terminal: line breaks and tabs become spaces, and other
// control characters, bidirectional overrides and invalid bytes become U+FFFD.
func Clean(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r < unicode.MaxASCII:
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return utf8.RuneError
		}
		return r
	}, s)
}

// OneLine cleans s, folds its white space and cuts it to limit characters.
func OneLine(s string, limit int) string {
	s = strings.Join(strings.Fields(Clean(s)), " ")
	if runes := []rune(s); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return s
}
