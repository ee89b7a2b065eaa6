package source

import (
	"context"
	"fmt"
	"time"

	utilversion "k8s.io/apimachinery/pkg/util/version"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
)

// Cluster reads from an API server.
type Cluster struct {
	Client *kube.Client
	// ChunkSize is the size of a page of pods, 0 for no paging, or nil to choose.
	ChunkSize *int
	// Patience is how long a list of pods may be silent where other clusters wait for this one, or 0.
	Patience time.Duration
	// Unmasked is for the archive, which is the evidence.
	Unmasked bool
}

// Masker implements Source.
func (c *Cluster) Masker() mask.Masker { return mask.Masker{Off: c.Unmasked || c.Client.Masker.Off} }

// Now is the earlier of the local time and the server's.
func (c *Cluster) Now() time.Time { return c.Client.Now() }

// Version implements Source.
func (c *Cluster) Version(ctx context.Context) *utilversion.Version {
	server, _ := c.Client.Version(ctx)
	return server
}

// CheckNamespace implements Source.
func (c *Cluster) CheckNamespace(ctx context.Context, namespace string) error {
	err := c.Client.Once(ctx, kube.Call{Verb: kube.Get, Resource: "namespaces", Name: namespace}, nil)
	if kube.Absent(err) {
		return fmt.Errorf("namespace %q does not exist in %s", namespace, c.Client.Place())
	}
	return nil
}
