package tour

import (
	"math/rand/v2"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/space"
)

const (
	// maxSegments is how long a segment list may grow before looking through it costs
	// more than rewriting the array tour.
	maxSegments = 24

	// workPerSpend is how much work is done between looks at the meter.
	workPerSpend = 5000
)

// A worker improves an array tour of its own, on one goroutine.
type worker struct {
	lists  []candidateList
	oracle space.Oracle
	random *rand.Rand
	tour   *arrayTour

	current     segmentList // the tour as it stands; the array tour lags behind it
	path, spare segmentList
	touched     []int32 // by the move under way

	queue  []int32 // nodes near a change, from which a search may now succeed
	active []bool  // which nodes are in the queue: the inverse of the usual don't-look bits

	log   *changeLog // if not nil, it is told of every change to the array tour
	kicks int

	// The work not yet taken: nodes located, entries moved, and the distance oracle's units.
	lookups, moved, measured int64
}

// newWorker returns a worker for n nodes, which still needs its candidate lists and its tour.
func newWorker(n int, oracle space.Oracle, seed uint64) *worker {
	return &worker{oracle: oracle, random: rand.New(rand.NewPCG(seed, 0)), tour: new(arrayTour), active: make([]bool, n)}
}

// work returns the units of work done and not yet taken.
func (w *worker) work() int64 {
	w.measured += w.oracle.TakeWork()
	return 3*w.lookups + w.moved/16 + w.measured
}

func (w *worker) takeWork() int64 {
	work := w.work()
	w.lookups, w.moved, w.measured = 0, 0, 0
	return work
}

func (w *worker) activate(nodes ...int32) {
	for _, v := range nodes {
		if !w.active[v] {
			w.active[v] = true
			w.queue = append(w.queue, v)
		}
	}
}

func (w *worker) nextActive() int32 {
	v := w.queue[0]
	w.queue, w.active[v] = w.queue[1:], false
	return v
}

// commit rewrites the array tour to be the segment list, which is shorter by gain.
func (w *worker) commit(gain int) {
	if w.log != nil {
		w.log.record(w.tour, w.current, gain)
	}
	w.moved += int64(w.tour.apply(w.current, gain))
	w.current = w.tour.whole(w.current)
}

// localSearch improves the tour until no search succeeds or the meter stops it. It
// reports its progress beside a bound, and returns the work that it has charged.
func (w *worker) localSearch(m *meter.Meter, bound int) (charged int64) {
	w.current = w.tour.whole(w.current)
	for _, s := range w.tour.entries {
		w.activate(s.node)
	}
	gain := 0
	for len(w.queue) > 0 {
		if gain += w.improveFrom(w.nextActive()); len(w.current) > maxSegments {
			w.commit(gain)
			gain = 0
		}
		if w.work() >= workPerSpend {
			m.Report(msg.New("improving the tour"), w.tour.length, bound)
			work := w.takeWork()
			if charged += work; !m.Spend(work) {
				break
			}
		}
	}
	w.commit(gain)
	return charged
}
