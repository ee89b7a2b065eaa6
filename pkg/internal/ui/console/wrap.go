package console

import (
	"regexp"
	"strings"

	"github.com/mattn/go-runewidth"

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
	for i, line := range wrap(prose, s.width-indent) {
		for j, piece := range breakLongWord(line, s.width) {
			spare := s.width - runewidth.StringWidth(piece)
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

// cut shortens text to that many cells. Many characters of East Asian scripts take two.
func cut(clean string, cells int) string { return runewidth.Truncate(clean, cells, "…") }

// wrap breaks at spaces, and gives a word that is too long a line of its own.
func wrap(prose string, cells int) (lines []string) {
	for word := range strings.SplitSeq(prose, " ") {
		if last := len(lines) - 1; last >= 0 && runewidth.StringWidth(lines[last]+" "+word) <= cells {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// breakLongWord splits a word that is wider than the terminal after each slash, and then wherever
// it must. A name stays whole however long it is.
func breakLongWord(word string, width int) (pieces []string) {
	if runewidth.StringWidth(word) <= width {
		return []string{word}
	}
	for part := range strings.SplitAfterSeq(word, "/") {
		if last := len(pieces) - 1; last >= 0 && runewidth.StringWidth(pieces[last]+part) <= width {
			pieces[last] += part
		} else if kubernetesName.MatchString(part) {
			pieces = append(pieces, part)
		} else {
			pieces = append(pieces, strings.Split(runewidth.Wrap(part, width), "\n")...)
		}
	}
	return pieces
}
