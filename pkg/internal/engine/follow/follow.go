// Package follow looks at a cluster again whenever its watches show a change: until a rollout has
// ended, or for as long as someone watches.
package follow

import (
	"context"
	"slices"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/access/kube"
	"github.com/podgc/kubectl-podgc/pkg/internal/access/source"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/fleet"
)

// leastPause keeps a busy cluster from being judged more often than this.
const leastPause = 500 * time.Millisecond

// mirrors is a fleet whose members are read through their watches.
type mirrors struct {
	fleet   fleet.Fleet
	all     []*source.Mirror
	changed chan struct{}
	// lastLook is how long the last look took.
	lastLook time.Duration
}

func mirror(ctx context.Context, of fleet.Fleet) (m *mirrors, stop func()) {
	m = &mirrors{fleet: of, changed: make(chan struct{}, 1)}
	m.fleet.Members = slices.Clone(of.Members)
	var stops []func()
	for i, member := range of.Members {
		cluster, _ := member.Source.(*source.Cluster)
		one, stop := source.NewMirror(ctx, cluster, m.changed)
		m.fleet.Members[i].Source = one
		m.all = append(m.all, one)
		stops = append(stops, stop)
	}
	return m, func() {
		for _, stop := range stops {
			stop()
		}
	}
}

// await returns at the next change, or after that long. It reports whether ctx still runs.
func (m *mirrors) await(ctx context.Context, atMost time.Duration) bool {
	// A large cluster is judged less often, so that looking takes at most a fifth of the time.
	pause := max(leastPause, 4*min(m.lastLook, time.Second))
	if !kube.Sleep(ctx, pause) {
		return false
	}
	select {
	case <-ctx.Done():
	case <-m.changed:
	case <-time.After(atMost - pause):
	}
	return ctx.Err() == nil
}
