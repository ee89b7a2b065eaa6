package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// heapBudget leaves room within 250 MB for the program itself, and for the gaps in the heap.
	heapBudget = 155 << 20
	// The garbage may grow to between these percentages of the live heap. The larger is Go's default.
	leastGarbage, mostGarbage = 25, 100
)

// limitGarbage looks at the heap after each collection. By default Go takes as much again for garbage,
// which is cheap for a small heap and would take a large outage past a pod's memory limit.
func limitGarbage() {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := max(1, int(sample[0].Value.Uint64()))
	room := 100 * (heapBudget - live) / live
	debug.SetGCPercent(min(max(room, leastGarbage), mostGarbage))
	runtime.AddCleanup(new(*byte), func(struct{}) { limitGarbage() }, struct{}{})
}
