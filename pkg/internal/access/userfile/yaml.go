package userfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	yamlv3 "go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/sets"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/safeyaml"
)

// onlyDocument converts the file to JSON. The YAML library would pass over a second document in silence.
func onlyDocument(data []byte) (only []byte, err error) {
	for documents := utilyaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(data))); ; {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return only, nil
		}
		if err == nil {
			err = safeyaml.Check(document)
		}
		if err == nil {
			document, err = toJSON(document)
		}
		switch {
		case err != nil:
			return nil, err
		case string(document) == "null":
		case only != nil:
			return nil, errors.New("it has several YAML documents; put all rules in one")
		default:
			only = document
		}
	}
}

// toJSON refuses a repeated key, unless it overrides one that a merge has brought.
func toJSON(document []byte) ([]byte, error) {
	if !bytes.Contains(document, []byte(mergeKey)) {
		return yaml.YAMLToJSONStrict(document)
	}
	var root yamlv3.Node
	if err := yamlv3.Unmarshal(document, &root); err != nil || root.IsZero() {
		return []byte("null"), err
	}
	if err := putMergesFirst(&root); err != nil {
		return nil, err
	}
	reordered, err := yamlv3.Marshal(&root)
	if err != nil {
		return nil, err
	}
	return yaml.YAMLToJSON(reordered)
}

const mergeKey = "<<"

// putMergesFirst is needed because the converter lets a merge override the keys that stand before it.
func putMergesFirst(node *yamlv3.Node) error {
	seen := sets.New[string]()
	for i := 0; node.Kind == yamlv3.MappingNode && i < len(node.Content); i += 2 {
		key := node.Content[i]
		if seen.Has(key.Value) {
			return fmt.Errorf("line %d: key %q is already set in this map", key.Line, key.Value)
		}
		if seen.Insert(key.Value); key.Value == mergeKey {
			node.Content = slices.Concat(node.Content[i:i+2], node.Content[:i], node.Content[i+2:])
		}
	}
	for _, child := range node.Content {
		if err := putMergesFirst(child); err != nil {
			return err
		}
	}
	return nil
}
