package source

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/fit"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// load is a sink that sums up requests by node.
type load struct {
	byNode map[string]corev1.ResourceList
}

func (l *load) Reset() { l.byNode = map[string]corev1.ResourceList{} }

func (l *load) Add(pod *corev1.Pod, _ time.Time) {
	if node := pod.Spec.NodeName; node != "" && !podstate.Finished(pod) {
		l.byNode[node] = fit.Sum(l.byNode[node], fit.Requests(pod))
	}
}

func sumLoad(ctx context.Context, from Source) map[string]corev1.ResourceList {
	sum := &load{}
	sum.Reset()
	if _, err := from.Pods(ctx, Query{Fields: LivePods(), Detail: podcodec.Requests}, sum); err != nil {
		return nil
	}
	return sum.byNode
}

// Load implements Source.
func (c *Cluster) Load(ctx context.Context) map[string]corev1.ResourceList { return sumLoad(ctx, c) }

// Load implements Source. A saved dump has the sums, and not the pods of other namespaces.
func (f *Files) Load(ctx context.Context) map[string]corev1.ResourceList {
	if f.Saved != nil {
		return f.Saved.Load
	}
	return sumLoad(ctx, f)
}

// LivePods selects the pods that have not finished.
func LivePods() fields.Selector {
	return fields.AndSelectors(
		fields.OneTermNotEqualSelector("status.phase", string(corev1.PodSucceeded)),
		fields.OneTermNotEqualSelector("status.phase", string(corev1.PodFailed)))
}
