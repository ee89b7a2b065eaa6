package diagnose

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

var (
	nodeCountPrefix = regexp.MustCompile(`^\d+/\d+ nodes are available: `)
	// countedCause finds the starts of the causes in "1 Insufficient cpu, 2 node(s) had taint".
	countedCause = regexp.MustCompile(`(?:^|, )(\d+) `)
)

func schedulingPatterns() []pattern {
	return []pattern{
		has(catalog.InsufficientResources, "insufficient ", "too many pods"),
		has(catalog.UntoleratedTaint, "untolerated taint", "had taint"),
		has(catalog.NodeSelector, "pod's node affinity", "node selector"),
		has(catalog.PodAffinity, "pod affinity", "anti-affinity", "topology spread"),
		has(catalog.NodesCordoned, "were unschedulable"),
		has(catalog.HostPort, "free ports"),
		has(catalog.ClaimMissing, `persistentvolumeclaim "`),
		has(catalog.ClaimUnbound, "unbound immediate", "unbound persistentvolumeclaims", "available persistent volumes to bind"),
		has(catalog.VolumeZone, "volume node affinity", "persistentvolume's node affinity", "volume zone"),
	}
}

// unscheduled takes the cause that the most nodes give.
func unscheduled(pod *corev1.Pod) answer {
	scheduled := podstate.Condition(pod, corev1.PodScheduled)
	if scheduled == nil {
		return fromStatus(catalog.NoScheduler, "").because("scheduler " + cmp.Or(pod.Spec.SchedulerName, corev1.DefaultSchedulerName) + " has not looked at it")
	}
	// What follows is about preemption or device claims, and has counts of its own.
	causes, _, _ := strings.Cut(nodeCountPrefix.ReplaceAllString(scheduled.Message, ""), " preemption:")
	causes, _, _ = strings.Cut(causes, ". no new claims")
	best, mostNodes := causes, 0
	starts := countedCause.FindAllStringSubmatchIndex(causes, -1)
	for i, start := range starts {
		end := len(causes)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		nodes, _ := strconv.Atoi(causes[start[2]:start[3]])
		if cause := causes[start[2]:end]; nodes > mostNodes || nodes == mostNodes && schedulingRank(cause) < schedulingRank(best) {
			best, mostNodes = cause, nodes
		}
	}
	code := cmp.Or(firstMatch(best, schedulingPatterns()...), catalog.Unschedulable)
	return fromStatus(code, scheduled.Message).because("not scheduled: " + strings.TrimRight(cmp.Or(best, scheduled.Reason), ".,"))
}

// schedulingRank breaks a tie in favour of the earlier pattern.
func schedulingRank(cause string) int {
	patterns := append(schedulingPatterns(), has(catalog.Unschedulable, ""))
	return slices.IndexFunc(patterns, func(p pattern) bool { return mentions(cause, p.words...) })
}
