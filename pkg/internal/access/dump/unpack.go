package dump

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var (
	errFileTooLarge  = overLimit("4 GiB a file; dump one namespace a file and pass the folder")
	errTotalTooLarge = overLimit("16 GiB unpacked")
	errTooDeep       = fmt.Errorf("it is over the limit of %d archives or compressions inside each other", maxNesting)
)

var bzip2Start = regexp.MustCompile(`\ABZh[1-9]1AY&SY`)

// decompressed is nil for input that is not compressed.
func decompressed(input *bufio.Reader) (io.ReadCloser, error) {
	const longestMagic = 10
	switch start, _ := input.Peek(longestMagic); {
	case bytes.HasPrefix(start, []byte("\x1f\x8b")):
		return gzip.NewReader(input)
	case bytes.HasPrefix(start, []byte("\xfd7zXZ\x00")):
		reader, err := xz.NewReader(input)
		return io.NopCloser(reader), err
	case bytes.HasPrefix(start, []byte("\x28\xb5\x2f\xfd")):
		reader, err := zstd.NewReader(input, zstd.WithDecoderConcurrency(1))
		return reader.IOReadCloser(), err
	case bzip2Start.Match(start):
		return io.NopCloser(bzip2.NewReader(input)), nil
	}
	return nil, nil //nolint:nilnil // Most input is not compressed.
}

// unpack reads the input if it is compressed or is an archive, and reports whether it was.
func (r *reader) unpack(input io.Reader, buffered *bufio.Reader, m member) (bool, error) {
	const tarMagicAt = 257
	start, _ := buffered.Peek(tarMagicAt + len("ustar")) // A fault of the input comes up again below.
	isZip := bytes.HasPrefix(start, []byte("PK\x03\x04"))
	isTar := len(start) > tarMagicAt && string(start[tarMagicAt:]) == "ustar"
	plain, err := decompressed(buffered)
	if err != nil || plain == nil && !isZip && !isTar {
		return err != nil, damaged(err)
	}
	// A tar and its compression count as one.
	if !isTar || !m.compressed {
		m.depth++
	}
	switch {
	case m.depth > maxNesting:
		return true, errTooDeep
	case isTar:
		return true, r.readTar(buffered, m)
	case isZip:
		return true, r.readZip(input, buffered, m)
	}
	defer plain.Close()
	m.compressed = true
	return true, r.readStream(&counted{plain, r}, m)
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

// readTar keeps the members that came before a fault.
func (r *reader) readTar(input io.Reader, top member) error {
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
			r.head = []byte(evidence.Pods) // Whatever its name, the rest may have held some.
			return damaged(err)
		}
		if err := r.admit(uint64(header.Size)); err != nil {
			return err
		}
		if header.Typeflag == tar.TypeDir || header.Typeflag == tar.TypeXGlobalHeader {
			continue
		}
		open := func() (io.ReadCloser, error) {
			if header.Typeflag != tar.TypeReg {
				return nil, errNotAFile
			}
			return io.NopCloser(archive), nil
		}
		if err := r.readMember(top.inside(t, header.Name), open); err != nil {
			return err
		}
	}
}

func openZip(input io.Reader, buffered *bufio.Reader) (*zip.Reader, error) {
	if file, isFile := input.(*os.File); isFile && sizeOf(file) > 0 {
		return zip.NewReader(file, sizeOf(file))
	}
	whole, err := io.ReadAll(io.LimitReader(buffered, maxBufferedZip+1))
	if err != nil || len(whole) > maxBufferedZip {
		return nil, cmp.Or(err, overLimit("256 MiB for a zip in a pipe or another archive; pass it as a file"))
	}
	return zip.NewReader(bytes.NewReader(whole), int64(len(whole)))
}

func (r *reader) readZip(input io.Reader, buffered *bufio.Reader, top member) error {
	archive, err := openZip(input, buffered)
	if errors.As(err, new(fatalError)) {
		return err
	} else if err != nil {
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
		open := func() (io.ReadCloser, error) {
			if !file.Mode().IsRegular() {
				return nil, errNotAFile
			}
			return file.Open()
		}
		// Some tools on Windows write backslashes.
		if err := r.readMember(top.inside(t, strings.ReplaceAll(file.Name, `\`, "/")), open); err != nil {
			return err
		}
	}
	return nil
}
