package cause

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/diagnose"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/fit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

// endRules are for a pod that has finished, or has been deleted.
func endRules() []Rule {
	finished := func(code Code, lives Place, meaning, fix string) Rule {
		const outlook = "the pod has finished, and its cause may strike the next one"
		return Rule{Code: code, Lives: lives, Removal: catalog.Tidies, Outlook: outlook, Meaning: meaning, Fix: fix}
	}
	pressure := finished(codes.NodePressure, OnNode, "its node ran low on memory, disk or process ids",
		"Relieve the node, and set requests that match real use.")
	pressure.Details = describeWhyItLandsThere
	ownLimit := finished(codes.StorageLimit, InTemplate, "it went over its own ephemeral-storage or emptyDir limit", "Raise the limit, or write less.")
	ownLimit.Traits = Recurring
	return []Rule{
		pressure,
		ownLimit,
		finished(codes.NodeShutdown, OnNode, "its node shut down", "Drain nodes before they shut down."),
		finished(codes.Preempted, InObject, "it made room for another pod", "Raise its priority, or add nodes."),
		finished(codes.Deadline, InTemplate, "it ran past activeDeadlineSeconds", "Raise the deadline, or find what is slow."),
		finished(codes.RefusedByNode, OnNode, "its node refused it at admission",
			"Correct what the kubelet's message names, and let the scheduler pick the node."),
		{Code: codes.Completed, Lives: InPod, Removal: catalog.Tidies, Outlook: "the pod has finished and uses no CPU or memory", Meaning: "it ran to its end"},
		{
			Code: codes.Finalizer, Lives: InObject, Removal: catalog.NoHelp, Outlook: "it is already deleted, and goes when those controllers let go",
			Meaning: "it is deleted, and a finalizer keeps it", Fix: "Find and fix the controller behind each finalizer.",
		}, {
			Code: codes.TeardownFailed, Lives: OnNode, Removal: catalog.NoHelp, Outlook: "it is already deleted, and goes when its kubelet confirms the stop",
			Meaning: "it is deleted, and its node cannot tear it down", inPod: hintAtTeardown,
			Fix: "Repair or restart what fails on that node: the network plugin, the storage driver or the runtime.",
		},
	}
}

// Finished is the cause of a finished pod whose log was not read.
func Finished(w WorkloadRef, diagnosis Code, clause string) *Cause {
	return inWorkload(w, clause).by(RuleOf(diagnosis))
}

func hintAtTeardown(s *subject) *Cause {
	runs := slices.ContainsFunc(podstate.Containers(s.pod), func(c podstate.Container) bool { return c.State.Running != nil })
	switch claims := podstate.Claims(s.pod); {
	case s.Quote == "" && !runs && len(claims) > 0:
		return hint("Its containers have stopped, so the unmount of claim " + text.Some(claims, 3) + " may hang.")
	case hangingPreStop(s.pod) != "":
		return hint("Container " + hangingPreStop(s.pod) + " has a preStop hook, and still runs.")
	}
	return nil
}

// hangingPreStop names a container of a deleted pod that has a preStop hook and still runs, or is empty.
func hangingPreStop(pod *corev1.Pod) string {
	for _, c := range podstate.Containers(pod) {
		if pod.DeletionTimestamp != nil && c.State.Running != nil && c.Spec.Lifecycle != nil && c.Spec.Lifecycle.PreStop != nil {
			return c.Name
		}
	}
	return ""
}

// describeWhyItLandsThere names what gets new pods past the taint that keeps others off a node under pressure.
func describeWhyItLandsThere(in Setting) (lines []string) {
	if in.Owner != nil && in.Owner.NodeName() != "" {
		lines = append(lines, "New pods keep landing there because the template sets nodeName, which bypasses the scheduler.")
	}
	key := diagnose.PressureTaint(in.Quote)
	if podstate.Managed(in.Pod) && fit.Tolerates(in.Pod, corev1.Taint{Key: key, Effect: corev1.TaintEffectNoSchedule}) {
		lines = append(lines, "New pods keep landing there because a toleration lets them past the taint "+key+".")
	}
	return lines
}
