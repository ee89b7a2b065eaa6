package console

import (
	"bufio"
	"regexp"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// block is a kind of Markdown block that may run over several writes.
type block int

const (
	noBlock block = iota
	singleBlock
	listBlock
	codeBlock
)

// markdown writes what a Stream is given as GitHub-flavoured Markdown, in which all text stays text.
type markdown struct {
	out  *bufio.Writer
	open block
}

// InMarkdown writes one document to standard output. All that write prints, on either stream, is part of it.
func (c *Console) InMarkdown(title string, write func(*Console)) error {
	m := &markdown{out: bufio.NewWriterSize(c.Out, 64<<10)}
	stream := &Stream{w: m.out, screen: &screen{}, markdown: m}
	m.heading(2, title)
	write(&Console{Out: stream, Err: stream})
	m.add(singleBlock, "")
	return m.out.Flush()
}

// add writes to a block of that kind, and first ends any other.
func (m *markdown) add(kind block, lines string) {
	if kind != m.open || kind == singleBlock {
		if m.open == codeBlock {
			m.write("```\n")
		}
		if m.open != noBlock {
			m.write("\n")
		}
		if kind == codeBlock {
			m.write("```\n")
		}
	}
	m.open = kind
	m.write(lines)
}

func (m *markdown) write(lines string) {
	_, _ = m.out.WriteString(lines) // Flush reports it.
}

func (m *markdown) heading(level int, title string) {
	m.add(singleBlock, strings.Repeat("#", level)+" "+escape(title)+"\n")
}

func (m *markdown) paragraph(style Style, prose string) {
	if prose = escape(prose); style == Strong {
		prose = "**" + prose + "**"
	}
	m.add(singleBlock, prose+"\n")
}

// item goes on with the last item if there is no label.
func (m *markdown) item(label, prose string) {
	if label == "" {
		m.add(listBlock, "  - "+escape(prose)+"\n")
	} else {
		m.add(listBlock, "- **"+escape(label)+":** "+escape(prose)+"\n")
	}
}

// code indents a line that could otherwise close the fence.
func (m *markdown) code(line string) {
	line = strings.TrimLeft(text.Clean(line), " ")
	if strings.HasPrefix(line, "`") {
		line = commandIndent + line
	}
	m.add(codeBlock, line+"\n")
}

func (m *markdown) table(eachRow func(func([]Cell))) {
	m.add(singleBlock, "")
	first := true
	eachRow(func(cells []Cell) {
		for _, cell := range cells {
			m.write("| " + escape(cell.Text) + " ")
		}
		m.write("|\n")
		if first {
			m.write(strings.Repeat("|---", len(cells)) + "|\n")
		}
		first = false
	})
}

var (
	// linked matches what a forge turns into a link, a mention or an emoji even when it is escaped.
	// It leaves out the punctuation after it.
	linked = regexp.MustCompile("(?i)[^ `|\\\\]*(@|://|www\\.|#[0-9]|:[a-z_+-][a-z0-9_+-]*:)([^ `|\\\\]*[^ `|\\\\,.:;])?")
	// markup matches what has a meaning anywhere in a line, and listMark what has one at its start.
	markup   = regexp.MustCompile("[\\\\`*_\\[\\]<>|~&#$]")
	listMark = regexp.MustCompile(`^([0-9]+[.)]|[-+=])( |$|[-=]+( |$))`)
)

// escape makes Markdown that shows as the text.
func escape(plain string) string {
	plain = strings.TrimSpace(text.Clean(plain))
	var escaped strings.Builder
	done := 0
	for _, span := range linked.FindAllStringIndex(plain, -1) {
		escaped.WriteString(escapeMarkup(plain[done:span[0]]) + "`" + plain[span[0]:span[1]] + "`")
		done = span[1]
	}
	line := escaped.String() + escapeMarkup(plain[done:])
	if mark := listMark.FindStringSubmatchIndex(line); mark != nil {
		line = line[:mark[3]-1] + `\` + line[mark[3]-1:]
	}
	return line
}

// escapeMarkup writes a backtick as an entity, since an escaped one still counts beside a code span's.
func escapeMarkup(plain string) string {
	return strings.ReplaceAll(markup.ReplaceAllString(plain, `\$0`), "\\`", "&#96;")
}
