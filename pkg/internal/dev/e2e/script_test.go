package e2e

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testpod"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testrun"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// TestScripts runs testdata/*.txtar, each in its own namespace $NS. Beside testscript's own
// commands there are:
//
//	podgc [=CODE] ARG...      run kubectl podgc and want that exit code (default 0)
//	ask ARG...                run it up to its prompt
//	answer =CODE TEXT         answer the prompt and want that exit code
//	paste [=CODE] N           run the Nth command that the last podgc suggested, answering y
//	pod NAME STATE [KEY=VALUE...]   create a pod; see setState and setTrait
//	become NAME STATE         change a pod's status
//	budget NAME MIN HEALTHY PODS    create a budget over app=NAME, with its status
//	user NAME [RIGHT...]      write NAME.kubeconfig for a user with only those rights
//	left [NAME[*]...]         want exactly these pods, * marking the terminating
//	unchanged                 want that the last podgc wrote to no pod
func TestScripts(t *testing.T) {
	testrun.SkipUnderRace(t)
	t.Parallel()
	cluster := testcluster.New(t, testcluster.Options{})
	paths, err := filepath.Glob("testdata/*.txtar")
	testcluster.Must(t, err)
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			t.Parallel()
			s := &script{lab: newLab(t, cluster)}
			testscript.Run(t, testscript.Params{Files: []string{path}, Setup: s.setUp, Cmds: s.commands(), Condition: s.serverHas})
		})
	}
}

type script struct {
	*lab
	asking    *process
	suggested []string
	before    map[string]string
}

