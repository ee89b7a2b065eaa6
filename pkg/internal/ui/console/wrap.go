package console

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/mitchellh/go-wordwrap"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// kubernetesName matches what someone may have to copy, with the punctuation that follows it.
var kubernetesName = regexp.MustCompile(`^[a-z0-9][a-z0-9.-]{0,252}[/,:;]?$`)

// flow wraps prose that starts at the indent to the terminal, and indents each further line as
// far as its longest word allows.
func (s *Stream) flow(style Style, prose string, indent int) string {
	prose = text.Clean(prose)
	if s.width <= indent {
		return s.paint(style, prose)
	}
	var flowed strings.Builder
	for i, line := range strings.Split(wordwrap.WrapString(prose, uint(s.width-indent)), "\n") {
		for j, piece := range breakLongWord(line, s.width) {
			spare := s.width - utf8.RuneCountInString(piece)
			if i > 0 || j > 0 || spare < indent {
				flowed.WriteString("\n" + strings.Repeat(" ", max(0, min(indent, spare))))
			}
			flowed.WriteString(s.paint(style, piece))
		}
	}
	if indent == 0 {
		return strings.TrimPrefix(flowed.String(), "\n")
	}
	return flowed.String()
}

// breakLongWord splits a word that is wider than the terminal after each slash, and then wherever
// it must. A name stays whole however long it is.
func breakLongWord(word string, width int) (pieces []string) {
	if utf8.RuneCountInString(word) <= width {
		return []string{word}
	}
	for part := range strings.SplitAfterSeq(word, "/") {
		if last := len(pieces) - 1; last >= 0 && utf8.RuneCountInString(pieces[last]+part) <= width {
			pieces[last] += part
		} else if kubernetesName.MatchString(part) {
			pieces = append(pieces, part)
		} else {
			for chunk := range slices.Chunk([]rune(part), width) {
				pieces = append(pieces, string(chunk))
			}
		}
	}
	return pieces
}
