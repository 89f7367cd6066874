package main

import (
	"math"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"github.com/gridlang/gridlang/runtime/interp"
)

// tuneCollector suits Go's garbage collector to a script whose values may take maxMemory bytes.
func tuneCollector(maxMemory int64) {
	// solverRoom is for the kernels' tables, which are no values of the script.
	const solverRoom = 1 << 30
	if maxMemory == 0 {
		maxMemory = interp.DefaultMaxMemory
	}
	// Near this, garbage is collected sooner, so the process stays close to the script's limit.
	debug.SetMemoryLimit(min(maxMemory, math.MaxInt64/2) + solverRoom)
	pace(uint64(min(max(maxMemory/2, 4<<20), 128<<20)), 0)
}

// pace sets how far the heap may grow before the next collection. Left alone, Go collects whenever a
// small heap has doubled, which a script that is building one does all the time. So the heap may
// grow by 32 MiB, or triple, as long as that adds no more than mostGrowth bytes; it may always double.
// More room would only spread short-lived values over memory that the system has yet to supply.
func pace(mostGrowth, liveBytes uint64) {
	const smallestHeap = 4 << 20 // Go scales this by the percentage too
	growth := min(max(32<<20, 2*liveBytes), mostGrowth)
	debug.SetGCPercent(int(max(100, 100*growth/max(liveBytes, smallestHeap))))
	runtime.AddCleanup(new(*byte), func(struct{}) { // runs after the next collection
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		pace(mostGrowth, live[0].Value.Uint64())
	}, struct{}{})
}
