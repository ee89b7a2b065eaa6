// Package logline finds the line of a log that says why a program failed.
package logline

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var (
	colour = regexp.MustCompile("\x1b\\[[0-9;]*m")
	// stamp matches the time in front of a line, in the common layouts and in klog's.
	stamp    = regexp.MustCompile(`^(\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d([.,]\d+)?(Z|[+-]\d\d:?\d\d| UTC| GMT)?\]? ?((stdout|stderr) [FP] )?)+`)
	klogHead = regexp.MustCompile(`^([EF])\d{4} \d\d:\d\d:\d\d\S* +(\d+ \S+:\d+\] )?`)
	frame    = regexp.MustCompile(`^\s*at [\w$<.]|^\s*\.\.\. \d+ |^\s+File "|^\t|^goroutine \d+ |^\S+\(.*\)$|^\s+from \S+:\d+`)

	crashHead = regexp.MustCompile(`^(panic: |fatal error: |Exception in thread |Unhandled exception|thread '.*' panicked)`)
	causedBy  = regexp.MustCompile(`^\s*(Caused by:|---> ) ?\S`)
	fatalWord = regexp.MustCompile(`(?i)\b(fatal|emerg|critical)\b`)
	errorWord = regexp.MustCompile(`(?i)\b(panic|error|err|failed|cannot|can't|unable to|could not)\b|Exception\b|Error:`)
	calmLevel = regexp.MustCompile(`(?i)^\W*(info|debug|trace)\b|\blevel"?[=:] ?"?(info|debug|trace)\b| (INFO|DEBUG) `)
	logfmt    = regexp.MustCompile(`\b(?:msg|message|err|error)=("(?:[^"\\]|\\.)*"|\S+)`)
)

const (
	pythonTraceback = "Traceback (most recent call last)"
	// nearEnd is how many lines from the end an error may stand and still be why the run ended.
	nearEnd = 30
	// around is how many lines apart the messages of one failure may stand.
	around = 4
)

// Log is a log without its colours, times and stack frames.
type Log struct {
	Lines []string
	// telling is an index of Lines, or -1.
	telling int
}

// Read finds the innermost cause.
func Read(raw []string) Log {
	log := Log{telling: -1}
	inTraceback := false
	for _, line := range raw {
		line = klogHead.ReplaceAllString(stamp.ReplaceAllString(colour.ReplaceAllString(line, ""), ""), "error: ")
		indented := strings.HasPrefix(line, " ")
		if strings.TrimSpace(line) == "" || frame.MatchString(line) && !causedBy.MatchString(line) && !crashHead.MatchString(line) &&
			(indented || !strings.Contains(strings.SplitN(line, "(", 2)[0], ":")) || inTraceback && indented {
			continue
		}
		// Python names the exception after its frames.
		if inTraceback || causedBy.MatchString(line) || crashHead.MatchString(line) {
			log.telling = len(log.Lines)
		}
		inTraceback = strings.Contains(line, pythonTraceback)
		log.Lines = append(log.Lines, strings.TrimSpace(line))
	}
	if log.telling < len(log.Lines)-nearEnd {
		log.telling = -1
	}
	fatal := log.last(func(line string) bool { return fatalWord.MatchString(line) && !calmLevel.MatchString(line) })
	if log.telling < 0 {
		log.telling = fatal
	}
	if log.telling < 0 {
		log.telling = log.last(func(line string) bool {
			return errorWord.MatchString(line) && !calmLevel.MatchString(line) || namesFault(line)
		})
		// A last error often only says that the program gives up, just after the one that says why.
		if named := log.last(namesFault); named >= log.telling-around && named >= 0 {
			log.telling = named
		}
	}
	return log
}

func namesFault(line string) bool {
	return text.Mentions(line, "connection refused", "econnrefused", "i/o timeout", "no such host", "name resolution", "enotfound",
		"x509:", "is forbidden", "permission denied", "no space left", "address already in use", "read-only file system")
}

func (l Log) last(test func(string) bool) int {
	for i := len(l.Lines) - 1; i >= max(0, len(l.Lines)-nearEnd); i-- {
		if test(l.Lines[i]) {
			return i
		}
	}
	return -1
}

// Telling is the message of the line that says most. It is empty if none stands out.
func (l Log) Telling() string {
	if l.telling < 0 || len(l.Lines) == 0 {
		return ""
	}
	return Message(l.Lines[l.telling])
}

// LastWords is the message of the last line, or empty.
func (l Log) LastWords() string {
	if len(l.Lines) == 0 {
		return ""
	}
	return Message(l.Lines[len(l.Lines)-1])
}

// Suspects are the telling line and those around it that may belong to the same failure, the likeliest first.
func (l Log) Suspects() (lines []string) {

	if l.telling < 0 || len(l.Lines) == 0 {
		return []string{l.LastWords()}
	}
	lines = append(lines, l.Telling())
	for i := min(l.telling+around, len(l.Lines)-1); i >= max(0, l.telling-around); i-- {
		line := l.Lines[i]
		if i != l.telling && !calmLevel.MatchString(line) && !text.Mentions(line, "warn") {
			lines = append(lines, Message(line))
		}
	}
	return lines
}

// Message takes the message and the error out of a JSON or logfmt line. Any other line stays as it is.
func Message(line string) string {
	var fields struct{ Msg, Message, Err, Error json.RawMessage }
	var parts []string
	if json.Unmarshal([]byte(line), &fields) == nil {
		parts = []string{string(fields.Msg), string(fields.Message), string(fields.Err), string(fields.Error)}
	} else if strings.Contains(line, "level=") {
		for _, match := range logfmt.FindAllStringSubmatch(line, -1) {
			parts = append(parts, match[1])
		}
	}
	for i, part := range parts {
		_ = json.Unmarshal([]byte(part), &parts[i]) // A value that is no string stays as it is.
	}
	return cmp.Or(strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ": "), line)
}
