package remove

import (
	"net/url"

	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// Call removes exactly this version of this pod, and no other of its name.
func Call(method plan.Method, pod *podstate.Summary, options metav1.DeleteOptions) kube.Call {
	options.Preconditions = &metav1.Preconditions{UID: new(pod.UID), ResourceVersion: new(pod.ResourceVersion)}
	// The server takes a dry run from the body, but admission webhooks see only the query.
	call := kube.Call{Resource: "pods", Namespace: pod.Namespace, Name: pod.Name, Query: url.Values{"dryRun": options.DryRun}}
	if method == plan.Delete {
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
