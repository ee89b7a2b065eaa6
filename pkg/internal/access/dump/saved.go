package dump

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/safejson"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

func (b *batch) addDumpRecord(data []byte) error {
	record := &api.DumpRecord{}
	// A later format may not decode, so its version is looked at first.
	err := json.Unmarshal(data, &struct {
		Version *int `json:"formatVersion"`
	}{&record.FormatVersion})
	if err = cmp.Or(err, record.Check()); err == nil {
		err = safejson.Unmarshal(data, record)
	}
	if err == nil && record.Time.IsZero() {
		err = errors.New("it has no time")
	}
	for _, read := range record.Reads {
		if !read.Kind.IsCustom() && !slices.ContainsFunc(evidence.Table(), func(row evidence.Row) bool { return row.Kind == read.Kind }) {
			err = cmp.Or(err, fmt.Errorf("its reads have the unknown kind %q", read.Kind))
		}
	}
	if err != nil {
		return fatalError{err}
	}
	if b.reader.Saved != nil && !reflect.DeepEqual(b.reader.Saved, record) {
		return fatalError{errors.New("it is a second saved dump; each has its own time and scope, so read one at a time")}
	}
	b.then(func(f *file) {
		f.Saved = record
		f.savedIn = b.member.folder()
	})
	return nil
}

// checkSavedCounts takes back the record's word for each kind that has lost objects since it was saved.
func (d *Dump) checkSavedCounts() {
	if d.Saved == nil {
		return
	}
	for _, row := range evidence.Table() {
		count := 0
		for _, objects := range d.objects[row.Kind] {
			count += len(objects.entries)
		}
		if row.Kind == evidence.Pods {
			count = len(d.pods.entries)
		}
		if saved := d.Saved.Objects[row.Kind]; count < saved {
			why := fmt.Sprintf("%s were saved, and the files have %s", text.Number(saved), text.Number(count))
			d.Uncollected = append(d.Uncollected, Uncollected{Kind: row.Kind, File: api.DumpRecordFile, Error: why})
			d.Saved.Reads = slices.DeleteFunc(d.Saved.Reads, func(read api.DumpRead) bool {
				return read.Kind == row.Kind || slices.Contains(row.Parts(), read.Kind)
			})
		}
	}
}
