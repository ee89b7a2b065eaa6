package logline_test

import (
	"strings"
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/logline"
)

func TestTellingLine(t *testing.T) {
	for log, want := range map[string]string{
		"starting\npanic: nil map\n\ngoroutine 1:\nerror.go:12":                                                                                                   "panic: nil map",
		"Traceback (most recent call last):\n  File x\nKeyError: 'URL'\nexiting":                                                                                  "KeyError: 'URL'",
		"java.lang.RuntimeException: boot\n\tat a.B.c(B.java:1)\nCaused by: a.Outer: x\nCaused by: a.Inner: the disk\n\tat a.ErrorPage.d(E.java:2)\n\t... 9 more": "Caused by: a.Inner: the disk",
		"2026-11-20T11:59:00.1Z \x1b[31mpanic: nil map\x1b[0m":                                                                                                    "panic: nil map",
		`{"level":"error","msg":"no start","error":"no key"}`:                                                                                                     "no start: no key",
		`level=fatal msg="no \"key\"" caller=a.go:1`:                                                                                                              `no "key"`,
		`level=info msg="0 errors, none failed"`:                                                                                                                  "",
		"dial tcp 10.0.0.1:5432: connection refused\nerror: shutting down":                                                                                        "dial tcp 10.0.0.1:5432: connection refused",
		"starting\nbye": "",
	} {
		if got := logline.Read(strings.Split(log, "\n")).Telling(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
