package solver

// The schedule for boards of 10 to 16 cells, where pattern tables do the proving.

import (
	"context"
	"math"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/pattern"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/route"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	// easyBound is the highest bound at which a board may well need no tables.
	easyBound = 28

	// A board that outlasts this many rounds is hard enough to want a solution in
	// hand, which may also save the last and longest round.
	easyRounds = 6

	// After a long round the time may well run out, so it earns a beam of its own:
	// one board wide for this much work.
	workPerWidth = 2048

	narrowBeam = 128
	widestBeam = 1 << 15
)

func (s *solver) solveByTables(ctx context.Context) {
	if s.Bound <= easyBound {
		s.prove(slice)
	}
	if !s.Proven() {
		s.proveByTables()
	}
	if s.Moves == nil && s.spare == nil && s.meter.Err() == nil {
		s.improvise(ctx)
	}
}

func (s *solver) proveByTables() {
	search := pattern.Start(s.meter, s.start, pattern.Progress{
		Building:  func() { s.report(building) },
		Searching: func() { s.report(searching) },
	})
	if search == nil {
		return
	}
	s.Bound = max(s.Bound, search.Bound())
	for width := narrowBeam; !s.Proven(); {
		if s.Bound >= search.Bound()+2*easyRounds && width <= widestBeam {
			if !s.shorten(width) || s.Proven() {
				return
			}
			width *= 2
		}
		// How long a round took depends on the cores and the cache, so this is no part of the schedule.
		if worth := int(min(search.LastWork()/workPerWidth, widestBeam)); worth > width {
			moves, _ := s.beams(worth)
			s.spare = shorter(s.spare, moves)
		}
		moves, finished := search.Try(s.Bound)
		if !finished {
			return
		}
		if s.offer(moves); moves == nil {
			s.Bound += 2
		}
	}
}

// improvise finds a first answer when the time has run out without one.
func (s *solver) improvise(ctx context.Context) {
	s.meter = meter.Start(ctx, world.Effort{Within: math.MaxInt64, Budget: s.effort.Budget})
	s.spare, _ = route.ByBeam(s.meter, s.start, narrowBeam, func() {})
}
