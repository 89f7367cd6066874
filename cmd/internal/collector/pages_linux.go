package collector

import (
	"runtime"
	"runtime/metrics"
	"syscall"
	"time"
)

// preferLargePages has so many bytes of the heap given their memory 2 MiB at a time, which saves a script that
// makes many small values a tenth of its time or more. Go has no setting for that, so the room is allocated,
// advised and freed again, without being touched. That costs a collection, so it waits for such a script.
func preferLargePages(bytes int64) {
	const manyValues = 100_000
	go func() {
		counts := []metrics.Sample{{Name: "/gc/heap/allocs:objects"}, {Name: "/gc/cycles/total:gc-cycles"}}
		for wait := 10 * time.Millisecond; wait < time.Minute; wait += wait / 4 {
			time.Sleep(wait)
			if metrics.Read(counts); counts[1].Value.Uint64() > 0 {
				return // the room might take in pages that have been freed, and Go would then clear all of it
			}
			if counts[0].Value.Uint64() > manyValues {
				// This is advice; a system that will not take it loses only speed.
				_ = syscall.Madvise(make([]byte, bytes), syscall.MADV_HUGEPAGE)
				runtime.GC()
				return
			}
		}
	}()
}
