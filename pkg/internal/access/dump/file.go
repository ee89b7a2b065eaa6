package dump

import (
	"cmp"
	"errors"
	"io"
	"maps"
	goruntime "runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// piecesPerBatch makes a batch worth a goroutine.
const piecesPerBatch = 32

// readObjects decodes a file's pieces side by side, and takes its objects only if all are sound.
func (r *reader) readObjects(input io.Reader, m member) error {
	var workers errgroup.Group
	workers.SetLimit(goruntime.GOMAXPROCS(0))
	var batches []*batch
	var pieces []piece
	var failed atomic.Bool
	size := 0
	start := func() {
		b, own := newBatch(m, r.CountPods), pieces
		batches, pieces, size = append(batches, b), nil, 0
		workers.Go(func() error {
			for i := 0; i < len(own) && b.err == nil; i++ {
				b.err = b.addPiece(own[i])
			}
			b.projection = nil
			failed.CompareAndSwap(false, b.err != nil)
			return nil
		})
	}
	sections := map[string][]byte{}
	s := newSplitter(&abortable{text.Decoded(input), &failed}, func(p piece) {
		if pieces, size = append(pieces, p), size+len(p.data); len(pieces) == piecesPerBatch || size > 1<<20 {
			start()
		}
	}, func(key string, log []byte) {
		if r.Logs {
			sections[key] = log
		}
	})
	err := s.split()
	if errors.Is(err, errAborted) {
		err = nil
	}
	start()
	_ = workers.Wait() // Each batch has its own error, so that the first in the file is reported.
	for _, b := range batches {
		err = cmp.Or(err, b.err)
	}
	for i := 0; i < len(batches) && err == nil; i++ {
		err = batches[i].resolve()
	}
	if err != nil || s.documents == 0 {
		return err
	}

	f := &file{Dump: r.Dump, continued: map[string]bool{}}
	for _, b := range batches {
		b.commit(f)
	}
	maps.Copy(r.sections, sections)
	if slices.Contains(slices.Collect(maps.Values(f.continued)), true) {
		r.Incomplete = append(r.Incomplete, m.name)
	}
	r.files++
	return nil
}

// file is a dump while it takes one file's objects.
type file struct {
	*Dump
	// continued says of each kind whether its last list has more pages.
	continued map[string]bool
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
