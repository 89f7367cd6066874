package solver

// The schedule for boards of more than 16 cells. Beams, each twice as wide as
// the last, take turns with the IDA* search, which can prove an answer only
// near the goal. These beams cost little to start, and take a board of any size.
// Once a proof looks hopeless, a board that is small enough goes on in medium.go.

import (
	"math"
	"time"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/approx"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/idastar"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/ntuple"
)

const (
	firstBeam = 8

	// A proof is never given up while the bound is this low.
	nearBound = 60

	// With more iterations than this between the bound and the best solution, the beams get most of the time.
	fewIterations = 6

	// growth is about how many times more work an iteration is than the one before.
	growth = 5

	// Where no time is given and a proof is out of reach, no further beams are
	// begun past this much work. A counted run has a budget to spare.
	enoughWork        = meter.UnitsPerSecond
	enoughCountedWork = meter.UnitsPerSecond / 100
)

func (s *solver) solveLarge() {
	s.prove(slice)
	if s.Proven() {
		return
	}
	s.updateBest(approx.LineByLine(s.meter, s.start))
	s.fromGoal = idastar.New(s.start.Inverse())
	part := s.start.Crop(1)

	var due int64 // to the IDA* search
	for width := firstBeam; !s.Proven() && s.meter.Spend(0); {
		widens := width <= approx.MaxWidth(len(s.start.Homes))
		cost := 2 * approx.BeamCost(width, len(s.Moves))
		if s.effort.Within == 0 && s.isHopeless() && (!widens || s.isEnough(width, cost)) {
			return
		}
		if ntuple.Fits(part) && s.isHopeless() && cost > enoughCountedWork {
			s.solveMedium(part)
			return
		}
		if widens {
			if !s.keep(s.beams(width)) {
				return
			}
			width *= 2
		}
		if s.iterationsLeft(len(s.Moves)) > fewIterations && s.Bound > nearBound {
			cost /= 32
		}
		// A turn too short for a slice is saved up for later.
		if due += min(cost, meter.UnitsPerSecond/2); due >= raceSlice {
			due -= s.prove(due)
		}
	}
}

// iterationsLeft returns how many lengths remain to be ruled out below a solution's.
func (s *solver) iterationsLeft(length int) int { return (length - s.Bound) / 2 }

// outOfReach guesses whether proving a solution of some length would take far more
// than a given time, even if that solution is a little too long.
func (s *solver) outOfReach(length int, allowed time.Duration) bool {
	work := float64(s.proving)
	for range min(s.iterationsLeft(length)-2, math.MaxInt8) {
		work *= growth
	}
	return s.Bound > nearBound && work > allowed.Seconds()*meter.UnitsPerSecond
}

// isHopeless reports whether a proof is out of reach in the usual time. It depends
// on the position alone, so the schedule may depend on it.
func (s *solver) isHopeless() bool { return s.outOfReach(len(s.Moves), meter.DefaultTime) }

// isEnough reports whether beams of a width and cost are more than anyone asked for.
func (s *solver) isEnough(width int, cost int64) bool {
	if s.meter.Counted() {
		return cost > enoughCountedWork
	}
	return cost > enoughWork && width > firstBeam
}
