package diagnose

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause/internal/codes"
)

// Injection is something that a pod asks a mutating webhook for.
type Injection struct {
	// What names it in a sentence.
	What string
	// Injector is part of the name of the webhook's pods.
	Injector string
	// key and value are the label or annotation that asks, and mark the container or variable that answers.
	key, value, mark string
}

// placeholderImage is what Istio's gateways have until the injector replaces it.
const placeholderImage = "auto"

func injections() []Injection {
	return []Injection{
		{"the sidecar istio-proxy", "istiod", "sidecar.istio.io/inject", "true", "istio-proxy"},
		{"the sidecar linkerd-proxy", "linkerd-proxy-injector", "linkerd.io/inject", "enabled", "linkerd-proxy"},
		{"the sidecar daprd", "dapr-sidecar-injector", "dapr.io/enabled", "true", "daprd"},
		{"Vault's agent", "agent-injector", "vault.hashicorp.com/agent-inject", "true", "vault-agent"},
		{"its workload identity token", "azure-wi-webhook", "azure.workload.identity/use", "true", "AZURE_FEDERATED_TOKEN_FILE"},
	}
}

// MissedInjection finds what the pod asks for and lacks.
func MissedInjection(pod *corev1.Pod) (Injection, bool) {
	anyContainer := func(test func(corev1.Container) bool) bool {
		return slices.ContainsFunc(pod.Spec.InitContainers, test) || slices.ContainsFunc(pod.Spec.Containers, test)
	}
	if anyContainer(func(c corev1.Container) bool { return c.Image == placeholderImage }) {
		return Injection{What: `the real image for the placeholder "auto"`, Injector: "istiod"}, true
	}
	for _, injection := range injections() {
		asks := pod.Labels[injection.key] == injection.value || pod.Annotations[injection.key] == injection.value
		has := func(c corev1.Container) bool {
			return strings.HasPrefix(c.Name, injection.mark) ||
				slices.ContainsFunc(c.Env, func(v corev1.EnvVar) bool { return v.Name == injection.mark })
		}
		// Meshes pass over a pod on its node's network.
		if asks && !pod.Spec.HostNetwork && !anyContainer(has) {
			return injection, true
		}
	}
	return Injection{}, false
}

// explains reports whether the lack could give that diagnosis.
func (i Injection) explains(code codes.Code) bool {
	if i.key == "" {
		return slices.Contains([]codes.Code{codes.ImageDenied, codes.ImageMissing, codes.ImagePull, codes.RegistryUnreachable}, code)
	}
	return code == codes.AppError || code == codes.ReadinessProbe
}
