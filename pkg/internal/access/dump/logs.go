package dump

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	// logBytes is how much of the end of each log is kept.
	logBytes = 32 << 10
	// maxKeptLogs bounds the logs that one archive keeps in memory.
	maxKeptLogs = 512 << 20

	// kubectl cluster-info dump writes logs between two markers, in its output or in this file.
	sectionsFile = "logs.txt"
	sectionStart = "==== START logs for container "
	sectionEnd   = "==== END logs for container "
)

// tree is a folder on disk, whose logs are read when they are asked for, or an archive, which has kept them.
type tree struct {
	onDisk string
	logs   map[string][]byte
	kept   int
}

// folder is where in its tree a file lies.
type folder struct {
	tree *tree
	path string
}

func (m member) folder() folder { return folder{m.tree, text.Intern(path.Dir(m.path))} }

func readTail(input io.Reader) ([]byte, error) {
	end := &text.Tail{Limit: logBytes}
	_, err := io.Copy(end, input)
	return bytes.Clone(end.Bytes()), err
}

func (r *reader) keepLog(input io.Reader, m member) error {
	if path.Base(m.path) == sectionsFile {
		return readSections(input, r.sections)
	}
	log, err := readTail(input)
	if m.tree.kept += len(log); m.tree.kept > maxKeptLogs {
		return errors.New("the archive's logs are over the limit of 512 MiB in memory; unpack it and pass the folder")
	}
	if m.tree.logs == nil {
		m.tree.logs = map[string][]byte{}
	}
	m.tree.logs[m.path] = log
	return err
}

func readSections(input io.Reader, into map[string][]byte) error {
	return newSplitter(text.Decoded(input), func(piece) {}, func(key string, log []byte) { into[key] = log }).split()
}

// readSection reads up to the marker that ends this very section, since a log may hold anything.
func (s *splitter) readSection() error {
	first, err := s.in.ReadString('\n')
	if err != nil {
		return errCutShort
	}
	key := strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(first), sectionStart), " ====")
	marker, log := []byte(sectionEnd+key+" ===="), &text.Tail{Limit: logBytes}
	for {
		s.source.sincePiece = 0
		line, err := s.in.ReadBytes('\n')
		// A log that does not end its last line has the marker on that line.
		if last, ends := bytes.CutSuffix(bytes.TrimRight(line, "\r\n"), marker); ends {
			_, _ = log.Write(last)
			s.section(key, bytes.Clone(log.Bytes()))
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

// Log returns the end of a container's log, or fs.ErrNotExist.
func (d *Dump) Log(pod *corev1.Pod, container string, previous bool) ([]byte, error) {
	at, found := d.Pods.position[identity{"Pod", pod.Namespace, pod.Name, pod.UID}]
	if !found {
		return nil, fs.ErrNotExist
	}
	in := d.Pods.entries[at].value.folder
	run, suffix := "current.log", ".log"
	if previous {
		run, suffix = "previous.log", "-previous.log"
	}
	candidates := []string{
		// These are the places in a Replicated bundle, and from either of a must-gather's two copies of the pod.
		path.Join("logs", pod.Namespace, pod.Name, container+suffix),
		path.Join(container, container, "logs", run),
		path.Join("..", "pods", pod.Name, container, container, "logs", run),
	}
	if _, archived := d.archivedAt[in]; archived {
		candidates = []string{api.ArchiveLogFile(container, previous)}
	}
	for _, name := range candidates {
		if log, kept := in.tree.logs[path.Join(in.path, name)]; kept {
			return log, nil
		}
		var log []byte
		if err := in.read(name, func(file io.Reader) (err error) { log, err = readTail(file); return err }); err == nil {
			return log, nil
		}
	}
	sections, key := map[string][]byte{}, container+" of pod "+podstate.Key(pod)
	// A file that is not there, or is cut short, leaves the log missing.
	_ = in.read(path.Join(pod.Name, sectionsFile), func(file io.Reader) error { return readSections(file, sections) })
	for _, from := range []map[string][]byte{sections, d.sections} {
		if log, kept := from[key]; kept {
			return log, nil
		}
	}
	// For a container in back-off the current log is that of the run that ended.
	if c, _ := podstate.FindContainer(pod, container); previous && c.ContainerStatus != nil && c.State.Waiting != nil {
		return d.Log(pod, container, false)
	}
	return nil, fs.ErrNotExist
}

// read opens a file on disk. Its name comes from a dump, so it must not lead out of the tree.
func (f folder) read(name string, use func(io.Reader) error) error {
	if f.tree.onDisk == "" {
		return fs.ErrNotExist
	}
	file, err := os.OpenInRoot(f.tree.onDisk, path.Join(f.path, name))
	if err != nil {
		return err
	}
	defer file.Close()
	return use(file)
}
