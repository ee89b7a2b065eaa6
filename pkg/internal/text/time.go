package text

import (
	"errors"
	"regexp"
	"strings"
	"time"

	"github.com/xhit/go-str2duration/v2"
	"k8s.io/apimachinery/pkg/util/duration"
)

var wellFormedDuration = regexp.MustCompile(`^(\d+(\.\d+)?(w|d|h|m|s|ms))+$`)

// ParseDuration reads 90s, 1h30m, 7d or 2w. Every number needs a unit, zero included.
func ParseDuration(s string) (time.Duration, error) {
	if strings.HasPrefix(s, "-") {
		return 0, errors.New("a duration cannot be negative")
	}
	d, err := str2duration.ParseDuration(s)
	if err != nil || !wellFormedDuration.MatchString(s) {
		return 0, errors.New("not a duration; write a number and a unit, such as 90s, 1h30m, 7d or 2w")
	}
	return d, nil
}

// Duration writes d exactly, in a form that ParseDuration reads back.
func Duration(d time.Duration) string { return str2duration.String(d) }

// Age writes the time from then to now as kubectl's AGE column does.
func Age(then, now time.Time) string {
	if then.IsZero() {
		return "unknown"
	}
	return duration.HumanDuration(max(0, now.Sub(then)))
}

// Timestamp writes t in UTC, the zone of the cluster's own logs and events.
func Timestamp(t time.Time) string { return t.UTC().Format("2006-01-02 15:04:05 UTC") }
