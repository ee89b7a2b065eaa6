package dump

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// errorFile matches what a collector writes in place of a list that it could not read, such as
// pods-errors.json, or pods/shop-errors.json.
var errorFile = regexp.MustCompile(`(?i)(?:([a-z-]+)/)?([a-z0-9-]+)[-_.]err(?:or)?s?(?:\.json|\.txt|\.log)?$`)

// errorFileOf finds the kind that an error file is about, and its namespace if the name has one.
func (r *reader) errorFileOf(m member) (about part, isErrorFile bool) {
	match := errorFile.FindStringSubmatch(m.path)
	if match == nil {
		return part{}, false
	}
	folder, stem := match[1], match[2]
	for _, row := range r.rows {
		switch text.Fold(row.Resource) {
		case text.Fold(stem):
			return part{kind: row.Kind}, true
		case text.Fold(folder):
			about, isErrorFile = part{row.Kind, stem}, true
		}
	}
	return about, isErrorFile
}

// readErrorFile marks what the collector failed to read. The file is a map from namespace to
// error, or a list of errors, or text.
func (r *reader) readErrorFile(input io.Reader, m member, about part) error {
	const longest = 1 << 20
	data, err := io.ReadAll(io.LimitReader(text.Decoded(input), longest))
	if content := string(bytes.TrimSpace(data)); err != nil || slices.Contains([]string{"", "null", "[]", "{}"}, content) {
		return err
	}
	var byNamespace map[string]string
	if json.Unmarshal(data, &byNamespace) != nil {
		byNamespace = map[string]string{about.namespace: string(data)}
	}
	for _, namespace := range slices.Sorted(maps.Keys(byNamespace)) {
		r.lacks(part{about.kind, namespace}, m.name, byNamespace[namespace])
	}
	return nil
}

// lacks notes once that the files do not have all of a part.
func (d *Dump) lacks(missing part, file, why string) {
	known := func(u Uncollected) bool { return missing == part{u.Kind, u.Namespace} }
	if !slices.ContainsFunc(d.Uncollected, known) {
		d.proof.broken.Insert(missing)
		d.Uncollected = append(d.Uncollected, Uncollected{missing.kind, missing.namespace, file, why})
	}
}

// mayListErrors is true of a file at the top of a bundle that is named for errors.
func (m member) mayListErrors() bool {
	return strings.Contains(m.stem(), "error") && strings.Count(m.path, "/") <= 1
}

// failedList matches the words of the API server, and those of most collectors.
var failedList = regexp.MustCompile(`(?i)(?:cannot list resource "|(?:fail(?:ed|ure)?|unable|error|could not)(?: to)? (?:list|get|collect|fetch)(?:t?ing)? )` +
	`([a-z]+)\b(?:.*?namespace "?([a-z0-9-]+))?`)

// readErrorList marks each list that a line of the collector's own log of errors names.
func (r *reader) readErrorList(input io.Reader, m member) error {
	lines := bufio.NewScanner(text.Decoded(input))
	for lines.Scan() {
		match := failedList.FindStringSubmatch(lines.Text())
		for _, row := range r.rows {
			if match != nil && strings.EqualFold(match[1], row.Resource) && !row.Kind.MetadataOnly() {
				r.lacks(part{row.Kind, match[2]}, m.name, lines.Text())
			}
		}
	}
	return lines.Err()
}

// Uncollected is a list that the collector says it could not read. An empty namespace is any.
type Uncollected struct {
	Kind                   evidence.Kind
	Namespace, File, Error string
}
