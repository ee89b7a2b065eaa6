package remove

import (
	"context"
	"net/url"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
)

// readToCheck may take a finished pod as it was read ahead, since the removal's preconditions name that version.
func (r *removal) readToCheck(ctx context.Context) (*corev1.Pod, error) {
	if r.ReadAhead != nil && r.latest.Finished && !r.outdated && !r.unanswered {
		if pod := r.ReadAhead(&r.latest.Summary); pod != nil {
			return pod, nil
		}
	}
	return r.read(ctx)
}

// read fetches whichever pod has the item's name now, or nil. A user who may list pods but not get
// them is served by a list of one.
func (r *removal) read(ctx context.Context) (*corev1.Pod, error) {
	namespace, name := r.item.Namespace, r.item.Name
	if !r.mayNotGet.Load() {
		var pod corev1.Pod
		switch err := r.Client.Once(ctx, kube.Call{Verb: kube.Get, Resource: "pods", Namespace: namespace, Name: name}, &pod); {
		case err == nil:
			return &pod, nil
		case kube.Absent(err):
			return nil, nil
		case !apierrors.IsForbidden(err):
			return nil, err
		}
		r.mayNotGet.Store(true)
	}
	var list corev1.PodList
	byName := url.Values{"fieldSelector": {fields.OneTermEqualSelector("metadata.name", name).String()}}
	if err := r.Client.Once(ctx, kube.Call{Verb: kube.List, Resource: "pods", Namespace: namespace, Query: byName}, &list); err != nil || len(list.Items) == 0 {
		return nil, err
	}
	return &list.Items[0], nil
}
