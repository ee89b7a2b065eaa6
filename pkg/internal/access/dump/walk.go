package dump

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

type reader struct {
	*Dump
	Options
	rows map[schema.GroupKind]evidence.Row
	// files counts those that held objects, and logFiles those that may be logs.
	files, logFiles int
	// members, unpacked and keptLogs count against the limits.
	members, keptLogs int
	unpacked          int64
	// head is the start of the file that was last read.
	head []byte
}

func (r *reader) readPath(name string) error {
	file, err := os.Open(name)
	if err != nil {
		return errors.Unwrap(err)
	}
	defer file.Close()
	switch info, err := file.Stat(); {
	case err != nil:
		return err
	case info.IsDir():
		return r.readFolder(member{name: name, input: name})
	}
	if log := namedLog(name); log.isLog(file) {
		return r.addLog(nil, log)
	}
	beside := &tree{onDisk: filepath.Dir(name), lone: true}
	return r.readStream(file, member{name: name, input: name, path: filepath.Base(name), tree: beside})
}

// namedLog keeps the two folders above the file in its path, since they may name its namespace and its pod.
func namedLog(name string) member {
	whole, _ := filepath.Abs(name) // Without a working directory the file could not have been opened.
	top := filepath.Dir(filepath.Dir(filepath.Dir(whole)))
	inside, _ := filepath.Rel(top, whole)
	return member{name: name, input: name, path: filepath.ToSlash(inside), tree: &tree{onDisk: top}}
}

// isLog is for a file that the user has named, where objects count as objects under any name.
func (m member) isLog(file *os.File) bool {
	namedLikeOne := logName.MatchString(m.path) || plainLogName.MatchString(m.path) && sizeOf(file) > 0
	if !namedLikeOne {
		return false
	}
	head, _ := io.ReadAll(text.Decoded(io.NewSectionReader(file, 0, headBytes))) // What cannot be read is no object.
	holdsObjects := objectsStart.Match(head) && (bytes.Contains(head, []byte("metadata")) || bytes.Contains(head, []byte("items")))
	return !holdsObjects
}

func (r *reader) readFolder(top member) error {
	root, err := os.OpenRoot(top.name)
	if err != nil {
		return err
	}
	defer root.Close()
	t := &tree{onDisk: top.name}
	return fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil && name != ".":
			r.Skipped = append(r.Skipped, Skipped{top.inside(t, name).name, err, evidence.Pods})
			return nil
		case err != nil:
			return err
		case entry.IsDir() && hidden(name):
			return fs.SkipDir
		case entry.IsDir():
			return nil
		}
		return r.readMember(top.inside(t, name), func() (io.ReadCloser, error) { return openRegular(root, name) })
	})
}

var errNotAFile = errors.New("it is a link or a device, which is not followed")

// openRegular looks first, since opening a named pipe would wait for ever. The root refuses a link that leads out of it.
func openRegular(root *os.Root, name string) (*os.File, error) {
	if info, err := root.Stat(name); err != nil || !info.Mode().IsRegular() {
		return nil, errNotAFile
	}
	return root.Open(name)
}

// readMember reads one file of a folder or an archive, and skips it if it must.
func (r *reader) readMember(m member, open func() (io.ReadCloser, error)) error {
	failed, isErrorFile := r.errorFileOf(m)
	isLog := logName.MatchString(m.path) && !isErrorFile && !m.mayListErrors()
	switch {
	case hidden(m.path):
		return nil
	case isLog && (!r.AllEvidence || m.tree.onDisk != ""):
		return r.addLog(nil, m)
	}
	r.head = nil
	file, err := open()
	if err == nil {
		if isErrorFile {
			err = r.readErrorFile(file, m, failed)
		} else {
			err = r.readStream(file, m)
		}
		file.Close()
	}
	// Without its record, a saved dump's partial lists would pass for whole ones.
	if path.Base(m.path) == api.DumpRecordFile && r.Saved == nil {
		err = fatalError{cmp.Or(err, errors.New("it is not the record of a saved dump"))}
	}
	switch {
	case errors.As(err, new(fatalError)):
		return fmt.Errorf("%s: %w", m.path, err)
	case err != nil && !isLog:
		r.skip(m, r.head, err)
	}
	return nil
}

// headBytes is enough of a file to tell what it holds.
const headBytes = 4096

var errNoObjects = formatError{errors.New("it holds no objects"), true}

// readStream unpacks the input, whatever its name says, until it comes to objects or a log.
func (r *reader) readStream(input io.Reader, m member) error {
	buffered := bufio.NewReaderSize(input, headBytes)
	start, peekErr := buffered.Peek(headBytes)
	if unpacked, err := r.unpack(input, buffered, m); unpacked {
		return err
	}
	r.head, _ = io.ReadAll(text.Decoded(bytes.NewReader(start))) // A character that is cut in two does no harm.
	r.noteStatedTime(m, r.head)
	switch {
	case sizeOf(input) > maxFileBytes && (!m.optional || m.promisesObjects(r.head)):
		return errFileTooLarge
	case !m.optional || m.promisesObjects(r.head):
		if peekErr != nil && !errors.Is(peekErr, io.EOF) {
			return damaged(peekErr)
		}
		return r.readObjects(buffered, m)
	case archiveName.MatchString(m.path) && peekErr != nil && !errors.Is(peekErr, io.EOF):
		return damaged(peekErr)
	case archiveName.MatchString(m.path) && len(bytes.Trim(start, "\x00")) > 0:
		return errors.New("it is no archive, though its name says so")
	case m.mayListErrors():
		return r.readErrorList(buffered, m)
	case m.mayBeLog():
		return r.addLog(buffered, m)
	}
	return errNoObjects
}

// sizeOf is 0 for an input that is no file on disk.
func sizeOf(input io.Reader) int64 {
	if file, isFile := input.(*os.File); isFile {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

func damaged(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errCutShort
	}
	return err
}
