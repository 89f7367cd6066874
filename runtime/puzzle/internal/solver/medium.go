package solver

// The schedule for a large board that package ntuple can take, from the moment when
// its proof looks hopeless. A few beams, each wider than the last, take turns with the
// IDA* search. If the proof stays out of reach, the time left goes to beams as wide as
// it allows. Those depend on the time, so what they find is a fallback.

import (
	"slices"
	"time"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/ntuple"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	firstLearntBeam = 32
	widening        = 4

	// No scheduled beam is begun after this part of the time, unless a proof is in reach.
	scheduledPart = 16

	// The search ends this much early, which is more than any one step of it takes. So
	// its counted work stays within what the time allowed stands for.
	margin = 4 * time.Millisecond
)

// A mediumSolver goes on from where a solver has got to.
type mediumSolver struct {
	*solver
	part     position.Position // the part of the board that the beams work on
	deadline time.Duration
	width    int // of the next scheduled beams
	reworked int // how many beams have been run outside the schedule
}

func (s *solver) solveMedium(part position.Position) {
	m := mediumSolver{solver: s, part: part, deadline: s.meter.Allowed() - margin, width: firstLearntBeam}
	for m.goesOn() {
		inReach := !s.outOfReach(len(s.best()), s.meter.Allowed())
		isEarly := m.width == firstLearntBeam || s.meter.Used() < m.deadline/scheduledPart
		switch {
		case m.scheduledCost() <= enoughWork && (inReach || isEarly || s.effort.Within == 0):
			if !m.takeTurns() {
				return
			}
		case inReach:
			s.prove(raceSlice)
		case s.effort.Within == 0:
			return
		default:
			m.rework()
		}
	}
}

func (m *mediumSolver) goesOn() bool {
	return !m.Proven() && m.meter.Spend(0) && m.meter.Used() < m.deadline
}

func (m *mediumSolver) scheduledCost() int64 {
	return 2 * ntuple.Cost(len(m.part.Homes), m.width, len(m.Moves))
}

// takeTurns runs the next scheduled beams, and then the IDA* search for its share
// of the work. It reports whether the beams had the time that they needed.
func (m *mediumSolver) takeTurns() bool {
	cost, search := m.scheduledCost(), m.search(len(m.Moves)-2, m.width)
	if !m.keep(m.fromBothEnds(m.part, search.Run)) {
		return false
	}
	m.width *= widening
	turn := 4 * cost
	if m.isHopeless() {
		turn = cost / 16
	}
	for turn >= raceSlice && m.goesOn() {
		turn -= m.prove(raceSlice)
	}
	return true
}

func (m *mediumSolver) search(maxMoves, width int) ntuple.Search {
	return ntuple.Search{
		Meter: m.meter, MaxMoves: maxMoves, Width: width, Deadline: m.deadline,
		Report: func() { m.report(shortening) },
	}
}

// rework looks for a shorter way along a stretch of the best solution, with beams as
// wide as time and memory allow. The first stretch is the whole. The same beams would
// find the same again, so later ones leave out more and more of one end or the other.
func (m *mediumSolver) rework() {
	best := m.best()
	first, end := 0, len(best)
	if cut := (m.reworked + 1) / 2 * 7 % max(len(best)/2, 1); m.reworked%2 == 0 {
		first = cut
	} else {
		end -= cut
	}
	m.reworked++
	stretch := m.part.Stretch(best, first, end)
	if stretch.Solved() {
		m.fallback = slices.Concat(best[:first], best[end:])
		return
	}

	// The beams narrow themselves to the time, so they are given room for a fast machine.
	cells, left := len(m.part.Homes), m.deadline-m.meter.Used()
	perWidth := ntuple.Cost(cells, 1, end-first) - ntuple.Cost(cells, 0, 0)
	width := min(3*left.Seconds()*meter.UnitsPerSecond/float64(perWidth), float64(ntuple.MaxWidth(cells)))
	search := m.search(end-first-2, max(int(width), 1))
	search.Paced = true
	if m.meter.Counted() {
		search.Deadline -= left / 2 // the beams run one after the other
	}
	moves, _ := m.fromBothEnds(stretch, func(p position.Position) ([]world.Dir, bool) {
		moves, complete := search.Run(p)
		if m.meter.Counted() {
			search.Deadline = m.deadline
		}
		return moves, complete
	})
	if moves != nil {
		m.fallback = slices.Concat(best[:first], moves, best[end:])
	}
}
