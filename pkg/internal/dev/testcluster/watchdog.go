package testcluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"al.essio.dev/pkg/shellescape"
)

// watchdogScript waits for its standard input to close, which the kernel sees to however the
// starting process ends. It then kills the programs that the wrappers recorded, if they are still ours.
const watchdogScript = `trap '' INT TERM HUP
cat >/dev/null
for pid in $(cat "$0/pids" 2>/dev/null); do
	case $(ps -ww -o args= -p "$pid" 2>/dev/null || cat "/proc/$pid/cmdline" 2>/dev/null) in *"$0"*) kill -9 "$pid" ;; esac
done
rm -rf "$0"`

// watchdog ends a cluster's programs even when a panic or a kill skips every clean-up.
type watchdog struct {
	dir      string
	process  *exec.Cmd
	lifeline io.WriteCloser
}

// startWatchdog guards programs that have dir among their arguments, and removes dir after them.
func startWatchdog(dir string) (w *watchdog, err error) {
	w = &watchdog{dir: dir, process: exec.CommandContext(context.Background(), "sh", "-c", watchdogScript, dir)}
	if w.lifeline, err = w.process.StdinPipe(); err != nil {
		return nil, err
	}
	return w, w.process.Start()
}

// wrap returns the path of a script that records its process id and then becomes the program.
func (w *watchdog) wrap(program string) (string, error) {
	path := filepath.Join(w.dir, "run-"+filepath.Base(program))
	script := fmt.Sprintf("#!/bin/sh\necho $$ >>%s\nexec %s \"$@\"\n", shellescape.Quote(filepath.Join(w.dir, "pids")), shellescape.Quote(program))
	// A fork in another goroutine would inherit the open file, and running it would then fail as busy.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return path, os.WriteFile(path, []byte(script), 0o700)
}

func (w *watchdog) stop() error { return errors.Join(w.lifeline.Close(), w.process.Wait()) }
