package robots

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/world"
)

// Collision is a meeting of two or more robots, all of which vanish.
type Collision struct {
	Step int64 // the step at whose end they meet, counted from 1
	Cell world.Cell
}

// After returns the board after so many steps. Beyond a few thousand steps,
// more of them take no more time. The budget may be nil.
func (b Board) After(ctx context.Context, steps int64, budget *world.Budget) (Board, error) {
	if steps == 0 || steps > 0 && b.robots == 0 {
		return b, nil
	}
	return interruptibly(newRun(ctx, b, steps, budget), (*run).finalBoard)
}

func (r *run) finalBoard() (Board, error) {
	b := r.board
	robots, err := r.simulate()
	if err == nil {
		err = r.spend(b.rebuildCost(len(robots)))
	}
	if err != nil {
		return Board{}, err
	}
	return b.withRobots(robots), nil
}

// Collisions returns the collisions of the next steps, by time and then in
// reading order. It is as quick as After. The budget may be nil.
func (b Board) Collisions(ctx context.Context, steps int64, budget *world.Budget) ([]Collision, error) {
	return interruptibly(newRun(ctx, b, steps, budget), (*run).allCollisions)
}

// interruptibly does a run, and returns as soon as its context is done. Some stages
// on millions of robots cannot stop midway; such a one is left to end by itself.
func interruptibly[T any](r *run, do func(*run) (T, error)) (T, error) {
	const many = 100_000
	if r.board.robots < many {
		return do(r)
	}
	var result T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = do(r)
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-r.ctx.Done():
		return *new(T), r.ctx.Err()
	}
}

func (r *run) allCollisions() ([]Collision, error) {
	r.logging, r.log = true, make([]logEntry, 0, r.board.robots/2)
	_, err := r.simulate()
	if err == nil {
		err = r.spend(cost(len(r.log)) * collisionCost)
	}
	if err != nil {
		return nil, err
	}
	return r.collisions(), nil
}

func (r *run) collisions() []Collision {
	collisions := make([]Collision, len(r.log))
	for i, e := range r.log {
		collisions[i] = Collision{e.step(), e.cell()}
	}
	return collisions
}

// A run is one simulation, whichever methods carry it out.
type run struct {
	ctx      context.Context
	budget   *world.Budget
	board    Board // as it was at step 0, or when the planes were last taken up
	now, end int64 // the steps done, and the steps asked for
	logging  bool
	log      []logEntry // the collisions so far, in order, if logging
	cores    int        // how many goroutines may share the work; 0 for one a core
	grain    cost       // the least work that is worth a goroutine
}

func newRun(ctx context.Context, b Board, steps int64, budget *world.Budget) *run {
	return &run{ctx: ctx, budget: budget, board: b, end: steps, grain: goroutineGrain}
}

func (r *run) left() int64 { return r.end - r.now }

// spend pays for work, and returns the reason to stop if there is one.
func (r *run) spend(work cost) error {
	if err := r.budget.Spend(work.units()); err != nil {
		return err
	}
	return r.ctx.Err()
}

// simulate runs to the end and returns the robots that are left, in no order.
func (r *run) simulate() ([]robot, error) {
	switch {
	case r.end < 0:
		return nil, msg.Error("the number of steps cannot be negative, as %d is", r.end)
	case r.end == 0 || r.board.robots == 0:
		return nil, nil
	}
	return r.plan()
}

// bandCount returns among how many goroutines to share some work, and at most limit.
func (r *run) bandCount(work cost, limit int) int {
	if work < 2*r.grain {
		return 1
	}
	if r.cores == 0 {
		r.cores = runtime.GOMAXPROCS(0)
	}
	return max(1, min(r.cores, limit, int(min(work/r.grain, world.MaxSide))))
}

// parallelBands cuts n things into even bands and does them side by side.
func parallelBands(n, bands int, do func(band, from, to int)) {
	if bands == 1 {
		do(0, 0, n)
		return
	}
	var running sync.WaitGroup
	for band := range bands {
		running.Go(func() { do(band, n*band/bands, n*(band+1)/bands) })
	}
	running.Wait()
}

// A logEntry is a collision in one word, such that entries sort by time and then
// in reading order. No collision comes later than the bits for its step allow.
type logEntry uint64

func newLogEntry(step int64, row, col int) logEntry {
	return logEntry(step)<<(2*sideBits) | logEntry(row<<sideBits|col)
}

func (e logEntry) step() int64 { return int64(e >> (2 * sideBits)) }

func (e logEntry) cell() world.Cell {
	return world.Cell{Row: int(e >> sideBits & sideMask), Col: int(e & sideMask)}
}

// sortLog puts the entries from an index on in order, each once.
func (r *run) sortLog(from int) {
	slices.Sort(r.log[from:])
	r.log = r.log[:from+len(slices.Compact(r.log[from:]))]
}
