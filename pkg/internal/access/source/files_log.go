package source

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/api"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Log implements Source, from an archive or from the folder of a `kubectl cluster-info dump`.
func (f *Files) Log(_ context.Context, pod *corev1.Pod, container string, previous bool, lines int) ([]byte, error) {
	folder := f.folders[pod.UID]
	if folder == "" {
		return nil, ErrNotInFiles
	}
	// The names come from a file, so they must not lead out of its folder.
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer root.Close()

	var log []byte
	if _, archived := f.archivedAt[folder]; archived {
		log, err = root.ReadFile(api.ArchiveLogFile(container, previous))
	} else if log, err = root.ReadFile(filepath.Join(pod.Name, "logs.txt")); err == nil {
		marker := " logs for container " + container + " of pod " + podstate.Key(pod) + " ====\n"
		_, log, _ = bytes.Cut(log, []byte("==== START"+marker))
		log, _, _ = bytes.Cut(log, []byte("==== END"+marker))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNotInFiles
	}
	if err == nil {
		log, err = realLog(log)
	}
	all := bytes.SplitAfter(bytes.TrimSuffix(log, []byte("\n")), []byte("\n"))
	return bytes.Join(all[max(0, len(all)-lines):], nil), err
}
