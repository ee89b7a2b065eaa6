package dump

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var (
	// partOfObject is how a line of an object can start. Kubernetes has no top-level key with a capital.
	partOfObject = regexp.MustCompile(`\A(\s|[#{}\]]|-\s|\[\s*([{"]|$)|"[^"]*"\s*:|[a-z]\w*:(\s|\z))`)
	// describeStart is the first line of what kubectl describe prints.
	describeStart = regexp.MustCompile(`\AName:\s+\S`)
	// bareWord is a line that may be a token or a key, from a file that was named by mistake.
	bareWord = regexp.MustCompile(`\A[\w+/=.-]*\z`)
)

// isStray is true of a prompt, a Markdown fence or prose. A first line is stray even if it is indented.
func isStray(line []byte, first bool) bool {
	if first {
		line = []byte(strings.TrimLeft(string(line), " "))
	}
	return len(line) > 0 && !partOfObject.Match(line)
}

func strayLineError(line string) error {
	const advice = "; save the output of kubectl get -o yaml alone"
	if strings.ContainsRune(line, '\u00a0') && partOfObject.MatchString(strings.ReplaceAll(line, "\u00a0", " ")) {
		return errors.New("it has no-break spaces, as text from a web page does" + advice)
	}
	if line = strings.TrimSpace(line); bareWord.MatchString(line) {
		return errors.New("it is plain text" + advice)
	}
	return fmt.Errorf("the line %q is no part of an object"+advice, text.OneLine(mask.Masker{}.Text(line), 120))
}
