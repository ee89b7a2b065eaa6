package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	largeHeap      = 96 << 20
	garbagePercent = 30
)

// limitGarbageOnceLarge looks at the heap after each collection. By default Go takes as much again for
// garbage, which is cheap for a small heap and would take a large outage past a pod's memory limit.
func limitGarbageOnceLarge() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	if metrics.Read(live); live[0].Value.Uint64() > largeHeap {
		debug.SetGCPercent(garbagePercent)
		return
	}
	runtime.AddCleanup(new(*byte), func(struct{}) { limitGarbageOnceLarge() }, struct{}{})
}
