package evidence

import (
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// IsSystemNamespace reports whether a mesh's or a node's agent is installed there by default. Any
// tenant can give a workload an agent's name, so a name counts only in such a namespace.
func IsSystemNamespace(namespace string) bool {
	standard := []string{
		metav1.NamespaceSystem, "istio-system", "istio-cni", "aks-istio-system", "linkerd", "linkerd-cni", "dapr-system", "vault",
		"azure-workload-identity-system", "calico-system", "kube-flannel", "cilium", "kube-ovn", "ovn-kubernetes", "weave",
		"longhorn-system", "rook-ceph", "ceph-csi", "openebs", "portworx", "trident", "vmware-system-csi", "topolvm-system",
		"gpu-operator", "nvidia-gpu-operator", "nvidia-device-plugin", "nvidia-dra-driver-gpu",
	}
	// OpenShift lets no tenant ask for a project with this prefix.
	return slices.Contains(standard, namespace) || strings.HasPrefix(namespace, "openshift-")
}

// Webhook is an admission webhook that calls a Service.
type Webhook struct{ Name, Namespace, Service string }

// Webhooks lists those that the cluster's own configurations name, which no tenant can write.
func (v *View) Webhooks() (webhooks []Webhook, presence Presence) {
	add := func(name string, service *admissionv1.ServiceReference) {
		if service != nil {
			webhooks = append(webhooks, Webhook{name, service.Namespace, service.Name})
		}
	}
	mutating, presence := List[admissionv1.MutatingWebhookConfiguration](v.Optional(), "")
	for _, config := range mutating {
		for _, webhook := range config.Webhooks {
			add(webhook.Name, webhook.ClientConfig.Service)
		}
	}
	validating, alsoPresent := List[admissionv1.ValidatingWebhookConfiguration](v.Optional(), "")
	for _, config := range validating {
		for _, webhook := range config.Webhooks {
			add(webhook.Name, webhook.ClientConfig.Service)
		}
	}
	return webhooks, min(presence, alsoPresent)
}

// MayHoldInjector reports whether the namespace is a system namespace, or serves a configured webhook.
func (v *View) MayHoldInjector(namespace string) bool {
	if IsSystemNamespace(namespace) {
		return true
	}
	webhooks, _ := v.Webhooks()
	return slices.ContainsFunc(webhooks, func(w Webhook) bool { return w.Namespace == namespace })
}

// keepOnlyServices cuts a webhook configuration down, since its URLs can hold a token.
func keepOnlyServices(object Object) {
	switch config := object.(type) {
	case *admissionv1.MutatingWebhookConfiguration:
		for i, w := range config.Webhooks {
			config.Webhooks[i] = admissionv1.MutatingWebhook{Name: w.Name, ClientConfig: admissionv1.WebhookClientConfig{Service: w.ClientConfig.Service}}
		}
	case *admissionv1.ValidatingWebhookConfiguration:
		for i, w := range config.Webhooks {
			config.Webhooks[i] = admissionv1.ValidatingWebhook{Name: w.Name, ClientConfig: admissionv1.WebhookClientConfig{Service: w.ClientConfig.Service}}
		}
	}
}
