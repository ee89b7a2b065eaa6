package console

import (
	"bufio"
	"bytes"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"
	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	columnGap = "   "
	// manyRows is where a pipe gets plain padding even with --color=always. tablewriter's cost per
	// cell adds up, and nobody reads that many rows for their colour.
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
	// Lead starts a cell that a narrow terminal has moved away from its header.
	Lead string
	Cell func(T) Cell
}

// TextColumn is a column without colour.
func TextColumn[T any](header string, value func(T) string) Column[T] {
	return Column[T]{Header: header, Cell: func(row T) Cell { return Cell{Text: value(row)} }}
}

// Led is the column with a Lead.
func (c Column[T]) Led(lead string) Column[T] {
	c.Lead = lead
	return c
}

// Table is a borderless table, as kubectl prints them. The columns that a terminal has no room
// for move to a line below their row, so that no name is ever cut.
type Table[T any] struct {
	Columns   []Column[T]
	Rows      []T
	NoHeaders bool
	// Fit says that the last column is prose, which may be cut instead.
	Fit bool
}

// Print writes the table to s.
func (t Table[T]) Print(s *Stream) {
	if s.markdown != nil {
		t.NoHeaders = false
		s.markdown.table(t.eachRow)
		return
	}
	out := bufio.NewWriterSize(s, 64<<10)
	if s.width == 0 && (!s.colored || len(t.Rows) > manyRows) {
		t.printPlain(out)
	} else {
		for _, line := range t.lines(s) {
			_, _ = out.WriteString(strings.TrimRight(line, " ") + "\n")
		}
	}
	_ = out.Flush() // The stream keeps the error.
}

func (t Table[T]) widths() []int {
	widths := make([]int, len(t.Columns))
	t.eachRow(func(cells []Cell) {
		for i, cell := range cells {
			widths[i] = max(widths[i], runewidth.StringWidth(cell.Text))
		}
	})
	return widths
}

// printPlain makes each cell twice, because a writer that aligns would hold the whole table.
func (t Table[T]) printPlain(out *bufio.Writer) {
	widths, last := t.widths(), len(t.Columns)-1
	t.eachRow(func(cells []Cell) {
		for i, cell := range cells[:last] {
			_, _ = out.WriteString(runewidth.FillRight(cell.Text, widths[i]) + columnGap)
		}
		_, _ = out.WriteString(cells[last].Text + "\n")
	})
}

// FitsIn reports whether the table can be seen at once, with that many other lines.
func (t Table[T]) FitsIn(s *Stream, others int) bool {
	return s.height == 0 || s.Fits(len(t.Rows)+others) && s.Fits(len(t.lines(s))+others)
}

func (t Table[T]) lines(s *Stream) []string {
	var rows [][]Cell
	t.eachRow(func(cells []Cell) { rows = append(rows, slices.Clone(cells)) })
	widths, last := t.widths(), len(t.Columns)-1
	fitting, room := 0, s.width
	for fitting <= last && (widths[fitting] <= room || s.width == 0) {
		room -= widths[fitting] + len(columnGap)
		fitting++
	}
	if t.Fit && fitting == last && room >= leastProse {
		for _, row := range rows {
			row[last].Text = cut(row[last].Text, room)
		}
		fitting++
	}
	fitting = max(1, fitting)
	heads := make([][]Cell, len(rows))
	for i, row := range rows {
		heads[i] = row[:fitting]
	}
	var lines []string
	for i, head := range align(s, heads) {
		lines = append(lines, head)
		if isHeader := i < len(rows)-len(t.Rows); !isHeader {
			lines = append(lines, t.below(s, rows[i], fitting)...)
		}
	}
	return lines
}

// below has the cells of a row from that column on.
func (t Table[T]) below(s *Stream, cells []Cell, from int) (lines []string) {
	const indent, separator = 4, " · "
	var moved []string
	for j := from; j < len(cells); j++ {
		cell := t.Columns[j].Lead + cells[j].Text
		if room := s.width - indent - runewidth.StringWidth(strings.Join(append(moved, ""), separator)); t.Fit && j == len(cells)-1 && room >= leastProse {
			cell = cut(cell, room)
		}
		if cells[j].Text != "-" {
			moved = append(moved, cell)
		}
	}
	if len(moved) > 0 {
		lines = strings.Split("  └ "+s.flow(Faint, strings.Join(moved, separator), indent), "\n")
	}
	return lines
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
