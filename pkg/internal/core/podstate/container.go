package podstate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// Role is the part that a container plays in its pod.
type Role string

// The roles. Ephemeral containers have none: they say nothing about a pod's health.
const (
	RoleApp     Role = "app"
	RoleSidecar Role = "sidecar"
	RoleInit    Role = "init"
)

// CrashLoopBackOff is the waiting reason of a container between two restarts.
const CrashLoopBackOff = "CrashLoopBackOff"

// RestartingAllContainers is the reason of a container that a restart rule has stopped.
const RestartingAllContainers = "RestartingAllContainers"

// Container is a container's status joined with what its spec says of it.
type Container struct {
	*corev1.ContainerStatus
	Role          Role
	RestartPolicy corev1.RestartPolicy
	// Spec is empty for a status that no container of the spec has.
	Spec *corev1.Container
	// Superseded marks an ordinary init container whose state no longer tells. The kubelet may run
	// it again beside a serving app, but when no app container runs, they wait for it.
	Superseded bool
}

// Containers lists the init and app containers that have a status, in the order they start.
func Containers(pod *corev1.Pod) []Container {
	// This much room is on the caller's stack.
	const usual = 4
	return containersIn(make([]Container, 0, usual), pod)
}

// containersIn fills an empty list.
func containersIn(all []Container, pod *corev1.Pod) []Container {
	status := &pod.Status
	all = appendJoined(all, pod, status.InitContainerStatuses, pod.Spec.InitContainers, RoleInit)
	all = appendJoined(all, pod, status.ContainerStatuses, pod.Spec.Containers, RoleApp)
	if slices.ContainsFunc(all, func(c Container) bool { return c.Role == RoleApp && c.EverStarted() }) {
		waitsForNone := Finished(pod) || slices.ContainsFunc(all, func(c Container) bool { return c.Role == RoleApp && c.State.Running != nil })
		for i := range all {
			run := all[i].State.Terminated
			all[i].Superseded = all[i].Role == RoleInit && (waitsForNone || run != nil && run.ExitCode == 0)
		}
	}
	return all
}

// appendJoined searches the specs of a usual pod, and indexes those of one with very many.
func appendJoined(all []Container, pod *corev1.Pod, statuses []corev1.ContainerStatus, specs []corev1.Container, role Role) []Container {
	const few = 8
	var byName map[string]*corev1.Container
	if len(specs) > few {
		byName = make(map[string]*corev1.Container, len(specs))
		for i := range specs {
			byName[specs[i].Name] = &specs[i]
		}
	}
	for i := range statuses {
		spec := byName[statuses[i].Name]
		for j := 0; byName == nil && j < len(specs); j++ {
			if specs[j].Name == statuses[i].Name {
				spec = &specs[j]
			}
		}
		all = append(all, join(pod, &statuses[i], spec, role))
	}
	return all
}

// join takes a nil spec for a status that has none.
func join(pod *corev1.Pod, status *corev1.ContainerStatus, spec *corev1.Container, role Role) Container {
	c := Container{ContainerStatus: status, Role: role, RestartPolicy: RestartPolicy(pod), Spec: spec}
	if role == RoleInit && c.RestartPolicy == corev1.RestartPolicyAlways {
		c.RestartPolicy = corev1.RestartPolicyOnFailure
	}
	if spec == nil {
		c.Spec = &corev1.Container{}
	} else if spec.RestartPolicy != nil {
		c.RestartPolicy = corev1.RestartPolicy(*spec.RestartPolicy)
	}
	if role == RoleInit && c.RestartPolicy == corev1.RestartPolicyAlways {
		c.Role = RoleSidecar
	}
	return c
}

// EverStarted reports whether the container has run at all.
func (c Container) EverStarted() bool {
	return c.State.Running != nil || c.LastRun() != nil || c.RestartCount > 0
}

// Counts reports whether the container's state bears on a live pod's health.
func (c Container) Counts() bool {
	done := c.State.Terminated != nil && c.State.Terminated.ExitCode == 0 &&
		c.RestartPolicy != corev1.RestartPolicyAlways
	return !c.Superseded && !done
}

// LastRun is the container's latest finished run, or nil.
func (c Container) LastRun() *corev1.ContainerStateTerminated {
	if c.State.Terminated != nil {
		return c.State.Terminated
	}
	return c.LastTerminationState.Terminated
}

// WaitingReason is empty unless the container waits.
func (c Container) WaitingReason() string {
	if c.State.Waiting == nil {
		return ""
	}
	return c.State.Waiting.Reason
}

// Label names the container in a sentence.
func (c Container) Label() string {
	if c.Role == RoleApp {
		return c.Name
	}
	return string(c.Role) + " " + c.Name
}

// ImageErrors are the waiting reasons of a container whose image cannot be had.
func ImageErrors() []string {
	return []string{
		"ImagePullBackOff", "ErrImagePull", "ErrImageNeverPull", "InvalidImageName",
		"ImageInspectError", "RegistryUnavailable", "SignatureValidationFailed",
	}
}

// IsWaitingError reports whether a waiting reason is a fault. The kubelet's list grows, and its
// config, create, run and hook faults all end in "Error".
func IsWaitingError(reason string) bool {
	return strings.HasSuffix(reason, "Error") || strings.HasPrefix(reason, "Err") || slices.Contains(ImageErrors(), reason)
}

// MostRestarts is the highest restart count of one container. A sum would let many containers'
// rare restarts pass for a loop.
func MostRestarts(pod *corev1.Pod) (most int32) {
	for _, c := range Containers(pod) {
		if !c.Superseded {
			most = max(most, c.RestartCount)
		}
	}
	return most
}

// Ran reports whether any container has run, and so may have a log. A kubelet can report lost
// containers for a pod that it refused at admission.
func Ran(pod *corev1.Pod) bool {
	refused := strings.HasPrefix(pod.Status.Message, "Pod was rejected") || strings.Contains(pod.Status.Message, "The node had condition")
	return !refused && slices.ContainsFunc(Containers(pod), Container.EverStarted)
}

// FindContainer looks a container up by name.
func FindContainer(pod *corev1.Pod, name string) (Container, bool) {
	for _, c := range Containers(pod) {
		if c.Name == name {
			return c, true
		}
	}
	return Container{}, false
}

// RunningInit is the init container, or the sidecar not yet started, that the app waits for.
func RunningInit(pod *corev1.Pod) (Container, bool) {
	for _, c := range Containers(pod) {
		starting := c.Role == RoleSidecar && c.Started != nil && !*c.Started && pod.Status.Phase == corev1.PodPending
		if c.State.Running != nil && (c.Role == RoleInit && !c.Superseded || starting) {
			return c, true
		}
	}
	return Container{}, false
}

// ExitCode writes the code of a run. Windows status codes are known by their hex.
func ExitCode(run *corev1.ContainerStateTerminated) string {
	if run.ExitCode < -255 || run.ExitCode > 0xFFFF {
		return fmt.Sprintf("0x%08X", uint32(run.ExitCode))
	}
	return strconv.Itoa(int(run.ExitCode))
}
