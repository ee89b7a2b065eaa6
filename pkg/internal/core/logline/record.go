package logline

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var (
	colour = regexp.MustCompile("\x1b\\[[0-9;]*m")
	// stamp matches the time in front of a line, in the common layouts.
	stamp = regexp.MustCompile(
		`^(\[?\d{4}[-/]\d\d[-/]\d\d[T ] ?\d\d?:\d\d:\d\d([.,]\d+)?(Z| ?[+-]\d\d:?\d\d| UTC| GMT)?\]?:?[ \t]?((stdout|stderr) [FP] )?)+`)

	// calledFrom is a frame of Java, .NET, Node.js or Ruby, which comes below its exception.
	calledFrom = regexp.MustCompile(`^\s*at (?:async |new )?[\w$<./\[:-]+.*(?:\)|:\d+|:line \d+|\])(?: \{)?$|^\s+from \S+:\d+`)
	goSource   = regexp.MustCompile(`^\t\S+\.(?:go|s):\d+`)
	// otherFrame is the rest of what runtimes print about their stacks and themselves.
	otherFrame = regexp.MustCompile(`^\s*(?:\.\.\. \d+ |goroutine \d+ |created by |runtime stack:|\[signal |#\d+ |Stack trace:|thrown in |` +
		`\d+: (?:0x|\S+::)|[\^~]+$|stack backtrace:|note: run with |Node\.js v\d|--- End of |Emitted '\w+' event|Suppressed: |` +
		`(?:r\w{1,2}|rflags|[cfg]s) +0x)|^[\w./*%()\[\]-]+\([^:]*\)$`)

	exception = regexp.MustCompile(`^(?:panic: |fatal error: |Exception in thread |Unhandled exception|thread '.*' .*panicked|terminate called |` +
		`(?:PHP )?Fatal error: |\*\* \(|[\w.$:\\]*\w(?:Error|Exception)(?: \[\w+\])?(?:: |$))`)
	// causeOfLast is an exception that explains the one above it.
	causeOfLast = regexp.MustCompile("^\\s*(?:Caused by: |---> |\\[cause\\]: |Next \\S+: )\\S|^\\s+\\w*Error: |^\\S+:\\d+:in [`']")
	pythonChain = regexp.MustCompile(`^(?:During handling of the above exception|The above exception was the direct cause)`)
	pythonFrame = regexp.MustCompile(`Traceback \(most recent call last\)|^\s+File ".*", line \d+`)

	usage = regexp.MustCompile(`(?i)^\s*usage(?::| of )|^Try '.*--help|^(?:See|Run|Use) ['"].*help`)
	// heading has its message in the lines below it.
	heading = regexp.MustCompile(`^\*\*\* .* \*\*\*$|^APPLICATION FAILED TO START|(?:[Ee]rror|failed|panicked|wrong|[Ii]nvalid).*:$`)
	detail  = regexp.MustCompile(`^(?:\[\d+\] )?(?:\S+ )?(?:DETAIL|HINT|CONTEXT): |^Caused by:$`)
)

// mostLines is how many lines may continue a record.
const mostLines = 8

// record is one thing that a program said, with the lines that continue it.
type record struct {
	text  string
	level level
	// thrown is an exception or a panic, and chained one that belongs to the exception above it.
	thrown, chained bool
	// causesLast says that it is the cause of the exception above it. Python prints the two the other way round.
	causesLast bool
	// closed says that no line can continue it any more, and heading that any plain line does.
	closed, heading bool
	lines           int
}

// parser turns lines into records, and drops frames and usage text.
type parser struct {
	records []record
	// inPython lasts from a traceback's first frame to its exception, and chains says that another led to it.
	inPython, chains bool
	inUsage          bool
}

func (p *parser) last() *record {
	if len(p.records) == 0 {
		return &record{closed: true}
	}
	return &p.records[len(p.records)-1]
}

func (p *parser) take(line string) {
	line = strings.TrimRight(stamp.ReplaceAllString(colour.ReplaceAllString(line, ""), ""), " \t\r")
	f, structured := fieldsOf(line)
	if !structured {
		p.takePlain(cut(line))
		return
	}
	p.add(record{text: cut(cmp.Or(f.message(), line)), level: f.level(), closed: true})
	if f.level() >= failed {
		for inner := range strings.Lines(f.trace()) {
			p.takePlain(cut(strings.TrimRight(inner, "\r\n")))
		}
	}
}

