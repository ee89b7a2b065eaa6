package dump

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

type reader struct {
	*Dump
	Options
	rows map[schema.GroupKind]evidence.Row
	// files counts those that held objects.
	files int
	// members and unpacked count against the limits.
	members  int
	unpacked int64
}

// member is a file in a tree.
type member struct {
	// name is what the user knows it by, and path where it lies in its tree.
	name, path string
	tree       *tree
}

func (m member) inside(t *tree, name string) member {
	name = path.Clean(name)
	return member{name: filepath.Join(m.name, name), path: name, tree: t}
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
		return r.readFolder(member{name: name})
	}
	return r.readStream(file, member{name: name, path: filepath.Base(name), tree: &tree{onDisk: filepath.Dir(name)}}, 0)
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
		case err != nil:
			return err
		case entry.IsDir() && hidden(name):
			return fs.SkipDir
		case entry.IsDir():
			return nil
		}
		return r.readMember(top.inside(t, name), 0, func() (io.ReadCloser, error) {
			// Opening a named pipe would wait for ever. The root refuses a link that leads out of it.
			if info, err := root.Stat(name); err != nil || !info.Mode().IsRegular() {
				return nil, cmp.Or(err, errNotAFile)
			}
			return root.Open(name)
		})
	})
}

var errNotAFile = errors.New("it is a link or a device, which is not followed")

// hidden files are an editor's, a file manager's, or an archive's half-written ones.
func hidden(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return part != "." && part != ".." && strings.HasPrefix(part, ".") || part == "__MACOSX"
	})
}

// readMember reads one file of a folder or an archive, and skips it if it must.
func (r *reader) readMember(m member, depth int, open func() (io.ReadCloser, error)) error {
	extension := strings.ToLower(path.Ext(m.path))
	isLog := extension == ".log" || path.Base(m.path) == sectionsFile
	failed, isErrorFile := r.errorFileOf(m)
	switch {
	case isErrorFile && !hidden(m.path):
	case hidden(m.path), isLog && (!r.AllEvidence || m.tree.onDisk != ""):
		return nil
	case !isLog && !slices.Contains([]string{".json", ".yaml", ".yml", ".gz", ".tgz", ".tar", ".zip"}, extension):
		r.Skipped = append(r.Skipped, Skipped{Name: m.name})
		return nil
	}
	file, err := open()
	if err == nil {
		switch {
		case isErrorFile:
			err = r.readErrorFile(file, m, failed)
		case isLog:
			err = r.keepLog(file, m)
		default:
			err = r.readStream(file, m, depth)
		}
		file.Close()
	}
	var format formatError
	switch {
	case errors.As(err, new(fatalError)):
		return fmt.Errorf("%s: %w", m.path, err)
	case err == nil, isLog && errors.Is(err, errNotAFile):
	case errors.As(err, &format) && format.foreign:
		r.Skipped = append(r.Skipped, Skipped{Name: m.name})
	default:
		r.Skipped = append(r.Skipped, Skipped{m.name, err})
	}
	return nil
}

// readStream unpacks the input, whatever its name says, until it comes to objects.
func (r *reader) readStream(input io.Reader, m member, depth int) error {
	const tarMagicAt = 257
	if depth > maxNesting {
		return overLimit(fmt.Sprint(maxNesting, " archives or compressions inside each other"))
	}
	var size int64
	file, isFile := input.(*os.File)
	if isFile {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			size = info.Size()
		}
	}
	buffered := bufio.NewReader(input)
	start, _ := buffered.Peek(tarMagicAt + len("ustar")) // A fault of the input comes up again below.
	switch {
	case bytes.HasPrefix(start, []byte("\x1f\x8b")):
		unzipped, err := gzip.NewReader(buffered)
		if err != nil {
			return damaged(err)
		}
		m.path = strings.TrimSuffix(m.path, ".gz")
		return r.readStream(&counted{unzipped, r}, m, depth+1)
	case bytes.HasPrefix(start, []byte("PK\x03\x04")) && size > 0:
		return r.readZip(file, size, m, depth+1)
	case bytes.HasPrefix(start, []byte("PK\x03\x04")):
		whole, err := io.ReadAll(io.LimitReader(buffered, maxBufferedZip+1))
		if err != nil || len(whole) > maxBufferedZip {
			return cmp.Or(damaged(err), overLimit("256 MiB for a zip in a pipe or another archive; pass it as a file"))
		}
		return r.readZip(bytes.NewReader(whole), int64(len(whole)), m, depth+1)
	case len(start) > tarMagicAt && string(start[tarMagicAt:]) == "ustar":
		return r.readTar(buffered, m, depth+1)
	case size > maxFileBytes:
		return errFileTooLarge
	}
	return r.readObjects(buffered, m)
}

var (
	errFileTooLarge  = overLimit("4 GiB a file; dump one namespace a file and pass the folder")
	errTotalTooLarge = overLimit("16 GiB unpacked")
)

func damaged(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errCutShort
	}
	return err
}

// counted holds unpacked bytes to the limit.
type counted struct {
	io.Reader
	reader *reader
}

func (c *counted) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	if c.reader.unpacked += int64(n); c.reader.unpacked > maxTotalBytes {
		return n, errTotalTooLarge
	}
	return n, err
}

// admit goes by the size that an archive states, so that a bomb is refused before it is unpacked.
func (r *reader) admit(size uint64) error {
	r.members++
	switch {
	case r.members > maxMembers:
		return overLimit(text.Number(maxMembers) + " members of archives")
	case size > maxFileBytes:
		return errFileTooLarge
	case r.unpacked+int64(size) > maxTotalBytes:
		return errTotalTooLarge
	}
	return nil
}

// readTar gives fatal errors, because the members before a fault have been taken.
func (r *reader) readTar(input io.Reader, top member, depth int) error {
	t, archive := &tree{}, tar.NewReader(input)
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			// The checksum of a gzip comes after the last member.
			if _, err = io.Copy(io.Discard, input); err == nil {
				return nil
			}
		}
		if err != nil {
			return fatalError{damaged(err)}
		}
		if err := r.admit(uint64(header.Size)); err != nil {
			return err
		}
		if header.Typeflag == tar.TypeDir || header.Typeflag == tar.TypeXGlobalHeader {
			continue
		}
		if err := r.readMember(top.inside(t, header.Name), depth, func() (io.ReadCloser, error) {
			if header.Typeflag != tar.TypeReg {
				return nil, errNotAFile
			}
			return io.NopCloser(archive), nil
		}); err != nil {
			return err
		}
	}
}

func (r *reader) readZip(input io.ReaderAt, size int64, top member, depth int) error {
	archive, err := zip.NewReader(input, size)
	if err != nil {
		return fmt.Errorf("the zip is damaged or cut short: %w", err)
	}
	// The library fails a member that is larger than it says.
	for _, file := range archive.File {
		if err := r.admit(file.UncompressedSize64); err != nil {
			return err
		}
		r.unpacked += int64(file.UncompressedSize64)
	}
	t := &tree{}
	for _, file := range archive.File {
		if file.Mode().IsDir() {
			continue
		}
		// Some tools on Windows write backslashes.
		if err := r.readMember(top.inside(t, strings.ReplaceAll(file.Name, `\`, "/")), depth, func() (io.ReadCloser, error) {
			if !file.Mode().IsRegular() {
				return nil, errNotAFile
			}
			return file.Open()
		}); err != nil {
			return err
		}
	}
	return nil
}
