package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/dev/testcluster"
)

// settleTime lets the server collect the last run's garbage, which is not the next one's cost.
const settleTime = 3 * time.Second

type contender struct {
	name string
	args []string
	// lines is the least that it must print, so that a wrong answer cannot win.
	lines    int
	exitCode int
	// slow is so far behind the others that it runs only in the first round.
	slow bool
	// after checks the work and restores the cluster.
	after func() error
}

func (r *rig) podgc(lines int, args ...string) contender {
	return contender{name: "`podgc " + strings.Join(args, " ") + "`", args: append([]string{r.program}, args...), lines: lines}
}

func kubectl(lines int, args ...string) contender {
	return contender{name: "`kubectl " + strings.Join(args, " ") + "`", args: append([]string{testcluster.Program("kubectl")}, args...), lines: lines}
}

// compare runs the contenders in turn, so that a slow minute hits them all alike. Each round starts with
// another, since the server collects garbage at a steady beat that a fixed order can put on one of them.
func (r *rig) compare(ctx context.Context, work string, rounds int, contenders ...contender) error {
	times, peaks := make([][]time.Duration, len(contenders)), make([]int, len(contenders))
	for round := range rounds {
		for turn := range contenders {
			i := (round + turn) % len(contenders)
			c := contenders[i]
			if c.slow && round > 0 {
				continue
			}
			took, peak, err := r.measure(ctx, c)
			if err == nil && c.after != nil {
				err = c.after()
			}
			if err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
			times[i], peaks[i] = append(times[i], took), max(peaks[i], peak)
		}
	}
	median := func(i int) float64 { return slices.Sorted(slices.Values(times[i]))[len(times[i])/2].Seconds() }
	for i, c := range contenders {
		fmt.Printf("| %s | %s | %.2f s | %d MB | %.2f |\n", work, c.name, median(i), peaks[i]/1e6, median(i)/median(0))
		work = ""
	}
	return nil
}

type lineCounter int

func (n *lineCounter) Write(p []byte) (int, error) {
	*n += lineCounter(bytes.Count(p, []byte("\n")))
	return len(p), nil
}

func (r *rig) measure(ctx context.Context, c contender) (took time.Duration, peakBytes int, err error) {
	cmd := exec.CommandContext(ctx, c.args[0], c.args[1:]...)
	var lines lineCounter
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stdout, cmd.Stderr = r.dir, &lines, &stderr
	cmd.Env = append(os.Environ(), "KUBECONFIG="+r.kubeconfig, "KUBECACHEDIR="+r.dir)
	kube.Sleep(ctx, settleTime)
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return 0, 0, err
	}
	running, exited := context.WithCancel(ctx)
	peak := make(chan int)
	go func() { peak <- watchMemory(running, cmd.Process.Pid) }()
	_ = cmd.Wait() // The exit code tells.
	took = time.Since(start)
	exited()
	if peakBytes = <-peak; cmd.ProcessState.ExitCode() != c.exitCode || int(lines) < c.lines {
		return 0, 0, fmt.Errorf("printed %d lines and ended with %q: %s", lines, cmd.ProcessState, &stderr)
	}
	return took, peakBytes, nil
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// watchMemory reads Linux's own record of the peak. The figure that wait gives includes the
// memory of the process that forked.
func watchMemory(ctx context.Context, pid int) (peakBytes int) {
	for kube.Sleep(ctx, 10*time.Millisecond) {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
		if match := highWaterMark.FindSubmatch(status); match != nil {
			kilobytes, _ := strconv.Atoi(string(match[1]))
			peakBytes = kilobytes << 10
		}
	}
	return peakBytes
}
