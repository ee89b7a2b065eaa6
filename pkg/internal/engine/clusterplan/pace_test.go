package clusterplan_test

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/clusterplan"
	"github.com/podgc/kubectl-podgc/pkg/internal/engine/observe"
)

// The clock is synctest's, so these latencies are scripted and not measured.
func TestThePaceFollowsTheServer(t *testing.T) {
	const pods, quick = 3000, 30 * time.Millisecond
	for name, c := range map[string]struct {
		concurrency int
		latency     func(request, inFlight int) time.Duration
		// These bound the highest load, and the mean load of the last requests.
		peak, leastAtEnd, mostAtEnd int
	}{
		"it holds": {0, func(int, int) time.Duration { return quick }, 100, 50, 100},
		"a cap":    {8, func(int, int) time.Duration { return quick }, 8, 4, 8},
		"it throttles": {0, func(request, inFlight int) time.Duration {
			if request > 1000 && inFlight > 10 {
				return -quick
			}
			return quick
		}, 100, 1, 12},
		"it was quick only at first": {32, func(request, _ int) time.Duration {
			if request > 200 {
				return 3 * quick
			}
			return quick
		}, 32, 16, 32},
		"it slows down": {0, func(request, _ int) time.Duration {
			if request > 1000 {
				return 10 * quick
			}
			return quick
		}, 100, 8, 50},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				server, options := deadPods(pods), clusterplan.Options{Method: plan.Delete, Concurrency: c.concurrency}
				var mutex sync.Mutex
				var loads []int
				server.Latency = func(inFlight int) time.Duration {
					mutex.Lock()
					defer mutex.Unlock()
					loads = append(loads, inFlight)
					return c.latency(len(loads), inFlight)
				}
				p := planFor(t, server, options)
				results, err := clusterplan.Apply(t.Context(), p, options, observe.Silent{})
				const last = 500
				sum := 0
				for _, load := range loads[len(loads)-last:] {
					sum += load
				}
				// Answers that come in bursts halve the mean, so only the highest load shows a full recovery.
				if highest := slices.Max(loads[len(loads)-last:]); c.mostAtEnd == c.peak && highest != c.peak {
					t.Errorf("the load is at most %d at the end", highest)
				}
				if removed := len(results.Where(p.Items(), plan.Removed)); err != nil || removed != pods || slices.Max(loads) != c.peak || sum/last < c.leastAtEnd || sum/last > c.mostAtEnd {
					t.Errorf("%d removed, with a load of %d at most and %d at the end: %v", removed, slices.Max(loads), sum/last, err)
				}
			})
		})
	}
}
