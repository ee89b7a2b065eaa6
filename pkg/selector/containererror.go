package selector

import (
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// neverRestartedAfter is twice the longest back-off: by then the kubelet has given up.
const neverRestartedAfter = 2 * maxBackOff

func classifyContainerError(pod *corev1.Pod, containers []podstate.Container, now time.Time) Finding {
	if podstate.Ready(pod) {
		return Finding{}
	}
	for _, c := range containers {
		detail, cause, evidence := containerFault(c, now)
		if detail == "" {
			continue
		}
		since, source := lastChange(pod, containers)
		return Finding{
			Reason: ContainerError, Detail: detail, Cause: cause, Container: c.Name, Since: since, SinceSource: source,
			Evidence: "the pod is not Ready and container " + c.Name + " " + evidence,
		}
	}
	return Finding{}
}

func containerFault(c podstate.Container, now time.Time) (detail, cause, evidence string) {
	run := c.State.Terminated
	switch {
	case podstate.IsWaitingError(c.WaitingReason()):
		return c.WaitingReason(), waitingCause(c), "has state.waiting.reason " + c.WaitingReason()
	case run == nil:
		return "", "", ""
	case run.ExitCode != 0:
		return runWord(run), exitCause(c), fmt.Sprintf("has state.terminated.exitCode %d", run.ExitCode)
	}
	if ended := podstate.RealTime(&run.FinishedAt); !ended.IsZero() && now.Sub(ended) > neverRestartedAfter {
		return runWord(run), c.Label() + " exited 0 and was never restarted",
			"has stayed terminated for over 10 minutes under restartPolicy Always"
	}
	return "", "", ""
}
