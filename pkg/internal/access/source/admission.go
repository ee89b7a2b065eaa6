package source

import (
	"context"
	"errors"
	"net/url"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
)

// MayCreate implements Source.
func (c *Cluster) MayCreate(ctx context.Context, namespace string) bool {
	return c.Client.Allowed(ctx, kube.Call{Verb: kube.Create, Resource: "pods", Namespace: namespace})
}

// TryCreate implements Source.
func (c *Cluster) TryCreate(ctx context.Context, pod *corev1.Pod) evidence.Admission {
	call := kube.Call{Verb: kube.Create, Resource: "pods", Namespace: pod.Namespace, Body: pod}
	call.Query = url.Values{"dryRun": {metav1.DryRunAll}}
	admitted := &corev1.Pod{}
	var status apierrors.APIStatus
	switch err := c.Client.Once(ctx, call, admitted); {
	case err == nil:
		return evidence.Admission{Pod: admitted}
	case errors.As(err, &status):
		return evidence.Admission{Refusal: status.Status().Message}
	}
	return evidence.Admission{}
}
