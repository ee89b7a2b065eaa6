package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// These heaps keep the whole program within 100 MB on a sound cluster, and within 250 MB in a large outage.
	usualHeap, outageHeap = 40 << 20, 155 << 20
	// outageFrom is more than a sound cluster keeps alive.
	outageFrom = 56 << 20
	// The garbage may grow to between these percentages of the live heap. The larger is Go's default.
	leastGarbage, mostGarbage = 25, 100
)

// limitGarbage looks at the heap after each collection. By default Go takes as much again for garbage,
// which is cheap for a small heap and would take a long watch or a large outage past a pod's memory limit.
func limitGarbage() {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := max(1, int(sample[0].Value.Uint64()))
	budget := usualHeap
	if live > outageFrom {
		budget = outageHeap
	}
	room := 100 * (budget - live) / live
	debug.SetGCPercent(min(max(room, leastGarbage), mostGarbage))
	runtime.AddCleanup(new(*byte), func(struct{}) { limitGarbage() }, struct{}{})
}
