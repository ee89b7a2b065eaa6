package mask

import (
	"regexp"
	"sort"
	"strconv"
	"strings"
)

var (
	// JSON encoders write /, &, <, >, = and ' as escapes, and XML writes & as one.
	textEscape = regexp.MustCompile(`\\+/|\\+u00[2-7][0-9a-fA-F]|&amp;`)
	// urlEscape matches the separators of a URL or a query that is itself a parameter.
	urlEscape = regexp.MustCompile(`%(?i:3d|26|3a|2f|3f|40)`)
)

// secretsBehindEscapes finds the secrets of a text as its reader would see it.
func secretsBehindEscapes(s string) []span {
	return throughEscapes(s, textEscape, `\`, func(plain string) []span {
		// A password may have a %26 of its own, so the text counts both as it is and decoded.
		spans := secretsIn(plain)
		if strings.Contains(plain, "%") && urlEscape.MatchString(plain) {
			spans = append(spans, throughEscapes(plain, urlEscape, "%", secretsIn)...)
		}
		return spans
	})
}

// throughEscapes decodes the escapes, and gives the spans that find sees there as spans of the original.
func throughEscapes(s string, escape *regexp.Regexp, lead string, find func(string) []span) []span {
	if !strings.Contains(s, lead) && !strings.Contains(s, "&amp;") {
		return find(s)
	}
	matches := escape.FindAllStringIndex(s, -1)
	// decodedAt has the place of each escape's character in the decoded text.
	decodedAt := make([]int, len(matches))
	var plain strings.Builder
	done := 0
	for i, match := range matches {
		plain.WriteString(s[done:match[0]])
		decodedAt[i] = plain.Len()
		plain.WriteByte(decode(s[match[0]:match[1]]))
		done = match[1]
	}
	original := func(at int) int {
		before := sort.SearchInts(decodedAt, at) - 1
		if before < 0 {
			return at
		}
		return matches[before][1] + at - decodedAt[before] - 1
	}
	spans := find(plain.String() + s[done:])
	for i, at := range spans {
		spans[i] = span{original(at.start), original(at.end)}
	}
	return spans
}

func decode(escape string) byte {
	switch {
	case escape == "&amp;":
		return '&'
	case strings.HasSuffix(escape, "/"):
		return '/'
	}
	code, _ := strconv.ParseUint(escape[len(escape)-2:], 16, 8) // The pattern has two hex digits there.
	return byte(code)
}
