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

	// Candidates, if not nil, lists for each node from 1 to MaxCandidates others
	// that it is likely to stand beside, the likeliest first. More are ignored.
	Candidates [][]int32

	Start  []int // if not nil, the tour to start from; it must obey Forced
	Kicks  int
	Target int // a tour this short ends the job
	Seed   uint64
}

// Polish does a job on the caller's goroutine, the same way every time. The
// tour starts at node 0, and if the job is Forced it ends with node 1. The work
// is in the meter's units.
func Polish(job Job) (tour []int, length int, work int64) {
	// This meter only counts: it has no limit to reach, so nothing below gives up.
	m := meter.Start(context.Background(), world.Effort{Within: math.MaxInt64, Budget: world.NewBudget(math.MaxInt64)})
	w := job.worker(m)
	w.descend(m, 0)
	for w.kicks < job.Kicks && w.ring.length > job.Target {
		w.tryKick(0)
	}
	return w.ring.order(), w.ring.length, int64(m.Used()/(time.Second/meter.UnitsPerSecond)) + w.takeWork()
}

func (job Job) worker(m *meter.Meter) *worker {
	table := &space.Table{N: job.N, Dist: job.Dist}
	var edges []graph.Edge
	if job.Candidates == nil || job.Start == nil {
		edges, _ = table.Neighbours(m)
	}
	w := newWorker(job.N, table, job.Seed)
	w.guides, w.ring = job.guides(m, table, edges), newRing(m, job.start(m, edges), table, job.Forced, math.MaxInt)
	return w
}

func (job Job) guides(m *meter.Meter, table *space.Table, edges []graph.Edge) []guide {
	if job.Candidates == nil {
		return newGuides(m, table.Points(), table, edges, make(graph.Penalties, job.N))
	}
	guides := make([]guide, job.N)
	for v, candidates := range job.Candidates {
		g := &guides[v]
		for _, to := range candidates[:min(len(candidates), MaxCandidates)] {
			g.candidates[g.count] = graph.Arc{To: to, Length: table.Distance(int32(v), to, unlimited)}
			g.count++
		}
	}
	return guides
}

func (job Job) start(m *meter.Meter, edges []graph.Edge) []int32 {
	if job.Start == nil {
		return greedy(m, graph.New(job.N, edges), edges, job.Forced)
	}
	order := make([]int32, job.N)
	for i, v := range job.Start {
		order[i] = int32(v)
	}
	return order
}
