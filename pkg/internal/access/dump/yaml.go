package dump

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	goyaml "go.yaml.in/yaml/v2"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/safeyaml"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/safejson"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var (
	topLevelKey = regexp.MustCompile(`\A([A-Za-z]\w*):(\s|\z)`)
)

// yamlDocument collects the lines of one document, and cuts its list once it has grown large.
type yamlDocument struct {
	*splitter
	firstKey string
	keys     sets.Set[string]
	// stray is the first line that cannot be part of an object, or empty.
	stray string
	// lines are the document so far. Once it is being cut, they are all but its items.
	lines   []byte
	cutting bool

	list *listHead
	// indent is that of the dashes. It is -1 between "items:" and the first of them.
	inItems bool
	indent  int
	item    []byte
}

// splitYAML reads one document. Where its first key comes again the next begins, as when a shell
// loop has joined the output of several commands without a marker.
func (s *splitter) splitYAML() error {
	const longestKey = 64
	d := &yamlDocument{splitter: s, keys: sets.New[string]()}
	for {
		start, err := s.in.Peek(longestKey)
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if len(start) == 0 || start[0] != ' ' && (documentMarker.Match(start) || bytes.HasPrefix(start, []byte(sectionStart))) {
			return d.end()
		}
		if start[0] != ' ' {
			if key := topLevelKey.FindSubmatch(start); key != nil {
				switch name := string(key[1]); {
				case name == "apiVersion" && d.firstKey == "apiVersion":
					return d.end()
				case d.keys.Has(name):
					return d.refuse(fmt.Errorf("a document has the key %s twice; is a --- missing between two?", key[1]))
				}
				d.firstKey = cmp.Or(d.firstKey, string(key[1]))
				if d.keys.Insert(string(key[1])); len(d.keys) > safejson.MaxEntries {
					return fmt.Errorf("it is over the limit of %s keys in one object", text.Number(safejson.MaxEntries))
				}
			}
		}
		line, err := s.in.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if bytes.ContainsRune(bytes.TrimRight(line, "\r\n"), '\r') {
			return formatError{error: errors.New("a line of it ends in a carriage return alone")}
		}
		d.add(line)
	}
}

func (d *yamlDocument) add(line []byte) {
	if d.stray == "" && isStray(line, len(d.lines) == 0) {
		d.stray = string(line[:min(len(line), 1000)])
	}
	if d.cutting {
		d.cut(line)
		return
	}
	if d.lines = append(d.lines, line...); len(d.lines) > d.wholeYAML {
		sofar := d.lines
		d.lines, d.cutting = nil, true
		for line := range bytes.Lines(sofar) {
			d.cut(line)
		}
	}
}

// cut goes by indentation alone. A dash that only seems to start an item leaves a piece that the
// library refuses, so a wrong cut never gives a wrong object.
func (d *yamlDocument) cut(line []byte) {
	content := bytes.TrimLeft(line, " ")
	indent, trimmed := len(line)-len(content), bytes.TrimRight(content, " \t\r\n")
	dash := bytes.HasPrefix(content, []byte("- ")) || string(trimmed) == "-"
	switch empty := len(trimmed) == 0 || trimmed[0] == '#'; {
	case !d.inItems:
		if d.list == nil && indent == 0 && string(trimmed) == "items:" {
			d.inItems, d.indent, d.list = true, -1, &listHead{}
		}
	case dash && (d.indent < 0 || indent == d.indent):
		d.flush()
		d.indent, d.item = indent, slices.Clone(line)
		return
	case d.indent >= 0 && (empty || indent > d.indent):
		d.item = append(d.item, line...)
		return
	case !empty:
		d.flush()
		d.inItems = false
	}
	d.lines = append(d.lines, line...)
}

func (d *yamlDocument) flush() {
	if d.item != nil {
		d.emit(piece{data: d.item, isYAML: true, list: d.list})
		d.item = nil
	}
}

func (d *yamlDocument) end() error {
	d.flush()
	data, err := yamlToJSON(d.lines)
	if errors.Is(err, safeyaml.ErrTooLarge) {
		return err
	}
	if err == nil && !topLevelKey.Match(d.lines) {
		err = checkOneNode(d.lines)
	}
	// kubectl writes the kind of a list after its items.
	hasItems := d.keys.HasAll("items", "apiVersion")
	switch {
	case describeStart.MatchString(d.stray):
		return d.refuse(nil)
	case hasItems && !d.keys.Has("metadata") && (!d.keys.Has("kind") || err == nil && !strings.HasSuffix(kindOf(data).Kind, "List")):
		return errCutShort
	case err != nil:
		return d.refuse(errors.New(text.OneLine(err.Error(), 160)))
	case string(data) == "null":
		return nil
	case data[0] != '{' && data[0] != '[':
		return formatError{strayLineError(d.stray), d.documents == 0}
	}
	if d.list != nil && d.indent >= 0 {
		var head map[string]json.RawMessage
		if json.Unmarshal(data, &head) != nil || string(head["items"]) != "null" {
			return d.refuse(errors.New("its items are not laid out as kubectl does"))
		}
		d.list.data = data
	}
	d.documents++
	d.emit(piece{data: data})
	return nil
}

// checkOneNode is needed because the library passes over whatever follows a map in braces.
func checkOneNode(document []byte) error {
	decoder := goyaml.NewDecoder(bytes.NewReader(document))
	var ignored goyaml.MapSlice
	_ = decoder.Decode(&ignored) // It has been parsed already, and need not be a map.
	if err := decoder.Decode(&ignored); !errors.Is(err, io.EOF) {
		return errors.New("more follows its first object; is a --- missing?")
	}
	return nil
}

// refuse blames a stray line if there is one, since the parser's own words about it would mislead.
func (d *yamlDocument) refuse(err error) error {
	if d.stray != "" {
		err = strayLineError(d.stray)
	}
	return formatError{error: err, foreign: d.documents == 0 && describeStart.MatchString(d.stray)}
}

func yamlToJSON(document []byte) ([]byte, error) {
	if err := safeyaml.Check(document); err != nil {
		return nil, err
	}
	return yaml.YAMLToJSON(document)
}
