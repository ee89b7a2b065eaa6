package podstate

import (
	"cmp"
	"fmt"

	corev1 "k8s.io/api/core/v1"
)

// KubectlStatus is the STATUS column of `kubectl get pods` as a 1.34 server computes it. People
// type this word, so it is good for matching; it hides too much to classify by.
func KubectlStatus(pod *corev1.Pod) string {
	if pod.DeletionTimestamp != nil && !Finished(pod) {
		return "Terminating"
	}
	status := cmp.Or(pod.Status.Reason, string(pod.Status.Phase))
	if c := Condition(pod, corev1.PodScheduled); c != nil && c.Reason == corev1.PodReasonSchedulingGated {
		status = c.Reason
	}
	containers := Containers(pod)
	inits, apps := containers[:len(pod.Status.InitContainerStatuses)], containers[len(pod.Status.InitContainerStatuses):]
	if word := initStatus(inits, len(pod.Spec.InitContainers)); word != "" {
		status = "Init:" + word
		if c := Condition(pod, corev1.PodInitialized); c == nil || c.Status != corev1.ConditionTrue {
			return status
		}
	}
	first, serving := "", false
	for _, c := range apps {
		first = cmp.Or(first, stateWord(c))
		serving = serving || c.Ready && c.State.Running != nil
	}
	status = cmp.Or(first, status)
	switch {
	case status != "Completed" || !serving:
		return status
	case Ready(pod):
		return "Running"
	}
	return "NotReady"
}

func initStatus(inits []Container, total int) string {
	for i, c := range inits {
		succeeded := c.State.Terminated != nil && c.State.Terminated.ExitCode == 0
		if succeeded || c.Role == RoleSidecar && c.Started != nil && *c.Started {
			continue
		}
		if word := stateWord(c); word != "" && word != "PodInitializing" {
			return word
		}
		return fmt.Sprintf("%d/%d", i, total)
	}
	return ""
}

func stateWord(c Container) string {
	run := c.State.Terminated
	switch {
	case run == nil:
		return c.WaitingReason()
	case run.Reason != "":
		return run.Reason
	case run.Signal != 0:
		return fmt.Sprintf("Signal:%d", run.Signal)
	}
	return fmt.Sprintf("ExitCode:%d", run.ExitCode)
}
