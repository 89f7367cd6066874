package tour

import (
	"math/rand/v2"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/space"
)

const (
	// maxPieces is how long a draft may grow before looking through it costs
	// more than rewriting the ring.
	maxPieces = 24

	// workPerSpend is how much work is done between looks at the meter.
	workPerSpend = 5000
)

// A worker improves a ring of its own, on one goroutine.
type worker struct {
	guides []guide
	ruler  space.Ruler
	random *rand.Rand
	ring   *ring

	draft       draft // the tour as it stands; the ring lags behind it
	path, spare draft
	touched     []int32 // by the move under way

	queue []int32 // nodes near a change, from which a search may now succeed
	awake []bool  // which nodes are in the queue

	journal *journal // if not nil, it is told of every change to the ring
	kicks   int

	// The work not yet taken: nodes located, stops moved, and the ruler's units.
	looks, moved, measured int64
}

// newWorker returns a worker for n nodes, which still needs its guides and its tour.
func newWorker(n int, ruler space.Ruler, seed uint64) *worker {
	return &worker{ruler: ruler, random: rand.New(rand.NewPCG(seed, 0)), ring: new(ring), awake: make([]bool, n)}
}

// work returns the units of work done and not yet taken.
func (w *worker) work() int64 {
	w.measured += w.ruler.TakeWork()
	return 3*w.looks + w.moved/16 + w.measured
}

func (w *worker) takeWork() int64 {
	work := w.work()
	w.looks, w.moved, w.measured = 0, 0, 0
	return work
}

func (w *worker) wake(nodes ...int32) {
	for _, v := range nodes {
		if !w.awake[v] {
			w.awake[v] = true
			w.queue = append(w.queue, v)
		}
	}
}

func (w *worker) nextAwake() int32 {
	v := w.queue[0]
	w.queue, w.awake[v] = w.queue[1:], false
	return v
}

// commit rewrites the ring to be the draft, which is shorter by gain.
func (w *worker) commit(gain int) {
	if w.journal != nil {
		w.journal.record(w.ring, w.draft, gain)
	}
	w.moved += int64(w.ring.adopt(w.draft, gain))
	w.draft = w.ring.whole(w.draft)
}

// descend improves the tour until no search succeeds or the meter stops it. It
// reports its progress beside a bound, and returns the work that it has charged.
func (w *worker) descend(m *meter.Meter, bound int) (charged int64) {
	w.draft = w.ring.whole(w.draft)
	for _, s := range w.ring.stops {
		w.wake(s.node)
	}
	gain := 0
	for len(w.queue) > 0 {
		if gain += w.improveFrom(w.nextAwake()); len(w.draft) > maxPieces {
			w.commit(gain)
			gain = 0
		}
		if w.work() >= workPerSpend {
			m.Report("improving the tour", w.ring.length, bound)
			work := w.takeWork()
			if charged += work; !m.Spend(work) {
				break
			}
		}
	}
	w.commit(gain)
	return charged
}
