package text

import (
	"testing"
	"time"
)

func TestClean(t *testing.T) {
	for dirty, want := range map[string]string{
		"plain é 日本":       "plain é 日本",
		"a\nb\tc\rd":       "a b c d",
		"\x1b[2J\a\b\x7f":  "�[2J���",
		"\u009b31m \u202e": "�31m �",
		"\xff":             "�",
	} {
		if got := Clean(dirty); got != want {
			t.Errorf("Clean(%q) = %q, want %q", dirty, got, want)
		}
	}
}

func TestParseDuration(t *testing.T) {
	const day = 24 * time.Hour
	for word, want := range map[string]time.Duration{"0s": 0, "90s": 90 * time.Second, "1h30m": 90 * time.Minute, "1.5d": 36 * time.Hour, "2w": 14 * day} {
		if got, err := ParseDuration(word); err != nil || got != want {
			t.Errorf("ParseDuration(%q) = %v, %v; want %v", word, got, err, want)
		}
	}
	for _, word := range []string{"", "0", "7", "-1h", "1h30", "1 h", "1y", "1M", "7days", "h", "99999999999w"} {
		if got, err := ParseDuration(word); err == nil {
			t.Errorf("ParseDuration(%q) = %v, want an error", word, got)
		}
	}
}

func TestNearest(t *testing.T) {
	choices := []string{"Evicted", "Failed", "CrashLoopBackOff"}
	for word, want := range map[string]string{"Evcited": "Evicted", "crashloop": "CrashLoopBackOff", "banana": ""} {
		if got, _ := Nearest(word, choices); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}
