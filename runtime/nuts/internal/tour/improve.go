package tour

import (
	"context"
	"math"
	"time"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/nuts/internal/space"
	"github.com/gridlang/gridlang/runtime/world"
)

// Job is a small problem, given by its distances, and a fixed effort to spend on it.
type Job struct {
	N      int     // at least 4
	Dist   []int32 // N*N distances, row by row
	Forced bool    // the tour must use the edge 0-1, whose Dist is 0

	// Candidates lists for each node from 1 to MaxCandidates others
	// that it is likely to stand beside, the likeliest first. More are ignored.
	Candidates [][]int32

	Start  []int32 // the tour to start from; it must obey Forced
	Kicks  int
	Target int // a tour this short ends the job
	Seed   uint64
}

// Improve does a job on the caller's goroutine, the same way every time. The
// tour starts at node 0, and if the job is Forced it ends with node 1. The work
// is in the meter's units.
func Improve(job Job) (tour []int, length int, work int64) {
	// This meter only counts: it has no limit to reach, so nothing below gives up.
	m := meter.Start(context.Background(), world.Effort{Within: math.MaxInt64, Budget: world.NewBudget(math.MaxInt64)})
	w := job.worker(m)
	w.localSearch(m, 0)
	for w.kicks < job.Kicks && w.tour.length > job.Target {
		w.tryKick(0)
	}
	return w.tour.order(), w.tour.length, int64(m.Used()/(time.Second/meter.UnitsPerSecond)) + w.takeWork()
}

func (job Job) worker(m *meter.Meter) *worker {
	matrix := &space.Matrix{N: job.N, Dist: job.Dist}
	w := newWorker(job.N, matrix, job.Seed)
	w.lists, w.tour = make([]candidateList, job.N), newArrayTour(m, job.Start, matrix, job.Forced, math.MaxInt)
	for v, candidates := range job.Candidates {
		g := &w.lists[v]
		for _, to := range candidates[:min(len(candidates), MaxCandidates)] {
			g.candidates[g.count] = graph.Arc{To: to, Length: matrix.Distance(int32(v), to, unlimited)}
			g.count++
		}
	}
	return w
}
