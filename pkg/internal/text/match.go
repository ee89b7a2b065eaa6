package text

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Mentions reports whether the message has any of the words, which must be in lower case.
func Mentions(message string, words ...string) bool {
	message = strings.ToLower(message)
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(message, word) })
}

// Group is the first group that the pattern's first match has filled, or empty.
func Group(pattern *regexp.Regexp, message string) string {
	if match := pattern.FindStringSubmatch(message); match != nil {
		return cmp.Or(match[1:]...)
	}
	return ""
}

// KeepEnd is OneLine for a chain of errors, whose cause comes last.
func KeepEnd(message string, limit int) string {
	line := OneLine(message, math.MaxInt32)
	if utf8.RuneCountInString(line) <= limit {
		return line
	}
	runes, head := []rune(line), limit/4
	return string(runes[:head]) + "…" + string(runes[len(runes)-(limit-head-1):])
}

// Sentence ends the words with a full stop, unless they have an end of their own.
func Sentence(words string) string {
	if strings.TrimRight(words, ".?!") != words {
		return words
	}
	return words + "."
}
