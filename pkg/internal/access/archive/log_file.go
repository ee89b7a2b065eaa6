package archive

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
)

// logFile takes a log under a hidden name. It remembers a failure of the disk, which must not pass for a log that is gone.
type logFile struct {
	folder string
	// file is nil until the first byte comes, since the logs of many dead pods are gone.
	file *os.File
	err  error
}

func (l *logFile) Write(p []byte) (n int, err error) {
	if l.file == nil && l.err == nil {
		l.file, l.err = os.CreateTemp(l.folder, ".log-")
	}
	if l.err == nil {
		n, l.err = l.file.Write(p)
	}
	return n, l.err
}

// reset drops what has been written and not kept.
func (l *logFile) reset() {
	if l.file != nil {
		l.file.Close()
		_ = os.Remove(l.file.Name()) // It is gone if it was kept.
		l.file = nil
	}
}

// keep gives the log its name. It replaces a saved log only if that is its own beginning, and otherwise takes the next number.
func (l *logFile) keep(r run) error {
	if _, err := l.Write(nil); err != nil {
		return err
	}
	for number := 1; ; number++ {
		path := filepath.Join(l.folder, api.ArchiveLogFile(r.container, r.previous, number))
		switch relation, err := compareLogs(path, l.file); {
		case err != nil:
			return err
		case relation == alreadySaved:
			return nil
		case relation == extendsSaved:
			return errors.Join(l.file.Sync(), l.file.Close(), os.Rename(l.file.Name(), path))
		}
	}
}

// relation is how a log that was just read stands to one that was saved before.
type relation int

const (
	// extendsSaved also covers a name under which nothing is saved.
	extendsSaved relation = iota
	alreadySaved
	otherRun
)

func compareLogs(savedPath string, fresh *os.File) (relation, error) {
	saved, err := os.Open(savedPath)
	if errors.Is(err, fs.ErrNotExist) {
		return extendsSaved, nil
	} else if err != nil {
		return 0, err
	}
	defer saved.Close()
	savedSize, savedErr := saved.Seek(0, io.SeekEnd)
	freshSize, freshErr := fresh.Seek(0, io.SeekEnd)
	savedSum, savedSumErr := sumOfStart(saved, min(savedSize, freshSize))
	freshSum, freshSumErr := sumOfStart(fresh, min(savedSize, freshSize))
	switch err := errors.Join(savedErr, freshErr, savedSumErr, freshSumErr); {
	case err != nil || !bytes.Equal(savedSum, freshSum):
		return otherRun, err
	case freshSize > savedSize:
		return extendsSaved, nil
	}
	return alreadySaved, nil
}

func sumOfStart(file *os.File, size int64) ([]byte, error) {
	hash := sha256.New()
	_, err := io.Copy(hash, io.NewSectionReader(file, 0, size))
	return hash.Sum(nil), err
}
