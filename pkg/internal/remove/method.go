package remove

import (
	"net/url"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/kube"
)

// Method is how pods are removed. Its value is the subcommand's name.
type Method string

// The methods. Evict never falls back on Delete.
const (
	Evict  Method = "evict"
	Delete Method = "delete"
)

// Past is the method's past tense.
func (m Method) Past() string {
	if m == Evict {
		return "evicted"
	}
	return "deleted"
}

// Call removes exactly this version of this pod, and no other of its name.
func (m Method) Call(pod *corev1.Pod, options metav1.DeleteOptions) kube.Call {
	options.Preconditions = &metav1.Preconditions{UID: &pod.UID, ResourceVersion: &pod.ResourceVersion}
	call := kube.Call{Resource: "pods", Namespace: pod.Namespace, Name: pod.Name}
	// The server takes a dry run from the body, but admission webhooks see only the query.
	call.Query = url.Values{"dryRun": options.DryRun}
	if m == Delete {
		options.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "DeleteOptions"}
		call.Verb, call.Body = kube.Delete, &options
		return call
	}
	call.Verb, call.Subresource = kube.Create, "eviction"
	call.Body = &policyv1.Eviction{
		TypeMeta:      metav1.TypeMeta{APIVersion: policyv1.SchemeGroupVersion.String(), Kind: "Eviction"},
		ObjectMeta:    metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name},
		DeleteOptions: &options,
	}
	return call
}
