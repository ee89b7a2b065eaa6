package console

import (
	"bufio"
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	columnGap = "   "
	// manyRows is where tablewriter's cost per cell starts to show. Nobody reads that many rows
	// for their colour, so plain padding takes over.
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
	out := bufio.NewWriterSize(s, 64<<10)
	if len(t.Rows) > manyRows && s.width == 0 {
		t.printPlain(out)
	} else {
		for _, line := range t.Lines(s) {
			_, _ = out.WriteString(strings.TrimRight(line, " ") + "\n")
		}
	}
	_ = out.Flush() // The stream keeps the error.
}

func (t Table[T]) widths() []int {
	widths := make([]int, len(t.Columns))
	t.eachRow(func(cells []Cell) {
		for i, cell := range cells {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell.Text))
		}
	})
	return widths
}

// printPlain makes each cell twice, because a writer that aligns would hold the whole table.
func (t Table[T]) printPlain(out *bufio.Writer) {
	widths, last := t.widths(), len(t.Columns)-1
	t.eachRow(func(cells []Cell) {
		for i, cell := range cells[:last] {
			_, _ = fmt.Fprintf(out, "%-*s", widths[i]+len(columnGap), cell.Text)
		}
		_, _ = out.WriteString(cells[last].Text + "\n")
	})
}

// Lines is the table as s would show it.
func (t Table[T]) Lines(s *Stream) []string {
	var rows [][]Cell
	t.eachRow(func(cells []Cell) { rows = append(rows, slices.Clone(cells)) })
	widths, last := t.widths(), len(t.Columns)-1
	fitting, room := 0, s.width
	for fitting <= last && widths[fitting] <= room {
		room -= widths[fitting] + len(columnGap)
		fitting++
	}
	switch {
	case s.width == 0 || fitting > last:
		return align(s, rows)
	case t.Fit && fitting == last && room >= leastProse:
		for _, row := range rows {
			row[last].Text = text.OneLine(row[last].Text, room)
		}
		return align(s, rows)
	}
	fitting = max(1, fitting)
	heads := make([][]Cell, len(rows))
	for i, row := range rows {
		heads[i] = row[:fitting]
	}
	var lines []string
	for i, head := range align(s, heads) {
		lines = append(lines, head)
		var moved []string
		for j, cell := range rows[i][fitting:] {
			if cell.Text != "-" {
				moved = append(moved, t.Columns[fitting+j].Lead+cell.Text)
			}
		}
		if isHeader := i == 0 && !t.NoHeaders; !isHeader && len(moved) > 0 {
			lines = append(lines, strings.Split("  └ "+s.flow(Faint, strings.Join(moved, " · "), 4), "\n")...)
		}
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