func (s *script) setUp(env *testscript.Env) error {
	// A port that was ours a moment ago, where nothing listens now.
	listener, err := new(net.ListenConfig).Listen(s.t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	env.Vars = append(env.Vars, "KUBECONFIG="+s.kubeconfig, "NS="+s.namespace, "HOME="+env.WorkDir, "GORACE=atexit_sleep_ms=0",
		"CLOSED="+listener.Addr().String())
	return listener.Close()
}

// serverHas answers a script's [condition].
func (s *script) serverHas(feature string) (bool, error) {
	since, known := map[string]uint{"self-review": 28}[feature]
	if !known {
		return false, fmt.Errorf("unknown condition %q", feature)
	}
	return s.Version.Minor() >= since, nil
}

func (s *script) commands() map[string]func(*testscript.TestScript, bool, []string) {
	plain := map[string]func(*testscript.TestScript, []string){
		"podgc": s.podgc, "ask": s.ask, "answer": s.answer, "paste": s.paste,
		"pod": s.pod, "become": s.become, "budget": s.budget, "user": s.user, "left": s.left, "unchanged": s.unchanged,
	}
	commands := map[string]func(*testscript.TestScript, bool, []string){}
	for name, run := range plain {
		commands[name] = func(ts *testscript.TestScript, negated bool, args []string) {
			if negated {
				ts.Fatalf("%s cannot be negated", name)
			}
			run(ts, args)
		}
	}
	return commands
}

func number(ts *testscript.TestScript, word string) int32 {
	n, err := strconv.ParseInt(word, 10, 32)
	ts.Check(err)
	return int32(n)
}

func wantedCode(ts *testscript.TestScript, args []string) (int, []string) {
	if code, given := strings.CutPrefix(args[0], "="); given {
		return int(number(ts, code)), args[1:]
	}
	return 0, args
}

func (s *script) versions() map[string]string {
	versions := map[string]string{}
	for name, pod := range s.stored() {
		versions[name] = pod.ResourceVersion
	}
	return versions
}

func (s *script) execute(ts *testscript.TestScript, want int, program string, args ...string) {
	ts.Check(s.AwaitCache(s.t.Context(), s.namespace))
	got := 0
	if err, exited := ts.Exec(program, args...), (*exec.ExitError)(nil); errors.As(err, &exited) {
		got = exited.ExitCode()
	} else {
		ts.Check(err)
	}
	if got != want {
		ts.Fatalf("exit code %d, want %d", got, want)
	}
}

func (s *script) podgc(ts *testscript.TestScript, args []string) {
	code, args := wantedCode(ts, args)
	s.before = s.versions()
	s.execute(ts, code, "kubectl", append([]string{"podgc"}, args...)...)
	s.suggested = suggestionsIn(ts.ReadFile("stdout") + ts.ReadFile("stderr"))
}

func (s *script) paste(ts *testscript.TestScript, args []string) {
	code, args := wantedCode(ts, args)
	n := int(number(ts, args[0]))
	if n > len(s.suggested) {
		ts.Fatalf("only these were suggested: %q", s.suggested)
	}
	s.execute(ts, code, "sh", "-c", "echo y |"+s.suggested[n-1])
}

func (s *script) ask(ts *testscript.TestScript, args []string) {
	s.asking = s.command("kubectl", append([]string{"podgc"}, args...)...)
	s.asking.Dir = ts.MkAbs(".")
	s.asking.start().awaitText("[y/N]")
}

func (s *script) answer(ts *testscript.TestScript, args []string) {
	code, args := wantedCode(ts, args)
	s.asking.answer(args[0] + "\n").wantExit(code)
	_, _ = io.WriteString(ts.Stdout(), s.asking.stdout.String())
	_, _ = io.WriteString(ts.Stderr(), s.asking.stderr.String())
}

func (s *script) pod(ts *testscript.TestScript, args []string) {
	b := s.lab.pod(args[0])
	for _, trait := range args[2:] {
		setTrait(ts, b, trait)
	}
	ts.Check(s.AddPods(s.t.Context(), setState(ts, b, args[1]).Pod))
}

func (s *script) become(ts *testscript.TestScript, args []string) {
	s.lab.become(args[0], func(b testpod.Builder) testpod.Builder { return setState(ts, b, args[1]) })
}

// setState takes STATE or STATE@AGE, the age being two hours if not given.
func setState(ts *testscript.TestScript, b testpod.Builder, word string) testpod.Builder {
	state, age, _ := strings.Cut(word+"@2h", "@")
	ago, err := text.ParseDuration(strings.TrimSuffix(age, "@2h"))
	ts.Check(err)
	set, known := map[string]func() testpod.Builder{
		"healthy": b.Healthy, "unready": b.Unready,
		"evicted":    func() testpod.Builder { return b.Evicted(ago) },
		"failed":     func() testpod.Builder { return b.Exited(1, ago) },
		"oom":        func() testpod.Builder { return b.Exited(137, ago) },
		"completed":  func() testpod.Builder { return b.Exited(0, ago) },
		"looping":    func() testpod.Builder { return crashLooping(b) },
		"restarting": func() testpod.Builder { return b.Restarting(20).With(stayInProvingTime) },
		"badimage":   func() testpod.Builder { return b.Waiting("ImagePullBackOff", "Back-off pulling image", ago) },
	}[state]
	if !known {
		ts.Fatalf("unknown state %q", state)
	}
	return set()
}

// stayInProvingTime lengthens the last run, so that the pod counts as looping however slow the test.
func stayInProvingTime(pod *corev1.Pod) {
	run := pod.Status.ContainerStatuses[0].LastTerminationState.Terminated
	run.StartedAt.Time = run.FinishedAt.Add(-5 * time.Minute)
}

func setTrait(ts *testscript.TestScript, b testpod.Builder, trait string) {
	key, value, _ := strings.Cut(trait, "=")
	switch kind, name, _ := strings.Cut(value, "/"); key {
	case "bare":
		b.Bare()
	case "owner":
		b.OwnedBy(podstate.Kind(kind), name)
	case "node":
		b.On(value)
	case "emptydir":
		b.EmptyDir("scratch")
	case "finalizer":
		b.Finalizers = []string{"example.test/hold"}
	case "keep":
		b.Annotate("podgc/keep", "true")
	case "mirror":
		b.Bare().Annotate(corev1.MirrorPodAnnotationKey, "hash")
	default:
		ts.Fatalf("unknown trait %q", trait)
	}
}

func (s *script) budget(ts *testscript.TestScript, args []string) {
	ts.Check(s.AddBudget(s.t.Context(), testpod.Budget(s.namespace, args[0], number(ts, args[1]), number(ts, args[2]), number(ts, args[3]))))
}

func (s *script) user(ts *testscript.TestScript, args []string) {
	config, err := s.AddUser(s.t.Context(), s.namespace, args[0], args[1:]...)
	ts.Check(err)
	ts.Check(testcluster.WriteKubeconfig(ts.MkAbs(args[0]+".kubeconfig"), config, s.namespace))
}

func (s *script) left(ts *testscript.TestScript, want []string) {
	var got []string
	for name, pod := range s.stored() {
		if pod.DeletionTimestamp != nil {
			name += "*"
		}
		got = append(got, name)
	}
	if slices.Sort(got); fmt.Sprint(got) != fmt.Sprint(slices.Sorted(slices.Values(want))) {
		ts.Fatalf("the pods left are %v", got)
	}
}

func (s *script) unchanged(ts *testscript.TestScript, _ []string) {
	if now := s.versions(); !maps.Equal(now, s.before) {
		ts.Fatalf("pod versions went from %v to %v", s.before, now)
	}
}
