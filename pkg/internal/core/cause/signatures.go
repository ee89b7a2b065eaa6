package cause

import (
	"cmp"
	_ "embed" // The signatures are data.
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

//go:embed signatures.yaml
var signatureRows []byte

// signatureRow is the ways in which programs word one code. Its examples and near misses are for its test.
type signatureRow struct {
	Code                 Code
	Patterns             []string
	Examples, NearMisses string
	// Everyday says that healthy programs use the words too, so that they alone make no line a failure.
	Everyday bool
}

// signature is one pattern of a row.
type signature struct {
	code    Code
	pattern func() *regexp.Regexp
	// word is in every line that matches. Looking for it first is a hundred times as fast.
	word     string
	everyday bool
}

// match is a line of a failure that fits a signature, with the pattern's named captures.
type match struct {
	code             Code
	line             string
	name, path, port string
	// distance is the line's place in the failure, whose first line tells most.
	distance int
	// start is where in the line the signature's words begin.
	start int
}

// quote keeps the signature's words, wherever in a long line they stand.
func (m match) quote() string {
	const lead = 100
	if len(m.line) <= quoteLength || m.start > len(m.line)-quoteLength/2 {
		return quote(m.line)
	}
	if m.start <= lead {
		return text.OneLine(m.line, quoteLength)
	}
	return "…" + text.OneLine(strings.ToValidUTF8(m.line[m.start-lead:], ""), quoteLength)
}

func readSignatureRows() (rows []signatureRow) {
	if err := yaml.UnmarshalStrict(signatureRows, &rows); err != nil {
		panic(err)
	}
	return rows
}

var signatures = sync.OnceValue(func() (all []signature) {
	for _, row := range readSignatureRows() {
		for _, pattern := range row.Patterns {
			all = append(all, newSignature(row, pattern))
		}
	}
	return all
})

// newSignature matches whole words, in any letter case.
func newSignature(row signatureRow, pattern string) signature {
	parsed, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		panic(err)
	}
	compile := func() *regexp.Regexp { return regexp.MustCompile(`(?i)(?:^|\W)(?:` + pattern + `)(?:\W|$)`) }
	return signature{row.Code, sync.OnceValue(compile), strings.ToLower(longestLiteral(parsed)), row.Everyday}
}

func longestLiteral(parsed *syntax.Regexp) (longest string) {
	if parsed.Op == syntax.OpLiteral {
		return string(parsed.Rune)
	}
	if parsed.Op == syntax.OpConcat || parsed.Op == syntax.OpCapture {
		for _, part := range parsed.Sub {
			if literal := longestLiteral(part); len(literal) > len(longest) {
				longest = literal
			}
		}
	}
	return longest
}

func matchesIn(lines []string) (matches []match) {
	for distance, line := range lines {
		lower := strings.ToLower(line)
		for _, s := range signatures() {
			if !strings.Contains(lower, s.word) {
				continue
			}
			if groups := s.pattern().FindStringSubmatch(line); groups != nil {
				captured := map[string]string{}
				for i, name := range s.pattern().SubexpNames() {
					captured[name] = cmp.Or(captured[name], groups[i])
				}
				start := strings.Index(line, groups[0])
				matches = append(matches, match{s.code, line, captured["name"], captured["path"], captured["port"], distance, start})
			}
		}
	}
	return matches
}

// namesFault reports whether the line is a failure by its words alone. A time-out that says no more is not enough.
func namesFault(line string) bool {
	lower := strings.ToLower(line)
	return slices.ContainsFunc(signatures(), func(s signature) bool {
		return !s.everyday && strings.Contains(lower, s.word) && s.pattern().MatchString(line)
	})
}
