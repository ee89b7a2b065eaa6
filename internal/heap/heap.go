// Package heap sets how often the program collects garbage. By default Go takes as much again as is
// alive, which is cheap for a small heap and would take a long watch or a large outage past a pod's memory limit.
package heap

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

const (
	// These budgets keep the whole program within 100 MB on a sound cluster, and within 250 MB in a large outage.
	usualBudget, outageBudget = 40 << 20, 155 << 20
	// soundLive is more than a sound cluster keeps alive.
	soundLive = 56 << 20
	// The garbage may grow to between these percentages of the live heap. The larger is Go's default.
	leastGarbage, mostGarbage = 25, 100
)

type limiter struct{ outage atomic.Bool }

type limiterKey struct{}

// Limit holds for the whole process and for good, so only main calls it.
func Limit(ctx context.Context) context.Context {
	l := &limiter{}
	l.adjust()
	return context.WithValue(ctx, limiterKey{}, l)
}

// ExpectOutage spares the many collections that a heap would need to outgrow the usual budget.
// It does nothing without Limit.
func ExpectOutage(ctx context.Context) {
	if l, limited := ctx.Value(limiterKey{}).(*limiter); limited {
		l.outage.Store(true)
	}
}

// adjust runs again after each collection.
func (l *limiter) adjust() {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	debug.SetGCPercent(l.percent(int(sample[0].Value.Uint64())))
	runtime.AddCleanup(new(*byte), (*limiter).adjust, l)
}

func (l *limiter) percent(live int) int {
	budget := usualBudget
	if live > soundLive || l.outage.Load() {
		budget = outageBudget
	}
	room := 100 * (budget - live) / max(1, live)
	return min(max(room, leastGarbage), mostGarbage)
}
