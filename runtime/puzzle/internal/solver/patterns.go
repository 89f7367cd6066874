package solver

// The schedule for boards of 10 to 16 cells, where pattern databases do the proving.

import (
	"context"
	"math"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/approx"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/pdb"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	// easyBound is the highest bound at which a board may well need no tables.
	easyBound = 28

	// A board that outlasts this many iterations is hard enough to want a solution in
	// hand, which may also save the last and longest iteration.
	easyIterations = 6

	// After a long iteration the time may well run out, so it earns a beam of its own:
	// one board wide for this much work.
	workPerWidth = 2048

	narrowBeam = 128
	widestBeam = 1 << 15
)

func (s *solver) solveByPatterns(ctx context.Context) {
	if s.Bound <= easyBound {
		s.prove(slice)
	}
	if !s.Proven() {
		s.proveByPatterns()
	}
	if s.Moves == nil && s.fallback == nil && s.meter.Err() == nil {
		s.solveWithoutProof(ctx)
	}
}

func (s *solver) proveByPatterns() {
	search := pdb.Start(s.meter, s.start, pdb.Progress{
		Building:  func() { s.report(building) },
		Searching: func() { s.report(searching) },
	})
	if search == nil {
		return
	}
	s.Bound = max(s.Bound, search.Bound())
	for width := narrowBeam; !s.Proven(); {
		if s.Bound >= search.Bound()+2*easyIterations && width <= widestBeam {
			if !s.keep(s.beams(width)) || s.Proven() {
				return
			}
			width *= 2
		}
		// How long an iteration took depends on the cores and the cache, so this is no part of the schedule.
		if worth := int(min(search.LastWork()/workPerWidth, widestBeam)); worth > width {
			moves, _ := s.beams(worth)
			s.fallback = shorter(s.fallback, moves)
		}
		moves, finished := search.Try(s.Bound)
		if !finished {
			return
		}
		if s.updateBest(moves); moves == nil {
			s.Bound += 2
		}
	}
}

// solveWithoutProof finds a first answer when the time has run out without one.
func (s *solver) solveWithoutProof(ctx context.Context) {
	s.meter = meter.Start(ctx, world.Effort{Within: math.MaxInt64, Budget: s.effort.Budget})
	s.fallback, _ = approx.BeamSearch(s.meter, s.start, narrowBeam, func() {})
}
