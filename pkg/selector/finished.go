package selector

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

func classifyFinished(pod *corev1.Pod, containers []podstate.Container) Finding {
	var finding Finding
	finding.Reason, finding.Evidence = finishedReason(pod)
	finding.Since, finding.SinceSource = lastChange(pod, containers)

	exitWord, exitLine := "Completed", "ran to completion"
	if pod.Status.Phase == corev1.PodFailed {
		exitWord, exitLine = cmp.Or(pod.Status.Reason, "Failed"), "failed, with no cause recorded"
		if c, found := firstFailure(containers); found {
			finding.Container = c.Name
			exitWord, exitLine = runWord(c.LastRun()), exitCause(c)
		}
	} else if podstate.RestartPolicy(pod) == corev1.RestartPolicyAlways {
		exitLine = "stopped by its node and exited 0"
	}

	// For Evicted the reason has said it already, so the container's word adds more.
	finding.Detail = exitWord
	if finding.Reason != Evicted {
		finding.Detail = cmp.Or(pod.Status.Reason, exitWord)
	}
	finding.Cause = cmp.Or(kubeletCause(pod), exitLine)
	return finding
}

func finishedReason(pod *corev1.Pod) (reason Reason, evidence string) {
	phase := "status.phase is " + string(pod.Status.Phase)
	ownedByJob := slices.ContainsFunc(podstate.Owners(pod), func(o podstate.Owner) bool { return o.Kind.Base() == podstate.Job })
	leftOver := podstate.RestartPolicy(pod) == corev1.RestartPolicyAlways && !ownedByJob
	record := pod.Status.Phase == corev1.PodSucceeded && len(pod.OwnerReferences) > 0 && !leftOver
	switch {
	case pod.Status.Reason == string(Evicted):
		return Evicted, phase + " and status.reason is Evicted"
	case pod.Status.Reason == "" && podstate.KubeletTermination(pod) != nil && !record:
		return Evicted, phase + " and condition DisruptionTarget has reason TerminationByKubelet"
	case pod.Status.Phase == corev1.PodFailed:
		return Failed, phase
	case record:
		return CompletedOwned, phase + " and its owner keeps it as a record"
	case len(pod.OwnerReferences) == 0:
		return CompletedBare, phase + " and it has no ownerReferences"
	}
	return CompletedBare, phase + ", restartPolicy is Always and no Job owns it"
}

// firstFailure prefers app and init containers: a sidecar is killed whenever its pod ends.
func firstFailure(containers []podstate.Container) (podstate.Container, bool) {
	for _, sidecars := range []bool{false, true} {
		for _, c := range containers {
			if run := c.LastRun(); run != nil && run.ExitCode != 0 && (c.Role == podstate.RoleSidecar) == sidecars {
				return c, true
			}
		}
	}
	return podstate.Container{}, false
}
