package collector

import (
	"runtime"
	"runtime/debug"
	"syscall"
	"time"
)

// prepareHeap has so many bytes of the heap given their memory 2 MiB at a time, which saves a script that
// makes many values a tenth of its time or more. It then calls start with the room that is ready.
//
// Go has no setting for large pages, so the room is allocated, advised and freed again, without
// being touched. That costs a collection, so it waits until the shortest scripts are over.
func prepareHeap(bytes uint64, start func(room uint64)) {
	debug.SetGCPercent(-1) // the room must not take in pages that have been freed, or Go would clear all of it
	time.AfterFunc(5*time.Millisecond, func() {
		// This is advice; a system that will not take it loses only speed.
		_ = syscall.Madvise(make([]byte, bytes), syscall.MADV_HUGEPAGE)
		runtime.GC()
		start(bytes)
	})
}
