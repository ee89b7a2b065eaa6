// Package userfile reads and writes the files that people write or review: policies, saved plans
// and lists of pods.
package userfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"

	kjson "sigs.k8s.io/json"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// The limits are far above what people write, and above a plan or a list of a whole cluster's pods.
const (
	maxPolicyBytes = 1 << 20
	maxPicksBytes  = 64 << 20
	maxPlanBytes   = 256 << 20
	maxRules       = 1_000
	maxPicks       = 500_000
)

// readAll gives UTF-8, whatever byte order mark an editor or a shell has put first.
func readAll(input io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(text.Decoded(http.MaxBytesReader(nil, io.NopCloser(input), limit)))
	if errors.As(err, new(*http.MaxBytesError)) {
		return nil, fmt.Errorf("it is over the limit of %d MiB", limit>>20)
	}
	return data, err
}

func checkRuleCount(rules int) error {
	if rules > maxRules {
		return fmt.Errorf("it is over the limit of %s rules", text.Number(maxRules))
	}
	return nil
}

func readFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	return readAll(file, limit)
}

// decodeStrictly refuses unknown and repeated keys, and keys in another letter case.
func decodeStrictly[T any](data []byte, into *T) error {
	strictErrs, err := kjson.UnmarshalStrict(data, into)
	if isSyntax, offset := kjson.SyntaxErrorOffset(err); isSyntax {
		return fmt.Errorf("line %d: %w", 1+bytes.Count(data[:min(int(offset), len(data))], []byte("\n")), err)
	}
	return cmp.Or(append([]error{err}, strictErrs...)...)
}
