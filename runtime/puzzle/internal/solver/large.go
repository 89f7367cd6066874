package solver

// The schedule for boards of more than 16 cells. Beams, each twice as wide as
// the last, take turns with the IDA* search, which can prove an answer only
// near the goal.

import (
	"math"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/approx"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/idastar"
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
	proving := s.prove(slice)
	if s.Proven() {
		return
	}
	s.updateBest(approx.LineByLine(s.meter, s.start))
	s.fromGoal = idastar.New(s.start.Inverse())

	var due int64 // to the IDA* search
	for width := firstBeam; !s.Proven() && s.meter.Spend(0); {
		widens := width <= approx.MaxWidth(len(s.start.Homes))
		cost := 2 * approx.BeamCost(width, len(s.Moves))
		if s.effort.Within == 0 && s.outOfReach(proving) && (!widens || s.isEnough(width, cost)) {
			return
		}
		if widens {
			if !s.runScheduledBeams(width) {
				return
			}
			width *= 2
		}
		if s.iterationsLeft() > fewIterations && s.Bound > nearBound {
			cost /= 32
		}
		// A turn too short for a slice is saved up for later.
		if due += min(cost, meter.UnitsPerSecond/2); due >= raceSlice {
			spent := s.prove(due)
			proving, due = proving+spent, due-spent
		}
	}
}

// iterationsLeft returns how many lengths remain to be ruled out.
func (s *solver) iterationsLeft() int { return (len(s.Moves) - s.Bound) / 2 }

// outOfReach guesses whether a proof would take far more than the time allowed,
// even if the best solution is a little too long.
func (s *solver) outOfReach(proving int64) bool {
	work := float64(proving)
	for range min(s.iterationsLeft()-2, math.MaxInt8) {
		work *= growth
	}
	return s.Bound > nearBound && work > s.meter.Allowed().Seconds()*meter.UnitsPerSecond
}

// isEnough reports whether beams of a width and cost are more than anyone asked for.
func (s *solver) isEnough(width int, cost int64) bool {
	if s.meter.Counted() {
		return cost > enoughCountedWork
	}
	return cost > enoughWork && width > firstBeam
}
