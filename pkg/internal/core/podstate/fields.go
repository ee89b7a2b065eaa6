package podstate

import "slices"

// Detail is how much of a pod is read.
type Detail int

// The levels of detail. Each has all that the one before it has.
const (
	// Essentials is what it takes to judge and remove a pod. Every pod of a cluster is read so.
	Essentials Detail = iota
	// Evidence adds what only an explanation quotes.
	Evidence
	// Whole is every field, for the archive.
	Whole
)

// field names a Go field of corev1.Pod, and the level from which podgc reads it.
type field struct {
	name string
	from Detail
	// only is nil for a field that is read whole, and empty for one whose presence is all that counts.
	only []field
}

func whole(from Detail, names ...string) (fields []field) {
	for _, name := range names {
		fields = append(fields, field{name: name, from: from})
	}
	return fields
}

func part(name string, only ...[]field) []field {
	return []field{{name: name, only: append([]field{}, slices.Concat(only...)...)}}
}

// podFields is the one list of the pod fields that podgc reads. Every source yields just these,
// so a field that is missing here is missing in the first unit test too.
func podFields() []field {
	probe := whole(Evidence, "ProbeHandler")
	container := slices.Concat(
		whole(Essentials, "Name", "Image", "RestartPolicy"),
		part("ReadinessProbe", probe), part("LivenessProbe", probe), part("StartupProbe", probe), part("Lifecycle", part("PostStart")),
		whole(Evidence, "Command", "Args", "Resources"),
	)
	containerStatus := whole(Essentials, "Name", "State", "LastTerminationState", "Ready", "RestartCount", "Image", "Started")
	return slices.Concat(
		part("ObjectMeta", whole(Essentials, "Name", "Namespace", "UID", "ResourceVersion", "CreationTimestamp", "DeletionTimestamp",
			"Labels", "Annotations", "OwnerReferences", "Finalizers")),
		part("Spec",
			whole(Essentials, "RestartPolicy", "ServiceAccountName", "NodeName", "HostNetwork", "SchedulerName", "Tolerations", "Priority", "SchedulingGates"),
			whole(Evidence, "TerminationGracePeriodSeconds", "ReadinessGates", "NodeSelector"),
			part("Volumes", whole(Essentials, "Name"), part("VolumeSource", part("EmptyDir"))),
			part("Containers", container), part("InitContainers", container)),
		part("Status",
			whole(Essentials, "Phase", "Conditions", "Message", "Reason", "PodIP", "StartTime", "NominatedNodeName"),
			part("ContainerStatuses", containerStatus), part("InitContainerStatuses", containerStatus)),
	)
}
