package selector

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const causeLength = 160

var (
	lowOnResource = regexp.MustCompile(`low on resource: ([\w./-]*\w)`)
	nodeCondition = regexp.MustCompile(`had condition: \[([^\]]+)\]`)
	emptyDirLimit = regexp.MustCompile(`EmptyDir volume "([^"]+)" exceeds`)
)

// kubeletCause shortens the kubelet's account of why it stopped or refused the pod. It is empty
// if there is none.
func kubeletCause(pod *corev1.Pod) string {
	reason, message := pod.Status.Reason, pod.Status.Message
	if c := podstate.KubeletTermination(pod); c != nil {
		message = cmp.Or(message, c.Message, "stopped by the kubelet")
	}
	if match := lowOnResource.FindStringSubmatch(message); match != nil {
		return "node low on " + match[1]
	}
	if match := nodeCondition.FindStringSubmatch(message); match != nil {
		return "refused: node had " + match[1]
	}
	if match := emptyDirLimit.FindStringSubmatch(message); match != nil {
		return "emptyDir " + match[1] + " over its size limit"
	}
	if resource, found := strings.CutPrefix(reason, "OutOf"); found {
		return "refused: node out of " + resource
	}
	switch {
	case strings.Contains(message, "ephemeral local storage"), strings.Contains(message, "local ephemeral storage"):
		return "over its ephemeral-storage limit"
	case strings.Contains(message, "node shutdown"), strings.Contains(message, "node is shutting down"):
		return "node shut down"
	case reason == "DeadlineExceeded":
		return "ran past activeDeadlineSeconds"
	case reason == "Preempting":
		return "made room for a critical pod"
	case message == "" && reason != "":
		return "stopped by the kubelet: " + reason
	}
	return text.OneLine(strings.Replace(message, "Pod was rejected:", "refused:", 1), causeLength)
}

func runWord(run *corev1.ContainerStateTerminated) string {
	if run.ExitCode == 0 {
		return "Completed"
	}
	return cmp.Or(run.Reason, "Error")
}

func exitCause(c podstate.Container) string {
	run := c.LastRun()
	switch word := runWord(run); word {
	case "Error", "Completed":
		return c.Label() + " exited " + podstate.ExitCode(run)
	case podstate.RestartingAllContainers:
		return c.Label() + " is restarted by a RestartAllContainers rule"
	case "StartError":
		return c.Label() + " cannot be started"
	case "OOMKilled":
		return c.Label() + " ran out of memory"
	case "ContainerStatusUnknown":
		return c.Label() + " was lost by the runtime"
	default:
		return fmt.Sprintf("%s exited %s (%s)", c.Label(), podstate.ExitCode(run), word)
	}
}

func waitingCause(c podstate.Container) string {
	waiting := c.State.Waiting
	if slices.Contains(podstate.ImageErrors(), waiting.Reason) && c.Image != "" {
		return c.Label() + " cannot pull " + c.Image
	}
	return c.Label() + ": " + text.OneLine(cmp.Or(waiting.Message, waiting.Reason), causeLength)
}
