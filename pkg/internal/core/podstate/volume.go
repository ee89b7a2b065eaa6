package podstate

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// Claims names the PersistentVolumeClaims that the pod mounts.
func Claims(pod *corev1.Pod) (names []string) {
	for _, volume := range pod.Spec.Volumes {
		if volume.PersistentVolumeClaim != nil {
			names = append(names, volume.PersistentVolumeClaim.ClaimName)
		} else if volume.Ephemeral != nil {
			names = append(names, pod.Name+"-"+volume.Name)
		}
	}
	return names
}

// LostWithPod names the volumes of a live pod whose data a removal would destroy, such as "emptyDir cache".
func LostWithPod(pod *corev1.Pod) (volumes []string) {
	for i := range pod.Spec.Volumes {
		switch volume := &pod.Spec.Volumes[i]; {
		case volume.EmptyDir != nil && pod.Status.Phase == corev1.PodRunning:
			volumes = append(volumes, "emptyDir "+volume.Name)
		case volume.Ephemeral != nil && !Finished(pod):
			volumes = append(volumes, "ephemeral volume "+volume.Name)
		}
	}
	return volumes
}

// Mount is a container's mount with its volume.
type Mount struct {
	corev1.VolumeMount
	corev1.VolumeSource
}

// Mounts lists the mounts of a container.
func Mounts(pod *corev1.Pod, container *corev1.Container) (mounts []Mount) {
	sources := make(map[string]*corev1.VolumeSource, len(pod.Spec.Volumes))
	for i := range pod.Spec.Volumes {
		sources[pod.Spec.Volumes[i].Name] = &pod.Spec.Volumes[i].VolumeSource
	}
	for _, mount := range container.VolumeMounts {
		if source := sources[mount.Name]; source != nil {
			mounts = append(mounts, Mount{mount, *source})
		}
	}
	return mounts
}

// MountOf finds the innermost mount that holds the path.
func MountOf(pod *corev1.Pod, container *corev1.Container, path string) (innermost Mount, found bool) {
	for _, mount := range Mounts(pod, container) {
		holds := strings.HasPrefix(path+"/", strings.TrimSuffix(mount.MountPath, "/")+"/")
		if holds && len(mount.MountPath) > len(innermost.MountPath) {
			innermost, found = mount, true
		}
	}
	return innermost, found
}

// Describe names the mount's volume in a sentence.
func (m Mount) Describe() string {
	switch {
	case m.PersistentVolumeClaim != nil:
		return "claim " + m.PersistentVolumeClaim.ClaimName
	case m.EmptyDir != nil:
		return "emptyDir " + m.Name
	case m.HostPath != nil:
		return "hostPath " + m.HostPath.Path
	case m.ConfigMap != nil:
		return "ConfigMap " + m.ConfigMap.Name
	case m.Secret != nil:
		return "Secret " + m.Secret.SecretName
	}
	return "volume " + m.Name
}

// Scratch lists the emptyDirs that the container may write to.
func Scratch(pod *corev1.Pod, container *corev1.Container) []Mount {
	if len(EmptyDirs(pod)) == 0 {
		return nil
	}
	return slices.DeleteFunc(Mounts(pod, container), func(m Mount) bool { return m.EmptyDir == nil || m.ReadOnly })
}

// MemoryScratch names the pod's emptyDirs whose files count as memory.
func MemoryScratch(pod *corev1.Pod) (names []string) {
	for _, volume := range pod.Spec.Volumes {
		// A mesh keeps a few small files of its own in memory.
		ofMesh := volume.Name == "istio-envoy" || strings.HasPrefix(volume.Name, "linkerd-")
		if volume.EmptyDir != nil && volume.EmptyDir.Medium == corev1.StorageMediumMemory && !ofMesh {
			names = append(names, volume.Name)
		}
	}
	return names
}

// SpecOf finds an app or init container of the spec. It is empty if there is none.
func SpecOf(spec *corev1.PodSpec, name string) *corev1.Container {
	for _, containers := range [][]corev1.Container{spec.Containers, spec.InitContainers} {
		for i := range containers {
			if containers[i].Name == name {
				return &containers[i]
			}
		}
	}
	return &corev1.Container{}
}
