package fit

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// HostPorts lists those of the ports that take one of their node.
func HostPorts(ports []corev1.ContainerPort) []corev1.ContainerPort {
	return slices.DeleteFunc(slices.Clone(ports), func(port corev1.ContainerPort) bool { return port.HostPort == 0 })
}

// Clash is the first of the wanted host ports that the scheduler would find taken by those held, or nil.
func Clash(wanted, held []corev1.ContainerPort) *corev1.ContainerPort {
	onEveryAddress := func(port corev1.ContainerPort) bool { return port.HostIP == "" || port.HostIP == "0.0.0.0" }
	for _, port := range wanted {
		for _, other := range held {
			sameAddress := port.HostIP == other.HostIP || onEveryAddress(port) || onEveryAddress(other)
			if sameAddress && port.HostPort == other.HostPort && port.Protocol == other.Protocol {
				return new(port)
			}
		}
	}
	return nil
}
