package text

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unique"

	"github.com/agnivade/levenshtein"
	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// Number writes n with thousands separators.
func Number(n int) string { return humanize.Comma(int64(n)) }

// Count writes "1 pod" or "1,200 pods".
func Count(n int, noun string) string {
	return Number(n) + " " + english.PluralWord(n, noun, "")
}

// Pick chooses the wording that agrees with n.
func Pick(n int, one, many string) string { return english.PluralWord(n, one, many) }

// Strings converts a slice of any string type.
func Strings[S ~string](values []S) []string {
	out := make([]string, len(values))
	for i, value := range values {
		out[i] = string(value)
	}
	return out
}

// Join is strings.Join for any string type.
func Join[S ~string](values []S, separator string) string {
	return strings.Join(Strings(values), separator)
}

// Or writes "a, b or c".
func Or[S ~string](values []S) string { return english.WordSeries(Strings(values), "or") }

// Some writes "a, b and 3 more", naming at most limit values.
func Some(values []string, limit int) string {
	if len(values) > limit {
		return fmt.Sprintf("%s and %s more", strings.Join(values[:limit], ", "), Number(len(values)-limit))
	}
	return english.WordSeries(values, "and")
}

// Fold drops letter case and hyphens, the two things that people type freely in a name.
func Fold[S ~string](word S) string {
	return strings.ToLower(strings.ReplaceAll(string(word), "-", ""))
}

// Find returns the choice that word names, as compared by Fold.
func Find[S ~string](word string, choices []S) (S, bool) {
	for _, choice := range choices {
		if Fold(choice) == Fold(word) {
			return choice, true
		}
	}
	return "", false
}

// Nearest returns the choice that word is most likely a misspelling or the start of.
func Nearest[S ~string](word string, choices []S) (S, bool) {
	word = Fold(word)
	var best S
	bestDistance := max(2, len(word)/3) + 1
	for _, choice := range choices {
		distance := levenshtein.ComputeDistance(word, Fold(choice))
		if len(word) >= 4 && strings.HasPrefix(Fold(choice), word) {
			distance = min(distance, 2)
		}
		if distance < bestDistance {
			best, bestDistance = choice, distance
		}
	}
	return best, best != ""
}

// Intern returns a copy of s that equal strings share.
func Intern[S ~string](s S) S { return unique.Make(s).Value() }

// OneOf parses a word that must be one of the choices, in any letter case.
func OneOf[S ~string](choices []S) func(string) (S, error) {
	return func(word string) (S, error) {
		if i := slices.IndexFunc(choices, func(c S) bool { return strings.EqualFold(string(c), word) }); i >= 0 {
			return choices[i], nil
		}
		return "", errors.New("it must be " + Or(choices))
	}
}

// Capital starts a sentence with the words, which are podgc's own and so begin in ASCII.
func Capital(words string) string {
	first := min(1, len(words))
	return strings.ToUpper(words[:first]) + words[first:]
}
