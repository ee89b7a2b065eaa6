package console

import (
	"bytes"
	"strings"
)

const (
	cursorHome = "\x1b[H"
	clearLine  = "\x1b[K"
	clearBelow = "\x1b[J"
)

// Size is the size that the terminal of standard output has now.
func (c *Console) Size() (width, height int) { return terminalSize(c.Out.w) }

// Redraw replaces what the terminal shows with what draw writes to either stream, cut to its height.
func (c *Console) Redraw(draw func(*Console)) error {
	var page bytes.Buffer
	stream := &Stream{w: &page, screen: &screen{}, colored: c.Out.colored}
	stream.width, stream.height = c.Size()
	stream.cutsLines = true
	draw(&Console{Out: stream, Err: stream})
	lines := strings.Split(strings.TrimSuffix(page.String(), "\n"), "\n")
	// The last row stays free for the cursor, so that nothing scrolls.
	lines = lines[:min(len(lines), max(1, stream.height-1))]
	c.Out.put(cursorHome + clearLine + strings.Join(lines, "\n"+clearLine) + "\n" + clearBelow)
	return c.Out.Failure()
}
