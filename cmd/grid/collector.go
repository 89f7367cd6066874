package main

import (
	"math"
	"runtime"
	"runtime/debug"

	"github.com/gridlang/gridlang/internal/session"
)

// tuneCollector suits Go's garbage collector to running a script whose values
// may take maxMemory bytes, until done is called.
func tuneCollector(maxMemory int64) (done func()) {
	const (
		// Go collects whenever a small heap has doubled, which a script that is
		// building one does all the time. This untouched block takes no real
		// memory, and makes the heap count as that much larger.
		ballastSize = 32 << 20
		// solverRoom is for the kernels' tables, which are no values of the script.
		solverRoom = 1 << 30
	)
	if maxMemory == 0 {
		maxMemory = session.DefaultMaxMemory
	}
	// Near this, garbage is collected sooner, so the process stays close to the script's limit.
	debug.SetMemoryLimit(min(maxMemory, math.MaxInt64/2) + solverRoom)
	ballast := make([]byte, ballastSize)
	return func() { runtime.KeepAlive(ballast) }
}
