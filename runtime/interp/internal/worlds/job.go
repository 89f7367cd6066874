package worlds

import (
	"sync"
	"sync/atomic"
)

// job is work that goes on beside a search, one piece at a time. The zero job is idle.
type job struct {
	isBusy bool // from start until wait, even if the work is done
	stop   atomic.Bool
	done   sync.WaitGroup
}

func (j *job) start(work func()) {
	j.isBusy = true
	j.stop.Store(false)
	j.done.Go(work)
}

func (j *job) wait() {
	if j.isBusy {
		j.done.Wait()
		j.isBusy = false
	}
}

// interrupt asks the work to stop, and waits for that.
func (j *job) interrupt() {
	if j.isBusy {
		j.stop.Store(true)
		j.wait()
	}
}
