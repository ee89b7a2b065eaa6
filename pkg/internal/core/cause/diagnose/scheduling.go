package diagnose

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	volumehelper "k8s.io/component-helpers/storage/volume"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/fit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var (
	nodeCountPrefix = regexp.MustCompile(`^\d+/\d+ nodes are available: `)
	// countedCause finds the starts of the causes in "1 Insufficient cpu, 2 node(s) had taint".
	countedCause = regexp.MustCompile(`(?:^|, )(\d+) `)
)

// schedulingPatterns are in the order of the scheduler's filters. A node reports only the first that it fails.
var schedulingPatterns = sync.OnceValue(func() []pattern {
	return []pattern{
		has(codes.NodesCordoned, "were unschedulable"),
		has(codes.UntoleratedTaint, "untolerated taint", "had taint"),
		has(codes.NodeSelector, "pod's node affinity", "node selector", "[nodeaffinity]"),
		has(codes.HostPort, "free ports"),
		has(codes.InsufficientResources, "insufficient ", "too many pods"),
		has(codes.VolumeZone, "volume node affinity", "persistentvolume's node affinity", "volume zone"),
		has(codes.ClaimUnbound, "unbound immediate", "unbound persistentvolumeclaims", "available persistent volumes to bind",
			`plugin "volumebinding"`),
		has(codes.ClaimMissing, `persistentvolumeclaim "`),
		has(codes.PodAffinity, "pod affinity", "anti-affinity", "topology spread"),
		has(codes.DeviceClaim, "resourceclaim", "allocate all claims", "device class"),
	}
})

// filterRank puts a cause that podgc does not know last, since the plugins that give such run last.
func filterRank(cause string) int {
	patterns := schedulingPatterns()
	if rank := slices.IndexFunc(patterns, func(p pattern) bool { return text.Mentions(cause, p.words...) }); rank >= 0 {
		return rank
	}
	return len(patterns)
}

func schedulingCode(cause string) codes.Code {
	return cmp.Or(firstMatch(cause, schedulingPatterns()...), codes.Unschedulable)
}

// causesIn splits the scheduler's message, with the furthest filter last.
func causesIn(message string) (causes []string) {
	// What follows is about preemption or device claims, and has counts of its own.
	message, _, _ = strings.Cut(nodeCountPrefix.ReplaceAllString(message, ""), " preemption:")
	message, _, _ = strings.Cut(message, ". no new claims")
	starts := countedCause.FindAllStringSubmatchIndex(message, -1)
	for i, start := range starts {
		end := len(message)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		causes = append(causes, strings.TrimRight(message[start[2]:end], ".,"))
	}
	if workers := slices.DeleteFunc(slices.Clone(causes), fit.IsControlPlaneTaint); len(workers) > 0 {
		causes = workers
	}
	if len(causes) == 0 {
		return []string{strings.TrimRight(message, ".,")}
	}
	slices.SortStableFunc(causes, func(a, b string) int { return filterRank(a) - filterRank(b) })
	return causes
}

// unscheduled takes the cause of the nodes that got furthest.
func unscheduled(pod *corev1.Pod, s subject) answer {
	scheduled := podstate.Condition(pod, corev1.PodScheduled)
	if scheduled == nil {
		return neverTried(pod, s)
	}
	causes := causesIn(scheduled.Message)
	code := schedulingCode(causes[len(causes)-1])
	if len(causes) > 1 && (code == codes.NodeSelector || code == codes.UntoleratedTaint) {
		code = amongNodesMeant(pod, code, causes, s)
	}
	causes = slices.DeleteFunc(causes, func(cause string) bool { return schedulingCode(cause) != code })
	return fromStatus(code, scheduled.Message).because("not scheduled: " + cmp.Or(strings.Join(causes, ", "), scheduled.Reason))
}

// amongNodesMeant leaves aside the nodes that the pod was never meant for.
func amongNodesMeant(pod *corev1.Pod, code codes.Code, causes []string, s subject) codes.Code {
	type obstacle struct{}
	better := fit.AmongMeant(pod, s.view, obstacle{}, func(meant []*corev1.Node) codes.Code {
		open := slices.DeleteFunc(slices.Clone(meant), func(node *corev1.Node) bool { return node.Spec.Unschedulable })
		switch {
		case len(meant) == 0, slices.ContainsFunc(open, func(node *corev1.Node) bool { return len(fit.Untolerated(pod, node)) == 0 }):
			return ""
		case len(open) == 0:
			return codes.NodesCordoned
		}
		return codes.UntoleratedTaint
	})
	if !slices.ContainsFunc(causes, func(cause string) bool { return schedulingCode(cause) == better }) {
		return code
	}
	return better
}

// neverTried allows for the scheduler, which holds a pod back in silence until its ResourceClaims exist.
func neverTried(pod *corev1.Pod, s subject) answer {
	if len(pod.Spec.ResourceClaims) > 0 {
		if failure := latest(s.events(), withReason("FailedResourceClaimCreation")); failure != nil {
			return fromEvent(codes.DeviceClaim, failure, failure.Message)
		}
		fromTemplate := func(claim corev1.PodResourceClaim) bool { return claim.ResourceClaimTemplateName != nil }
		if len(pod.Status.ResourceClaimStatuses) == 0 && slices.ContainsFunc(pod.Spec.ResourceClaims, fromTemplate) {
			return fromStatus(codes.DeviceClaim, "").because("its ResourceClaim has not been made")
		}
	}
	// Once it has picked a node, it waits as silently for a claim's provisioner.
	for _, name := range podstate.Claims(pod) {
		claim, _ := evidence.Get[corev1.PersistentVolumeClaim](s.view, pod.Namespace, name)
		if claim == nil || claim.Status.Phase == corev1.ClaimBound {
			continue
		}
		events, _ := s.view.Aside().Events("PersistentVolumeClaim", claim)
		if claim.Annotations[volumehelper.AnnSelectedNode] != "" || latest(events, withReason("ProvisioningFailed")) != nil {
			return fromStatus(codes.ClaimUnbound, "").because("claim " + name + " waits for its provisioner")
		}
	}
	scheduler := cmp.Or(pod.Spec.SchedulerName, corev1.DefaultSchedulerName)
	return fromStatus(codes.NoScheduler, "").because("scheduler " + scheduler + " has not looked at it")
}