// cut bounds the work that one line can cause.
func cut(line string) string {
	const longestLine = 2000
	if len(line) <= longestLine {
		return line
	}
	return text.KeepEnd(line, longestLine)
}

func (p *parser) add(r record) {
	r.text = strings.Join(strings.Fields(r.text), " ")
	if r.level != info && r.level != fatal && !r.thrown && goesOn.MatchString(r.text) {
		r.level = warning
	}
	p.records = append(p.records, r)
	p.inPython = false
	p.inUsage = false
}

func (p *parser) takePlain(line string) {
	indented := strings.HasPrefix(line, " ") || strings.HasPrefix(line, "\t")
	if !strings.ContainsFunc(line, unicode.IsLetter) || p.dropsAsFrame(line, indented) {
		return
	}
	lineLevel, message := levelOf(line)
	last := p.last()
	switch {
	case p.inPython:
		p.add(record{text: line, level: fatal, thrown: true, chained: p.chains})
		p.chains = false
	case last.thrown && causeOfLast.MatchString(line):
		p.add(record{text: line, level: fatal, thrown: true, chained: true, causesLast: true})
	case exception.MatchString(line) && !last.heading:
		p.add(record{text: line, level: fatal, thrown: true, heading: heading.MatchString(line)})
	case usage.MatchString(line):
		p.inUsage = true
	case p.inUsage && (indented || lineLevel < failed && !rejectsUsage.MatchString(line)):
	case last.continuesWith(line, lineLevel, indented):
		last.extend(message)
	case indented && last.thrown:
		// These are the exception's fields, below its frames.
	case strings.HasPrefix(line, "APPLICATION FAILED TO START"):
		p.add(record{text: line, level: fatal, heading: true})
	default:
		p.add(record{text: message, level: lineLevel, heading: heading.MatchString(line)})
	}
}

// rejectsUsage is the complaint that some programs print below their usage text.
var rejectsUsage = regexp.MustCompile(`(?i)\berror\b.*:|^(?:\S+: )?(?:unknown|unrecognized|invalid|flag provided)`)

// dropsAsFrame also notes what a frame says of the records around it.
func (p *parser) dropsAsFrame(line string, indented bool) bool {
	last := p.last()
	switch {
	case pythonFrame.MatchString(line):
		p.inPython = true
	case pythonChain.MatchString(line):
		p.chains = true
	case p.inPython && indented:
	case calledFrom.MatchString(line):
		p.joinMessageLines()
		if last = p.last(); !last.closed && (last.level == noLevel || last.level >= failed) {
			last.level = fatal
			last.thrown = true
		}
	case goSource.MatchString(line):
		// zap prints the names of functions without brackets.
		if !last.closed && !strings.Contains(last.text, " ") {
			p.records = p.records[:len(p.records)-1]
		}
	case !otherFrame.MatchString(line) || exception.MatchString(line):
		return false
	}
	p.last().closed = true
	return true
}

// joinMessageLines mends a plain Error of Node.js whose message has several lines, which only its frames show to be one.
func (p *parser) joinMessageLines() {
	for i := len(p.records) - 1; i >= max(0, len(p.records)-mostLines) && !p.records[i].closed; i-- {
		if head := &p.records[i]; strings.HasPrefix(head.text, "Error") {
			for _, below := range p.records[i+1:] {
				head.extend(below.text)
			}
			p.records = p.records[:i+1]
		}
		if p.records[i].level != noLevel {
			return
		}
	}
}

func (r *record) continuesWith(line string, lineLevel level, indented bool) bool {
	switch {
	case r.closed:
		return false
	case indented, detail.MatchString(line):
		return true
	case lineLevel != noLevel || redisHead.MatchString(line) || succeeds.MatchString(line):
		return false
	}
	return r.heading || r.thrown && !errorWord.MatchString(line)
}

func (r *record) extend(line string) {
	if r.lines++; r.lines <= mostLines {
		r.text += " " + strings.Join(strings.Fields(line), " ")
	}
}
