package dump

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"maps"
	goruntime "runtime"
	"slices"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/parallel"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// piecesPerBatch makes a batch worth a goroutine.
const piecesPerBatch = 32

// readObjects decodes a file's pieces side by side, and takes its objects only if all are sound.
func (r *reader) readObjects(input io.Reader, m member) error {
	workers := parallel.Limited(goruntime.GOMAXPROCS(0))
	var batches []*batch
	var pieces []piece
	var failed atomic.Bool
	size := 0
	start := func() {
		b, own := newBatch(m, r), pieces
		batches, pieces, size = append(batches, b), nil, 0
		workers.Go(func() {
			for i := 0; i < len(own) && b.err == nil; i++ {
				b.err = b.addPiece(own[i])
			}
			b.seal()
			failed.CompareAndSwap(false, b.err != nil)
		})
	}
	var sections []logPart
	s := newSplitter(&abortable{text.Decoded(input), &failed}, func(p piece) {
		if pieces, size = append(pieces, p), size+len(p.data); len(pieces) == piecesPerBatch || size > 1<<20 {
			start()
		}
	}, func(log logPart) {
		if r.AllEvidence {
			sections = append(sections, log)
		}
	})
	// Once a piece is refused, whatever the splitter says is only its way of stopping.
	err := s.split()
	if failed.Load() {
		err = nil
	}
	start()
	workers.Wait()
	for _, b := range batches {
		err = cmp.Or(err, b.err)
	}
	for i := 0; i < len(batches) && err == nil; i++ {
		err = batches[i].resolve()
	}
	if err == nil && s.documents == 0 && m.optional && len(bytes.TrimSpace(r.head)) == 0 {
		return errNoObjects
	}
	if err != nil || s.documents == 0 {
		return err
	}

	f := &file{Dump: r.Dump, contents: contents{parts: sets.New[part](), lists: map[evidence.Kind]bool{}}}
	for _, b := range batches {
		b.commit(f)
	}
	for _, section := range sections {
		err = cmp.Or(err, r.keepLog(logFile{folder{tree: m.tree}, partName("", section.header), []logPart{section}}))
	}
	r.proof.take(f.contents, m, r.rows)
	if slices.Contains(slices.Collect(maps.Values(f.contents.lists)), true) {
		r.Incomplete = append(r.Incomplete, m.name)
	}
	r.files++
	return err
}

// file is a dump while it takes one file's objects.
type file struct {
	*Dump
	contents contents
}

var errAborted = errors.New("a piece was refused")

// abortable stops the reading of a large file once a piece of it has been refused.
type abortable struct {
	io.Reader
	failed *atomic.Bool
}

func (a *abortable) Read(p []byte) (int, error) {
	if a.failed.Load() {
		return 0, errAborted
	}
	return a.Reader.Read(p)
}
