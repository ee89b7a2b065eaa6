package dump

import (
	"bytes"
	"errors"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// tree is a folder on disk, whose logs are read when they are asked for, or an archive.
type tree struct {
	onDisk string
	// lone says that only one file of the folder was named, so the rest has not been walked.
	lone bool
}

// folder is where in its tree a file lies.
type folder struct {
	tree *tree
	path string
}

// member is a file in a tree.
type member struct {
	// name is what the user knows it by, and path where it lies in its tree.
	name, path string
	tree       *tree
	// input is the argument of -f that led to it.
	input string
	// optional is false for a file that the user has named, which is read or refused.
	optional bool
	// depth counts the archives around it, and compressed says that it has just been decompressed.
	depth      int
	compressed bool
}

func (m member) inside(t *tree, name string) member {
	name = path.Clean(name)
	return member{name: filepath.Join(m.name, name), path: name, tree: t, input: m.input, optional: true, depth: m.depth}
}

func (m member) folder() folder { return folder{m.tree, text.Intern(path.Dir(m.path))} }

func (m member) stem() string {
	stem, _, _ := strings.Cut(path.Base(m.path), ".")
	return strings.ToLower(stem)
}

var (
	objectsName = regexp.MustCompile(`(?i)\.(json|ya?ml)(\.(gz|xz|zst|bz2))?$`)
	archiveName = regexp.MustCompile(`(?i)\.(tar(\.\w+)?|tgz|txz|tbz2?|zip)$`)
	logName     = regexp.MustCompile(`(?i)\.log(\.[\d-]+)?(\.(gz|xz|zst|bz2))?$`)

	plainLogName = regexp.MustCompile(`(?i)(^|[^a-z])logs?([^a-z][^/]*)?\.txt$`)
	// objectsStart matches Kubernetes objects, perhaps under the line of a command or a warning.
	objectsStart = regexp.MustCompile(`\A(?:[^\n]*\n){0,3}?(?:\s*#[^\n]*\n|---\s*\n)*` +
		`(?:(?:- )?(?:apiVersion|items|kind|metadata):\s|[\s\[]*\{\s*"(?:apiVersion|items|kind|metadata|type"\s*:\s*"[A-Z]+",\s*"object)")`)
	objectField = regexp.MustCompile(`\b(apiVersion|metadata|containers|items)"?\s*:`)
)

// promisesObjects reports whether the file's name or its start is that of Kubernetes objects.
func (m member) promisesObjects(head []byte) bool {
	return objectsName.MatchString(m.path) || !logName.MatchString(m.path) && objectsStart.Match(head) && bytes.Contains(head, []byte("metadata"))
}

// mayBeLog is true where any word of the path says so.
func (m member) mayBeLog() bool { return strings.Contains(strings.ToLower(m.path), "log") }

// hidden files are an editor's, a file manager's, or an archive's half-written ones.
func hidden(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return part != "." && part != ".." && strings.HasPrefix(part, ".") || part == "__MACOSX"
	})
}

// rowNamedBy finds the kind that a file or one of the folders above it is named for, the nearest first.
func (r *reader) rowNamedBy(name string, folders int) (evidence.Row, bool) {
	parts := strings.Split(strings.ToLower(filepath.ToSlash(name)), "/")
	for _, part := range slices.Backward(parts[max(0, len(parts)-1-folders):]) {
		for _, word := range slices.Backward(strings.FieldsFunc(part, isSeparator)) {
			for _, row := range r.rows {
				if word == row.Resource || word == strings.ToLower(string(row.Kind)) {
					return row, true
				}
			}
		}
	}
	return evidence.Row{}, false
}

// skip notes a file that was not read. It is a gap only if it is damaged and could hold what podgc reads.
func (r *reader) skip(m member, head []byte, err error) {
	var format formatError
	// Collectors link to files of their own archive, but a link out of a folder may lead to other objects.
	harmlessLink := errors.Is(err, errNotAFile) && (m.tree.onDisk == "" || !objectsName.MatchString(m.path))
	foreign := err == nil || harmlessLink || errors.As(err, &format) && format.foreign
	row, named := r.rowNamedBy(m.path, 1)
	skipped := Skipped{Name: m.name, Err: err, Kind: evidence.Pods}
	namedForPods := named && row.Kind == evidence.Pods && objectsName.MatchString(m.path)
	otherJSON := foreign && startsJSON.Match(head)
	switch {
	case namedForPods && !otherJSON:
	case foreign:
		skipped.Err = nil
	case archiveName.MatchString(m.path), bytes.Contains(head, []byte("Pod")):
	case named:
		skipped.Kind = row.Kind
	case len(head) > 0 && !objectField.Match(head), len(head) == 0 && !m.promisesObjects(nil):
		skipped.Err = nil
	}
	r.Skipped = append(r.Skipped, skipped)
}
