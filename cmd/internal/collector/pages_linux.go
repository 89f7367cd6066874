package collector

import (
	"runtime"
	"syscall"
	"time"
)

// preferLargePages has so many bytes of the heap given their memory 2 MiB at a time, which saves a script that
// makes many small values a tenth of its time or more. Go has no setting for that, so the room is
// allocated, advised and freed again, without being touched. A short script is over before then.
func preferLargePages(bytes int64) {
	time.AfterFunc(10*time.Millisecond, func() {
		// This is advice; a system that will not take it loses only speed.
		_ = syscall.Madvise(make([]byte, bytes), syscall.MADV_HUGEPAGE)
		runtime.GC()
	})
}
