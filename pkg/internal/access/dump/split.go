package dump

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"
)

// piece is an object, a list or an array, as text.
type piece struct {
	data   []byte
	isYAML bool
	// list is the head of the list that the piece was cut from, or nil.
	list *listHead
}

// listHead is filled in when its list has been read, since a kind may come after the items.
type listHead struct {
	data []byte
	// early says that the kind came before the items, so that they need not wait for it.
	early bool
}

// splitter cuts a stream of documents into pieces, so that no list is ever in memory whole.
type splitter struct {
	in     *bufio.Reader
	source *guarded
	emit   func(piece)
	// section takes a log that stands between markers.
	section func(logPart)
	// wholeYAML is the size up to which a document goes to the library uncut.
	wholeYAML int
	documents int
}

var errObjectTooLarge = errors.New("it has over 16 MiB of text that is not a list of objects, which is the limit")

// guarded bounds what is read between two pieces, and takes back what a decoder has read ahead.
type guarded struct {
	io.Reader
	unread          []byte
	sincePiece, all int64
}

func (g *guarded) Read(p []byte) (int, error) {
	if len(g.unread) > 0 {
		n := copy(p, g.unread)
		g.unread = g.unread[n:]
		return n, nil
	}
	switch {
	case g.sincePiece > maxObjectBytes:
		return 0, errObjectTooLarge
	case g.all > maxFileBytes:
		return 0, errFileTooLarge
	}
	n, err := g.Reader.Read(p)
	g.sincePiece, g.all = g.sincePiece+int64(n), g.all+int64(n)
	return n, damaged(err)
}

func newSplitter(input io.Reader, emit func(piece), section func(logPart)) *splitter {
	s := &splitter{source: &guarded{Reader: input}, section: section, wholeYAML: 4 << 20}
	s.in = bufio.NewReader(s.source)
	s.emit = func(p piece) {
		s.source.sincePiece = 0
		emit(p)
	}
	return s
}

var (
	// A YAML map in braces, such as {kind: Pod}, does not start with a quote.
	startsJSON     = regexp.MustCompile(`\A\s*(\{\s*["}]|\[\s*[\[\]{"])`)
	documentMarker = regexp.MustCompile(`\A(---|\.\.\.)(\s|\z)`)
	blankLine      = regexp.MustCompile(`\A([ \t\r]*\n)+|\A[ \t\r]+\z`)
)

func (s *splitter) split() error {
	const enoughToTell = 256
	for {
		start, err := s.in.Peek(enoughToTell)
		switch {
		case err != nil && !errors.Is(err, io.EOF):
			return err
		case len(start) == 0:
			return nil
		case startsJSON.Match(start):
			err = s.splitJSON()
		case blankLine.Match(start):
			_, err = s.in.Discard(len(blankLine.Find(start)))
		case documentMarker.Match(start):
			_, err = s.in.Discard(len("---"))
		case bytes.HasPrefix(start, []byte(sectionStart)):
			err = s.readSection()
		default:
			err = s.splitYAML()
		}
		if err != nil {
			return err
		}
	}
}
