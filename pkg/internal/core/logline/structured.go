package logline

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// fields are those of a JSON or logfmt line. An object within it has its own.
type fields struct {
	values map[string]string
	nested map[string]fields
}

var logfmtPair = regexp.MustCompile(`(?:^| )([\w.@-]+)=("(?:[^"\\]|\\.)*"|\S*)`)

// fieldsOf reports whether the line is structured.
func fieldsOf(line string) (fields, bool) {
	if strings.HasPrefix(line, "{") {
		return fieldsOfJSON([]byte(line), 0)
	}
	if !strings.Contains(line, "level=") && !strings.Contains(line, "lvl=") {
		return fields{}, false
	}
	f := fields{values: map[string]string{}}
	for _, pair := range logfmtPair.FindAllStringSubmatch(line, -1) {
		unquoted, _ := strconv.Unquote(pair[2])
		f.values[pair[1]] = cmp.Or(unquoted, pair[2])
	}
	return f, f.message() != ""
}

func fieldsOfJSON(document []byte, depth int) (fields, bool) {
	const deepest = 3
	var raw map[string]json.RawMessage
	if depth > deepest || json.Unmarshal(document, &raw) != nil {
		return fields{}, false
	}
	f := fields{map[string]string{}, map[string]fields{}}
	for key, value := range raw {
		key = strings.ToLower(key)
		var word string
		if json.Unmarshal(value, &word) == nil {
			f.values[key] = word
		} else if inner, isObject := fieldsOfJSON(value, depth+1); isObject {
			f.nested[key] = inner
		} else {
			f.values[key] = string(value)
		}
	}
	return f, true
}

// level is that of a wrapped record, where an operator passes on the log of its server.
func (f fields) level() level {
	if inner, wraps := f.nested["record"]; wraps {
		return inner.level()
	}
	for _, key := range []string{"level", "lvl", "severity", "error_severity", "levelname", "log.level", "loglevel", "@level", "@l", "s"} {
		if name := f.values[key]; name != "" {
			return levelNamed(name)
		}
	}
	return noLevel
}

// message joins what was being done with the errors that came of it.
func (f fields) message() string {
	if inner, wraps := f.nested["record"]; wraps {
		return inner.message()
	}
	var parts []string
	for _, key := range []string{
		"msg", "message", "@message", "@m", "event", "log", "fields", "attr", "err", "error", "error.message", "errmsg", "what", "exception",
		"cause", "reason", "detail", "hint",
	} {
		part := f.values[key]
		if inner, isObject := f.nested[key]; isObject {
			part = inner.message()
		}
		if part != "" && part != f.trace() && !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	message := strings.Join(parts, ": ")
	for _, key := range []string{"path", "address", "addr", "endpoint"} {
		if value := f.values[key]; message != "" && !strings.Contains(message, value) {
			message += " (" + key + " " + value + ")"
		}
	}
	return message
}

// trace is an exception with its frames, which a logger has put into one field.
func (f fields) trace() string {
	for _, key := range []string{"stack_trace", "error.stack_trace", "exc_info", "exception", "stack", "@x"} {
		if value := f.values[key]; strings.Contains(value, "\n") {
			return value
		}
	}
	return ""
}
