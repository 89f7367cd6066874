// Package collector paces Go's garbage collector, for the command and for the page.
package collector

import (
	"math"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"github.com/gridlang/gridlang/runtime/interp"
)

// Tune suits the collector to a script whose values may take maxMemory bytes.
func Tune(maxMemory int64) {
	if maxMemory == 0 {
		maxMemory = interp.DefaultMaxMemory
	}
	limit := uint64(min(maxMemory, math.MaxInt64/2))
	prepareHeap(min(limit/2, 80<<20), func(room uint64) { pace(limit, room, 8<<20) }) // an early collection tells what sort of script it is
}

// pace sets how far the heap may grow before the next collection. Left alone, Go collects whenever a
// small heap has doubled, which a script that is building one does all the time. So the heap may
// grow by least, or triple, as long as that adds no more than 128 MiB or half the limit; it may always double.
// More room would only spread short-lived values over memory that the system has yet to supply.
// But a script that keeps its values may grow by the room that prepareHeap has made cheap to supply.
//
// Once the heap nears the script's limit, it may grow only by a quarter, so that the process stays close to that
// limit. The solvers' tables are no values of the script, and may take the heap past it.
func pace(maxMemory, room, least uint64) {
	const smallestHeap = 4 << 20 // Go scales this by the percentage too
	const goItself = 32 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	liveBytes := live[0].Value.Uint64()
	debug.SetMemoryLimit(int64(max(maxMemory, liveBytes)/4*5 + goItself))
	if liveBytes > smallestHeap {
		least = max(least, room)
	}
	growth := min(max(least, 2*liveBytes), max(maxMemory/2, 4<<20), 128<<20)
	debug.SetGCPercent(int(max(100, 100*growth/max(liveBytes, smallestHeap))))
	runtime.AddCleanup(new(*byte), func(uint64) { pace(maxMemory, room, 32<<20) }, 0) // runs after the next collection
}
