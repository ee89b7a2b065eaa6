package dump

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/safejson"
)

// splitJSON reads values for as long as they follow each other.
func (s *splitter) splitJSON() error {
	decoder := jsontext.NewDecoder(s.in, safejson.Lenient())
	for {
		var err error
		if decoder.PeekKind() == '[' {
			err = s.elements(decoder, nil)
		} else {
			err = s.object(decoder)
		}
		var syntax *jsontext.SyntacticError
		switch {
		case errors.Is(err, io.ErrUnexpectedEOF):
			return errCutShort
		case errors.As(err, &syntax):
			return formatError{error: fmt.Errorf("the JSON is malformed at byte %d: %w", syntax.ByteOffset, syntax.Err)}
		case err != nil:
			return cmp.Or(errors.Unwrap(err), err)
		}
		s.documents++
		if !startsJSON.Match(decoder.UnreadBuffer()) {
			break
		}
	}
	buffered, _ := s.in.Peek(s.in.Buffered())
	s.source.unread = slices.Concat(decoder.UnreadBuffer(), buffered, s.source.unread)
	s.in.Reset(s.source)
	return nil
}

func (s *splitter) elements(decoder *jsontext.Decoder, list *listHead) error {
	if _, err := decoder.ReadToken(); err != nil {
		return err
	}
	for decoder.PeekKind() != ']' {
		value, err := decoder.ReadValue()
		if err != nil {
			return err
		}
		s.emit(piece{data: bytes.Clone(value), list: list})
	}
	_, err := decoder.ReadToken()
	return err
}

// object emits a list's items one by one, and then the object without them.
func (s *splitter) object(decoder *jsontext.Decoder) error {
	if _, err := decoder.ReadToken(); err != nil {
		return err
	}
	head, list := []byte("{"), &listHead{}
	for decoder.PeekKind() != '}' {
		name, err := decoder.ReadValue()
		if err != nil {
			return err
		}
		isItems := string(name) == `"items"`
		head = append(append(head, name...), ':')
		value := jsontext.Value("[]")
		if isItems && decoder.PeekKind() == '[' {
			// The API server writes the kind first, so that its items need not wait for the end.
			early := &listHead{append(slices.Clone(head), "[]}"...), true}
			if kindOf(early.data).Kind != "" && kindOf(early.data).APIVersion != "" {
				err = s.elements(decoder, early)
			} else {
				err = s.elements(decoder, list)
			}
		} else {
			value, err = decoder.ReadValue()
		}
		if err != nil {
			return err
		}
		head = append(append(head, value...), ',')
	}
	list.data = append(bytes.TrimSuffix(head, []byte(",")), '}')
	s.emit(piece{data: list.data})
	_, err := decoder.ReadToken()
	return err
}

// kindOf reads no further than it must. It is zero for what is no object.
func kindOf(data []byte) (kind metav1.TypeMeta) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data), safejson.Lenient())
	if open, err := decoder.ReadToken(); err != nil || open.Kind() != '{' {
		return kind
	}
	for (kind.Kind == "" || kind.APIVersion == "") && decoder.PeekKind() == '"' {
		name, _ := decoder.ReadToken()
		var into *string
		switch name.String() {
		case "kind":
			into = &kind.Kind
		case "apiVersion":
			into = &kind.APIVersion
		}
		if into == nil || decoder.PeekKind() != '"' {
			_ = decoder.SkipValue() // After a fault the next peek ends the loop.
		} else if value, err := decoder.ReadToken(); err == nil {
			*into = value.String()
		}
	}
	return kind
}
