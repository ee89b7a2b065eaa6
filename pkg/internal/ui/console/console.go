// Package console is the only way to the terminal. Every line and cell is cleaned on its way out,
// so text from a cluster stays text.
package console

import (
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

// New decides colour and width for each stream by itself.
func New(streams genericiooptions.IOStreams, mode ColorMode) *Console {
	shared := &screen{}
	open := func(w io.Writer) *Stream {
		return &Stream{w: w, screen: shared, width: terminalWidth(w), colored: mode == ColorAlways || mode == ColorAuto && printers.AllowsColorOutput(w)}
	}
	return &Console{In: streams.In, Out: open(streams.Out), Err: open(streams.ErrOut)}
}

func terminalWidth(w io.Writer) int {
	file, isFile := w.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		return 0
	}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
		return width
	}
	return 80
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
	width   int // 0 off a terminal, where lines stay whole for grep and log collectors
	err     error
}

// Write passes bytes through as they are, for printers whose input is already clean.
func (s *Stream) Write(p []byte) (int, error) {
	s.screen.Lock()
	defer s.screen.Unlock()
	if s.err != nil {
		return 0, s.err
	}
	s.screen.clear()
	var n int
	n, s.err = s.w.Write(p)
	return n, s.err
}

// Width is the terminal's width, or 0 for a stream that is no terminal.
func (s *Stream) Width() int { return s.width }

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
	indent := len(prose) - len(body)
	s.put(prose[:indent] + s.flow(style, body, indent) + "\n")
}

// Linef writes plain prose.
func (s *Stream) Linef(format string, args ...any) { s.Line(Plain, fmt.Sprintf(format, args...)) }

// Blank writes an empty line.
func (s *Stream) Blank() { s.put("\n") }

// Verbatim writes a line that wrapping would spoil, such as a command to paste.
func (s *Stream) Verbatim(style Style, line string) { s.put(s.paint(style, text.Clean(line)) + "\n") }

// Command writes a command to paste.
func (s *Stream) Command(line string) { s.put("    " + s.paint(Typed, text.Clean(line)) + "\n") }

// Prompt writes a question and stays on its line.
func (s *Stream) Prompt(question string) { s.put(s.paint(Strong, text.Clean(question)) + " ") }

// Labeled writes prose beside a label.
func (s *Stream) Labeled(style Style, label, prose string) {
	const labelWidth = 14
	label = text.Clean(label)
	s.put(s.paint(style, label) + strings.Repeat(" ", max(1, labelWidth-len(label))) + s.flow(Plain, prose, labelWidth) + "\n")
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
		line = text.Cut(line, s.width)
	}
	s.Verbatim(Plain, line)
}
