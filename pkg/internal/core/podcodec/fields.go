package podcodec

import (
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// Detail is how much of a pod is read.
type Detail int

// The levels of detail. Each has all that the one before it has.
const (
	// Essentials is what it takes to classify and remove a pod. An Unsettled pod gets its Evidence too.
	Essentials Detail = iota
	// Evidence is the whole spec and status, in which causes are found.
	Evidence
	// Whole is every field, for the archive.
	Whole
	// Requests is apart from the others: it has only what a pod takes of its node.
	Requests
)

// field names a Go field of corev1.Pod.
type field struct {
	name string
	// only is nil for a field that is read whole, and empty for one whose presence is all that counts.
	only []field
}

func whole(names ...string) (fields []field) {
	for _, name := range names {
		fields = append(fields, field{name: name})
	}
	return fields
}

// allBut leaves out fields that are long and that nothing reads.
func allBut[T any](names ...string) []field { return fieldsBut(reflect.TypeFor[T](), names...) }

func fieldsBut(message reflect.Type, names ...string) (fields []field) {
	for declared := range message.Fields() {
		if !slices.Contains(names, declared.Name) {
			fields = append(fields, field{name: declared.Name})
		}
	}
	return fields
}

func part(name string, only ...[]field) []field {
	return []field{{name: name, only: append([]field{}, slices.Concat(only...)...)}}
}

// podFields is the one list of the pod fields that podgc reads. Every source yields just these,
// so a field that is missing here is missing in the first unit test too.
func podFields(detail Detail) []field {
	metadata := part("ObjectMeta", whole("Name", "Namespace", "UID", "ResourceVersion", "CreationTimestamp",
		"DeletionTimestamp", "DeletionGracePeriodSeconds", "Labels", "Annotations", "OwnerReferences", "Finalizers"))
	if detail == Evidence {
		status := allBut[corev1.ContainerStatus]("ContainerID", "ImageID", "VolumeMounts")
		return slices.Concat(metadata, whole("Spec"), part("Status", allBut[corev1.PodStatus]("ContainerStatuses", "InitContainerStatuses"),
			part("ContainerStatuses", status), part("InitContainerStatuses", status)))
	}
	if detail == Requests {
		resources := whole("Name", "Resources", "RestartPolicy")
		statuses := whole("Name", "Resources", "AllocatedResources")
		return slices.Concat(
			part("Spec", whole("NodeName", "Overhead", "Resources"), part("Containers", resources), part("InitContainers", resources)),
			part("Status", whole("Phase"), part("ContainerStatuses", statuses), part("InitContainerStatuses", statuses)))
	}
	container := slices.Concat(
		whole("Name", "Image", "RestartPolicy"), whole("Ports"),
		part("ReadinessProbe"), part("LivenessProbe"), part("StartupProbe"), part("Lifecycle", part("PostStart")),
	)
	containerStatus := whole("Name", "State", "LastTerminationState", "Ready", "RestartCount", "Image", "Started")
	return slices.Concat(
		metadata,
		part("Spec",
			whole("RestartPolicy", "ServiceAccountName", "NodeName", "HostNetwork", "SchedulerName", "Tolerations"),
			whole("Priority", "SchedulingGates"),
			part("Volumes", whole("Name"), part("VolumeSource", part("EmptyDir"), part("Ephemeral"))),
			part("Containers", container), part("InitContainers", container)),
		part("Status",
			whole("Phase", "Conditions", "Message", "Reason", "PodIP", "StartTime", "NominatedNodeName"),
			part("ContainerStatuses", containerStatus), part("InitContainerStatuses", containerStatus)),
	)
}
