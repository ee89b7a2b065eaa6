package e2e

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"sync"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
)

// output can be read while a process writes it.
type output struct {
	mutex sync.Mutex
	text  bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.text.String()
}

type process struct {
	*exec.Cmd
	t              *testing.T
	stdin          io.WriteCloser
	stdout, stderr output
	exited         chan struct{}
}

// command prepares a program that connects as the lab does.
func (l *lab) command(program string, args ...string) *process {
	l.t.Helper()
	l.must(l.AwaitCache(l.t.Context(), l.namespace))
	p := &process{Cmd: exec.CommandContext(l.t.Context(), program, args...), t: l.t, exited: make(chan struct{})}
	// CI tunes the garbage collector, which would hide growth in podgc's own memory.
	p.Env = append(os.Environ(), "KUBECONFIG="+l.kubeconfig, "KUBECACHEDIR="+l.CacheDir(), "GOGC=", "GOMEMLIMIT=")
	p.Stdout, p.Stderr = &p.stdout, &p.stderr
	return p
}

func (p *process) start() *process {
	p.t.Helper()
	var err error
	if p.Stdin == nil {
		p.stdin, err = p.StdinPipe()
		testcluster.Must(p.t, err)
	}
	testcluster.Must(p.t, p.Start())
	go func() {
		_ = p.Wait() // the exit code tells
		close(p.exited)
	}()
	return p
}

// start starts podgc and leaves its standard input open.
func (l *lab) start(args ...string) *process {
	l.t.Helper()
	return l.command("kubectl-podgc", args...).start()
}

// podgc runs to the end, with no input, and wants that exit code.
func (l *lab) podgc(code int, args ...string) *process {
	l.t.Helper()
	return l.start(args...).answer("").wantExit(code)
}

func (l *lab) kubectl(input string, args ...string) *process {
	l.t.Helper()
	return l.command("kubectl", args...).start().answer(input).wantExit(0)
}

// paste runs a suggested command in a shell, as printed, and says yes to it.
func (l *lab) paste(line string) *process {
	l.t.Helper()
	return l.command("sh", "-c", line).start().answer("y\n").wantExit(0)
}

func (p *process) answer(text string) *process {
	// A process that asks nothing may be gone already.
	_, _ = io.WriteString(p.stdin, text)
	_ = p.stdin.Close()
	return p
}

func (p *process) all() string { return p.stdout.String() + p.stderr.String() }

func (p *process) done() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

func (p *process) awaitText(text string) *process {
	p.t.Helper()
	return p.want(regexp.QuoteMeta(text))
}

func (p *process) wantExit(code int) *process {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(10 * time.Minute):
		p.t.Fatalf("%v hangs:\n%s", p.Args, p.all())
	}
	if got := p.ProcessState.ExitCode(); got != code {
		p.t.Fatalf("%v: exit code %d, want %d:\n%s", p.Args, got, code, p.all())
	}
	return p
}

// want waits for a process that still runs, whose two streams arrive in any order.
func (p *process) want(patterns ...string) *process {
	p.t.Helper()
	for _, pattern := range patterns {
		wanted := regexp.MustCompile("(?m)" + pattern)
		_ = testcluster.Await(p.t.Context(), func() bool { return p.done() || wanted.MatchString(p.all()) })
		if !wanted.MatchString(p.all()) {
			p.t.Fatalf("%v printed no %s:\n%s", p.Args, pattern, p.all())
		}
	}
	return p
}

// suggestionsIn finds the commands offered for pasting.
func suggestionsIn(printed string) []string {
	return regexp.MustCompile(`(?m)^    kubectl .*$`).FindAllString(printed, -1)
}

// item is the contract's JSON, spelt out apart from the code that writes it.
type item struct {
	Name   string    `json:"name"`
	UID    types.UID `json:"uid"`
	Reason string    `json:"reason"`
	Result string    `json:"result"`
	Note   string    `json:"note"`
	Budget struct {
		Verdict string   `json:"verdict"`
		Names   []string `json:"names"`
	} `json:"budget"`
	NotReadySeconds    *int64 `json:"notReadySeconds"`
	UnreachableSeconds *int64 `json:"unreachableSeconds"`
}

func (p *process) items() []item {
	p.t.Helper()
	var document struct {
		Items []item `json:"items"`
	}
	if err := json.Unmarshal([]byte(p.stdout.String()), &document); err != nil {
		p.t.Fatalf("%v: %v:\n%s", p.Args, err, p.all())
	}
	return document.Items
}

type results map[string]int

func (p *process) results() results {
	p.t.Helper()
	counts := results{}
	for _, item := range p.items() {
		counts[item.Result]++
	}
	return counts
}

func (p *process) wantResults(want results) *process {
	p.t.Helper()
	if got := p.results(); !maps.Equal(got, want) {
		p.t.Fatalf("%v: results %v, want %v:\n%s", p.Args, got, want, p.stderr.String())
	}
	return p
}
