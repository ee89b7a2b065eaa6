package podstate

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
)

// HostPort is a port of a node that a pod takes.
type HostPort struct {
	Number   int32
	Protocol corev1.Protocol
}

// HostPorts lists those of the pod's containers.
func HostPorts(pod *corev1.Pod) (ports []HostPort) {
	for i := range pod.Spec.Containers {
		for _, port := range pod.Spec.Containers[i].Ports {
			if port.HostPort != 0 {
				ports = append(ports, HostPort{port.HostPort, cmp.Or(port.Protocol, corev1.ProtocolTCP)})
			}
		}
	}
	return ports
}
