package dump

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/safejson"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// batch turns pieces into steps, which change nothing until the whole file has proved sound.
type batch struct {
	member member
	reader *reader
	steps  []step
	err    error

	projection *podcodec.Projection
	block      *block
	pods       []entry[savedPod]
	// newest is the latest time in its objects.
	newest time.Time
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

// noteTimes passes over a time in the future, which only a wrong clock can have written.
func (b *batch) noteTimes(times ...time.Time) {
	for _, at := range times {
		if at.After(b.newest) && !at.After(b.reader.today) {
			b.newest = at
		}
	}
}

func (b *batch) then(apply func(*file)) { b.steps = append(b.steps, step{apply: apply}) }

func (b *batch) commit(f *file) {
	for _, s := range b.steps {
		if s.apply != nil {
			s.apply(f)
		}
	}
	for _, pod := range b.pods {
		f.see(part{evidence.Pods, pod.namespace})
		f.pods.add(pod)
	}
	f.Newest = latest(f.Newest, b.newest)
	b.pods = nil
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
	defer b.seal()
	for i, s := range b.steps {
		if s.kindless != nil {
			b.steps[i] = step{}
			if err := b.add(s.kindless, place{kind: itemKind(kindOf(s.list.data)), depth: 1}); err != nil {
				return err
			}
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
	has := func(key string) bool { return bytes.Contains(data, []byte(`"`+key+`"`)) }
	if kind.Kind == "" && !has("metadata") && !has("kind") && !has("items") {
		return formatError{errors.New("it has no kind"), at.kind.Kind == ""}
	}
	if kind.Kind == "" && data.Kind() == '{' {
		if at.list != nil {
			err := data.Compact(safejson.Lenient())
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
	err := safejson.CheckEntries(data, maxListItems)
	if err != nil {
		return err
	}
	if has("null") {
		data = emptyListField.ReplaceAll(data, []byte("${1}null"))
	}
	if data.Kind() == '[' {
		inner.list, inner.kind = at.list, at.kind
		err = jsonv2.Unmarshal(data, &outer.Items, safejson.Lenient())
	} else {
		err = jsonv2.Unmarshal(data, &outer, safejson.Lenient())
	}
	switch {
	case err != nil:
		return formatError{errors.New("it holds something else than objects with a kind"), kind.Kind == ""}
	case kind.Kind != "":
		b.then(func(f *file) { f.contents.lists[evidence.Kind(inner.kind.Kind)] = outer.Metadata.Continue != "" })
	case outer.Type == "BOOKMARK" || outer.Type == "ERROR":
	case outer.Type != "" && outer.Object != nil:
		outer.Items, inner.deleted = []jsontext.Value{outer.Object}, outer.Type == "DELETED"
	case outer.Metadata.Name != "":
		if kind = b.guessKind(data); kind.Kind == "" {
			return formatError{errors.New("its objects name no kind, and neither their fields nor their path tell; save them with kubectl get -o json"), true}
		}
		return b.addObject(data, kind, at.deleted)
	case data.Kind() == '{' && has("items"):
		b.then(func(f *file) { f.contents.lists[""] = outer.Metadata.Continue != "" })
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

// emptyListField is quotedNull for the fields of a list.
var emptyListField = regexp.MustCompile(`("(?:continue|items)":\s*)"null"`)
