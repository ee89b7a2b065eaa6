// Package dumpwriter saves what a run has read as a .tar.gz without its secrets. docs/dumps.md is the format.
package dumpwriter

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
	"github.com/podgc/kubectl-podgc/pkg/internal/version"
)

// fileMode keeps the dump private, since masking is a best effort.
const fileMode = 0o600

// Check fails, before any work is done, if a dump could not be written to the path.
func Check(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return describe(path, fs.ErrExist)
	}
	temporary, err := createTemporary(path)
	if err == nil {
		err = errors.Join(temporary.Close(), os.Remove(temporary.Name()))
	}
	return describe(path, err)
}

func createTemporary(path string) (*os.File, error) {
	return os.CreateTemp(filepath.Dir(path), ".podgc-dump-*")
}

func describe(path string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("%s exists, and podgc never overwrites a file with a dump; give another name", path)
	}
	return fmt.Errorf("cannot save the dump to %s: %w", path, cmp.Or(errors.Unwrap(err), err))
}

// Write leaves the whole dump at the path, or nothing.
func Write(path string, recording source.Recording) error {
	temporary, err := createTemporary(path)
	if err != nil {
		return describe(path, err)
	}
	defer os.Remove(temporary.Name()) //nolint:errcheck // After the rename it is gone.
	if err := cmp.Or(pack(temporary, recording), temporary.Sync(), temporary.Close()); err != nil {
		return describe(path, err)
	}
	// Only the creation of a file can refuse a name that is taken.
	reserved, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, fileMode)
	if err != nil {
		return describe(path, err)
	}
	if err = cmp.Or(reserved.Close(), os.Rename(temporary.Name(), path)); err != nil {
		_ = os.Remove(path) // It is the empty file from above.
	}
	return describe(path, err)
}

type packer struct {
	archive  *tar.Writer
	scrubber scrubber
	at       time.Time
	err      error
}

func pack(out io.Writer, recording source.Recording) error {
	compressed := gzip.NewWriter(out)
	record := recording.Record
	p := &packer{archive: tar.NewWriter(compressed), scrubber: scrubber{mask.Numbered()}, at: record.Time}
	record.TypeMeta = api.Type(api.DumpRecordKind)
	record.FormatVersion = api.DumpFormat
	record.SavedBy = "kubectl-podgc/" + version.String()
	record.Objects = map[evidence.Kind]int{}
	for kind, objects := range recording.Objects {
		record.Objects[kind] = len(objects)
	}
	p.add(api.DumpRecordFile, scrubbed(p, record))
	for _, row := range evidence.Table() {
		if objects := recording.Objects[row.Kind]; len(objects) > 0 || row.Kind == evidence.Pods {
			p.add(row.Resource+".json", p.list(row, objects))
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(recording.Objects)) {
		if kind.IsCustom() {
			p.add("custom/"+api.FileName(string(kind))+".json", p.customList(recording.Objects[kind]))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(recording.Logs)) {
		p.add(name, recording.Logs[name])
	}
	return cmp.Or(p.err, p.archive.Close(), compressed.Close())
}

func (p *packer) add(name string, content []byte) {
	header := &tar.Header{Name: name, Mode: fileMode, Size: int64(len(content)), ModTime: p.at}
	headerErr := p.archive.WriteHeader(header)
	_, err := p.archive.Write(content)
	p.err = cmp.Or(p.err, headerErr, err)
}

func scrubbed[T any](p *packer, value T) []byte {
	encoded, encodeErr := json.Marshal(value)
	clean, err := p.scrubber.document(encoded)
	p.err = cmp.Or(p.err, encodeErr, err)
	return clean
}

// customList takes objects that name their own kind.
func (p *packer) customList(objects [][]byte) []byte {
	items := make([][]byte, len(objects))
	for i, encoded := range objects {
		items[i] = bytes.TrimSpace(scrubbed(p, json.RawMessage(encoded)))
	}
	return fmt.Appendf(nil, "{\"apiVersion\":\"v1\",\"kind\":\"List\",\"metadata\":{},\"items\":[\n%s\n]}\n", bytes.Join(items, []byte(",\n")))
}

// list has an item on each line, so that grep finds an object.
func (p *packer) list(row evidence.Row, objects [][]byte) []byte {
	list := fmt.Appendf(nil, `{"apiVersion":%q,"kind":"%sList","metadata":{},"items":[`, row.GroupVersion, row.Kind)
	separator := "\n"
	for _, encoded := range objects {
		object := row.New()
		p.err = cmp.Or(p.err, object.Unmarshal(encoded))
		object.GetObjectKind().SetGroupVersionKind(row.WithKind(string(row.Kind)))
		if pod, isPod := object.(*corev1.Pod); isPod {
			evidence.Keep(pod)
			mask.Masker{}.Pod(pod)
		}
		list = append(append(list, separator...), bytes.TrimSpace(scrubbed(p, object))...)
		separator = ",\n"
	}
	return append(list, "\n]}\n"...)
}
