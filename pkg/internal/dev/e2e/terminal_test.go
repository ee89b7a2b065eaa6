package e2e

import (
	"io"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/creack/pty"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
)

// keyboard is a terminal's input. Closing it types Ctrl-D.
type keyboard struct{ *os.File }

func (k keyboard) Close() error {
	_, err := k.WriteString("\x04")
	return err
}

// inTerminal starts podgc on a real pseudo-terminal of 80 columns.
func (l *lab) inTerminal(env string, args ...string) *process {
	l.t.Helper()
	return l.onTerminal(l.command("kubectl-podgc", args...), 80, env)
}

func (l *lab) onTerminal(p *process, columns uint16, env string) *process {
	l.t.Helper()
	p.Stdout, p.Stderr, p.Env = nil, nil, append(p.Env, "TERM=xterm")
	p.Env = slices.DeleteFunc(p.Env, func(entry string) bool { return strings.HasPrefix(entry, "NO_COLOR=") })
	p.Env = append(p.Env, strings.Fields(env)...)
	terminal, err := pty.StartWithSize(p.Cmd, &pty.Winsize{Cols: columns, Rows: 24})
	l.must(err)
	p.stdin = keyboard{terminal}
	go func() {
		defer close(p.exited)
		defer terminal.Close()
		_, _ = io.Copy(&p.stdout, terminal) // It ends in an error when the program does.
		_ = p.Wait()
	}()
	return p
}

func TestTerminal(t *testing.T) {
	testrun.SkipUnderRace(t)
	testrun.SkipOnOlderServers(t)
	t.Parallel()
	runLabs(t, testcluster.New(t, testcluster.Options{}), map[string]func(*lab){
		"the prompt": func(l *lab) {
			l.addEvicted(1)
			ask := func() *process { return l.inTerminal("", "evict").awaitText("Evict 1 pod in context lab? [y/N]") }
			ask().answer("n\n").wantExit(0)
			ask().answer("").wantExit(1).want("--yes")
			interrupted := ask()
			_, err := io.WriteString(interrupted.stdin, "\x03")
			l.must(err)
			interrupted.wantExit(130)
			l.wantStored(1)
			ask().answer("y\n").wantExit(0)
			l.wantStored(0)
		},
		"colour": func(l *lab) {
			l.addEvicted(1)
			for name, c := range map[string]struct {
				run     *process
				colored bool
			}{
				"a terminal":     {l.inTerminal("", "list"), true},
				"NO_COLOR":       {l.inTerminal("NO_COLOR=1", "list"), false},
				"--color=never":  {l.inTerminal("", "list", "--color=never"), false},
				"a pipe":         {l.start("list"), false},
				"--color=always": {l.start("list", "--color=always"), true},
			} {
				if printed := c.run.wantExit(0).all(); strings.Contains(printed, "\x1b[") != c.colored {
					l.t.Errorf("%s: %q", name, printed)
				}
			}
		},
		"lines fit": func(l *lab) {
			l.add(l.pod("checkout-7d9f8c5b6-x2x7q").EmptyDir("cache").CrashLooping(20), l.pod("web-7d9f8c5b6-k2x7q").Evicted(time.Hour))
			for _, args := range []string{"list", "list --group-by cause", "evict --dry-run", "explain", "explain checkout-7d9f8c5b6-x2x7q", "tolerations", "tolerations -A",
				"--help", "list --help", "explain --help", "evict --help", "delete --help", "tolerations --help"} {
				for line := range strings.Lines(l.inTerminal("NO_COLOR=1", strings.Fields(args)...).wantExit(0).all()) {
					if line = strings.TrimRight(line, "\r\n"); utf8.RuneCountInString(line) > 80 && len(suggestionsIn(line)) == 0 {
						l.t.Errorf("%s: %s", args, line)
					}
				}
			}
		},
		"progress": func(l *lab) {
			l.addEvicted(3)
			release := make(chan struct{})
			l.through(when(func(r *http.Request) bool { return isRemoval(r) && strings.Contains(r.URL.Path, "dead-002") }, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
				<-release
				server.ServeHTTP(w, r)
			}))
			run := l.inTerminal("NO_COLOR=1", "evict", "--reason", "all", "--yes").awaitText("(2/3, ")
			close(release)
			run.wantExit(0).want(`removing .* pods/\w+\)`, `\r *\r+removed +\S+dead-002`)
		},
		"completion": func(l *lab) {
			l.addEvicted(1)
			l.add(l.pod("fine"))
			l.createDeployment("web")
			l.addNode(func(*http.Request) string { return "" })
			for line, want := range map[string]string{
				"ex": "explain", "evict ": "dead-000", "evict pod/d": "pod/dead-000", "explain fin": "fine", "evict --reason Evicted,crash": "Evicted,CrashLoopBackOff",
				"delete --allow un": "unmanaged", "list -n compl": "completion", "list --context ": "lab", "list --node ": "completion",
				"explain deploy/": "deploy/web", "tolerations --undo deployment/w": "deployment/web", "list --contexts ": "lab", "list --diagnosis out-of-m": "out-of-memory",
				"evict --removal no": "no-help", "list -o mark": "markdown", "list --since 2": "2h",
			} {
				run := l.command("kubectl_complete-podgc", strings.Split(line, " ")...).start().wantExit(0)
				run.want(`\A` + regexp.QuoteMeta(want) + `(\t.*)?\n:4\n\z`)
			}
			if l.Version.Minor() >= 26 {
				l.kubectl("", "__complete", "podgc", "evict", "d").want("^dead-000$")
			}
			l.through(hang)
			l.command("kubectl_complete-podgc", "evict", "").start().wantExit(0).want(`\A:4\n\z`)
		},
	})
}
