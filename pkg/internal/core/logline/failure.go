// Package logline finds the failure in a log: its last fatal record, with the records that belong to it.
package logline

import (
	"regexp"
	"slices"
	"strings"
)

var (
	errorWord = regexp.MustCompile(`(?i)\b(panic|fatal|error|err|failed|failure|cannot|can't|couldn't|unable to|could not|giving up)\b|Exception\b|Error:`)
	// succeeds shows that the program got past what went before.
	succeeds = regexp.MustCompile(`(?i)(?:^|[^\w ]|[^t] )\b(connected( to| successfully|$)|reconnected|connection (is )?(established|restored|succeeded)|` +
		`successfully (connected|started)|ready (to accept|for connections)|listening (on|at)|started \S+ in \d|startup complete)`)
	// farewell says only that the program ends.
	farewell = regexp.MustCompile(`(?i)(?:^|[\]:>-] +|\b(?:error|fatal|crit)\s+)(?:aborting|aborted(?: \(core dumped\))?|exiting(?: now)?|` +
		`shutting down[\w ]*|(?:\S+ )?(?:exit|exited|exiting|failed)(?: with)?(?: exit)? (?:status|code):? \d+|` +
		`(?:worker|app) failed to (?:boot|load)\W*\d*|application startup failed\. exiting|could not create the java virtual machine|` +
		`a fatal exception has occurred.*|fatal errors found in configuration|worker \(pid:\d+\) exited with code \d+)\W*$|^npm (?:ERR!|error) `)
	windsDown = regexp.MustCompile(`(?i)stop|shut|exit|clos|terminat|see you|bye|failed to boot`)
	// warmingUp is a server's refusal of its clients.
	warmingUp = regexp.MustCompile(`^(?:[^:]*FATAL: )?the database system is (?:starting up|not yet accepting|shutting down)`)
	// bug is an exception that comes of the program's own code, whatever was logged before it.
	bug = regexp.MustCompile(`runtime error|nil map|NullPointer|NullReference|IndexOutOf|ClassCast|Arithmetic|` +
		`\b(?:Type|ZeroDivision|Index|Attribute|Name|Reference|NoMethod|Assertion|Key|Value|Range)Error`)
	givesUp = regexp.MustCompile(`(?i)timed? ?out|deadline exceeded|giving up|gave up|(?:retries|attempts) (?:exceeded|exhausted)|after \d+ (?:attempts|retries|tries)`)
	// subject is a path or a port, by which two lines show that they are about one thing.
	subject = regexp.MustCompile(`(?:^|[\s'"(])(/[\w.@+/-]{4,})|(?:[\w*\]]:|port )(\d{2,5})\b`)
	digits  = regexp.MustCompile(`\d+`)
)

const (
	// nearEnd is how many records from the end a failure may stand.
	nearEnd = 30
	// longestFailure is how many records one failure may have.
	longestFailure = 12
)

// Log is what the end of a log says.
type Log struct {
	// Failure has the records of the failure, the likeliest cause first. It is empty if none stands out.
	Failure []string
	// Earlier has the other records that no success has followed, the latest first. They prove nothing by themselves.
	Earlier []string
	// Final says that the program did no more after its failure than wind down.
	Final bool
	// Repeats says that it has logged its failure more than once.
	Repeats bool
	// LastWords is the last record, or empty.
	LastWords string
	// endsInWarning says that the last record is one, and so names no cause.
	endsInWarning bool
}

// Suspects are the records in which to look for a cause: the failure, or else the last words.
func (l Log) Suspects() []string {
	if len(l.Failure) > 0 || l.LastWords == "" || l.endsInWarning {
		return l.Failure
	}
	return []string{l.LastWords}
}

// Telling is the record that gives the cause, or empty.
func (l Log) Telling() string {
	if len(l.Failure) == 0 {
		return ""
	}
	return l.Failure[0]
}

// reader has the last records of a log, oldest first.
type reader struct {
	records []record
	// namesFault says of each record whether it has the words of a known cause.
	namesFault []bool
}

// Read finds the failure. The function knows the words of faults that need no word such as "error" beside them.
func Read(lines []string, namesFault func(string) bool) (log Log) {
	r := reader{records: lastRecords(lines)}
	if len(r.records) == 0 {
		return log
	}
	log.LastWords = r.records[len(r.records)-1].text
	log.endsInWarning = r.records[len(r.records)-1].level == warning
	for _, one := range r.records {
		r.namesFault = append(r.namesFault, one.level != info && namesFault(one.text))
	}
	for i := len(r.records) - 1; i >= 0; i-- {
		if r.isSuccess(i) {
			r.forgetUpTo(i)
			break
		}
	}
	members := r.failure()
	for _, i := range members {
		log.Failure = append(log.Failure, r.records[i].text)
	}
	for i, one := range slices.Backward(r.records) {
		if !slices.Contains(members, i) {
			log.Earlier = append(log.Earlier, one.text)
		}
	}
	log.Final = len(members) == 0 || r.endsAfter(slices.Max(members))
	log.Repeats = len(members) > 0 && r.repeats(members[0])
	return log
}

