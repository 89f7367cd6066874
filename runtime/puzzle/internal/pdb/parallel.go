package pdb

import (
	"sync"
	"sync/atomic"
)

// parallelFor deals out the items 0 to n-1 in chunks, in rising order, to workers
// that run side by side. A worker stops when its work returns false.
func parallelFor(workers, n, chunk int, work func(worker, from, to int) bool) {
	var taken atomic.Int64
	run := func(worker int) {
		for {
			from := int(taken.Add(int64(chunk))) - chunk
			if from >= n || !work(worker, from, min(from+chunk, n)) {
				return
			}
		}
	}
	var group sync.WaitGroup
	for worker := 1; worker < workers && worker*chunk < n; worker++ {
		group.Go(func() { run(worker) })
	}
	run(0)
	group.Wait()
}
