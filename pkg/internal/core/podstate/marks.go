package podstate

import (
	"strings"
	"time"
)

// KeepKey is the label or annotation that protects a pod, or all the pods of a workload or a namespace.
const KeepKey = "podgc/keep"

// AsksToKeep reports whether the labels or annotations have podgc/keep.
func AsksToKeep(marks map[string]string) bool {
	value, marked := marks[KeepKey]
	return marked && value != "false"
}

// RefusesDisruption reports whether the annotations ask Karpenter, cluster-autoscaler or descheduler to evict nothing.
// The start is that of the pod, and zero if it is not known.
func RefusesDisruption(annotations map[string]string, start, now time.Time) bool {
	_, preferNoEviction := annotations["descheduler.alpha.kubernetes.io/prefer-no-eviction"]
	safeToEvict := strings.ToLower(annotations["cluster-autoscaler.kubernetes.io/safe-to-evict"])
	if preferNoEviction || safeToEvict == "false" || safeToEvict == "on-completion" {
		return true
	}
	// Karpenter takes "true", or a duration counted from the pod's start.
	value, found := annotations["karpenter.sh/do-not-disrupt"]
	if period, err := time.ParseDuration(value); err == nil {
		return start.IsZero() || now.Before(start.Add(period))
	}
	return found && !strings.EqualFold(value, "false")
}
