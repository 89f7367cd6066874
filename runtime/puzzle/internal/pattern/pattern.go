// Package pattern finds shortest solutions of boards of 10 to 16 cells, by
// iterative deepening (IDA*) on additive pattern databases.
//
// A pattern is a few of the tiles. Its table holds, for every way that they and
// the blank can stand, how many moves of those tiles alone it takes to bring
// them home. Tables are built on first use and kept in memory.
package pattern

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
	// growth is about how many times more work a round is than the one before.
	growth = 6

	// hardTries is the size of a round for which it pays to build the large tables.
	hardTries = 30_000_000

	// A counted search pays these units for its tables whether or not it has to
	// build them. The usual ones are built once for many searches, so they cost little.
	usualCost = 10_000
	largeCost = meter.UnitsPerSecond
)

// Progress is told what a search is doing, often and from several goroutines.
type Progress struct{ Building, Searching func() }

// crews keeps the workers' memory from one search to the next.
var crews = sync.Pool{New: func() any { return new([maxWorkers]*worker) }}

// Search is the search for one position's shortest solution.
type Search struct {
	meter    *meter.Meter
	progress Progress
	cache    *cache
	turn     position.Symmetry
	start    position.Position // turned to fit the plans
	guide    *guide
	large    plan // the plan to go on to; empty if there is none
	bound    int
	tried    int64 // in the last round
}

// Start gets the tables for a solvable position. It returns nil if the meter
// stops it.
func Start(m *meter.Meter, p position.Position, progress Progress) *Search {
	return shared.start(m, p, progress)
}

func (c *cache) start(m *meter.Meter, p position.Position, progress Progress) *Search {
	s := &Search{meter: m, progress: progress, cache: c}
	s.turn = position.Upright(p)
	s.start = s.turn.Turn(p)
	var usual plan
	usual, s.large = shape{s.start.Rows, s.start.Cols}.plans()
	if !s.adopt(usual, usualCost) {
		return nil
	}
	s.bound = s.guide.estimate()
	return s
}

// adopt goes over to a plan's tables, and reports false if the meter stops it.
func (s *Search) adopt(pl plan, cost int64) bool {
	if !s.meter.Spend(cost) {
		return false
	}
	goOn := func() bool {
		s.progress.Building()
		return s.meter.Spend(0)
	}
	s.guide = newGuide(s.start, pl, func(g goal) *table { return s.cache.get(g, goOn) })
	return s.guide != nil
}

// Bound returns a lower bound on the length, the same whatever is cached.
func (s *Search) Bound() int { return s.bound }

// LastWork returns the units of work that the last round took.
func (s *Search) LastWork() int64 { return s.tried }

// Try looks for a solution of a length, given that none is shorter. If there
// are any it returns the same one on every run, and otherwise nil. It reports
// false if the meter stopped it, which ends the search.
func (s *Search) Try(length int) (moves []world.Dir, finished bool) {
	if s.wantsLargeTables() {
		if !s.adopt(s.large, largeCost) {
			return nil, false
		}
		s.large, s.tried = plan{}, s.tried/4
	}
	if length < s.guide.estimate() {
		return nil, true
	}
	crew := crews.Get().(*[maxWorkers]*worker)
	defer crews.Put(crew)
	r := round{guide: s.guide, meter: s.meter, report: s.progress.Searching, length: length, expected: growth * s.tried}
	if moves, finished = r.run(crew); !finished {
		return nil, false
	}
	s.tried = r.tried.Load()
	s.turn.Back(moves)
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
	case s.meter.Counted() || growth*s.tried < minShared:
		return false
	}
	for _, split := range s.large.splits(s.start) {
		for _, pt := range split {
			if t, _ := s.cache.find(pt.goal); t == nil && pt.homes != 0 {
				return false
			}
		}
	}
	return true
}
