package dump

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"

	"github.com/klauspost/compress/s2"
	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	// logBytes is how much of the end of each log is kept.
	logBytes = 32 << 10
	// maxKeptLogs bounds the compressed logs that are kept in memory.
	maxKeptLogs = 512 << 20

	// Some collectors write logs between two markers.
	sectionStart = "==== START logs for "
	sectionEnd   = "==== END logs for "
)

// logFile is a file that may be a container's log.
type logFile struct {
	folder
	base string
	// parts is nil for a file on disk, which is read when it is asked for.
	parts []logPart
}

// logPart is the compressed end of a whole file, or of a section with that header.
type logPart struct {
	header string
	tail   []byte
}

func (l logFile) name() string { return path.Join(l.path, l.base) }

// addLog reads the input only for a file of an archive.
func (r *reader) addLog(input *bufio.Reader, m member) (err error) {
	r.logFiles++
	if !r.AllEvidence {
		return nil
	}
	log := logFile{folder: m.folder(), base: path.Base(m.path)}
	if m.tree.onDisk == "" {
		log.parts = readParts(input)
	}
	return r.keepLog(log)
}

func (r *reader) keepLog(log logFile) error {
	for _, part := range log.parts {
		r.keptLogs += len(part.tail)
	}
	if r.keptLogs > maxKeptLogs {
		return overLimit("512 MiB of logs in memory; unpack it and pass the folder")
	}
	r.logs = append(r.logs, log)
	return nil
}

// readParts gives nothing for a log that is cut short, since its end would be missing.
func readParts(input io.Reader) (parts []logPart) {
	decoded := bufio.NewReader(text.Decoded(input))
	if start, _ := decoded.Peek(len(sectionStart)); string(start) == sectionStart {
		_ = newSplitter(decoded, func(piece) {}, func(part logPart) { parts = append(parts, part) }).split()
		return parts
	}
	end := &text.Tail{Limit: logBytes}
	if _, err := decoded.WriteTo(end); err != nil {
		return nil
	}
	return []logPart{newLogPart("", end)}
}

// newLogPart drops a first line that was cut, which could have lost the key in front of a secret.
func newLogPart(header string, end *text.Tail) logPart {
	tail := end.Bytes()
	if _, whole, found := bytes.Cut(tail, []byte("\n")); len(tail) == logBytes && found && len(whole) > 0 {
		tail = whole
	}
	return logPart{header, compress(tail)}
}

// readSection reads up to the marker that ends this very section, since a log may hold anything.
func (s *splitter) readSection() error {
	first, err := s.in.ReadString('\n')
	if err != nil {
		return errCutShort
	}
	header := strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(first), sectionStart), " ====")
	marker, log := []byte(sectionEnd+header+" ===="), &text.Tail{Limit: logBytes}
	for {
		s.source.sincePiece = 0
		line, err := s.in.ReadBytes('\n')
		// A log that does not end its last line has the marker on that line.
		if last, ends := bytes.CutSuffix(bytes.TrimRight(line, "\r\n"), marker); ends {
			_, _ = log.Write(last)
			s.section(newLogPart(header, log))
			return nil
		}
		if errors.Is(err, io.EOF) {
			return errCutShort
		}
		if err != nil {
			return err
		}
		_, _ = log.Write(line)
	}
}

// read gives the parts of the file. Its name comes from a dump, so it must not lead out of the tree.
func (l logFile) read() []logPart {
	if l.parts != nil || l.tree.onDisk == "" {
		return l.parts
	}
	root, err := os.OpenRoot(l.tree.onDisk)
	if err != nil {
		return nil
	}
	defer root.Close()
	file, err := openRegular(root, l.name())
	if err != nil {
		return nil
	}
	defer file.Close()
	buffered := bufio.NewReader(file)
	switch plain, err := decompressed(buffered); {
	case err != nil:
		return nil
	case plain != nil:
		defer plain.Close()
		return readParts(io.LimitReader(plain, maxFileBytes))
	}
	return readParts(buffered)
}

// Log returns the end of a container's log, or fs.ErrNotExist.
func (d *Dump) Log(pod *corev1.Pod, container string, previous bool) ([]byte, error) {
	if part, found := d.logIndex().find(pod, container, previous); found {
		return s2.Decode(nil, part.tail)
	}
	// For a container in back-off the current log is that of the run that ended.
	c, _ := podstate.FindContainer(pod, container)
	if previous && c.ContainerStatus != nil && c.State.Waiting != nil && d.Saved == nil {
		return d.Log(pod, container, false)
	}
	return nil, fs.ErrNotExist
}
