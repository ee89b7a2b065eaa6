package story

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const messageLength = 400

func describeContainers(pod *corev1.Pod, now time.Time) []string {
	var lines []string
	for _, c := range podstate.Containers(pod) {
		parts := []string{describeState(c, now), text.Count(int(c.RestartCount), "restart")}
		if run := c.LastTerminationState.Terminated; run != nil && c.State.Terminated == nil {
			parts = append(parts, "last run "+describeRun(run, now))
		}
		lines = append(lines, c.Label()+": "+strings.Join(parts, "; "))
	}
	return lines
}

func describeState(c podstate.Container, now time.Time) string {
	switch state := c.State; {
	case state.Terminated != nil:
		return describeRun(state.Terminated, now)
	case state.Running != nil && c.Ready:
		return "running for " + text.Age(state.Running.StartedAt.Time, now) + ", ready"
	case state.Running != nil:
		return "running for " + text.Age(state.Running.StartedAt.Time, now) + ", not ready"
	case c.WaitingReason() == podstate.CrashLoopBackOff:
		return "waiting in CrashLoopBackOff"
	case state.Waiting != nil:
		return "waiting in " + cmp.Or(state.Waiting.Reason, "no named state") + quoted(state.Waiting.Message)
	}
	return "no state reported"
}

func describeRun(run *corev1.ContainerStateTerminated, now time.Time) string {
	line := fmt.Sprintf("exited %s (%s)", podstate.ExitCode(run), exitCodeInWords(run))
	if ended := podstate.RealTime(&run.FinishedAt); !ended.IsZero() {
		line += " " + text.Age(ended, now) + " ago"
	}
	return line + quoted(run.Message)
}

func quoted(message string) string {
	if message = text.OneLine(message, messageLength); message == "" {
		return ""
	}
	return `, saying "` + message + `"`
}

func exitCodeInWords(run *corev1.ContainerStateTerminated) string {
	switch {
	case run.Reason == "OOMKilled" && run.ExitCode == 137:
		return "SIGKILL: out of memory"
	case run.Reason == "OOMKilled":
		return "one of its processes ran out of memory"
	case run.Reason == podstate.RestartingAllContainers:
		return "stopped by a restart rule"
	case run.ExitCode < -255 || run.ExitCode > 0xFFFF:
		return windowsStatusInWords(uint32(run.ExitCode))
	case run.Reason == "StartError" || run.Reason == "ContainerCannotRun":
		return "the runtime could not start it"
	case run.ExitCode == 255 && run.Reason == "Unknown":
		return "a restart of the node or its runtime"
	case run.Reason == "ContainerStatusUnknown":
		return "shown as SIGKILL, but the runtime lost the container and its real code"
	}
	words := map[int32]string{
		0:   "success",
		1:   "the program's own error",
		2:   "the program's own error, often bad arguments or a panic",
		126: "the command cannot be executed",
		127: "command not found",

		129: "SIGHUP",
		130: "SIGINT",
		132: "SIGILL: an instruction that this CPU lacks",
		134: "SIGABRT: the program aborted itself",
		135: "SIGBUS: a bad memory access",
		139: "SIGSEGV: a segmentation fault",
		141: "SIGPIPE",
		143: "SIGTERM: asked to stop",
		137: "SIGKILL: killed from outside, or after its grace period",
	}
	if run.ExitCode > 128 && run.ExitCode <= 192 {
		return cmp.Or(words[run.ExitCode], fmt.Sprintf("signal %d", run.ExitCode-128))
	}
	return cmp.Or(words[run.ExitCode], "the program's own code")
}

func windowsStatusInWords(status uint32) string {
	return "Windows: " + cmp.Or(map[uint32]string{
		0x40010004: "terminated at shutdown",
		0xC0000005: "an access violation",
		0xC0000017: "out of memory",
		0xC00000FD: "a stack overflow",
		0xC0000135: "a DLL was not found",
		0xC000013A: "stopped from outside, as by Ctrl+C",
		0xC0000142: "a DLL failed to initialize",
		0xC0000374: "heap corruption",
		0xC0000409: "a fast fail or a stack buffer overrun",
		0xE0434352: "an unhandled .NET exception",
	}[status], "a status code that podgc does not know")
}
