// Package follow reads a fleet through watches, and says when to look at it again.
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

// Fleet is a fleet whose members are read through their watches.
type Fleet struct {
	Mirrored fleet.Fleet
	all      []*source.Mirror
	changed  chan struct{}
	// LastLook is how long the last look took.
	LastLook time.Duration
}

// Start watches what the fleet's readers ask for, until stop is called.
func Start(ctx context.Context, of fleet.Fleet) (m *Fleet, stop func()) {
	m = &Fleet{Mirrored: of, changed: make(chan struct{}, 1)}
	m.Mirrored.Members = slices.Clone(of.Members)
	var stops []func()
	for i, member := range of.Members {
		cluster, _ := member.Source.(*source.Cluster)
		one, stop := source.NewMirror(ctx, cluster, m.changed)
		m.Mirrored.Members[i].Source = one
		m.all = append(m.all, one)
		stops = append(stops, stop)
	}
	return m, func() {
		for _, stop := range stops {
			stop()
		}
	}
}

// Await returns at the next change, or after that long. It reports whether ctx still runs.
func (m *Fleet) Await(ctx context.Context, atMost time.Duration) bool {
	// A large cluster is judged less often, so that looking takes at most a fifth of the time.
	pause := max(leastPause, 4*min(m.LastLook, time.Second))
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

// Only is the mirror of a fleet that has one member.
func (m *Fleet) Only() *source.Mirror { return m.all[0] }

// EndUnused comes after each look, so that no watch outlasts the problem that needed it.
func (m *Fleet) EndUnused() {
	for _, one := range m.all {
		one.EndUnused()
	}
}

// Quiet reports whether no cluster has a pod in trouble.
func (m *Fleet) Quiet() bool {
	return !slices.ContainsFunc(m.all, func(one *source.Mirror) bool { return !one.Quiet() })
}
