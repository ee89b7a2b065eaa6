package userfile

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// Pick is a pod that a list names. Its context and namespace are empty where the row does not say.
type Pick struct {
	Context, Namespace, Name string
	Line                     int
}

const maxRowBytes = 64 << 10

var (
	// colour is what grep --color=always leaves in a row.
	colour = regexp.MustCompile(`\x1b\[[0-9;]*[mK]`)

	// afterName is the column that follows the name: kubectl's READY, or podgc's REASON.
	afterName = regexp.MustCompile(`^(\d+/\d+|[A-Z][A-Za-z:-]+)$`)
)

// ReadPicks reads a list of pods from a file, or from stdin if the path is "-".
func ReadPicks(path string, stdin io.Reader) (picks []Pick, err error) {
	var data []byte
	if path == "-" {
		data, err = readAll(stdin, maxPicksBytes)
	} else {
		data, err = readFile(path, maxPicksBytes)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the list of pods %s: %w", path, err)
	}
	var header []string
	lineNumber := 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))) {
		lineNumber++
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		if len(line) > maxRowBytes || len(picks) == maxPicks {
			return nil, fmt.Errorf("the list of pods is over the limit of %s rows, or of 64 KiB a row", text.Number(maxPicks))
		}
		line = colour.ReplaceAllString(line, "")
		switch words := strings.Fields(line); {
		// A narrow terminal continues a row on a line below.
		case len(words) == 0 || words[0] == "└" || strings.HasPrefix(words[0], "#"):
		case slices.Contains(words, "NAME"):
			header = words[:slices.Index(words, "NAME")+1]
		default:
			pick, understood := parseRow(words, header)
			if !understood {
				return nil, fmt.Errorf("line %d of the list of pods is ambiguous: %q; write NAMESPACE/NAME", lineNumber, text.OneLine(line, 100))
			}
			pick.Line = lineNumber
			picks = append(picks, pick)
		}
	}
	return picks, nil
}

func parseRow(words, header []string) (pick Pick, understood bool) {
	// The name is the last of up to three words that say which pod it is.
	count := slices.IndexFunc(words[1:], afterName.MatchString) + 1
	switch {
	case header != nil && len(words) >= len(header) && !slices.ContainsFunc(header, func(column string) bool {
		return !slices.Contains([]string{"CONTEXT", "NAMESPACE", "NAME"}, column)
	}) && (count == 0 || count == len(header)):
		count = len(header)
	case count == 0 && len(words) <= 2:
		count = len(words)
	}
	if count == 0 || count > 3 {
		return pick, false
	}
	parts := append(make([]string, 3-count), words[:count]...)
	pick = Pick{Context: parts[0], Namespace: parts[1], Name: parts[2]}
	if prefix, name, qualified := strings.Cut(pick.Name, "/"); qualified {
		pick.Name = name
		if prefix != "pod" && prefix != "pods" {
			if count > 1 || prefix == "" {
				return pick, false
			}
			pick.Namespace = prefix
		}
	}
	return pick, len(validation.IsDNS1123Subdomain(pick.Name)) == 0 && (pick.Namespace == "" || len(validation.IsDNS1123Label(pick.Namespace)) == 0)
}
