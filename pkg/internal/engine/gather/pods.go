package gather

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
)

// Census is a sink that counts pods for the lookups of siblings.
type Census struct{ listing *evidence.Listing }

// Reset implements source.Sink.
func (c *Census) Reset() { c.listing = &evidence.Listing{} }

// Add implements source.Sink.
func (c *Census) Add(pod *corev1.Pod, _ time.Time) { c.listing.AddPod(pod) }

// Pack holds a pod that has just been added, or any other, in little memory.
func (c *Census) Pack(pod *corev1.Pod) *podcodec.Ref { return c.listing.Pack(pod) }

// Listing ends the count with the error of its read.
func (c *Census) Listing(from source.Source, request evidence.Request, err error) *evidence.Listing {
	if err == nil && !source.HasAllPods(from, request) {
		err = source.ErrPartInFiles
	}
	return c.listing.Finish(err)
}

// readPods takes the request's name for that of a node.
func readPods(ctx context.Context, from source.Source, request evidence.Request) *evidence.Listing {
	query := source.Query{Namespace: request.Namespace, Fields: source.LivePods()}
	if request.Name != "" {
		query.Fields = fields.AndSelectors(query.Fields, fields.OneTermEqualSelector("spec.nodeName", request.Name))
	}
	census := &Census{}
	census.Reset()
	_, err := from.Pods(ctx, query, census)
	return census.Listing(from, request, err)
}
