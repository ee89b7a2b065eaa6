package dump

import (
	"regexp"
	"strings"
	"time"
)

// statedTime matches a must-gather's timestamp file, and the field in the metadata of a Rancher bundle.
var statedTime = regexp.MustCompile(`(?im)(?:\A|^bundlecreatedat: *"?)(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.\d+)? ?(Z|[+-]\d\d:?\d\d)`)

// noteStatedTime takes the start of a file. A time with no zone is not trusted.
func (r *reader) noteStatedTime(m member, head []byte) {
	if stem := m.stem(); stem != "timestamp" && stem != "metadata" {
		return
	}
	if match := statedTime.FindStringSubmatch(string(head)); match != nil {
		at, _ := time.Parse("2006-01-02 15:04:05 Z0700", match[1]+" "+match[2]+" "+strings.ReplaceAll(match[3], ":", ""))
		r.Stated = latest(r.Stated, at)
	}
}