// lastRecords parses only the end of a long log. Frames do not count, since one trace can have hundreds.
func lastRecords(lines []string) []record {
	start := len(lines)
	for counted := 0; start > 0 && counted < 4*nearEnd; start-- {
		line := lines[start-1]
		callsNext := start < len(lines) && strings.HasPrefix(lines[start], "\t")
		if line != "" && line[0] != ' ' && line[0] != '\t' && !callsNext && !strings.HasPrefix(line, "goroutine ") {
			counted++
		}
	}
	var p parser
	for _, line := range lines[start:] {
		p.take(line)
	}
	records := slices.DeleteFunc(p.records, func(r record) bool { return warmingUp.MatchString(r.text) })
	records = records[max(0, len(records)-nearEnd):]
	// A part of the log would keep all of it in memory.
	for i := range records {
		records[i].text = strings.Clone(records[i].text)
	}
	return records
}

func (r *reader) isSuccess(i int) bool {
	one := r.records[i]
	return one.level <= info && !r.namesFault[i] && succeeds.MatchString(one.text) && !errorWord.MatchString(one.text)
}

func (r *reader) forgetUpTo(i int) {
	r.records = r.records[i+1:]
	r.namesFault = r.namesFault[i+1:]
}

func (r *reader) isBad(i int) bool {
	one := r.records[i]
	return one.level >= failed || one.level == noLevel && (r.namesFault[i] || errorWord.MatchString(one.text))
}

func (r *reader) isFarewell(i int) bool {
	one := r.records[i]
	return !r.namesFault[i] && (farewell.MatchString(one.text) || !r.isBad(i) && one.level != warning && windsDown.MatchString(one.text))
}

// anchor is the record around which the failure is gathered, or -1.
func (r *reader) anchor() int {
	last := r.lastWhere(len(r.records), func(i int) bool { return r.isBad(i) && !r.isFarewell(i) })
	if last < 0 {
		return r.lastWhere(len(r.records), r.isBad)
	}
	// An error that says nothing more often follows the exception or the fatal record that does.
	for i := last; i >= 0 && !r.namesFault[last]; i-- {
		if r.isFarewell(i) {
			continue
		}
		if r.records[i].level == fatal {
			return i
		}
		if r.records[i].level == info {
			break
		}
	}
	return last
}

func (r *reader) lastWhere(before int, test func(int) bool) int {
	for i := before - 1; i >= 0; i-- {
		if test(i) {
			return i
		}
	}
	return -1
}

// failure lists the records of the failure, the likeliest cause first.
func (r *reader) failure() (members []int) {
	anchor := r.anchor()
	switch {
	case anchor < 0:
		return r.repeatedUpTo(len(r.records))
	case r.records[anchor].thrown:
		members = r.chainOf(anchor)
	default:
		members = append([]int{anchor}, r.errorsAbove(anchor)...)
	}
	names := func(i int) bool { return r.namesFault[i] }
	if !slices.ContainsFunc(members, names) && givesUp.MatchString(r.records[anchor].text) {
		members = append(r.repeatedUpTo(slices.Min(members)), members...)
	}
	if first := slices.IndexFunc(members, names); first > 0 {
		members = slices.Concat(members[first:first+1], members[:first], members[first+1:])
	}
	return members
}

// chainOf lists an exception with its causes, and the error that was logged along with it.
func (r *reader) chainOf(last int) []int {
	members, first := []int{last}, last
	for ; first > 0 && r.records[first].chained && r.records[first-1].thrown; first-- {
		members = append(members, first-1)
	}
	innermost := r.records[last]
	if bug.MatchString(innermost.text) && !innermost.causesLast {
		// Python chains any exception that was being handled, which a bug in the handler has nothing to do with.
		return members[:1]
	}
	if first > 0 && r.records[first-1].level >= failed && !r.records[first-1].thrown && !bug.MatchString(innermost.text) {
		members = append(members, first-1)
	}
	return members
}

// errorsAbove lists the errors that lead up to the anchor, the nearest first.
func (r *reader) errorsAbove(anchor int) (members []int) {
	for i := anchor - 1; i >= 0 && len(members) < longestFailure; i-- {
		one := r.records[i]
		// A server that goes down in a cascade of errors has a note between some of them.
		inCascade := one.level == info && len(members) > 0 && i > 0 && r.records[i-1].level == failed
		switch {
		case one.thrown && i == anchor-1:
			return r.chainOf(i)
		case one.thrown:
			return members
		case r.isBad(i), one.level == warning && i == anchor-1 && shareSubject(one.text, r.records[anchor].text):
			members = append(members, i)
		case one.level != warning && !inCascade && !r.isFarewell(i):
			return members
		}
	}
	return members
}

func shareSubject(a, b string) bool {
	return slices.ContainsFunc(subject.FindAllStringSubmatch(a, -1), func(match []string) bool { return strings.Contains(b, match[1]+match[2]) })
}

// repeatedUpTo finds a fault that the program has logged again and again, just before that record.
func (r *reader) repeatedUpTo(end int) []int {
	const near = 4
	i := r.lastWhere(end, func(i int) bool { return r.namesFault[i] })
	if i < 0 || end-i > near || !r.repeats(i) {
		return nil
	}
	return []int{i}
}

// repeats allows for the counters and times in a line.
func (r *reader) repeats(i int) bool {
	wanted := digits.ReplaceAllString(r.records[i].text, "")
	return r.lastWhere(i, func(j int) bool { return digits.ReplaceAllString(r.records[j].text, "") == wanted }) >= 0
}

func (r *reader) endsAfter(last int) bool {
	const stragglers = 4
	others := 0
	for i := last + 1; i < len(r.records); i++ {
		if !r.isFarewell(i) && !r.isBad(i) {
			others++
		}
	}
	return others <= stragglers
}
