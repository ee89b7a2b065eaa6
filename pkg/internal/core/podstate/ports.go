package podstate

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
)

// Ports lists those that the pod's containers and sidecars declare, each with its protocol.
func Ports(spec *corev1.PodSpec) (ports []corev1.ContainerPort) {
	for _, containers := range [][]corev1.Container{spec.Containers, spec.InitContainers} {
		for i := range containers {
			for _, port := range containers[i].Ports {
				port.Protocol = cmp.Or(port.Protocol, corev1.ProtocolTCP)
				ports = append(ports, port)
			}
		}
	}
	return ports
}
