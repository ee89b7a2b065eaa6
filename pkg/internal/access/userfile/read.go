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

// maxBytes is far above a plan of a whole cluster's pods.
const maxBytes = 256 << 20

// readAll gives UTF-8, whatever byte order mark an editor or a shell has put first.
func readAll(input io.Reader) ([]byte, error) {
	return io.ReadAll(text.Decoded(http.MaxBytesReader(nil, io.NopCloser(input), maxBytes)))
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	return readAll(file)
}

// decodeStrictly refuses unknown and repeated keys, and keys in another letter case.
func decodeStrictly[T any](data []byte, into *T) error {
	strictErrs, err := kjson.UnmarshalStrict(data, into)
	if isSyntax, offset := kjson.SyntaxErrorOffset(err); isSyntax {
		return fmt.Errorf("line %d: %w", 1+bytes.Count(data[:min(int(offset), len(data))], []byte("\n")), err)
	}
	return cmp.Or(append([]error{err}, strictErrs...)...)
}
