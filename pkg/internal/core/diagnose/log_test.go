package diagnose_test

import (
	"strings"
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/diagnose"
)

func TestTellingLine(t *testing.T) {
	for log, want := range map[string]string{
		"starting\npanic: nil map\n\ngoroutine 1:\nerror.go:12":                  "panic: nil map",
		"Traceback (most recent call last):\n  File x\nKeyError: 'URL'\nexiting": "Traceback (most recent call last): KeyError: 'URL'",
		"dial tcp 10.0.0.1:5432: connection refused\nerror: shutting down":       "dial tcp 10.0.0.1:5432: connection refused",
		"starting\nbye": "",
	} {
		if got := diagnose.TellingLine(strings.Split(log, "\n")); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
