package cause

import (
	"cmp"
	_ "embed" // The signatures are data.
	"regexp"
	"regexp/syntax"
	"strings"
	"sync"

	"sigs.k8s.io/yaml"
)

//go:embed signatures.yaml
var signatureRows []byte

// signatureRow is the ways in which programs word one code. Its examples and near misses are for its test.
type signatureRow struct {
	Code                 Code
	Patterns             []string
	Examples, NearMisses string
}

// signature is one pattern of a row.
type signature struct {
	code    Code
	pattern func() *regexp.Regexp
	// word is in every line that matches. Looking for it first is a hundred times as fast.
	word string
}

// match is a line of a failure that fits a signature, with the pattern's named captures.
type match struct {
	code             Code
	line             string
	name, path, port string
	// distance is the line's place in the failure, whose first line tells most.
	distance int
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
			all = append(all, newSignature(row.Code, pattern))
		}
	}
	return all
})

// newSignature matches whole words, in any letter case.
func newSignature(code Code, pattern string) signature {
	parsed, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		panic(err)
	}
	compile := func() *regexp.Regexp { return regexp.MustCompile(`(?i)(?:^|\W)(?:` + pattern + `)(?:\W|$)`) }
	return signature{code, sync.OnceValue(compile), strings.ToLower(longestLiteral(parsed))}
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
				matches = append(matches, match{s.code, line, captured["name"], captured["path"], captured["port"], distance})
			}
		}
	}
	return matches
}
