package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
)

var (
	crashHead = regexp.MustCompile(`^(panic: |fatal error: |Exception in thread |Unhandled exception|thread '.*' panicked)`)
	errorWord = regexp.MustCompile(`(?i)\b(fatal|panic|error|emerg|exception)`)
)

const pythonTraceback = "Traceback (most recent call last)"

// TellingLine is the line of a log that says most about why its run ended. It is empty if none stands out.
func TellingLine(lines []string) string {
	for i, line := range slices.Backward(lines) {
		if crashHead.MatchString(line) {
			return line
		}
		// Python names the exception after the frames, which are indented.
		if strings.Contains(line, pythonTraceback) {
			if end := slices.IndexFunc(lines[i+1:], func(frame string) bool { return !strings.HasPrefix(frame, " ") }); end >= 0 {
				return line + " " + lines[i+1+end]
			}
			return line
		}
	}
	namesCause := func(line string) bool {
		return mentions(line, "exec format error", "connection refused", "econnrefused", "no such host", "name resolution", "could not resolve", "enotfound",
			"x509:", "is forbidden", "permission denied", "no space left", "address already in use", "read-only file system")
	}
	for _, test := range []func(string) bool{func(line string) bool { return mentions(line, "fatal") }, namesCause, errorWord.MatchString} {
		for _, line := range slices.Backward(lines) {
			if test(line) {
				return line
			}
		}
	}
	return ""
}

// WithLog refines a diagnosis by the log of the run that ended, which only an explanation reads.
func WithLog(d Diagnosis, lines []string) Diagnosis {
	if line := TellingLine(lines); d.Code == catalog.AppError && mentions(line, "exec format error") {
		d.Code, d.Source, d.Quote = catalog.WrongArchitecture, FromLog, line
	}
	return d
}
