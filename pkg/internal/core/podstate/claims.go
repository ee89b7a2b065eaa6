package podstate

import (
	corev1 "k8s.io/api/core/v1"
)

// LastingClaims names the claims that a new pod would mount too. A generic ephemeral volume's claim goes with its pod.
func LastingClaims(pod *corev1.Pod) (names []string) {
	for i := range pod.Spec.Volumes {
		if claim := pod.Spec.Volumes[i].PersistentVolumeClaim; claim != nil {
			names = append(names, claim.ClaimName)
		}
	}
	return names
}
