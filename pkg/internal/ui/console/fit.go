package console

import (
	"bytes"
	"strings"

	"github.com/mattn/go-runewidth"
)

// Rows is how many rows of the terminal draw would fill, on both streams. It prints nothing.
func (c *Console) Rows(draw func(*Console)) (rows int) {
	var page bytes.Buffer
	stream := &Stream{w: &page, screen: &screen{}, width: c.Out.width, height: c.Out.height, cutsLines: c.Out.cutsLines}
	draw(&Console{Out: stream, Err: stream})
	for line := range strings.Lines(page.String()) {
		rows += max(1, (runewidth.StringWidth(strings.TrimSuffix(line, "\n"))+stream.width-1)/stream.width)
	}
	return rows
}

// OnOneScreen reports whether all that draw prints can be seen at once, with the prompt after it. Off a terminal it always can.
func (c *Console) OnOneScreen(draw func(*Console)) bool {
	return c.Out.height == 0 || c.Rows(draw) < c.Out.height
}
