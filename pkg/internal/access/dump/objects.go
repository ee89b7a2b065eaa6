package dump

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// batch turns pieces into steps, which change nothing until the whole file has proved sound.
type batch struct {
	member     member
	reader     *reader
	projection *podstate.Projection
	steps      []step
	err        error
}

// step takes one object into the dump. One that names no kind waits for its list's.
type step struct {
	apply    func(*file)
	kindless []byte
	list     *listHead
}

// place is where an object was found.
type place struct {
	list *listHead
	// kind is that of a list's items, if they name none.
	kind metav1.TypeMeta
	// deleted is set for the object of a watch event that says so.
	deleted bool
	depth   int
}

func newBatch(m member, r *reader) *batch { return &batch{member: m, reader: r} }

func (b *batch) then(apply func(*file)) { b.steps = append(b.steps, step{apply: apply}) }

func (b *batch) commit(f *file) {
	for _, s := range b.steps {
		s.apply(f)
	}
}

func (b *batch) addPiece(p piece) (err error) {
	if p.isYAML {
		if p.data, err = yamlToJSON(p.data); err != nil {
			return formatError{error: errors.New("in an item of its list, " + text.OneLine(err.Error(), 160))}
		}
	}
	at := place{list: p.list}
	if p.list != nil && p.list.early {
		at = place{kind: itemKind(kindOf(p.list.data)), depth: 1}
	}
	return b.add(p.data, at)
}

// resolve decodes the items that waited for the kind of their list.
func (b *batch) resolve() error {
	for i, s := range b.steps {
		if s.kindless != nil {
			late := newBatch(b.member, b.reader)
			if err := late.add(s.kindless, place{kind: itemKind(kindOf(s.list.data)), depth: 1}); err != nil {
				return err
			}
			late.projection, b.steps[i] = nil, step{apply: late.commit}
		}
	}
	return nil
}

func itemKind(list metav1.TypeMeta) metav1.TypeMeta {
	kind, isList := strings.CutSuffix(list.Kind, "List")
	if !isList {
		kind = ""
	}
	return metav1.TypeMeta{APIVersion: list.APIVersion, Kind: kind}
}

// add takes an object, a list, an array or a watch event.
func (b *batch) add(data jsontext.Value, at place) error {
	const deepestList = 8
	if at.depth > deepestList {
		return formatError{error: fmt.Errorf("it has lists inside each other past the limit of %d", deepestList)}
	}
	kind := kindOf(data)
	// Refusing at the first such item keeps a list of millions of {} from being worked through.
	if kind.Kind == "" && !bytes.Contains(data, []byte(`"metadata"`)) && !bytes.Contains(data, []byte(`"kind"`)) {
		return formatError{errors.New("it has no kind"), at.kind.Kind == ""}
	}
	if kind.Kind == "" && data.Kind() == '{' {
		if at.list != nil {
			err := data.Compact(lenient())
			b.steps = append(b.steps, step{kindless: bytes.Clone(data), list: at.list})
			return err
		}
		kind = at.kind
	}
	if kind.Kind != "" && !strings.HasSuffix(kind.Kind, "List") {
		return b.addObject(data, kind, at.deleted)
	}

	var outer struct {
		Metadata struct {
			Name     string `json:"name"`
			Continue string `json:"continue"`
		} `json:"metadata"`
		Items  []jsontext.Value `json:"items"`
		Type   string           `json:"type"`
		Object jsontext.Value   `json:"object"`
	}
	inner := place{kind: itemKind(kind), depth: at.depth + 1}
	err := checkEntries(data, maxListItems)
	if err != nil {
		return err
	}
	if data.Kind() == '[' {
		inner.list, inner.kind = at.list, at.kind
		err = jsonv2.Unmarshal(data, &outer.Items, lenient())
	} else {
		err = jsonv2.Unmarshal(data, &outer, lenient())
	}
	switch {
	case err != nil:
		return formatError{errors.New("it holds something else than objects with a kind"), kind.Kind == ""}
	case kind.Kind != "":
		b.then(func(f *file) { f.contents.lists[evidence.Kind(inner.kind.Kind)] = outer.Metadata.Continue != "" })
	case outer.Type == "BOOKMARK" || outer.Type == "ERROR":
	case outer.Type != "" && outer.Object != nil:
		outer.Items, inner.deleted = []jsontext.Value{outer.Object}, outer.Type == "DELETED"
	case outer.Metadata.Name != "" && b.member.bundledKind().Kind != "":
		return b.addObject(data, b.member.bundledKind(), false)
	case outer.Metadata.Name != "":
		return formatError{error: errors.New("its items name no kind, and no list says what they are; save them with kubectl get -o json")}
	case outer.Items == nil:
		return formatError{errors.New("it has no kind"), true}
	}
	for _, item := range outer.Items {
		if err := b.add(item, inner); err != nil {
			return err
		}
	}
	return nil
}

var bundlePath = regexp.MustCompile(`(^|/)cluster-resources/(pods|events|nodes|namespaces|deployments|statefulsets)(/[^/]+)?\.json$`)

// bundledKind serves older Replicated bundles, whose arrays leave the kind to the file's path.
func (m member) bundledKind() metav1.TypeMeta {
	match := bundlePath.FindStringSubmatch(filepath.ToSlash(m.name))
	if match == nil {
		return metav1.TypeMeta{}
	}
	if resource, builtIn := podstate.LookUp(match[2]); builtIn {
		return metav1.TypeMeta{APIVersion: resource.String(), Kind: string(resource.Kind)}
	}
	return metav1.TypeMeta{Kind: strings.ToUpper(match[2][:1]) + strings.TrimSuffix(match[2][1:], "s")}
}
