package logline

import (
	"regexp"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// level is how bad a program says that a line is.
type level uint8

const (
	noLevel level = iota
	info
	warning
	failed
	fatal
)

// The levels that have a name are found in capitals, in brackets or before a colon, near the start of a line.
var (
	levelInCapitals = regexp.MustCompile(
		`(?:^|[\s\[(<|*])(TRACE|DEBUG|DBG|INFO|INF|NOTICE|LOG|WARNING|WARN|WRN|ERROR|ERR|SEVERE|CRITICAL|CRIT|FATAL|FTL|PANIC|EMERG)(?:[\s\]):>|*]|$)`)
	levelInBrackets = regexp.MustCompile(`(?i)[\[<] ?(?:\w+:)?(trace|debug|info|notice|note|system|warning|warn|error|err|crit|critical|alert|emerg|fatal) *[\]>]`)
	levelWithColon  = regexp.MustCompile(`(?i)^(?:\S+: |PHP |# )?(debug|dbug|info|notice|deprecated|warning|warn|error|fail|crit|fatal|fatal error|parse error|panic)(?::|\t| - )|` +
		`^(?:\S+ ){0,2}\w+(Warning): `)
	// levelLetter is that of klog, Ruby's logger and Telegraf.
	levelLetter = regexp.MustCompile(`^([DIWEF])(?:\d{4} \d\d:\d\d:\d\d\S* +(?:\d+ \S+:\d+\] )?|, \[[^\]]*\] |! )`)
	// redisHead ends with * for a notice, and with # for anything worse.
	redisHead = regexp.MustCompile(`^\d+:[CMSX] \d+ \w+ \d{4} [\d:.]+ ([*#.-]) `)
	// goesOn are the words of a program that does not take the fault for its end.
	goesOn = regexp.MustCompile(`(?i)\b(retrying|will retry|retry(ing)? in|try(ing)? again in|skipping|ignoring|ignored|using (the )?defaults?|` +
		`falling back|continuing|proceeding|carrying on)\b`)
)

// levelNamed takes a level's name, its first letter, or the number that pino and bunyan give it.
func levelNamed(name string) level {
	switch strings.ToLower(name) {
	case "trace", "debug", "dbg", "dbug", "info", "inf", "information", "notice", "note", "system", "d", "i", "10", "20", "30":
		return info
	case "warning", "warn", "wrn", "deprecated", "w", "40":
		return warning
	case "error", "err", "fail", "severe", "alert", "e", "50":
		return failed
	case "critical", "crit", "fatal", "ftl", "panic", "dpanic", "emerg", "fatal error", "parse error", "f", "60":
		return fatal
	}
	return noLevel
}

// levelOf reads the level of a line of plain text, and drops a head that says nothing else.
func levelOf(line string) (level, string) {
	const headLength = 90
	if match := levelLetter.FindStringSubmatch(line); match != nil {
		return levelNamed(match[1]), line[len(match[0]):]
	}
	if match := redisHead.FindStringSubmatch(line); match != nil {
		line = line[len(match[0]):]
		if match[1] != "#" {
			return info, line
		}
	}
	head := line[:min(len(line), headLength)]
	name, first := "", len(head)
	for _, pattern := range []*regexp.Regexp{levelWithColon, levelInBrackets, levelInCapitals} {
		if place := pattern.FindStringIndex(head); place != nil && place[0] < first {
			name, first = text.Group(pattern, head), place[0]
		}
	}
	return levelNamed(name), line
}
