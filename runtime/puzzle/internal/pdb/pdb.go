// Package pdb finds shortest solutions of boards of 10 to 16 cells, by IDA* on
// additive pattern databases.
//
// A pattern is a few of the tiles. Its table holds, for every way that they and
// the blank can stand, how many moves of those tiles alone it takes to bring them
// home. A move slides one tile, so the distances of disjoint patterns add up to a
// lower bound. A table is indexed by a placement, which says what cells the tiles
// are on (placement.go), and an order, which says which tile is on which
// (order.go). Tables are built on first use and kept in memory.
package pdb

import (
	"sync"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

// The sizes of the boards that have tables.
const (
	MinCells = 10
	MaxCells = 16
)

const (
	// growth is about how many times more work an iteration is than the one before.
	growth = 6

	// hardTries is the size of an iteration for which it pays to build the large tables.
	hardTries = 30_000_000

	// A counted search pays these units for its tables whether or not it has to
	// build them. The usual ones are built once for many searches, so they cost little.
	usualCost = 10_000
	largeCost = meter.UnitsPerSecond
)

// Progress is told what a search is doing, often and from several goroutines.
type Progress struct{ Building, Searching func() }

// workerPools keeps the workers' memory from one search to the next.
var workerPools = sync.Pool{New: func() any { return new([maxWorkers]*worker) }}

// Search is the search for one position's shortest solution.
type Search struct {
	meter     *meter.Meter
	progress  Progress
	cache     *cache
	symmetry  position.Symmetry
	start     position.Position // turned to fit the plans
	heuristic *heuristic
	large     plan // the plan to go on to; empty if there is none
	bound     int
	tried     int64 // in the last iteration
}

// Start gets the tables for a solvable position. It returns nil if the meter
// stops it.
func Start(m *meter.Meter, p position.Position, progress Progress) *Search {
	return shared.start(m, p, progress)
}

func (c *cache) start(m *meter.Meter, p position.Position, progress Progress) *Search {
	s := &Search{meter: m, progress: progress, cache: c}
	s.symmetry = position.Canonical(p)
	s.start = s.symmetry.Apply(p)
	var usual plan
	usual, s.large = shape{s.start.Rows, s.start.Cols}.plans()
	if !s.loadTables(usual, usualCost) {
		return nil
	}
	s.bound = s.heuristic.estimate()
	return s
}

// loadTables goes over to a plan's tables, and reports false if the meter stops it.
func (s *Search) loadTables(pl plan, cost int64) bool {
	if !s.meter.Spend(cost) {
		return false
	}
	proceed := func() bool {
		s.progress.Building()
		return s.meter.Spend(0)
	}
	s.heuristic = newHeuristic(s.start, pl, func(g goal) *table { return s.cache.get(g, proceed) })
	return s.heuristic != nil
}

// Bound returns a lower bound on the length, the same whatever is cached.
func (s *Search) Bound() int { return s.bound }

// LastWork returns the units of work that the last iteration took.
func (s *Search) LastWork() int64 { return s.tried }

// Try looks for a solution of a length, given that none is shorter. If there
// are any it returns the same one on every run, and otherwise nil. It reports
// false if the meter stopped it, which ends the search.
func (s *Search) Try(length int) (moves []world.Dir, finished bool) {
	if s.wantsLargeTables() {
		if !s.loadTables(s.large, largeCost) {
			return nil, false
		}
		s.large, s.tried = plan{}, s.tried/4
	}
	if length < s.heuristic.estimate() {
		return nil, true
	}
	pool := workerPools.Get().(*[maxWorkers]*worker)
	defer workerPools.Put(pool)
	it := iteration{heuristic: s.heuristic, meter: s.meter, report: s.progress.Searching, length: length, expected: growth * s.tried}
	if moves, finished = it.run(pool); !finished {
		return nil, false
	}
	s.tried = it.tried.Load()
	s.symmetry.Unmap(moves)
	return moves, true
}

// wantsLargeTables reports whether the board has proved hard, or the large
// tables are there for the taking.
func (s *Search) wantsLargeTables() bool {
	switch {
	case s.large == plan{}:
		return false
	case growth*s.tried >= hardTries:
		return true
	case s.meter.Counted() || growth*s.tried < minParallel:
		return false
	}
	for _, part := range s.large.partitions(s.start) {
		for _, pt := range part {
			if t, _ := s.cache.find(pt.goal); t == nil && pt.homes != 0 {
				return false
			}
		}
	}
	return true
}
