// Package safeyaml refuses YAML that is small as text and huge in memory. docs/dumps.md states the limits.
package safeyaml

import (
	"bytes"
	"errors"
	"fmt"

	yamlv3 "go.yaml.in/yaml/v3"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	// maxValues bounds the lines and flow entries of one document.
	maxValues = 400_000
	// Aliases may make a document this many times longer, up to maxExpanded.
	maxGrowth   = 100
	maxExpanded = 16 << 20
)

// ErrTooLarge marks the errors of Check.
var ErrTooLarge = errors.New("it is over the limit")

// Check comes before the YAML library, which has no such limits.
func Check(document []byte) error {
	values := 0
	for _, separator := range []string{"\n", ",", "[", "{"} {
		values += bytes.Count(document, []byte(separator))
	}
	if values > maxValues {
		return fmt.Errorf("%w of %s values in one YAML document", ErrTooLarge, text.Number(maxValues))
	}
	if !bytes.ContainsRune(document, '&') || !bytes.ContainsRune(document, '*') {
		return nil
	}
	// A node tree keeps aliases as pointers, so it shows their size without expanding them.
	var root yamlv3.Node
	if err := yamlv3.Unmarshal(document, &root); err != nil {
		return err
	}
	limit := max(2*len(document), min(maxGrowth*len(document), maxExpanded))
	if expandedSize(&root, map[*yamlv3.Node]int{}, limit) > limit {
		return fmt.Errorf("%w for YAML aliases, which may make a document %d times longer, up to 16 MiB",
			ErrTooLarge, maxGrowth)
	}
	return nil
}

// expandedSize stops counting just past the limit.
func expandedSize(node *yamlv3.Node, anchors map[*yamlv3.Node]int, limit int) int {
	if node.Alias != nil {
		return anchors[node.Alias]
	}
	size := 1 + len(node.Value)
	for _, child := range node.Content {
		size = min(size+expandedSize(child, anchors, limit), limit+1)
	}
	if node.Anchor != "" {
		anchors[node] = size
	}
	return size
}
