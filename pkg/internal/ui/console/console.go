// Package console is the only way to the terminal. Every line and cell is cleaned on its way out,
// so text from a cluster stays text.
package console

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/fatih/color"
	"golang.org/x/term"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/cli-runtime/pkg/printers"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// ColorMode is the value of --color.
type ColorMode string

// The colour modes.
const (
	ColorAuto   ColorMode = "auto"
	ColorAlways ColorMode = "always"
	ColorNever  ColorMode = "never"
)

// Style is what a piece of text means to the eye.
type Style color.Attribute

// The styles.
const (
	Plain   Style = 0
	Strong        = Style(color.Bold)
	Faint         = Style(color.Faint)
	Good          = Style(color.FgGreen)
	Caution       = Style(color.FgYellow)
	Bad           = Style(color.FgRed)
	Typed         = Style(color.FgCyan)
)

// Console holds the program's three streams.
type Console struct {
	In       io.Reader
	Out, Err *Stream
}

// New decides colour and size for each stream by itself.
func New(streams genericiooptions.IOStreams, mode ColorMode) *Console {
	shared := &screen{}
	open := func(w io.Writer) *Stream {
		s := &Stream{w: w, screen: shared, colored: mode == ColorAlways || mode == ColorAuto && printers.AllowsColorOutput(w)}
		s.width, s.height = terminalSize(w)
		return s
	}
	return &Console{In: streams.In, Out: open(streams.Out), Err: open(streams.ErrOut)}
}

func terminalSize(w io.Writer) (width, height int) {
	file, isFile := w.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		return 0, 0
	}
	width, height, _ = term.GetSize(int(file.Fd())) // A serial console has no size.
	return cmp.Or(max(0, width), 80), cmp.Or(max(0, height), 24)
}

// EchoesInput reports whether a typed line ends the line of its prompt.
func (c *Console) EchoesInput() bool {
	file, isFile := c.In.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd())) && c.Err.width > 0
}

// Warn puts a warning on standard error.
func (c *Console) Warn(message string) { c.Err.Line(Caution, "Warning: "+message) }

// screen is what both streams share: lines must not interleave or land on a progress bar.
type screen struct {
	sync.Mutex
	eraseBar func()
}

func (s *screen) clear() {
	if s.eraseBar != nil {
		s.eraseBar()
		s.eraseBar = nil
	}
}

// Stream is standard output or standard error. It remembers its first write error.
type Stream struct {
	w       io.Writer
	screen  *screen
	colored bool
	// width and height are 0 off a terminal, where lines stay whole for grep and log collectors.
	width, height int
	// cutsLines is for a page that is redrawn, on which no line may wrap.
	cutsLines bool
	// markdown is nil unless the stream writes that in place of plain text.
	markdown *markdown
	defuser  defuser
	err      error
}

// Write is for printers whose input has no control characters. It still breaks up what a CI system would obey.
func (s *Stream) Write(p []byte) (int, error) {
	s.screen.Lock()
	defer s.screen.Unlock()
	if s.err != nil {
		return 0, s.err
	}
	s.screen.clear()
	if _, s.err = s.w.Write(s.defuser.defuse(p)); s.err != nil {
		return 0, s.err
	}
	return len(p), nil
}

// Width is the terminal's width, or 0 for a stream that is no terminal.
func (s *Stream) Width() int { return s.width }

// Fits reports whether that many lines can be seen at once. Off a terminal any number can.
func (s *Stream) Fits(lines int) bool { return s.height == 0 || lines <= s.height }

// Failure is the first write error, if there was one.
func (s *Stream) Failure() error {
	s.screen.Lock()
	defer s.screen.Unlock()
	return s.err
}

func (s *Stream) put(clean string) {
	_, _ = io.WriteString(s, clean) // kept for Failure
}

func (s *Stream) paint(style Style, clean string) string {
	if !s.colored || style == Plain || clean == "" {
		return clean
	}
	c := color.New(color.Attribute(style))
	c.EnableColor()
	return c.Sprint(clean)
}

// Line writes prose. Leading spaces indent all of it.
func (s *Stream) Line(style Style, prose string) {
	body := strings.TrimLeft(prose, " ")
	if s.markdown != nil {
		s.markdown.paragraph(style, body)
		return
	}
	indent := len(prose) - len(body)
	s.put(prose[:indent] + s.flow(style, body, indent) + "\n")
}

// Hanging is a Line behind a mark such as "1. ", whose later lines are indented as far.
func (s *Stream) Hanging(style Style, mark, prose string) {
	if s.markdown != nil || mark == "" {
		s.Line(style, mark+prose)
		return
	}
	s.put(s.paint(style, mark) + s.flow(style, prose, len(mark)) + "\n")
}

// Linef writes plain prose.
func (s *Stream) Linef(format string, args ...any) { s.Line(Plain, fmt.Sprintf(format, args...)) }

// Heading names what follows.
func (s *Stream) Heading(title string) {
	if s.markdown != nil {
		s.markdown.heading(3, title)
		return
	}
	s.Line(Strong, title)
}

// Blank writes an empty line. Markdown spaces its blocks by itself.
func (s *Stream) Blank() {
	if s.markdown == nil {
		s.put("\n")
	}
}

// Verbatim writes a line that wrapping would spoil.
func (s *Stream) Verbatim(style Style, line string) {
	if s.markdown != nil {
		s.markdown.code(line)
		return
	}
	if line = text.Clean(line); s.cutsLines {
		line = cut(line, s.width)
	}
	s.put(s.paint(style, line) + "\n")
}

// Command writes a command to paste, and nothing for one that was withheld.
func (s *Stream) Command(line string) {
	if line != "" {
		s.Verbatim(Typed, commandIndent+line)
	}
}

const commandIndent = "    "

// Prompt writes a question and stays on its line.
func (s *Stream) Prompt(question string) { s.put(s.flow(Strong, question, 0) + " ") }

// Labeled writes prose beside a label.
func (s *Stream) Labeled(style Style, label, prose string) {
	const labelWidth = 14
	if s.markdown != nil {
		s.markdown.item(strings.TrimSpace(label), prose)
		return
	}
	label = text.Clean(label)
	indent := max(labelWidth, len(label)+1)
	s.put(s.paint(style, label) + strings.Repeat(" ", indent-len(label)) + s.flow(Plain, prose, indent) + "\n")
}

// Field writes indented paragraphs beside one label, and nothing if there are none.
func (s *Stream) Field(label string, paragraphs ...string) {
	label = "  " + label
	for _, paragraph := range paragraphs {
		if paragraph != "" {
			s.Labeled(Faint, label, paragraph)
			label = ""
		}
	}
}

// Excerpt writes a line of a log, cut to the terminal.
func (s *Stream) Excerpt(line string) {
	if s.width > 0 {
		line = cut(text.Clean(line), s.width)
	}
	s.Verbatim(Plain, line)
}
