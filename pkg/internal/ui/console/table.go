package console

import (
	"bufio"
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"
	"k8s.io/cli-runtime/pkg/printers"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	columnGap = "   "
	// manyRows is where tablewriter's cost per cell starts to show. Nobody reads that many rows
	// for their colour, so kubectl's plain writer takes over.
	manyRows = 2000
	// leastProse is the narrowest cut of a prose column that still says something.
	leastProse = 30
)

// Cell is one value of a table.
type Cell struct {
	Text  string
	Style Style
}

// Column describes one column of a table of T.
type Column[T any] struct {
	Header string
	Cell   func(T) Cell
}

// TextColumn is a column without colour.
func TextColumn[T any](header string, value func(T) string) Column[T] {
	return Column[T]{header, func(row T) Cell { return Cell{Text: value(row)} }}
}

// Table is a borderless table, as kubectl prints them.
type Table[T any] struct {
	Columns   []Column[T]
	Rows      []T
	NoHeaders bool
	// Fit says that the last column is prose, which a narrow terminal cuts or moves to a line below.
	Fit bool
	// Lead starts a line so moved, where it would not be understood without its header.
	Lead string
}

// Print writes the table to s.
func (t Table[T]) Print(s *Stream) {
	out := bufio.NewWriterSize(s, 64<<10)
	if len(t.Rows) > manyRows {
		t.printPlain(out)
	} else {
		for _, line := range t.render(s) {
			_, _ = out.WriteString(strings.TrimRight(line, " ") + "\n")
		}
	}
	_ = out.Flush() // s keeps the error
}

func (t Table[T]) eachRow(visit func([]Cell)) {
	cells := make([]Cell, len(t.Columns))
	if !t.NoHeaders {
		for i, column := range t.Columns {
			cells[i] = Cell{Text: column.Header}
		}
		visit(cells)
	}
	for _, row := range t.Rows {
		for i, column := range t.Columns {
			cells[i] = column.Cell(row)
			if cells[i].Text = text.Clean(cells[i].Text); cells[i].Text == "" {
				cells[i] = Cell{"-", Faint}
			}
		}
		visit(cells)
	}
}

func (t Table[T]) printPlain(out *bufio.Writer) {
	aligned := printers.GetNewTabWriter(out)
	var line []byte
	t.eachRow(func(cells []Cell) {
		line = line[:0]
		for _, cell := range cells {
			line = append(append(line, cell.Text...), '\t')
		}
		line[len(line)-1] = '\n'
		_, _ = aligned.Write(line)
	})
	_ = aligned.Flush()
}

func (t Table[T]) render(s *Stream) []string {
	var rows [][]Cell
	t.eachRow(func(cells []Cell) { rows = append(rows, slices.Clone(cells)) })
	if !t.Fit || s.width == 0 || len(rows) == 0 {
		return align(s, rows)
	}
	last := len(t.Columns) - 1
	room := s.width
	for i := range last {
		room -= widest(rows, i) + len(columnGap)
	}
	if room >= min(leastProse, widest(rows, last)) {
		for _, row := range rows {
			row[last].Text = text.OneLine(row[last].Text, room)
		}
		return align(s, rows)
	}
	heads := make([][]Cell, len(rows))
	for i, row := range rows {
		heads[i] = row[:last]
	}
	var lines []string
	for i, head := range align(s, heads) {
		lines = append(lines, head)
		if isHeader := i == 0 && !t.NoHeaders; !isHeader && rows[i][last].Text != "-" {
			lines = append(lines, "  └ "+s.flow(Faint, t.Lead+rows[i][last].Text, 4))
		}
	}
	return lines
}

func widest(rows [][]Cell, column int) (width int) {
	for _, row := range rows {
		width = max(width, utf8.RuneCountInString(row[column].Text))
	}
	return width
}

func align(s *Stream, rows [][]Cell) []string {
	if len(rows) == 0 {
		return nil
	}
	var buffer bytes.Buffer
	table := tablewriter.NewTable(&buffer,
		tablewriter.WithRenderer(renderer.NewBlueprint(tw.Rendition{
			Borders: tw.BorderNone,
			Symbols: tw.NewSymbolCustom("kubectl").WithColumn(columnGap),
			Settings: tw.Settings{
				Lines:      tw.LinesNone,
				Separators: tw.Separators{ShowHeader: tw.Off, ShowFooter: tw.Off, BetweenRows: tw.Off, BetweenColumns: tw.On},
			},
		})),
		tablewriter.WithPadding(tw.PaddingNone),
		tablewriter.WithRowAlignment(tw.AlignLeft),
		tablewriter.WithRowAutoWrap(tw.WrapNone),
		tablewriter.WithTrimSpace(tw.Off),
	)
	// Plain strings into a buffer cannot fail.
	for _, row := range rows {
		painted := make([]string, len(row))
		for i, cell := range row {
			painted[i] = s.paint(cell.Style, cell.Text)
		}
		_ = table.Append(painted)
	}
	_ = table.Render()
	return strings.Split(strings.TrimSuffix(buffer.String(), "\n"), "\n")
}
